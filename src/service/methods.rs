//! Each method of tonic's generated server: admit the request, run the referee on it, and return the reply.

use std::sync::Arc;

use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use prost::{Message, Name};
use tonic::{Request, Response, Status, Streaming, codec::CompressionEncoding};

use self::chess_service_server::{ChessService, ChessServiceServer};
use super::{
    context::Service,
    estimate::Estimate,
    moves::{self, Batch},
    pages::Page,
    status,
    wire::{Encoded, MAX_REPLY_BYTES, MAX_REQUEST_BYTES},
    work::{Meter, Purpose, cost, impatient_referee},
};
use crate::{
    api::{
        BadInput, Referee,
        knight_path::{Routing, Solved},
        shared::Cause,
    },
    cache::Key,
    pb,
};

include!(concat!(env!("OUT_DIR"), "/server.rs"));

/// The work, in `cost` units, that a busy stream may do before it yields the thread to other calls.
const STREAM_TURN: usize = 3 * cost::INLINE;

/// How long a ruling is tried on a worker, in the asks of an [`impatient_referee`]. Nearly every one is settled
/// within that, and so never waits among the long searches.
const RULING_PATIENCE: usize = 80;
/// The same for mending, where it is enough for sound records. A search would seldom end in time, so it is soon
/// moved.
const MENDING_PATIENCE: usize = 24;

type Unary<T> = Result<Response<Encoded<T>>, Status>;

/// What to do about a reply that is too large, where nothing more exact can be said.
const ASK_FOR_LESS: &str = "send less, or ask for less of it";

/// Every unary reply goes through here, so that none is larger than a stock client takes. An item of a stream
/// cannot be: it has the request's id and one verdict.
fn respond<T>(reply: Encoded<T>, advice: &str) -> Unary<T> {
    match reply.bytes.len() {
        ..=MAX_REPLY_BYTES => Ok(Response::new(reply)),
        _ => Err(status::reply_too_large(advice)),
    }
}

impl Service {
    pub fn into_server(self) -> ChessServiceServer<Self> {
        ChessServiceServer::new(self)
            .max_decoding_message_size(MAX_REQUEST_BYTES)
            .accept_compressed(CompressionEncoding::Gzip)
    }

    /// For an RPC that is one step, whose cost its request shows.
    async fn answer<Q, R>(
        &self,
        request: Request<Encoded<Q>>,
        rpc: impl Fn(&Referee, &Q) -> Result<R, BadInput> + Send + 'static,
    ) -> Unary<R>
    where
        Q: Message + Name + Default + Estimate + 'static,
        R: Message + Name + Default + 'static,
    {
        let (request, _held) = self.admit(request)?;
        let reply = self.run(move |meter| {
            let request = request.decode(meter)?;
            meter.spend(request.cost())?;
            Ok(Encoded::of(&rpc(&meter.referee(), &request)?))
        });
        respond(reply.await?, ASK_FOR_LESS)
    }

    /// For an RPC that may need a long search. It is tried for a short while, and if that is not enough, run
    /// again from its beginning among the long searches. So the reply is the same either way.
    async fn answer_or_search<Q, R>(
        &self,
        request: Request<Encoded<Q>>,
        patience: usize,
        rpc: fn(&Referee, &Q) -> Result<R, BadInput>,
    ) -> Unary<R>
    where
        Q: Message + Name + Default + Estimate + 'static,
        R: Message + Name + Default + 'static,
    {
        let (request, _held) = self.admit(request)?;
        let tried = self.run(move |meter| {
            let request = request.decode(meter)?;
            meter.spend(request.cost())?;
            match rpc(&impatient_referee(patience), &request) {
                Err(bad) if bad.cause == Cause::Cancelled => Ok(Err(request)),
                answered => Ok(Ok(Encoded::of(&answered?))),
            }
        });
        let request = match tried.await? {
            Ok(reply) => return respond(reply, ASK_FOR_LESS),
            Err(unanswered) => unanswered,
        };
        let search =
            move |meter: &mut Meter| rpc(&meter.referee(), &request).map(|it| Encoded::of(&it));
        let reply = self.caller.long_search(search).await?;
        respond(reply.map_err(|bad| self.metrics.reject(bad))?, ASK_FOR_LESS)
    }
}

#[tonic::async_trait]
impl ChessService for Service {
    async fn check_color(
        &self,
        request: Request<Encoded<pb::CheckColorRequest>>,
    ) -> Unary<pb::CheckColorResponse> {
        self.answer(request, Referee::check_color).await
    }

