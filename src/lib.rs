//! Arbiter, a gRPC chess referee.

pub mod core;
