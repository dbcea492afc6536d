//! Observability: logs, metrics and traces.

pub mod log;
pub mod metrics;
pub mod monitor;
pub mod throttle;
pub mod trace;
