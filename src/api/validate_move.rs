//! `ValidateMove`, alone or as an item of a batch or stream.

use super::shared::{
    BadInput, Cause, Halt, Meter, Output, Pause, Writes, cost,
    input::{self, conflict},
    limits, output, reply,
};
use crate::{
    core::{
        board::Board,
        legal_move::LegalMove,
        lone::Pattern,
        objection::{Attempt, Refusal},
        piece::{Piece, Side},
        rules::{Extras, Game, Proposal, State},
        square::Style,
    },
    messages::Voice,
    proto::{self as pb, validate_move_request::Subject},
};

/// All that a `ValidateMoveResponse` says.
pub struct Verdict {
    attempt: Attempt,
    voice: Voice,
    /// `None` if the move is legal.
    pub refusal: Option<Box<Refusal>>,
    /// A legal move in a position, and the state after it.
    played: Option<(LegalMove, State)>,
    /// The FEN and the moves of `next_position`.
    next: Option<(String, Vec<String>)>,
}

/// An item of a batch or stream, where bad input fails only itself.
pub type Judged<'a> = Result<&'a Verdict, &'a BadInput>;

/// What [`judge`] gave, as an item. It is borrowed because a verdict is large.
pub fn item(judged: &Result<Verdict, Halt>) -> Result<Judged<'_>, Pause> {
    match judged {
        Ok(verdict) => Ok(Ok(verdict)),
        Err(Halt::BadInput(bad)) => Ok(Err(bad)),
        Err(Halt::Pause) => Err(Pause),
    }
}

/// Judges an encoded `ValidateMoveRequest`.
pub fn judge(request: &[u8], meter: &mut Meter) -> Result<Verdict, Halt> {
    meter.spend(cost::MOVE)?;
    let request: pb::ValidateMoveRequest = limits::decode(request, &[], meter)?;
    let side = input::side("side", request.side)?;
    let promotion = input::piece("promotion", request.promotion)?;
    let voice = input::voice(&request.language, &request.piece_letters)?;
    match &request.subject {
        Some(Subject::Position(position)) => {
            let proposal = proposal(&request, promotion, voice)?;
            let game = &mut Game::from(input::start(position)?);
            input::replay(game, position, meter)?;
            in_game(game, proposal, side, &request, voice, meter)
        }
        Some(Subject::Piece(number)) if let Some(piece) = input::piece("piece", *number)? => {
            lone_piece(&request, piece, side, voice, meter)
        }
        _ => {
            let problem = "missing; give a piece or a position";
            Err(BadInput::new(Cause::MissingField, "piece", problem).into())
        }
    }
}

/// Plays the move if it is legal. Only the options of `request` are read.
#[inline(always)]
pub fn in_game(
    game: &mut Game,
    proposal: Proposal,
    asker: Option<Side>,
    request: &pb::ValidateMoveRequest,
    mut voice: Voice,
    meter: &mut Meter,
) -> Result<Verdict, Halt> {
    let extras = Extras {
        pieces: request.include_pieces,
        legal_moves: request.include_legal_moves,
        premoves: request.include_premoves,
        dead_position: request.detect_dead_position,
    };
    input::pay_for(extras, game, meter)?;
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
                next: None,
            });
        }
    };
    let attempt = Attempt { piece: Some(m.piece), side, start: m.start, end: Some(m.end) };
    let next = request.include_next_position.then(|| game.shortest_record(limits::MAX_HISTORY));
    Ok(Verdict { attempt, voice, refusal: None, played: Some((m, State::new(game, extras))), next })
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
    Ok(Verdict { attempt, voice, refusal, played: None, next: None })
}

impl Writes<pb::ValidateMoveResponse> for &Verdict {
    fn write(self, out: &mut Output) {
        let Verdict { attempt, voice, ref refusal, ref played, ref next } = *self;
        let named = move |square| (square, voice.style);
        let travelled = attempt.start.zip(attempt.end).filter(|_| refusal.is_none());
        let (m, after) = played.as_ref().map(|(m, after)| (m, after)).unzip();
        let response = reply::ValidateMoveResponse {
            legal: Some(refusal.is_none()),
            piece: attempt.piece.map(Into::into),
            side: attempt.side.map(Into::into),
            start: attempt.start.map(named),
            end: attempt.end.map(named),
            traversed: travelled.into_iter().flat_map(|(start, end)| start.between(end)).map(named),
            objection: refusal.as_ref().map(|refusal| output::objection(refusal, voice)),
            played: m.map(|m| output::legal_move(m, voice)),
            after: after.map(|after| output::state(after, voice)),
            next_position: next.as_ref().zip(after).map(|((fen, moves), after)| {
                output::position(after.position.rules, fen.clone(), moves)
            }),
        };
        response.write(out);
    }
}

pub fn result(item: Judged) -> impl Writes<pb::MoveResult> {
    const INVALID_ARGUMENT: i32 = 3;
    let error = item.err().map(|bad| reply::RequestError {
        code: INVALID_ARGUMENT,
        reason: bad.cause.name(),
        field: bad.field.as_str(),
        message: bad.message(),
    });
    reply::MoveResult { response: item.ok(), error }
}
