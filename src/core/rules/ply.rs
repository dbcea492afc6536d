//! The moves of a line, each with the position after it.

use shakmaty::Move;

use super::{game::Game, position::Position};
use crate::core::legal_move::LegalMove;

pub struct Ply {
    pub played: LegalMove,
    /// The position after it.
    pub fen: String,
    pub comment: String,
}

impl Ply {
    pub(super) fn line(start: &Position, moves: impl Iterator<Item = Move>) -> Vec<Self> {
        let mut game = Game::from(start.clone());
        let ply = |m| {
            let played = game.apply_and_spell(m);
            Self { played, fen: game.position().fen(), comment: String::new() }
        };
        moves.map(ply).collect()
    }
}
