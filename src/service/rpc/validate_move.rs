//! `ValidateMove`, alone or as an item of a batch or stream.

use crate::{
    core::{
        board::Board,
        lone::Pattern,
        objection::{Attempt, Refusal},
        piece::{Piece, Side},
        rules::{Extras, Proposal, State, winnability},
        square::Style,
        verdict::LegalMove,
    },
    messages::Voice,
    proto::{self as pb, validate_move_request::Subject},
    service::{
        codec::Encoded,
        error::{BadInput, Cause},
        halt::Halt,
        input::{self, conflict},
        metrics::Metrics,
        output, wire,
        work::{Meter, Pause, cost},
        writer::{Writes, reply},
    },
};

/// All that a `ValidateMoveResponse` says. It is moved often, so its large parts are boxed.
pub struct Verdict {
    attempt: Attempt,
    voice: Voice,
    refusal: Option<Box<Refusal>>,
    played: Option<Box<(LegalMove, State)>>,
    next_position: Option<Box<pb::Position>>,
}

pub fn answer(
    request: &Encoded<pb::ValidateMoveRequest>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<Encoded<pb::ValidateMoveResponse>, Halt> {
    Ok(response(&judge(request.bytes(), metrics, meter)?).encoded())
}

/// Judges an item of a batch or stream, where bad input fails only itself.
pub fn judge_item(
    request: Result<&[u8], BadInput>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<Result<Verdict, pb::RequestError>, Pause> {
    let judged = request.map_err(Halt::from).and_then(|request| judge(request, metrics, meter));
    Ok(Halt::split(judged)?.map_err(|bad| metrics.reject_item(bad)))
}

pub fn result(judged: &Result<Verdict, pb::RequestError>) -> impl Writes<pb::MoveResult> {
    let (response, error) = (judged.as_ref().ok().map(response), judged.as_ref().err().cloned());
    reply::MoveResult { response, error }
}

fn response(verdict: &Verdict) -> impl Writes<pb::ValidateMoveResponse> {
    let Verdict { attempt, voice, ref refusal, ref played, ref next_position } = *verdict;
    let named = move |square| (square, voice.style);
    let travelled = attempt.start.zip(attempt.end).filter(|_| refusal.is_none());
    reply::ValidateMoveResponse {
        legal: Some(refusal.is_none()),
        piece: attempt.piece.map(Into::into),
        side: attempt.side.map(Into::into),
        start: attempt.start.map(named),
        end: attempt.end.map(named),
        traversed: travelled.into_iter().flat_map(|(start, end)| start.between(end)).map(named),
        objection: refusal.as_ref().map(|refusal| output::objection(refusal, voice)),
        played: played.as_deref().map(|(m, _)| output::legal_move(m, voice)),
        after: played.as_deref().map(|(_, after)| output::state(after, voice)),
        next_position: next_position.as_deref().cloned(),
    }
}

fn judge(request: &[u8], metrics: &Metrics, meter: &mut Meter) -> Result<Verdict, Halt> {
    meter.spend(cost::MOVE)?;
    let request: pb::ValidateMoveRequest = wire::decode(request, &[wire::MOVE_HISTORY], meter)?;
    let side = input::side("side", request.side)?;
    let promotion = input::piece("promotion", request.promotion)?;
    let voice = input::voice(&request.language, &request.piece_letters)?;
    let verdict = match &request.subject {
        Some(Subject::Position(position)) => {
            let proposal = proposal(&request, promotion, voice)?;
            in_position(&request, position, proposal, side, voice, meter)?
        }
        Some(Subject::Piece(number)) if let Some(piece) = input::piece("piece", *number)? => {
            lone_piece(&request, piece, side, voice, meter)?
        }
        _ => {
            let problem = "missing; give a piece or a position";
            return Err(BadInput::new(Cause::MissingField, "piece", problem).into());
        }
    };
    if let Some(refusal) = &verdict.refusal {
        metrics.count_refusal(refusal.objection.reason().into());
    }
    Ok(verdict)
}

fn lone_piece(
    request: &pb::ValidateMoveRequest,
    piece: Piece,
    side: Option<Side>,
    mut voice: Voice,
    meter: &mut Meter,
) -> Result<Verdict, Halt> {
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
    Ok(Verdict { attempt, voice, refusal, played: None, next_position: None })
}

fn in_position(
    request: &pb::ValidateMoveRequest,
    position: &pb::Position,
    proposal: Proposal,
    asker: Option<Side>,
    mut voice: Voice,
    meter: &mut Meter,
) -> Result<Verdict, Halt> {
    let extras = Extras {
        pieces: request.include_pieces,
        legal_moves: request.include_legal_moves,
        premoves: request.include_premoves,
    };
    input::pay_for(extras, position, meter)?;
    meter.spend(usize::from(request.detect_dead_position) * cost::DEAD_POSITION)?;
    let mut game = input::game(position, meter)?;
    let side = Some(game.position().turn());
    let m = match game.play(proposal, asker) {
        Ok(m) => m,
        Err(refusal) => {
            let attempt = refusal.attempt;
            voice.style = Style::Algebraic.covering(attempt.start.into_iter().chain(attempt.end));
            return Ok(Verdict {
                attempt,
                voice,
                refusal: Some(refusal),
                played: None,
                next_position: None,
            });
        }
    };
    let attempt = Attempt { piece: Some(m.piece), side, start: m.start, end: Some(m.end) };
    let mut played = Box::new((m, State::with(&game, extras)));
    if request.detect_dead_position {
        winnability::mark_if_dead(game.position(), &mut played.1.outcome);
    }
    let next_position = request.include_next_position.then(|| {
        let (fen, moves) = game.shortest_record(wire::MAX_HISTORY);
        Box::new(output::wire_position(game.position().rules, fen, moves))
    });
    Ok(Verdict { attempt, voice, refusal: None, played: Some(played), next_position })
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
