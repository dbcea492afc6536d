//! The main line or a variation, as far as it has been read.

use shakmaty::{EnPassantMode, Move, Position, PositionError, variant::VariantPosition};

use crate::core::{
    letters::Letters,
    objection::Refusal,
    rules::{format::notation, history::Past, intent::Intent, moves, objection::refusal},
};

#[derive(Clone)]
pub struct Line {
    pub position: VariantPosition,
    past: Past,
    /// The plies from the game's start.
    pub plies: usize,
}

impl Line {
    pub fn new(position: VariantPosition) -> Self {
        Self { position, past: Past::default(), plies: 0 }
    }

    /// The move that `word` names, or `None` for a pass that is allowed.
    #[inline]
    pub fn judge(
        &self,
        word: &str,
        letters: &Letters,
        may_pass: bool,
    ) -> Result<Option<Move>, Box<Refusal>> {
        let position = &self.position;
        let intent = read(word, position, letters)
            .ok_or_else(|| refusal::unreadable(position, word, letters, None))?;
        match moves::find(position, intent) {
            Some(m) => Ok(Some(m)),
            None if may_pass && intent == Intent::Pass && passed(position).is_some() => Ok(None),
            None => Err(refusal::illegal(position, &self.past, intent, None)),
        }
    }

    /// Plays what [`judge`](Self::judge) gave.
    #[inline]
    pub fn play(&mut self, m: Option<Move>) {
        self.plies += 1;
        match m {
            Some(m) => self.past.play(&mut self.position, m),
            None if let Some(passed) = passed(&self.position) => self.position = passed,
            None => {}
        }
    }
}

/// Castling's dashes may not have decoded.
#[inline(always)]
pub fn read(word: &str, position: &VariantPosition, letters: &Letters) -> Option<Intent> {
    notation::read(word, position, letters)
        .or_else(|| notation::read(&word.replace('\u{fffd}', "-"), position, letters))
}

/// `None` if the side to move is in check.
fn passed(position: &VariantPosition) -> Option<VariantPosition> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.fold_wb(0, 1));
    setup.swap_turn();
    let passed = VariantPosition::from_setup(position.variant(), setup, position.castles().mode());
    passed.or_else(PositionError::ignore_impossible_check).ok()
}
