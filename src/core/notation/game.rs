//! A game to and from text: a FEN, and moves in UCI.

use shakmaty::Move;

use super::{fen::FenFault, spelling};
use crate::core::{
    legal_move::LegalMove,
    rules::{game::Game, position::Position, undo::Checkpoints, variant::Rules},
};

impl Game {
    /// A game from `fen`, or from the variant's start if that is empty.
    #[inline(always)]
    pub fn new(rules: impl Into<Rules>, fen: &str) -> Result<Self, FenFault> {
        Position::new(rules.into(), fen).map(Self::from)
    }

    pub(in crate::core) fn apply_and_spell(&mut self, m: Move) -> LegalMove {
        let before = self.position().inner.clone();
        self.apply(m);
        spelling::spell_played(&before, m, &self.position().inner)
    }

    /// Takes back the last move, and gives it in UCI.
    pub fn undo(&mut self, checkpoints: &mut Checkpoints) -> Option<String> {
        let m = checkpoints.take_back(self)?;
        Some(spelling::uci(m, self.start().rules.chess960).as_str().into())
    }

    /// The moves after the first `skipped`, in UCI.
    pub fn uci_moves(&self, skipped: usize) -> impl Iterator<Item = String> {
        self.moves()
            .skip(skipped)
            .map(|m| spelling::uci(m, self.start().rules.chess960).as_str().into())
    }

    /// The last move, which takes a replay to spell.
    pub fn last_move(&self) -> Option<LegalMove> {
        let before = self.position_after(self.ply_count().checked_sub(1)?);
        Some(spelling::spell(&before.inner, self.moves().last()?))
    }

    /// A FEN and moves in UCI that lead here, and that leave the game's end and every later verdict the same. There are
    /// more than `most` moves only if the end would otherwise be lost.
    pub fn shortest_record(&self, most: usize) -> (String, Vec<String>) {
        let fitting = self.ply_count().saturating_sub(most);
        let keeps_the_end = || {
            let mut rest = Self::from(self.position_after(fitting));
            self.moves().skip(fitting).for_each(|m| rest.apply(m));
            rest.end().map(|end| end.outcome) == self.end().map(|end| end.outcome)
        };
        let skipped = match self.settled_plies() {
            settled if settled < fitting && keeps_the_end() => fitting,
            settled => settled,
        };
        (self.position_after(skipped).fen(), self.uci_moves(skipped).collect())
    }
}
