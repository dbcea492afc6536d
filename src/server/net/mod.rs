//! Sockets, TLS and HTTP/2.

pub mod accept;
pub mod closing;
pub mod connection;
pub mod exchange;
pub mod http2;
mod paced;
pub mod rotation;
pub mod tls;
