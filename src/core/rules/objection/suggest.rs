//! The legal moves nearest to what a player asked for.

use shakmaty::{Bitboard, File, Move, Position, Role, Square, variant::VariantPosition};

use crate::core::rules::{
    intent::{Intent, Step},
    moves,
};

pub const MOST: usize = 3;

/// How far a move is from an intent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// It fits, but the intent left something out.
    Incomplete,
    /// The right piece and square, wrongly written.
    Spelling,
    /// A neighbouring or mirrored file or rank.
    Coordinate,
    /// Both coordinates, or the kind of piece.
    Larger,
}

/// Best first. A move that is merely near is left out if another is the very one, misspelled.
pub fn nearest(position: &VariantPosition, intent: Intent) -> Vec<Move> {
    let mut near = Vec::new();
    moves::for_each(position, |m| near.extend(slip(position, intent, m).map(|slip| (slip, m))));
    let wanted = match intent {
        Intent::Step(step) => step.promotion.role(),
        _ => None,
    };
    near.sort_by_key(|&(slip, m)| (slip, m.promotion() != wanted, preference(m), m.from(), m.to()));
    if near.first().is_some_and(|&(best, _)| best <= Slip::Spelling) {
        near.retain(|&(slip, _)| slip <= Slip::Spelling);
    }
    near.into_iter().map(|(_, m)| m).take(MOST).collect()
}

/// A promotion by how often it is chosen, and a capture before a quiet move.
pub fn preference(m: Move) -> (Option<usize>, bool) {
    let usual = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop, Role::King];
    (usual.iter().position(|&role| Some(role) == m.promotion()), !m.is_capture())
}

/// `None` for a move that is not near.
pub fn slip(position: &VariantPosition, intent: Intent, m: Move) -> Option<Slip> {
    let to = m.castling_side().map_or(m.to(), |wing| wing.king_to(position.turn()));
    match intent {
        Intent::Pass => None,
        Intent::SeveralCaptures { origins, ends } => {
            let fits = m.role() == Role::Pawn && origins.contains(m.from()?) && ends.contains(to);
            fits.then_some(Slip::Incomplete)
        }
        Intent::Castle(_) => m.is_castle().then_some(Slip::Coordinate),
        Intent::Drop { role, end } => match (m.role() == role, to == end) {
            (true, true) => Some(Slip::Spelling),
            (true, false) if m.is_put() => between(end, to),
            (false, true) if m.is_put() => Some(Slip::Larger),
            _ => None,
        },
        Intent::Step(step) => {
            let fits_start = m.from().is_some_and(|from| step.origins.contains(from));
            let fits_role = step.role.map_or(fits_start, |role| role == m.role());
            match (fits_role, fits_start, to == step.end) {
                (true, true, true) => Some(Slip::Incomplete),
                (true, true, false) => between(step.end, to),
                (true, false, true) => Some(Slip::Spelling),
                (false, _, true) => other_piece(&step, m),
                _ => None,
            }
        }
    }
}

fn other_piece(step: &Step, m: Move) -> Option<Slip> {
    let from = m.from()?;
    match (step.role, m.role()) {
        (Some(Role::Bishop), Role::Pawn) if from.file() == File::B && m.is_capture() => {
            Some(Slip::Spelling)
        }
        (Some(Role::Pawn), Role::Bishop)
            if step.origins == Bitboard::from(File::B) && step.end.file() != File::B =>
        {
            Some(Slip::Spelling)
        }
        (Some(_), _) => Some(Slip::Larger),
        (None, _) => between(step.origins.first()?, from).map(|_| Slip::Larger),
    }
}

fn between(written: Square, real: Square) -> Option<Slip> {
    let is_mirror = [written.flip_vertical(), written.flip_horizontal()].contains(&real);
    let is_aligned = written.file() == real.file() || written.rank() == real.rank();
    match written.distance(real) {
        1 if is_aligned => Some(Slip::Coordinate),
        _ if is_mirror => Some(Slip::Coordinate),
        1 => Some(Slip::Larger),
        _ => None,
    }
}
