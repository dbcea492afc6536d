//! Puts a refusal together: the first objection that applies, and what is known of the move.

use std::cmp::Reverse;

use shakmaty::{Color, Move, Position, Role, variant::VariantPosition};

use super::{diagnosis, explain, suggest, unreadable};
use crate::core::{
    legal_move::LegalMove,
    letters::Letters,
    lone,
    notation::spelling,
    objection::{Attempt, Objection, Reason, Refusal},
    piece::{Piece, Side},
    rules::{
        convert,
        game::{End, Game},
        intent::{Intent, Step},
        moves,
        past::Past,
    },
    square::Square,
};

pub fn unreadable(
    position: &VariantPosition,
    text: &str,
    letters: &Letters,
    asker: Option<Side>,
) -> Box<Refusal> {
    let (objection, meant) = unreadable::explain(position, text, letters);
    let mut refusal = Refusal::new(objection, Attempt { side: asker, ..Attempt::default() });
    if asker.is_none_or(|side| side == convert::side(position.turn())) {
        refusal.suggestions =
            spelling::spell_all(position, &meant[..meant.len().min(suggest::MOST)]);
    }
    refusal
}

pub fn off_board(
    position: &VariantPosition,
    start: Square,
    end: Square,
    asker: Option<Side>,
) -> Box<Refusal> {
    let objection = lone::off_board((8, 8), start, end);
    let piece = convert::on_board(start).and_then(|start| position.board().piece_at(start));
    let attempt = Attempt {
        piece: piece.map(|piece| convert::piece(piece.role)),
        side: piece.map(|piece| convert::side(piece.color)).or(asker),
        start: Some(start),
        end: Some(end),
    };
    Refusal::new(objection, attempt)
}

/// Explains a move that the generator does not list, or that is asked out of turn.
pub fn illegal(game: &Game, intent: Intent, asker: Option<Side>) -> Box<Refusal> {
    let (position, past) = (&game.position().inner, game.past());
    let turn = convert::side(position.turn());
    let mut attempt = attempt(position, intent, asker.unwrap_or(turn));
    attempt.side = attempt.side.or(asker);
    if let Some(End { outcome, .. }) = game.ending().and_then(|_| game.end()) {
        let mut refusal = Refusal::new(explain::game_over(outcome), attempt);
        refusal.outcome = Some(outcome);
        return refusal;
    }
    let waiting = convert::side(!position.turn());
    if asker == Some(waiting) {
        return Refusal::new(Objection::NotYourTurn { side: turn }, attempt);
    } else if attempt.side == Some(waiting)
        && let Some((piece, start)) = attempt.piece.zip(attempt.start)
    {
        let mut refusal =
            Refusal::new(Objection::OpposingPiece { side: waiting, piece, start }, attempt);
        refusal.squares = vec![start];
        refusal.pieces = convert::placed(position, convert::on_board(start).into_iter().collect());
        return refusal;
    }
    let mut candidates = Vec::new();
    let (objection, diagnosed) = match intent {
        Intent::Pass => (Objection::Pass, None),
        Intent::Drop { role, end } => {
            let diagnosed = diagnosis::drop(position, role, end);
            (explain::drop(position, role, end, &diagnosed), Some(diagnosed))
        }
        Intent::Castle(wing) => {
            let diagnosed = diagnosis::castling(position, wing);
            (explain::castling(position, past, wing, &diagnosed), Some(diagnosed))
        }
        Intent::SeveralCaptures { .. } => {
            let mut fitting = moves::all(position);
            fitting.retain(|&m| suggest::distance(position, intent, m).is_some());
            candidates = spelling::spell_all(position, &fitting);
            (Objection::Ambiguous { moves: explain::sans(&candidates) }, None)
        }
        Intent::Step(step) => object_to_step(position, past, &step, &mut attempt, &mut candidates),
    };
    let (squares, attacked) = diagnosed.map(|it| (it.squares, it.attacked)).unwrap_or_default();
    Box::new(Refusal {
        objection,
        squares: convert::squares(squares),
        pieces: convert::placed(position, squares),
        attacked: convert::squares(attacked),
        candidates,
        suggestions: spelling::spell_all(position, &suggest::nearest(position, intent)),
        outcome: None,
        attempt,
    })
}

fn attempt(position: &VariantPosition, intent: Intent, mover: Side) -> Attempt {
    let (board, side) = (position.board(), Some(mover));
    let (role, side, start, end) = match intent {
        Intent::Pass => (None, side, None, None),
        Intent::SeveralCaptures { .. } => (Some(Role::Pawn), side, None, None),
        Intent::Drop { role, end } => (Some(role), side, None, Some(end)),
        Intent::Castle(wing) => {
            let color = Color::from_white(mover == Side::White);
            (Some(Role::King), side, board.king_of(color), Some(wing.king_to(color)))
        }
        Intent::Step(Step { role, origins, end, .. }) => {
            let start = origins.single_square();
            let piece = start.and_then(|start| board.piece_at(start));
            let side = piece.map(|piece| convert::side(piece.color)).or(role.and(side));
            (piece.map(|piece| piece.role).or(role), side, start, Some(end))
        }
    };
    let [start, end] = [start, end].map(|square| square.map(convert::square));
    Attempt { piece: role.map(convert::piece), side, start, end }
}

fn object_to_step(
    position: &VariantPosition,
    past: &Past,
    step: &Step,
    attempt: &mut Attempt,
    candidates: &mut Vec<LegalMove>,
) -> (Objection, Option<diagnosis::Diagnosis>) {
    if attempt.start == attempt.end {
        return (Objection::NoMovement, None);
    }
    let mut fitting = moves::with_fitting(position, step, <[Move]>::to_vec);
    if moves::is_ambiguous(&fitting) {
        if fitting.iter().any(|m| step.promotion.fits(m.promotion())) {
            fitting.retain(|m| step.promotion.fits(m.promotion()));
        }
        *candidates = spelling::spell_all(position, &fitting);
        candidates.sort_by_key(|candidate| candidate.start);
        return (Objection::Ambiguous { moves: explain::sans(candidates) }, None);
    }
    // Of several pieces, the one that gets furthest down the table; then a bishop of the right
    // colour, or a pawn that has not passed the square; then the nearest.
    let could_arrive = |start: shakmaty::Square| match attempt.piece {
        Some(Piece::Bishop) => start.is_light() == step.end.is_light(),
        Some(Piece::Pawn) => (start.rank() < step.end.rank()) == position.turn().is_white(),
        _ => true,
    };
    let furthest = (step.movers(position).into_iter())
        .map(|start| (start, diagnosis::step(position, step, start)))
        .max_by_key(|&(start, ref diagnosed)| {
            (diagnosed.reason, could_arrive(start), Reverse(start.distance(step.end)))
        });
    let Some((start, diagnosed)) = furthest else {
        return (explain::no_such_piece(position, step), None);
    };
    attempt.start = Some(convert::square(start));
    if diagnosed.reason == Reason::CaptureRequired {
        *candidates = spelling::spell_all(position, &position.capture_moves());
    }
    let objection = match step.castling(position, start) {
        Some(wing) => {
            attempt.end = Some(convert::square(wing.king_to(position.turn())));
            explain::castling(position, past, wing, &diagnosed)
        }
        None => explain::step(position, past, step, start, &diagnosed, candidates),
    };
    (objection, Some(diagnosed))
}
