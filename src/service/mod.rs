//! The gRPC service: wire messages to core values and back, and the choice of where work runs.

pub mod codec;
mod context;
mod enums;
mod error;
mod game_report;
mod halt;
mod input;
mod metrics;
mod output;
mod rpc;
mod solver;
mod verdict;
mod wire;
pub mod work;
mod writer;

pub use self::{
    context::{Resources, Service},
    game_report::encode_game_report,
    output::wire_position,
    rpc::MAX_REQUEST_BYTES,
    work::Limits,
};
