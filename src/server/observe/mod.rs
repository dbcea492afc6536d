//! What an operator sees.

pub mod metrics;
pub mod monitor;
pub mod throttle;
pub mod trace;
