//! The standard gRPC health service. tonic's implementation is not used because it answers a
//! `Watch` of an unknown service with `NOT_FOUND`, whereas the standard keeps the stream open.

use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use http::StatusCode;
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status};
use tonic_health::pb::{
    HealthCheckRequest, HealthCheckResponse, health_check_response::ServingStatus, health_server,
};

use super::shutdown::shutting_down;
use crate::service::SERVICE_NAME;

pub struct Health {
    pub unhealthy: CancellationToken,
    pub drain: CancellationToken,
}

/// The answer to `GET /healthz`.
pub fn over_http(is_healthy: bool) -> (StatusCode, &'static str) {
    match is_healthy {
        true => (StatusCode::OK, "SERVING\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "NOT_SERVING\n"),
    }
}

fn response(status: ServingStatus) -> HealthCheckResponse {
    HealthCheckResponse { status: status.into() }
}

impl Health {
    fn status(&self, request: &HealthCheckRequest) -> ServingStatus {
        match request.service.as_str() {
            "" | SERVICE_NAME if self.unhealthy.is_cancelled() => ServingStatus::NotServing,
            "" | SERVICE_NAME => ServingStatus::Serving,
            _ => ServingStatus::ServiceUnknown,
        }
    }
}

#[tonic::async_trait]
impl health_server::Health for Health {
    async fn check(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<HealthCheckResponse>, Status> {
        match self.status(request.get_ref()) {
            ServingStatus::ServiceUnknown => Err(Status::not_found("no such service")),
            status => Ok(Response::new(response(status))),
        }
    }

    type WatchStream = BoxStream<'static, Result<HealthCheckResponse, Status>>;

    async fn watch(
        &self,
        request: Request<HealthCheckRequest>,
    ) -> Result<Response<Self::WatchStream>, Status> {
        let now = self.status(request.get_ref());
        let change = stream::once(self.unhealthy.clone().cancelled_owned())
            .map(|()| ServingStatus::NotServing)
            .take((now == ServingStatus::Serving).into());
        let end = stream::once(self.drain.clone().cancelled_owned()).map(|()| Err(shutting_down()));
        let statuses = stream::iter([now]).chain(change).map(|status| Ok(response(status)));
        Ok(Response::new(statuses.chain(end).boxed()))
    }
}
