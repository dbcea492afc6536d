//! The kinds of call that are measured: their encoded requests, and the check of each reply.

use std::cell::{Cell, OnceCell};

use bytes::{BufMut, Bytes};
use prost::Message;

use crate::{
    games::Question,
    oracle::Field,
    pb,
    requests::{self, *},
};

pub const BATCH: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Unary,
    /// `Unary`, as Connect's JSON.
    Json,
    /// `Unary`, with the legal moves after it.
    LegalMoves,
    /// `DescribePosition` with the plies of a history of 80.
    Plies,
    Batch,
    Stream,
    Color,
    LonePiece,
    Path,
    /// `Unary`'s requests, expecting an empty reply.
    Nothing,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unary | Self::Nothing => "unary",
            Self::Json => "JSON",
            Self::LegalMoves => "with legal moves",
            Self::Plies => "80 plies",
            Self::Batch => "batch of 256",
            Self::Stream => "stream",
            Self::Color => "CheckColor",
            Self::LonePiece => "lone piece",
            Self::Path => "cached KnightPath",
        }
    }

    pub fn method(self) -> &'static str {
        match self {
            Self::Unary | Self::Json | Self::LegalMoves | Self::Nothing | Self::LonePiece => {
                "ValidateMove"
            }
            Self::Plies => "DescribePosition",
            Self::Batch => "BatchValidateMoves",
            Self::Stream => "StreamValidateMoves",
            Self::Color => "CheckColor",
            Self::Path => "KnightPath",
        }
    }
}

type Judge<'a> = Box<dyn Fn(&[u8]) -> bool + 'a>;

pub struct Exchange<'a> {
    /// With gRPC's five-byte prefix.
    pub request: Bytes,
    is_right: Judge<'a>,
    /// A reply that passed, so that the load generator need only compare bytes with it.
    passed: OnceCell<Vec<u8>>,
}

impl<'a> Exchange<'a> {
    fn new<Reply: Message + Default>(
        request: impl Message,
        is_right: impl Fn(Reply) -> bool + 'a,
    ) -> Self {
        let mut frame = vec![0];
        frame.put_u32(request.encoded_len() as u32);
        request.encode(&mut frame).unwrap();
        let is_right = Box::new(move |reply: &[u8]| Reply::decode(reply).is_ok_and(&is_right));
        Self { request: frame.into(), is_right, passed: OnceCell::new() }
    }

    pub fn check(&self, reply: &[u8]) {
        if self.passed.get().is_none_or(|passed| passed != reply) {
            assert!((self.is_right)(reply), "a wrong reply to {:?}", self.request);
            self.passed.get_or_init(|| reply.into());
        }
    }
}

fn request(question: &Question) -> pb::ValidateMoveRequest {
    play(standard(&question.fen), &question.notation)
}

fn answers(question: &Question, reply: pb::ValidateMoveResponse) -> bool {
    let answer = reply.played.zip(reply.after).map(|(played, after)| (played.san, after.fen));
    reply.legal == Some(answer.is_some()) && answer == question.answer
}

/// An endless round of exchanges, which each turn takes up where the last left off.
pub struct Exchanges<'a> {
    all: Vec<Exchange<'a>>,
    taken: Cell<usize>,
}

impl<'a> Exchanges<'a> {
    pub fn take(&self) -> &Exchange<'a> {
        &self.all[self.taken.replace(self.taken.get() + 1) % self.all.len()]
    }
}

pub fn exchanges(kind: Kind, questions: &[Question]) -> Exchanges<'_> {
    Exchanges { all: list(kind, questions), taken: Cell::new(0) }
}

fn list(kind: Kind, questions: &[Question]) -> Vec<Exchange<'_>> {
    let in_result = |question, result| verdict(result).is_ok_and(|reply| answers(question, reply));
    let squares = || Field::open(8, 8).squares();
    let pairs = squares().flat_map(|start| squares().map(move |end| (start, end)));
    let name = |(file, rank): Point| format!("{}{rank}", char::from(b'a' + file as u8 - 1));
    match kind {
        Kind::Nothing => questions.iter().map(|q| Exchange::new(request(q), |()| true)).collect(),
        Kind::Unary => {
            questions.iter().map(|q| Exchange::new(request(q), |reply| answers(q, reply))).collect()
        }
        Kind::LegalMoves => {
            let exchanges = questions.iter().take(4000).map(|q| {
                let request = pb::ValidateMoveRequest { include_legal_moves: true, ..request(q) };
                Exchange::new(request, |reply| answers(q, reply))
            });
            exchanges.collect()
        }
        Kind::Plies => {
            let request = pb::DescribePositionRequest {
                position: Some(shuffle(pb::Variant::Standard, 80)),
                include_plies: true,
                ..Default::default()
            };
            vec![Exchange::new(request, |reply: pb::DescribePositionResponse| {
                reply.plies.len() == 80
            })]
        }
        Kind::Json => {
            let exchanges = questions.iter().map(|q| {
                let request =
                    serde_json::json!({ "position": { "fen": q.fen }, "notation": q.notation });
                let is_right = Box::new(|reply: &[u8]| {
                    let reply: serde_json::Value = serde_json::from_slice(reply).unwrap();
                    reply["legal"] == q.answer.is_some()
                        && q.answer.iter().all(|(san, fen)| {
                            reply["played"]["san"] == **san && reply["after"]["fen"] == **fen
                        })
                });
                Exchange { request: request.to_string().into(), is_right, passed: OnceCell::new() }
            });
            exchanges.collect()
        }
        Kind::Batch => {
            let exchange = |chunk: &'_ [Question]| requests::batch(chunk.iter().map(request));
            let batches = questions.chunks_exact(BATCH).map(|chunk| {
                Exchange::new(exchange(chunk), move |reply: pb::BatchValidateMovesResponse| {
                    reply.results.len() == BATCH
                        && chunk.iter().zip(reply.results).all(|(q, r)| in_result(q, r))
                })
            });
            batches.collect()
        }
        Kind::Stream => {
            let items = questions.iter().enumerate().map(|(id, q)| {
                Exchange::new(
                    item(id, request(q)),
                    move |reply: pb::StreamValidateMovesResponse| {
                        reply.id == id.to_string() && in_result(q, reply.result.unwrap())
                    },
                )
            });
            items.collect()
        }
        Kind::Color => {
            let is_light = |(file, rank): Point| Some((file + rank) % 2 == 1);
            let exchange = |at| {
                Exchange::new(color(&name(at)), move |r: pb::CheckColorResponse| {
                    r.light == is_light(at)
                })
            };
            squares().map(exchange).collect()
        }
        Kind::LonePiece => {
            let moves = pairs.map(|(start, end)| {
                let (x, y) = ((start.0 - end.0).abs(), (start.1 - end.1).abs());
                let legal = Some(start != end && (x == y || x * y == 0));
                let request = lone(pb::Piece::Queen, &name(start), &name(end));
                Exchange::new(request, move |reply: pb::ValidateMoveResponse| reply.legal == legal)
            });
            moves.collect()
        }
        Kind::Path => {
            let paths = pairs.map(|(start, end)| {
                let moves = Field::open(8, 8).distance(start, end).map(|moves| moves as i32);
                Exchange::new(
                    path(&name(start), &name(end)),
                    move |reply: pb::KnightPathResponse| reply.move_count == moves,
                )
            });
            paths.collect()
        }
    }
}
