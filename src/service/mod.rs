//! The gRPC service: wire messages to core values and back, and the choice of where work runs.

mod batch;
pub mod codec;
mod enums;
mod error;
mod fields;
mod input;
mod metrics;
mod output;
mod paths;
mod referee;
mod solver;
mod wire;
pub mod work;

use std::sync::Arc;

use futures_util::{FutureExt, stream::BoxStream};
use prometheus_client::registry::Registry;
use tonic::{Request, Response, Status, Streaming, codec::CompressionEncoding};

pub use self::work::Limits;
use self::{
    batch::Batch,
    codec::Encoded,
    error::{BadInput, Halt},
    fields::Fields,
    metrics::Metrics,
    solver::Solver,
    work::{Account, Caller, Charge, Meter, Purpose, Scheduler},
};
use crate::{
    cache::Cache,
    proto::{self as pb, chess_service_server::ChessServiceServer},
};

pub const MAX_REQUEST_BYTES: usize = 1 << 20;

/// What all connections share.
pub struct Resources {
    scheduler: Arc<Scheduler>,
    solver: Arc<Solver>,
    metrics: Arc<Metrics>,
}

impl Resources {
    pub fn new(cache: Arc<Cache>, limits: Limits, registry: &mut Registry) -> Self {
        let metrics = Arc::new(Metrics::new(registry));
        let solver = Arc::new(Solver::new(cache, metrics.clone()));
        Self { scheduler: Scheduler::new(limits, registry), solver, metrics }
    }

    /// The service for one more connection.
    pub fn service(&self) -> Service {
        Service {
            caller: Arc::new(self.scheduler.caller()),
            solver: self.solver.clone(),
            metrics: self.metrics.clone(),
        }
    }

    /// The status for bytes that are not framed as their protocol demands.
    pub fn reject_malformed(&self, problem: &str) -> Status {
        self.metrics.reject(BadInput::malformed(problem))
    }
}

#[derive(Clone)]
pub struct Service {
    caller: Arc<Caller>,
    solver: Arc<Solver>,
    metrics: Arc<Metrics>,
}

impl Service {
    pub fn account(&self) -> &Arc<Account> {
        &self.caller.account
    }

    pub fn into_server(self) -> ChessServiceServer<Self> {
        ChessServiceServer::new(self)
            .max_decoding_message_size(MAX_REQUEST_BYTES)
            .accept_compressed(CompressionEncoding::Gzip)
    }

    /// Charges a request at its size after decompression. Every call is charged for a small one.
    fn hold(&self, purpose: Purpose, bytes: usize) -> Option<Charge> {
        (bytes > 1024).then(|| self.account().charge(purpose, bytes))
    }

    /// A unary request, unless its connection has too much in flight.
    fn admit<T>(
        &self,
        request: Request<Encoded<T>>,
    ) -> Result<(Encoded<T>, Option<Charge>), Status> {
        let bytes = request.get_ref().len();
        self.account().admit(bytes)?;
        Ok((request.into_inner(), self.hold(Purpose::Request, bytes)))
    }

    /// Runs a job that may find bad input.
    fn run<T: Send + 'static>(
        &self,
        mut job: impl FnMut(&mut Meter) -> Result<T, Halt> + Send + 'static,
    ) -> impl Future<Output = Result<T, Status>> {
        let done = self.caller.run(move |meter| Halt::split(job(meter)));
        done.map(|done| done?.map_err(|bad| self.metrics.reject(bad)))
    }
}

type Unary<T> = Result<Response<Encoded<T>>, Status>;

#[tonic::async_trait]
impl pb::chess_service_server::ChessService for Service {
    async fn check_color(
        &self,
        request: Request<Encoded<pb::CheckColorRequest>>,
    ) -> Unary<pb::CheckColorResponse> {
        let (request, _held) = self.admit(request)?;
        self.run(move |meter| referee::check_color(&request, meter)).await.map(Response::new)
    }

    async fn knight_path(
        &self,
        request: Request<Encoded<pb::KnightPathRequest>>,
    ) -> Unary<pb::KnightPathResponse> {
        let (request, _held) = self.admit(request)?;
        paths::knight_path(self, request).await.map(Response::new)
    }

    async fn validate_move(
        &self,
        request: Request<Encoded<pb::ValidateMoveRequest>>,
    ) -> Unary<pb::ValidateMoveResponse> {
        let (request, _held) = self.admit(request)?;
        let metrics = self.metrics.clone();
        let reply = self.run(move |meter| {
            let mut reply = Fields::with_capacity(256);
            let write = &mut |verdict: &output::Verdict| output::verdict(&mut reply, verdict);
            referee::validate_move(request.bytes(), &metrics, meter, write)?;
            Ok(reply.finish())
        });
        reply.await.map(Response::new)
    }

    async fn describe_position(
        &self,
        request: Request<Encoded<pb::DescribePositionRequest>>,
    ) -> Unary<pb::DescribePositionResponse> {
        let (request, _held) = self.admit(request)?;
        self.run(move |meter| referee::describe_position(&request, meter)).await.map(Response::new)
    }

    async fn batch_validate_moves(
        &self,
        request: Request<Encoded<pb::BatchValidateMovesRequest>>,
    ) -> Unary<pb::BatchValidateMovesResponse> {
        let (request, _held) = self.admit(request)?;
        let (mut batch, metrics) = (Batch::new(request), self.metrics.clone());
        self.caller.run(move |meter| batch.resume(&metrics, meter)).await?.map(Response::new)
    }

    type StreamValidateMovesStream =
        BoxStream<'static, Result<Encoded<pb::StreamValidateMovesResponse>, Status>>;

    async fn stream_validate_moves(
        &self,
        request: Request<Streaming<Encoded<pb::StreamValidateMovesRequest>>>,
    ) -> Result<Response<Self::StreamValidateMovesStream>, Status> {
        Ok(Response::new(batch::stream(self.clone(), request.into_inner())))
    }
}
