//! `arbiter color`, `path` and `move`: the gRPC service, called without a socket.

use std::sync::Arc;

use clap::{
    Args,
    builder::{BoolishValueParser, NonEmptyStringValueParser},
};
use prometheus_client::registry::Registry;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage};
use tonic::Status;

use super::{
    report::{Failure, Printout},
    scene, values,
};
use crate::{
    cache::Cache,
    proto::{
        self as pb, chess_service_client::ChessServiceClient,
        chess_service_server::ChessServiceServer, validate_move_request::Subject,
    },
    service::{Limits, Resources, Service},
};

/// Say whether a square is light or dark
#[derive(Args)]
#[command(after_help = "Examples:\n  arbiter color d3\n  arbiter color 9,10 --board 9x10")]
pub struct Color {
    /// A square such as d3 or 4,3
    #[arg(allow_hyphen_values = true, value_parser = values::square)]
    square: String,
    #[command(flatten)]
    board: BoardFlag,
    #[command(flatten)]
    format: Format,
}

/// Find a knight's shortest path; exit 1 if there is none
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter path g2 a8
  arbiter path a1 i10 --board 9x10 --blocked b3,d4
  arbiter path 0,0 -3,7 --board unbounded --blocked '1,2 2,1'")]
pub struct Path {
    /// A square such as g2 or 7,2
    #[arg(allow_hyphen_values = true, value_parser = values::square)]
    start: String,
    /// Where the knight should arrive
    #[arg(allow_hyphen_values = true, value_parser = values::square)]
    end: String,
    #[command(flatten)]
    board: BoardFlag,
    /// Squares not to land on, separated by commas or spaces. May be repeated
    #[arg(long, env = "ARBITER_BLOCKED", value_name = "SQUARES", allow_hyphen_values = true)]
    blocked: Vec<String>,
    #[command(flatten)]
    format: Format,
}

/// Judge a move; exit 1 and say why if it is illegal
#[derive(Args)]
#[command(after_help = "Examples:
  arbiter move Nf3
  arbiter move Nc3 --fen '4k3/4r3/8/8/8/8/4N3/4K3 w - -'
  arbiter move Qh4 --moves 'f3 e5 g4'
  arbiter move @d4 --variant crazyhouse --moves 'e4 d5 exd5 Nf6'")]
pub struct Move {
    /// The move, such as Nf3, g1f3 or O-O
    #[arg(value_name = "MOVE", value_parser = NonEmptyStringValueParser::new())]
    notation: String,
    /// The position [default: the variant's start]
    #[arg(long, env = "ARBITER_FEN")]
    fen: Option<String>,
    /// Moves already played from there, separated by commas or spaces
    #[arg(long, env = "ARBITER_MOVES")]
    moves: Option<String>,
    /// The rules
    #[arg(long, env = "ARBITER_VARIANT", default_value = "standard", ignore_case = true, value_parser = values::variants())]
    variant: pb::Variant,
    #[command(flatten)]
    format: Format,
}

#[derive(Args)]
struct BoardFlag {
    /// Files by ranks, or "unbounded"
    #[arg(long, env = "ARBITER_BOARD", value_name = "SIZE", default_value = "8x8", value_parser = values::board)]
    board: pb::Board,
}

#[derive(Args)]
struct Format {
    /// Print the gRPC reply as JSON, as grpcurl would
    #[arg(long, env = "ARBITER_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
}

fn client() -> ChessServiceClient<ChessServiceServer<Service>> {
    let registry = &mut Registry::default();
    let resources = Resources::new(Arc::new(Cache::new(None, registry)), Limits::ALONE, registry);
    ChessServiceClient::new(resources.service().into_server())
}

impl From<Status> for Failure {
    fn from(status: Status) -> Self {
        Self::bad_input(status.message())
    }
}

/// A reply of the message type `name`, in protobuf's standard JSON form.
fn json(name: &str, reply: &impl Message) -> String {
    let pool = DescriptorPool::decode(pb::DESCRIPTORS).expect("the descriptors are compiled in");
    let kind = pool.get_message_by_name(&format!("arbiter.v1.{name}")).expect("a reply's type");
    let reply =
        DynamicMessage::decode(kind, &*reply.encode_to_vec()).expect("a reply of that type");
    serde_json::to_string_pretty(&reply).expect("every message has a JSON form") + "\n"
}

impl Color {
    pub(super) async fn ask(self) -> Result<Printout, Failure> {
        let request = pb::CheckColorRequest { square: self.square, board: Some(self.board.board) };
        let reply = client().check_color(request).await?.into_inner();
        let text = if self.format.json {
            json("CheckColorResponse", &reply)
        } else {
            format!("{} is {}\n", reply.square, if reply.light() { "light" } else { "dark" })
        };
        Ok(Printout { text, is_yes: true })
    }
}

impl Path {
    pub(super) async fn ask(self) -> Result<Printout, Failure> {
        let request = pb::KnightPathRequest {
            start: self.start,
            end: self.end,
            board: Some(self.board.board),
            blocked: self.blocked.iter().flat_map(|list| values::square_list(list)).collect(),
        };
        let reply = client().knight_path(request.clone()).await?.into_inner();
        let text = if self.format.json {
            json("KnightPathResponse", &reply)
        } else {
            scene::path(&request, &reply)
        };
        Ok(Printout { text, is_yes: reply.reachable() })
    }
}

impl Move {
    pub(super) async fn ask(self) -> Result<Printout, Failure> {
        let position = pb::Position {
            fen: self.fen.unwrap_or_default(),
            variant: self.variant.into(),
            moves: values::move_list(self.moves.as_deref().unwrap_or("")),
        };
        let request = pb::ValidateMoveRequest {
            subject: Some(Subject::Position(position.clone())),
            notation: self.notation,
            ..Default::default()
        };
        let mut client = client();
        let reply = client.validate_move(request).await?.into_inner();
        let text = if self.format.json {
            json("ValidateMoveResponse", &reply)
        } else if let Some(after) = &reply.after {
            scene::legal_move(&reply, after)
        } else {
            let request =
                pb::DescribePositionRequest { position: Some(position), squares: Vec::new() };
            let before = client.describe_position(request).await?.into_inner().state;
            scene::refusal(&reply, &before.unwrap_or_default())
        };
        Ok(Printout { text, is_yes: reply.legal() })
    }
}
