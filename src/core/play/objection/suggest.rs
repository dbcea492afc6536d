//! The legal moves nearest to what a player asked for.

use shakmaty::{Move, Position, Role, variant::VariantPosition};

use crate::core::rules::{intent::Intent, moves, slip::Slip};

pub const MOST: usize = 3;

/// Best first. A move that is merely near is left out if another is the very one, misspelled.
pub fn nearest(position: &VariantPosition, intent: Intent) -> Vec<Move> {
    let mut near = Vec::new();
    moves::for_each(position, |m| near.extend(distance(position, intent, m).map(|slip| (slip, m))));
    let wanted = match intent {
        Intent::Step(step) => step.promotion.role(),
        _ => None,
    };
    near.sort_by_key(|&(slip, m)| (slip, m.promotion() != wanted, preference(m), m.from(), m.to()));
    if near.first().is_some_and(|&(best, _)| Some(best) <= Slip::Spelling.distance()) {
        near.retain(|&(slip, _)| Some(slip) <= Slip::Spelling.distance());
    }
    near.into_iter().map(|(_, m)| m).take(MOST).collect()
}

/// A promotion by how often it is chosen, and a capture before a quiet move.
pub fn preference(m: Move) -> (Option<usize>, bool) {
    let usual = [Role::Queen, Role::Knight, Role::Rook, Role::Bishop, Role::King];
    (usual.iter().position(|&role| Some(role) == m.promotion()), !m.is_capture())
}

/// How far `m` is from `intent`, or `None` if it is not near.
pub fn distance(position: &VariantPosition, intent: Intent, m: Move) -> Option<u8> {
    Slip::of(intent, m, position.turn())?.distance()
}
