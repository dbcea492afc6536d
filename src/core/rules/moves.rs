//! The move generator, the one source of legality, and the spelling of what it generates.

use shakmaty::{
    CastlingSide, Move, MoveList, Position, Role, Square, san::San, variant::VariantPosition,
};

use super::{
    convert,
    intent::{Intent, Step},
    outcome,
};
use crate::core::verdict::LegalMove;

/// Every legal move.
pub fn all(position: &VariantPosition) -> Vec<Move> {
    match position {
        VariantPosition::Crazyhouse(_) => one_by_one(position).collect(),
        _ if position.is_variant_end() => Vec::new(),
        _ => position.legal_moves().to_vec(),
    }
}

pub fn any(position: &VariantPosition) -> bool {
    match position {
        VariantPosition::Crazyhouse(_) => one_by_one(position).next().is_some(),
        _ => !position.is_variant_end() && !position.legal_moves().is_empty(),
    }
}

/// The legal moves by end square. In Crazyhouse, many queens and a full pocket can make more
/// moves than shakmaty's list holds, and it would panic.
fn one_by_one(position: &VariantPosition) -> impl Iterator<Item = Move> {
    let ends = !position.us();
    let by_end = ends.into_iter().flat_map(|end| Role::ALL.map(|role| (role, end)));
    let castling = CastlingSide::ALL.into_iter().flat_map(|wing| position.castling_moves(wing));
    by_end.flat_map(|(role, end)| position.san_candidates(role, end)).chain(castling)
}

/// The one legal move that `intent` names, if there is exactly one.
pub fn find(position: &VariantPosition, intent: Intent) -> Option<Move> {
    if position.is_variant_end() {
        return None;
    }
    match intent {
        Intent::Pass => None,
        Intent::Castle(wing) => position.castling_moves(wing).first().copied(),
        Intent::Drop { role, end } => {
            position.san_candidates(role, end).iter().copied().find(|m| m.is_put())
        }
        Intent::Step(step) => {
            let fitting = fitting(position, &step);
            match fitting.first() {
                Some(_) if is_ambiguous(&fitting) => None,
                Some(_) => fitting.iter().copied().find(|m| step.promotion.fits(m.promotion())),
                None => castling(position, &step).filter(|_| step.promotion.fits(None)),
            }
        }
    }
}

/// The legal moves other than castling that fit `step`, whatever they promote to.
pub fn fitting(position: &VariantPosition, step: &Step) -> MoveList {
    let movers = step.movers(position);
    let Some(role) = movers.first().and_then(|start| position.board().role_at(start)) else {
        return MoveList::new();
    };
    let mut moves = position.san_candidates(role, step.end);
    moves.retain(|m| m.from().is_some_and(|start| movers.contains(start)));
    moves
}

/// Moves that differ only in promotion count as one.
pub fn is_ambiguous(fitting: &[Move]) -> bool {
    fitting.windows(2).any(|pair| pair[0].from() != pair[1].from())
}

fn castling(position: &VariantPosition, step: &Step) -> Option<Move> {
    let wing = step.castling(position, step.movers(position).single_square()?)?;
    position.castling_moves(wing).first().copied().filter(|m| step.castles_with(position, m.to()))
}

pub fn after(position: &VariantPosition, m: Move) -> VariantPosition {
    let mut after = position.clone();
    after.play_unchecked(m);
    after
}

/// Spells out a legal move that leads from `before` to `after`.
pub fn spell(before: &VariantPosition, m: Move, after: &VariantPosition) -> LegalMove {
    let mut uci = String::with_capacity(8);
    m.to_uci(before.castles().mode()).append_to_string(&mut uci);
    let mut san = String::with_capacity(8);
    San::from_move(before, m).append_to_string(&mut san);
    san.extend(outcome::check_mark(after));

    let turn = before.turn();
    let (end, rook) = match m.castling_side() {
        Some(wing) => (wing.king_to(turn), Some((m.to(), wing.rook_to(turn)))),
        None => (m.to(), None),
    };
    let capture_square = match m {
        Move::EnPassant { from, to } => Square::from_coords(to.file(), from.rank()),
        _ => end,
    };
    LegalMove {
        uci,
        san,
        piece: convert::piece(m.role()),
        start: m.from().map(convert::square),
        end: convert::square(end),
        captured: m.capture().map(|role| (convert::piece(role), convert::square(capture_square))),
        promotion: m.promotion().map(convert::piece),
        rook: rook.map(|(start, end)| (convert::square(start), convert::square(end))),
    }
}

pub fn spell_all(position: &VariantPosition, moves: &[Move]) -> Vec<LegalMove> {
    moves.iter().map(|&m| spell(position, m, &after(position, m))).collect()
}
