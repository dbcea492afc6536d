//! Takes moves back, in a time that does not grow with the game.

use shakmaty::Move;

use super::game::{Checkpoint, Game};

/// The most plies that are replayed to take one back. A checkpoint at every ply would take four times the memory of
/// the game.
const SPACING: usize = 16;

/// What one game needs for its moves to be taken back.
#[derive(Clone, Debug, Default)]
pub struct Checkpoints(Vec<Checkpoint>);

impl Checkpoints {
    /// Call this after each of the game's moves.
    pub fn follow(&mut self, game: &Game) {
        if game.ply_count().is_multiple_of(SPACING) {
            self.0.push(game.checkpoint());
        }
    }

    pub(in crate::core) fn take_back(&mut self, game: &mut Game) -> Option<Move> {
        self.0.pop_if(|last| last.plies == game.ply_count());
        game.take_back(self.0.last())
    }
}
