//! The gRPC service, called without a socket.

use std::sync::Arc;

use prometheus_client::registry::Registry;
use tonic::Status;
use tonic_types::StatusExt;

use super::report::Failure;
use crate::{
    cache::Cache,
    proto::{chess_service_client::ChessServiceClient, chess_service_server::ChessServiceServer},
    service::{Limits, Resources, Service},
};

pub type Client = ChessServiceClient<ChessServiceServer<Service>>;

pub fn client() -> Client {
    let registry = &mut Registry::default();
    let resources = Resources::new(Arc::new(Cache::new(None, registry)), Limits::ALONE, registry);
    ChessServiceClient::new(resources.service().into_server())
}

/// Names the flag where the service names the field.
impl From<Status> for Failure {
    fn from(status: Status) -> Self {
        let violation =
            status.get_details_bad_request().and_then(|mut all| all.field_violations.pop());
        let field = violation.map(|violation| violation.field).unwrap_or_default();
        let problem =
            status.message().strip_prefix(&format!("{field}: ")).unwrap_or(status.message());
        let (name, index) = field.trim_start_matches("position.").split_once(['[', '.']).unzip();
        let flag = match name.unwrap_or(field.trim_start_matches("position.")) {
            "" | "square" | "start" | "end" | "notation" => None,
            name => Some(format!("--{}", name.replace('_', "-"))),
        };
        let place = match index.and_then(|index| index.trim_end_matches(']').parse::<usize>().ok())
        {
            Some(index) => format!("number {}: ", index + 1),
            None => String::new(),
        };
        let reason = status.get_details_error_info().map(|info| info.reason);
        Self { flag, reason, ..Self::bad_input(format!("{place}{problem}")) }
    }
}
