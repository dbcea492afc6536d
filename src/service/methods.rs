//! Each method of tonic's generated server: admit the request, run its job, and return the reply.

use std::ops::ControlFlow;

use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use tonic::{Request, Response, Status, Streaming, codec::CompressionEncoding};

use self::chess_service_server::{ChessService, ChessServiceServer};
use super::{context::Service, status, work::Purpose};
use crate::{
    api::{
        adjudicate,
        batch_validate_moves::Batch,
        check_color, describe_position,
        knight_path::{self, Stage},
        mend_game,
        shared::{Encoded, Meter, Writes, cost, limits::MAX_REQUEST_BYTES},
        stream_validate_moves, validate_games, validate_move, validate_position, write_game,
    },
    proto as pb,
};

include!(concat!(env!("OUT_DIR"), "/server.rs"));

/// The work, in `cost` units, that a busy stream may do before it yields the thread to other calls.
const STREAM_TURN: usize = 3 * cost::INLINE;

impl Service {
    pub fn into_server(self) -> ChessServiceServer<Self> {
        ChessServiceServer::new(self)
            .max_decoding_message_size(MAX_REQUEST_BYTES)
            .accept_compressed(CompressionEncoding::Gzip)
    }
}

type Unary<T> = Result<Response<Encoded<T>>, Status>;

#[tonic::async_trait]
impl ChessService for Service {
    async fn check_color(
        &self,
        request: Request<Encoded<pb::CheckColorRequest>>,
    ) -> Unary<pb::CheckColorResponse> {
        let (request, _held) = self.admit(request)?;
        self.run(move |meter| check_color::answer(&request, meter)).await.map(Response::new)
    }

    async fn knight_path(
        &self,
        request: Request<Encoded<pb::KnightPathRequest>>,
    ) -> Unary<pb::KnightPathResponse> {
        let (request, _held) = self.admit(request)?;
        let mut stage = self.run(move |meter| knight_path::begin(&request, meter)).await?;
        loop {
            let (solving, routing) = match stage {
                Stage::Done(reply) => return Ok(Response::new(reply)),
                Stage::Solve(problem, routing) => {
                    (self.solver.solve(problem, &self.caller), routing)
                }
            };
            let solved = solving.await?;
            stage = self
                .caller
                .run(move |meter| routing.resume(&solved.solution, solved.cached, meter))
                .await?;
        }
    }

    async fn validate_move(
        &self,
        request: Request<Encoded<pb::ValidateMoveRequest>>,
    ) -> Unary<pb::ValidateMoveResponse> {
        let (request, _held) = self.admit(request)?;
        let metrics = self.metrics.clone();
        let reply = self.run(move |meter| {
            let verdict = validate_move::judge(&request.0, meter)?;
            metrics.count_verdict(&verdict);
            Ok(verdict.encoded())
        });
        reply.await.map(Response::new)
    }

    async fn describe_position(
        &self,
        request: Request<Encoded<pb::DescribePositionRequest>>,
    ) -> Unary<pb::DescribePositionResponse> {
        let (request, _held) = self.admit(request)?;
        self.run(move |meter| describe_position::answer(&request, meter)).await.map(Response::new)
    }

    async fn batch_validate_moves(
        &self,
        request: Request<Encoded<pb::BatchValidateMovesRequest>>,
    ) -> Unary<pb::BatchValidateMovesResponse> {
        let (request, _held) = self.admit(request)?;
        let (mut batch, metrics) = (Batch::new(request), self.metrics.clone());
        let reply = self.run(move |meter| batch.resume(|item| metrics.count_item(item), meter));
        reply.await?.map(Response::new).map_err(status::reply_too_large)
    }

    async fn validate_games(
        &self,
        request: Request<Encoded<pb::ValidateGamesRequest>>,
    ) -> Unary<pb::ValidateGamesResponse> {
        let (request, _held) = self.admit(request)?;
        let mut job = validate_games::Job::Unread(request);
        self.run(move |meter| job.resume(meter)).await.map(Response::new)
    }

    async fn write_game(
        &self,
        request: Request<Encoded<pb::WriteGameRequest>>,
    ) -> Unary<pb::WriteGameResponse> {
        let (request, _held) = self.admit(request)?;
        self.run(move |meter| write_game::answer(&request, meter)).await.map(Response::new)
    }

    async fn adjudicate(
        &self,
        request: Request<Encoded<pb::AdjudicateRequest>>,
    ) -> Unary<pb::AdjudicateResponse> {
        let (request, _held) = self.admit(request)?;
        let mut progress = self.run(move |meter| adjudicate::begin(&request, meter)).await?;
        loop {
            let (question, nodes) = match progress {
                ControlFlow::Break(reply) => return Ok(Response::new(reply)),
                ControlFlow::Continue(next) => next,
            };
            let search = move |meter: &mut Meter| question.search(nodes, meter.abandoned());
            progress = self.caller.search(adjudicate::search_cost(nodes), search).await?;
        }
    }

    async fn validate_position(
        &self,
        request: Request<Encoded<pb::ValidatePositionRequest>>,
    ) -> Unary<pb::ValidatePositionResponse> {
        let (request, _held) = self.admit(request)?;
        self.run(move |meter| validate_position::answer(&request, meter)).await.map(Response::new)
    }

    async fn mend_game(
        &self,
        request: Request<Encoded<pb::MendGameRequest>>,
    ) -> Unary<pb::MendGameResponse> {
        let (request, _held) = self.admit(request)?;
        let faulty = match self.run(move |meter| mend_game::begin(&request, meter)).await? {
            ControlFlow::Break(reply) => return Ok(Response::new(reply)),
            ControlFlow::Continue(faulty) => faulty,
        };
        let reply =
            self.caller.search(faulty.cost, move |meter| faulty.search(meter.abandoned())).await?;
        reply.map(Response::new).map_err(|bad| self.metrics.reject(bad))
    }

    type StreamValidateMovesStream =
        BoxStream<'static, Result<Encoded<pb::StreamValidateMovesResponse>, Status>>;

    /// Reads a request only when the transport asks for the next reply, so a client that does not read
    /// is held back by HTTP/2's flow control.
    async fn stream_validate_moves(
        &self,
        request: Request<Streaming<Encoded<pb::StreamValidateMovesRequest>>>,
    ) -> Result<Response<Self::StreamValidateMovesStream>, Status> {
        let state = Box::new((self.clone(), request.into_inner(), 0));
        let replies = stream::unfold(state, async |mut state| {
            let (service, requests, spent) = &mut *state;
            if *spent > STREAM_TURN {
                *spent = 0;
                tokio::task::yield_now().await;
            }
            let request = match requests.next().await? {
                Ok(request) => request,
                Err(status) => return Some((Err(status), state)),
            };
            let _held = service.hold(Purpose::StreamRequest, request.0.len());
            let metrics = service.metrics.clone();
            let answered = service.caller.run(move |meter| {
                let reply = stream_validate_moves::answer(
                    &request,
                    |item| metrics.count_item(item),
                    meter,
                )?;
                Ok((reply, meter.spent()))
            });
            let answered = answered.await.inspect(|(_, cost)| *spent += cost);
            Some((answered.map(|(reply, _)| reply), state))
        });
        Ok(Response::new(replies.boxed()))
    }
}
