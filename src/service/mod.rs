//! tonic's service. It hands each request to the `Referee`, and decides where and when that work runs.

mod codec;
mod context;
mod estimate;
mod methods;
mod metrics;
mod moves;
mod pages;
mod solver;
mod status;
pub mod wire;
pub mod work;

pub use self::{context::Resources, methods::chess_service_server::SERVICE_NAME, work::Limits};
