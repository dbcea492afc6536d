//! The methods, one to a file.

mod adjudicate;
mod batch;
mod check_color;
mod describe_position;
mod knight_path;
mod stream;
mod validate_games;
mod validate_move;
mod write_game;

use futures_util::stream::BoxStream;
use tonic::{Request, Response, Status, Streaming, codec::CompressionEncoding};

use self::batch::Batch;
use super::{codec::Encoded, context::Service};
use crate::proto::{self as pb, chess_service_server::ChessServiceServer};

pub const MAX_REQUEST_BYTES: usize = 1 << 20;

impl Service {
    pub fn into_server(self) -> ChessServiceServer<Self> {
        ChessServiceServer::new(self)
            .max_decoding_message_size(MAX_REQUEST_BYTES)
            .accept_compressed(CompressionEncoding::Gzip)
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
        self.run(move |meter| check_color::answer(&request, meter)).await.map(Response::new)
    }

    async fn knight_path(
        &self,
        request: Request<Encoded<pb::KnightPathRequest>>,
    ) -> Unary<pb::KnightPathResponse> {
        let (request, _held) = self.admit(request)?;
        knight_path::answer(self, request).await.map(Response::new)
    }

    async fn validate_move(
        &self,
        request: Request<Encoded<pb::ValidateMoveRequest>>,
    ) -> Unary<pb::ValidateMoveResponse> {
        let (request, _held) = self.admit(request)?;
        let metrics = self.metrics.clone();
        let reply = self.run(move |meter| validate_move::answer(&request, &metrics, meter));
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
        self.caller.run(move |meter| batch.resume(&metrics, meter)).await?.map(Response::new)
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
        adjudicate::answer(self, request).await.map(Response::new)
    }

    type StreamValidateMovesStream =
        BoxStream<'static, Result<Encoded<pb::StreamValidateMovesResponse>, Status>>;

    async fn stream_validate_moves(
        &self,
        request: Request<Streaming<Encoded<pb::StreamValidateMovesRequest>>>,
    ) -> Result<Response<Self::StreamValidateMovesStream>, Status> {
        Ok(Response::new(stream::answer(self.clone(), request.into_inner())))
    }
}
