//! `arbiter color`, `path` and `move`: the gRPC service, called without a socket.

use std::sync::Arc;

use clap::{
    Args,
    builder::{BoolishValueParser, PossibleValue, PossibleValuesParser, TypedValueParser},
};
use prometheus_client::registry::Registry;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage};
use tonic::Status;

use super::{Answer, Failure, scene};
use crate::{
    cache::Cache,
    core::text,
    proto::{
        self as pb, chess_service_client::ChessServiceClient,
        chess_service_server::ChessServiceServer, validate_move_request::Subject,
    },
    service::{Limits, Service},
};

/// Say whether a square is light or dark
#[derive(Args)]
#[command(after_help = "Examples:\n  arbiter color d3\n  arbiter color 9,10 --board 9x10")]
pub struct Color {
    /// A square such as d3 or 4,3
    #[arg(allow_hyphen_values = true, value_parser = square)]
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
    #[arg(allow_hyphen_values = true, value_parser = square)]
    start: String,
    /// Where the knight should arrive
    #[arg(allow_hyphen_values = true, value_parser = square)]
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
    #[arg(value_name = "MOVE")]
    notation: String,
    /// The position [default: the variant's start]
    #[arg(long, env = "ARBITER_FEN")]
    fen: Option<String>,
    /// Moves already played from there, separated by commas or spaces
    #[arg(long, env = "ARBITER_MOVES")]
    moves: Option<String>,
    /// The rules
    #[arg(long, env = "ARBITER_VARIANT", default_value = "standard", ignore_case = true, value_parser = variants())]
    variant: pb::Variant,
    #[command(flatten)]
    format: Format,
}

#[derive(Args)]
struct BoardFlag {
    /// Files by ranks, or "unbounded"
    #[arg(long, env = "ARBITER_BOARD", value_name = "SIZE", default_value = "8x8", value_parser = board)]
    board: pb::Board,
}

#[derive(Args)]
struct Format {
    /// Print the gRPC reply as JSON, as grpcurl would
    #[arg(long, env = "ARBITER_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
}

/// A pair may begin with a minus sign, but a mistyped flag is not a square.
fn square(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") { Err("no such flag") } else { Ok(text.into()) }
}

fn board(size: &str) -> Result<pb::Board, &'static str> {
    let size = text::trim(size);
    if size.eq_ignore_ascii_case("unbounded") {
        return Ok(pb::Board { unbounded: true, ..Default::default() });
    }
    let count = |side| text::trim(side).parse().ok().filter(|&count| count > 0);
    let counts =
        size.split_once(['x', 'X', '×']).and_then(|(files, ranks)| count(files).zip(count(ranks)));
    let (file_count, rank_count) =
        counts.ok_or("expected files by ranks, as in 9x10, or \"unbounded\"")?;
    Ok(pb::Board { file_count, rank_count, unbounded: false })
}

fn variants() -> impl TypedValueParser<Value = pb::Variant> {
    /// In the order of their numbers, from 1. The aliases are Lichess's and the proto file's.
    const NAMES: [&[&str]; 9] = [
        &["standard"],
        &["chess960"],
        &["king-of-the-hill", "kingofthehill", "king_of_the_hill"],
        &["three-check", "threecheck", "three_check"],
        &["antichess"],
        &["atomic"],
        &["horde"],
        &["racing-kings", "racingkings", "racing_kings"],
        &["crazyhouse"],
    ];
    let values =
        NAMES.map(|names| PossibleValue::new(names[0]).aliases(names[1..].iter().copied()));
    PossibleValuesParser::new(values).try_map(|name| {
        let index =
            NAMES.iter().take_while(|names| !names.contains(&&*name.to_lowercase())).count();
        pb::Variant::try_from(index as i32 + 1)
    })
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c| c == ',' || c == ';' || text::is_blank(c)).filter(|word| !word.is_empty())
}

/// Splits `b3,c2 4,5` into `b3`, `c2` and `4,5`: two numbers in a row are a pair.
fn square_list(list: &str) -> Vec<String> {
    let is_number = |word: &&str| !word.starts_with(char::is_alphabetic);
    let (mut words, mut squares) = (words(list).peekable(), Vec::new());
    while let Some(word) = words.next() {
        let rank = words.next_if(|next| is_number(&word) && is_number(next));
        squares.push(rank.map_or_else(|| word.into(), |rank| format!("{word},{rank}")));
    }
    squares
}

fn client() -> ChessServiceClient<ChessServiceServer<Service>> {
    let registry = &mut Registry::default();
    let limits = Limits { threads: 1, searches: 1, search_queue: 0 };
    let service = Service::new(Arc::new(Cache::new(None, registry)), limits, registry);
    ChessServiceClient::new(service.into_server())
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
    pub(super) async fn ask(self) -> Result<Answer, Failure> {
        let request = pb::CheckColorRequest { square: self.square, board: Some(self.board.board) };
        let reply = client().check_color(request).await?.into_inner();
        let text = if self.format.json {
            json("CheckColorResponse", &reply)
        } else {
            format!("{} is {}\n", reply.square, if reply.light() { "light" } else { "dark" })
        };
        Ok(Answer { text, is_yes: true })
    }
}

impl Path {
    pub(super) async fn ask(self) -> Result<Answer, Failure> {
        let request = pb::KnightPathRequest {
            start: self.start,
            end: self.end,
            board: Some(self.board.board),
            blocked: self.blocked.iter().flat_map(|list| square_list(list)).collect(),
        };
        let reply = client().knight_path(request.clone()).await?.into_inner();
        let text = if self.format.json {
            json("KnightPathResponse", &reply)
        } else {
            scene::path(&request, &reply)
        };
        Ok(Answer { text, is_yes: reply.reachable() })
    }
}

impl Move {
    pub(super) async fn ask(self) -> Result<Answer, Failure> {
        let is_move_number = |word: &str| {
            word.trim_start_matches(char::is_numeric).chars().all(|c| c == '.')
                && word.ends_with('.')
        };
        let moves = words(self.moves.as_deref().unwrap_or("")).filter(|word| !is_move_number(word));
        let position = pb::Position {
            fen: self.fen.unwrap_or_default(),
            variant: self.variant.into(),
            moves: moves.map(String::from).collect(),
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
        Ok(Answer { text, is_yes: reply.legal() })
    }
}
