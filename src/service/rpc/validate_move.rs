//! `ValidateMove`, alone or as an item of a batch or stream.

use crate::{
    core::{
        board::Board,
        lone::Pattern,
        objection::{Attempt, Refusal},
        piece::{Piece, Side},
        rules::{Extras, Preview, Proposal, State, winnability},
        square::Style,
    },
    messages::Voice,
    proto::{self as pb, validate_move_request::Subject},
    service::{
        codec::Encoded,
        error::{BadInput, Cause},
        halt::Halt,
        input::{self, conflict},
        metrics::Metrics,
        output,
        verdict::{Judged, Verdict},
        wire,
        work::{Meter, Pause, cost},
        writer::{Output, Writes},
    },
};

/// What is called with the verdict, unless the job halts.
type Deliver<'a> = &'a mut dyn FnMut(&Verdict);

pub fn answer(
    request: &Encoded<pb::ValidateMoveRequest>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<Encoded<pb::ValidateMoveResponse>, Halt> {
    let mut reply = Output::default();
    judge(request.bytes(), metrics, meter, &mut |verdict| verdict.write(&mut reply))?;
    Ok(reply.finish())
}

/// Judges an item of a batch or stream, where bad input fails only itself.
pub fn judge_item(
    request: Result<&[u8], BadInput>,
    metrics: &Metrics,
    meter: &mut Meter,
    mut deliver: impl FnMut(Judged),
) -> Result<(), Pause> {
    let judged = request
        .map_err(Halt::from)
        .and_then(|request| judge(request, metrics, meter, &mut |verdict| deliver(Ok(verdict))));
    if let Err(bad) = Halt::split(judged)? {
        deliver(Err(&metrics.reject_item(bad)));
    }
    Ok(())
}

fn judge(
    request: &[u8],
    metrics: &Metrics,
    meter: &mut Meter,
    deliver: Deliver,
) -> Result<(), Halt> {
    meter.spend(cost::MOVE)?;
    let request: pb::ValidateMoveRequest = wire::decode(request, &[wire::MOVE_HISTORY], meter)?;
    let side = input::side("side", request.side)?;
    let promotion = input::piece("promotion", request.promotion)?;
    let voice = input::voice(&request.language, &request.piece_letters)?;
    let counted = &mut |verdict: &Verdict| {
        if let Some(refusal) = verdict.refusal {
            metrics.count_refusal(refusal.objection.reason().into());
        }
        deliver(verdict);
    };
    match &request.subject {
        Some(Subject::Position(position)) => {
            let proposal = proposal(&request, promotion, voice)?;
            in_position(&request, position, proposal, side, voice, meter, counted)
        }
        Some(Subject::Piece(number)) if let Some(piece) = input::piece("piece", *number)? => {
            lone_piece(&request, piece, side, voice, meter, counted)
        }
        _ => {
            let problem = "missing; give a piece or a position";
            Err(BadInput::new(Cause::MissingField, "piece", problem).into())
        }
    }
}

fn lone_piece(
    request: &pb::ValidateMoveRequest,
    piece: Piece,
    side: Option<Side>,
    mut voice: Voice,
    meter: &mut Meter,
    deliver: Deliver,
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
    voice.style = style.covering([start, end]);
    let pattern = Pattern::of(piece, side.unwrap_or(Side::White), request.capture);
    let objection = pattern.judge(board, start, end).err();
    if objection.is_none() {
        meter.spend(start.between(end).len() * cost::SQUARE)?;
    }
    let attempt = Attempt { piece: Some(piece), side, start: Some(start), end: Some(end) };
    let refusal = objection.map(|objection| Refusal::new(objection, attempt));
    deliver(&Verdict::new(attempt, voice, refusal.as_deref()));
    Ok(())
}

fn in_position(
    request: &pb::ValidateMoveRequest,
    position: &pb::Position,
    proposal: Proposal,
    asker: Option<Side>,
    mut voice: Voice,
    meter: &mut Meter,
    deliver: Deliver,
) -> Result<(), Halt> {
    let extras = Extras {
        pieces: request.include_pieces,
        legal_moves: request.include_legal_moves,
        premoves: request.include_premoves,
    };
    input::pay_for(extras, position, meter)?;
    meter.spend(usize::from(request.detect_dead_position) * cost::DEAD_POSITION)?;
    let mut game = input::game(position, meter)?;
    let side = Some(game.position().turn());
    let previewed = game.preview(proposal, asker);
    let preview = match &previewed {
        Ok(preview) => preview,
        Err(refusal) => {
            let attempt = refusal.attempt;
            voice.style = Style::Algebraic.covering(attempt.start.into_iter().chain(attempt.end));
            deliver(&Verdict::new(attempt, voice, Some(refusal)));
            return Ok(());
        }
    };
    let Preview { played: m, after, .. } = preview;
    let attempt = Attempt { piece: Some(m.piece), side, start: m.start, end: Some(m.end) };
    let mut state = State::new(after, &game, extras);
    if request.detect_dead_position {
        winnability::mark_if_dead(after, &mut state.outcome);
    }
    let next = request.include_next_position.then(|| {
        game.accept(preview);
        let (fen, moves) = game.shortest_record(wire::MAX_HISTORY);
        output::wire_position(after.rules, fen, moves)
    });
    let (played, next_position) = (Some((m, &state)), next.as_ref());
    deliver(&Verdict { attempt, voice, refusal: None, played, next_position });
    Ok(())
}

fn proposal(
    request: &pb::ValidateMoveRequest,
    promotion: Option<Piece>,
    voice: Voice,
) -> Result<Proposal<'_>, BadInput> {
    if request.capture {
        return Err(conflict("capture", "goes with a piece; a position shows what is captured"));
    }
    input::no_board(request.board)?;
    let has_squares = !request.start.is_empty() || !request.end.is_empty();
    match (request.notation.is_empty(), has_squares) {
        (false, true) => Err(conflict("notation", "give notation, or start and end, not both")),
        (false, false) if promotion.is_some() => {
            Err(conflict("promotion", "goes with start and end; in notation, write it as e8=Q"))
        }
        (false, false) => Ok(match voice.letters {
            Some(letters) => Proposal::Localised(&request.notation, letters),
            None => Proposal::Notation(&request.notation),
        }),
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
