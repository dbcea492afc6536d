//! tonic's service. It hands each request to `api`, and decides where and when that work runs.

mod codec;
mod context;
mod methods;
mod metrics;
mod solver;
mod status;
pub mod work;

pub use self::{context::Resources, methods::chess_service_server::SERVICE_NAME, work::Limits};
