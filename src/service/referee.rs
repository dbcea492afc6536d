//! The questions that need no search: a square's colour, a move, a position.

use super::{
    codec::Encoded,
    error::{BadInput, Cause},
    input,
    metrics::Metrics,
    output, wire,
};
use crate::{
    core::{
        board::Board,
        lone::Pattern,
        piece::{Piece, Side},
        rules::Proposal,
        square::Style,
    },
    proto::{self as pb, validate_move_request::Subject},
};

pub fn check_color(
    request: &Encoded<pb::CheckColorRequest>,
) -> Result<pb::CheckColorResponse, BadInput> {
    let request: pb::CheckColorRequest = wire::decode(request.bytes(), &[])?;
    let board = input::board(request.board.as_ref())?;
    let (square, style) = input::square("square", &request.square, board)?;
    Ok(pb::CheckColorResponse { light: Some(square.is_light()), square: square.name(style) })
}

pub fn describe_position(
    request: &Encoded<pb::DescribePositionRequest>,
) -> Result<pb::DescribePositionResponse, BadInput> {
    let request: pb::DescribePositionRequest =
        wire::decode(request.bytes(), &[wire::DESCRIBED_HISTORY, wire::SQUARES])?;
    let position = request.position.as_ref().ok_or_else(|| {
        BadInput::new(Cause::MissingField, "position", "missing; an empty one is the usual start")
    })?;
    let squares = input::squares("squares", &request.squares, Board::STANDARD)?;
    let game = input::game(position)?;
    Ok(pb::DescribePositionResponse {
        state: Some(output::state(&game, true)),
        squares: squares.into_iter().map(|at| output::report(at, game.report(at))).collect(),
    })
}

/// Judges an encoded `ValidateMoveRequest`, whether it came alone, in a batch or on a stream.
pub fn validate_move(
    request: &[u8],
    metrics: &Metrics,
) -> Result<pb::ValidateMoveResponse, BadInput> {
    let request: pb::ValidateMoveRequest = wire::decode(request, &[wire::MOVE_HISTORY])?;
    #[cfg(feature = "internals")]
    panic_on_cue(&request);
    let side = input::side(request.side)?;
    let promotion = input::piece("promotion", request.promotion)?;
    let verdict = match &request.subject {
        Some(Subject::Position(position)) => in_position(&request, position, side, promotion),
        Some(Subject::Piece(number)) if let Some(piece) = input::piece("piece", *number)? => {
            lone_piece(&request, piece, side)
        }
        _ => {
            Err(BadInput::new(Cause::MissingField, "piece", "missing; give a piece or a position"))
        }
    }?;
    if let Some(objection) = &verdict.objection {
        metrics.count_refusal(objection.reason());
    }
    Ok(verdict)
}

/// Lets the tests see what a bug would do to the server. It is not in a normal build.
#[cfg(feature = "internals")]
fn panic_on_cue(request: &pb::ValidateMoveRequest) {
    use std::{env, sync::LazyLock};
    static CUE: LazyLock<Option<String>> = LazyLock::new(|| env::var("ARBITER_TEST_PANIC").ok());
    assert!(CUE.as_ref() != Some(&request.notation), "a test asked for this panic");
}

fn conflict(field: &str, problem: &str) -> BadInput {
    BadInput::new(Cause::ConflictingFields, field, problem)
}

fn lone_piece(
    request: &pb::ValidateMoveRequest,
    piece: Piece,
    side: Option<Side>,
) -> Result<pb::ValidateMoveResponse, BadInput> {
    if !request.notation.is_empty() {
        return Err(conflict("notation", "needs a position; with a piece, give start and end"));
    }
    if piece == Piece::Pawn && side.is_none() {
        let problem = "missing; a pawn needs SIDE_WHITE or SIDE_BLACK";
        return Err(BadInput::new(Cause::MissingField, "side", problem));
    }
    let board = input::board(request.board.as_ref())?;
    let (start, style) = input::move_end("start", &request.start, board)?;
    let (end, _) = input::move_end("end", &request.end, board)?;
    let style = style.covering([start, end]);
    let pattern = Pattern::of(piece, side.unwrap_or(Side::White), request.capture);
    let objection = pattern.judge(board, start, end, style).err();
    Ok(pb::ValidateMoveResponse {
        legal: Some(objection.is_none()),
        piece: output::piece(Some(piece)),
        side: output::side(side),
        start: start.name(style),
        end: end.name(style),
        traversed: match objection {
            None => output::names(start.between(end), style),
            Some(_) => Vec::new(),
        },
        objection: objection.map(|objection| output::objection(objection, style)),
        played: None,
        after: None,
    })
}

fn in_position(
    request: &pb::ValidateMoveRequest,
    position: &pb::Position,
    asker: Option<Side>,
    promotion: Option<Piece>,
) -> Result<pb::ValidateMoveResponse, BadInput> {
    let proposal = proposal(request, promotion)?;
    let mut game = input::game(position)?;
    let mover = game.turn();
    Ok(match game.play(proposal, asker) {
        Ok(played) => {
            let crossed = played.start.unwrap_or(played.end).between(played.end);
            let played = output::legal_move(played);
            pb::ValidateMoveResponse {
                legal: Some(true),
                piece: played.piece,
                side: output::side(Some(mover)),
                start: played.start.clone(),
                end: played.end.clone(),
                traversed: output::names(crossed, Style::Algebraic),
                objection: None,
                played: Some(played),
                after: Some(output::state(&game, request.include_legal_moves)),
            }
        }
        Err(refusal) => {
            let style = Style::Algebraic.covering(refusal.start.into_iter().chain(refusal.end));
            pb::ValidateMoveResponse {
                legal: Some(false),
                piece: output::piece(refusal.piece),
                side: output::side(refusal.side),
                start: output::name(refusal.start, style),
                end: output::name(refusal.end, style),
                objection: Some(output::objection(refusal.objection, style)),
                ..Default::default()
            }
        }
    })
}

fn proposal(
    request: &pb::ValidateMoveRequest,
    promotion: Option<Piece>,
) -> Result<Proposal<'_>, BadInput> {
    if request.capture {
        return Err(conflict("capture", "goes with a piece; a position shows what is captured"));
    }
    if request.board.is_some_and(|board| board != pb::Board::default()) {
        return Err(conflict("board", "goes with a piece; a position is always 8x8"));
    }
    let has_squares = !request.start.is_empty() || !request.end.is_empty();
    match (request.notation.is_empty(), has_squares) {
        (false, true) => Err(conflict("notation", "give notation, or start and end, not both")),
        (false, false) if promotion.is_some() => {
            Err(conflict("promotion", "goes with start and end; in notation, write it as e8=Q"))
        }
        (false, false) => Ok(Proposal::Notation(&request.notation)),
        (true, true) => Ok(Proposal::Squares {
            start: input::move_end("start", &request.start, Board::STANDARD)?.0,
            end: input::move_end("end", &request.end, Board::STANDARD)?.0,
            promotion,
        }),
        (true, false) => {
            let problem = "missing; give the move as notation, or as start and end";
            Err(BadInput::new(Cause::MissingField, "notation", problem))
        }
    }
}
