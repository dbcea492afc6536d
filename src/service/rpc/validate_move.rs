//! `ValidateMove`, alone or as an item of a batch or stream.

use crate::{
    core::{
        board::Board,
        lone::Pattern,
        piece::{Piece, Side},
        rules::{Proposal, Refusal},
        square::Style,
    },
    proto::{self as pb, validate_move_request::Subject},
    service::{
        codec::Encoded,
        error::{BadInput, Cause},
        fields::Fields,
        halt::Halt,
        input,
        metrics::Metrics,
        output::{self, Ruling, Verdict},
        wire,
        work::{Meter, Pause, cost},
    },
};

pub fn answer(
    request: &Encoded<pb::ValidateMoveRequest>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<Encoded<pb::ValidateMoveResponse>, Halt> {
    let mut reply = Fields::with_capacity(256);
    judge(request.bytes(), metrics, meter, &mut |verdict| output::verdict(&mut reply, verdict))?;
    Ok(reply.finish())
}

/// `MoveResult`. Nothing is written before a pause.
pub fn result(
    out: &mut Fields,
    request: Result<&[u8], BadInput>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<(), Pause> {
    let reply = &mut |verdict: &Verdict| out.message(1, |out| output::verdict(out, verdict));
    let judged = request.map_err(Halt::from);
    let judged = judged.and_then(|request| judge(request, metrics, meter, reply));
    if let Err(bad) = Halt::split(judged)? {
        out.prost(2, &metrics.reject_item(bad));
    }
    Ok(())
}

/// Judges an encoded `ValidateMoveRequest`, whether it came alone, in a batch or on a stream, and
/// lends the verdict to `reply` unless the input is bad.
fn judge(
    request: &[u8],
    metrics: &Metrics,
    meter: &mut Meter,
    reply: &mut dyn FnMut(&Verdict),
) -> Result<(), Halt> {
    meter.spend(cost::MOVE)?;
    let request: pb::ValidateMoveRequest = wire::decode(request, &[wire::MOVE_HISTORY], meter)?;
    #[cfg(feature = "internals")]
    panic_on_cue(&request);
    let side = input::side(request.side)?;
    let promotion = input::piece("promotion", request.promotion)?;
    let reply = |verdict: Verdict| {
        if let Ruling::Refused(objection) = verdict.ruling {
            metrics.count_refusal(objection.reason.into());
        }
        reply(&verdict);
    };
    match &request.subject {
        Some(Subject::Position(position)) => {
            in_position(&request, position, side, promotion, meter, reply)
        }
        Some(Subject::Piece(number)) if let Some(piece) = input::piece("piece", *number)? => {
            lone_piece(&request, piece, side, meter, reply)
        }
        _ => {
            Err(BadInput::new(Cause::MissingField, "piece", "missing; give a piece or a position")
                .into())
        }
    }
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
    meter: &mut Meter,
    reply: impl FnOnce(Verdict),
) -> Result<(), Halt> {
    if !request.notation.is_empty() {
        return Err(
            conflict("notation", "needs a position; with a piece, give start and end").into()
        );
    }
    if piece == Piece::Pawn && side.is_none() {
        let problem = "missing; a pawn needs SIDE_WHITE or SIDE_BLACK";
        return Err(BadInput::new(Cause::MissingField, "side", problem).into());
    }
    let board = input::board(request.board.as_ref())?;
    let (start, style) = input::move_end("start", &request.start, board)?;
    let (end, _) = input::move_end("end", &request.end, board)?;
    let style = style.covering([start, end]);
    let pattern = Pattern::of(piece, side.unwrap_or(Side::White), request.capture);
    let objection = pattern.judge(board, start, end, style).err();
    if objection.is_none() {
        meter.spend(start.between(end).len() * cost::SQUARE)?;
    }
    let ruling = objection.as_ref().map_or(Ruling::LegalAlone, Ruling::Refused);
    reply(Verdict { piece: Some(piece), side, start: Some(start), end: Some(end), style, ruling });
    Ok(())
}

fn in_position(
    request: &pb::ValidateMoveRequest,
    position: &pb::Position,
    asker: Option<Side>,
    promotion: Option<Piece>,
    meter: &mut Meter,
    reply: impl FnOnce(Verdict),
) -> Result<(), Halt> {
    let proposal = proposal(request, promotion)?;
    if request.include_legal_moves {
        meter.spend(cost::LEGAL_MOVES)?;
    }
    let mut game = input::game(position, meter)?;
    let mover = game.position().turn();
    reply(match game.play(proposal, asker) {
        Ok(ref played) => Verdict {
            piece: Some(played.piece),
            side: Some(mover),
            start: played.start,
            end: Some(played.end),
            style: Style::Algebraic,
            ruling: Ruling::Played {
                played,
                after: &game,
                with_legal_moves: request.include_legal_moves,
            },
        },
        Err(Refusal { ref objection, piece, side, start, end }) => {
            let style = Style::Algebraic.covering(start.into_iter().chain(end));
            Verdict { piece, side, start, end, style, ruling: Ruling::Refused(objection) }
        }
    });
    Ok(())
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
