//! The gRPC service: wire messages to core values and back, and the choice of where work runs.

mod batch;
pub mod codec;
mod enums;
mod error;
mod fields;
mod input;
mod lane;
mod metrics;
mod output;
mod paths;
mod referee;
mod solver;
mod wire;

use std::sync::{Arc, atomic::AtomicBool};

use futures_util::{
    FutureExt,
    future::{self, Either},
    stream::BoxStream,
};
use prometheus_client::registry::Registry;
use tonic::{Request, Response, Status, Streaming};

use self::{codec::Encoded, fields::Fields, lane::Lane, metrics::Metrics, solver::Solver};
use crate::{
    cache::Cache,
    proto::{self as pb, chess_service_server::ChessServiceServer},
};

const MAX_REQUEST_BYTES: usize = 1 << 20;

/// Up to this size a request is answered on the thread that read it, since handing it over would
/// cost about as much. Past it, a history or a batch is long enough to keep other callers waiting.
const INLINE_BYTES: usize = 2048;

/// The most bytes of large requests that may wait for a thread.
const BULK_QUEUE_BYTES: usize = 96 << 20;

/// How much long work may go on at once.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Threads for large requests.
    pub threads: usize,
    pub searches: usize,
    pub search_queue: usize,
}

#[derive(Clone)]
pub struct Service {
    solver: Arc<Solver>,
    bulk: Arc<Lane>,
    metrics: Arc<Metrics>,
}

impl Service {
    pub fn new(cache: Arc<Cache>, limits: Limits, registry: &mut Registry) -> Self {
        let metrics = Arc::new(Metrics::new(registry));
        let searches =
            Lane::new("searches", limits.searches, limits.searches + limits.search_queue);
        Self {
            solver: Arc::new(Solver::new(cache, searches, metrics.clone())),
            bulk: Arc::new(Lane::new("large requests", limits.threads, BULK_QUEUE_BYTES)),
            metrics,
        }
    }

    pub fn into_server(self) -> ChessServiceServer<Self> {
        ChessServiceServer::new(self).max_decoding_message_size(MAX_REQUEST_BYTES)
    }

    /// Does `work` here, or on another thread if it is for a large request.
    /// Not an `async fn`, whose future would carry `work` through every small call.
    fn run<T: Send + 'static>(
        &self,
        request_bytes: usize,
        work: impl FnOnce(&Metrics, &AtomicBool) -> Result<T, Status> + Send + 'static,
    ) -> impl Future<Output = Result<T, Status>> {
        if request_bytes <= INLINE_BYTES {
            return Either::Left(future::ready(work(&self.metrics, &AtomicBool::new(false))));
        }
        let metrics = self.metrics.clone();
        let job = self.bulk.try_run(request_bytes, move |stop| work(&metrics, stop));
        Either::Right(job.map(Result::flatten).boxed())
    }
}

type Reply<T> = Result<Response<Encoded<T>>, Status>;

#[tonic::async_trait]
impl pb::chess_service_server::ChessService for Service {
    async fn check_color(
        &self,
        request: Request<Encoded<pb::CheckColorRequest>>,
    ) -> Reply<pb::CheckColorResponse> {
        let reply = referee::check_color(request.get_ref());
        reply.map(Response::new).map_err(|bad| self.metrics.reject(bad))
    }

    async fn knight_path(
        &self,
        request: Request<Encoded<pb::KnightPathRequest>>,
    ) -> Reply<pb::KnightPathResponse> {
        paths::knight_path(self, request.into_inner()).await.map(Response::new)
    }

    async fn validate_move(
        &self,
        request: Request<Encoded<pb::ValidateMoveRequest>>,
    ) -> Reply<pb::ValidateMoveResponse> {
        let request = request.into_inner();
        let reply = self.run(request.len(), move |metrics, _| {
            let mut reply = Fields::with_capacity(256);
            let write = &mut |verdict: &output::Verdict| output::verdict(&mut reply, verdict);
            referee::validate_move(request.bytes(), metrics, write)
                .map_err(|bad| metrics.reject(bad))?;
            Ok(reply.finish())
        });
        reply.await.map(Response::new)
    }

    async fn describe_position(
        &self,
        request: Request<Encoded<pb::DescribePositionRequest>>,
    ) -> Reply<pb::DescribePositionResponse> {
        let request = request.into_inner();
        let reply = self.run(request.len(), move |metrics, _| {
            referee::describe_position(&request).map_err(|bad| metrics.reject(bad))
        });
        reply.await.map(Response::new)
    }

    async fn batch_validate_moves(
        &self,
        request: Request<Encoded<pb::BatchValidateMovesRequest>>,
    ) -> Reply<pb::BatchValidateMovesResponse> {
        let request = request.into_inner();
        let weight = batch::weight(&request);
        let reply = self.run(weight, move |metrics, stop| batch::batch(&request, metrics, stop));
        reply.await.map(Response::new)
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
