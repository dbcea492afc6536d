//! The lines of a game, and their moves.

use shakmaty::Move;

use super::{format::pgn::clock, game::Game, position::Position};
use crate::core::legal_move::LegalMove;

/// The main line or a variation. A game's tree is a list of these, with the main line first and each
/// variation after its parent.
pub struct Line<P = Ply> {
    /// The place in that list of the line that this one branches from.
    pub parent: usize,
    /// The index of the parent's ply that this line's first stands in for.
    pub replaces: usize,
    /// What is said before the first ply.
    pub comment: String,
    pub plies: Vec<P>,
}

pub struct Ply {
    /// `None` for a pass.
    pub played: Option<LegalMove>,
    /// The position after it.
    pub fen: String,
    pub comment: String,
    pub glyphs: Vec<u8>,
}

impl Ply {
    pub(super) fn new(played: Option<LegalMove>, after: &Position) -> Self {
        Self { played, fen: after.fen(), comment: String::new(), glyphs: Vec::new() }
    }

    pub(super) fn line(start: &Position, moves: impl Iterator<Item = Move>) -> Vec<Self> {
        let mut game = Game::from(start.clone());
        moves.map(|m| Self::new(Some(game.apply_and_spell(m)), game.position())).collect()
    }

    pub fn all(game: &Game) -> Vec<Self> {
        Self::line(game.start(), game.moves())
    }

    pub fn clock_seconds(&self) -> Option<f64> {
        clock::read(&self.comment)
    }
}
