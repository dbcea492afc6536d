//! The lines of a game and their moves, as a reply gives them.

use shakmaty::Move;

use crate::core::{
    legal_move::LegalMove,
    rules::{game::Game, position::Position},
};

/// The main line or a variation, in a list that has the main line first and each variation after its
/// parent. Requests and replies give a tree so, since protobuf readers refuse deep nesting.
pub struct FlatLine<P = Ply> {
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
    /// Plays `m` in `position`.
    pub(in crate::core) fn play(position: &mut Position, m: Option<Move>) -> Self {
        let played = position.play_and_spell(m);
        Self { played, fen: position.fen(), comment: String::new(), glyphs: Vec::new() }
    }

    pub(in crate::core) fn line(start: &Position, moves: impl Iterator<Item = Move>) -> Vec<Self> {
        let mut position = start.clone();
        moves.map(|m| Self::play(&mut position, Some(m))).collect()
    }

    pub fn all(game: &Game) -> Vec<Self> {
        Self::line(game.start(), game.moves())
    }
}