    /// The referee cannot wait for the cache. So it is stopped at each problem that has no solution yet, and
    /// asked again when that has one. A request has at most two problems.
    async fn knight_path(
        &self,
        request: Request<Encoded<pb::KnightPathRequest>>,
    ) -> Unary<pb::KnightPathResponse> {
        let (request, _held) = self.admit(request)?;
        let rereading = request.bytes.len() * cost::BYTE;
        let routing = self.run(move |meter| {
            let request = request.decode(meter)?;
            meter.spend(request.cost())?;
            Ok(Arc::new(Routing::read(&request)?))
        });
        let routing = routing.await?;
        let mut solutions: Vec<Solved> = Vec::new();
        loop {
            let routing = routing.clone();
            let known = solutions.clone();
            let tried = self.caller.run(move |meter| {
                let routes = known.iter().filter_map(|solved| solved.solution.route.as_ref());
                meter.spend(rereading + routes.map(Vec::len).sum::<usize>() * cost::SQUARE)?;
                let mut known = known.iter().cloned();
                let reply = routing
                    .answer(|problem| known.next().ok_or_else(|| (Key::of(&problem), problem)));
                Ok(reply.map(|reply| Encoded::of(&reply)))
            });
            match tried.await? {
                Ok(reply) => return respond(reply, ASK_FOR_LESS),
                Err((key, unsolved)) => {
                    solutions.push(self.solver.solve(key, unsolved, &self.caller).await?);
                }
            }
        }
    }

    async fn validate_move(
        &self,
        request: Request<Encoded<pb::ValidateMoveRequest>>,
    ) -> Unary<pb::ValidateMoveResponse> {
        let metrics = self.metrics.clone();
        let counted = move |referee: &Referee, request: &_| {
            referee.validate_move(request).inspect(|verdict| metrics.count_verdict(verdict))
        };
        self.answer(request, counted).await
    }

    async fn describe_position(
        &self,
        request: Request<Encoded<pb::DescribePositionRequest>>,
    ) -> Unary<pb::DescribePositionResponse> {
        self.answer(request, Referee::describe_position).await
    }

    async fn batch_validate_moves(
        &self,
        request: Request<Encoded<pb::BatchValidateMovesRequest>>,
    ) -> Unary<pb::BatchValidateMovesResponse> {
        let (request, _held) = self.admit(request)?;
        let mut batch = Batch::new(request);
        let metrics = self.metrics.clone();
        let reply = self.run(move |meter| batch.resume(&metrics, meter)).await?;
        respond(reply, "split the batch")
    }

    async fn validate_games(
        &self,
        request: Request<Encoded<pb::ValidateGamesRequest>>,
    ) -> Unary<pb::ValidateGamesResponse> {
        let (request, _held) = self.admit(request)?;
        let mut page = self.run(move |meter| Ok(Page::new(request.decode(meter)?)?)).await?;
        let reply = self.run(move |meter| page.resume(meter)).await?;
        respond(reply, "that is for the first game alone, so ask for less of it, or skip it")
    }

    async fn write_game(
        &self,
        request: Request<Encoded<pb::WriteGameRequest>>,
    ) -> Unary<pb::WriteGameResponse> {
        self.answer(request, Referee::write_game).await
    }

    async fn adjudicate(
        &self,
        request: Request<Encoded<pb::AdjudicateRequest>>,
    ) -> Unary<pb::AdjudicateResponse> {
        self.answer_or_search(request, RULING_PATIENCE, Referee::adjudicate).await
    }

    async fn validate_position(
        &self,
        request: Request<Encoded<pb::ValidatePositionRequest>>,
    ) -> Unary<pb::ValidatePositionResponse> {
        self.answer(request, Referee::validate_position).await
    }

    async fn mend_game(
        &self,
        request: Request<Encoded<pb::MendGameRequest>>,
    ) -> Unary<pb::MendGameResponse> {
        self.answer_or_search(request, MENDING_PATIENCE, Referee::mend_game).await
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
            let _held = service.hold(Purpose::StreamRequest, request.bytes.len());
            let metrics = service.metrics.clone();
            let answered = service.caller.run(move |meter| {
                Ok((moves::answer_in_stream(&request, &metrics, meter)?, meter.spent()))
            });
            let answered = answered.await.inspect(|(_, cost)| *spent += cost);
            Some((answered.map(|(reply, _)| reply), state))
        });
        Ok(Response::new(replies.boxed()))
    }
}
