//! The draws that need no claim (FIDE Laws 9.6), before which a win must come.

use shakmaty::{Move, Position};

use crate::core::rules::{ending::AUTOMATIC_DRAW_PLIES, game::Game, key::RepetitionKey};

/// From this many plies without a capture or pawn move, a search hurries.
const NEAR: u32 = 100;

pub struct Deadline {
    /// Whether a win that comes too late is no win. If not, one that is in time is only preferred.
    pub is_binding: bool,
    /// The plies since the last capture or pawn move. `None` where the 75-move rule does not apply.
    quiet_plies: Option<u32>,
    /// To reach one of these would be a fivefold repetition. A shortest win repeats no other position.
    stood_four_times: Vec<RepetitionKey>,
}

impl Deadline {
    /// A win after the deadline is none.
    pub fn binding(game: &Game) -> Self {
        Self {
            is_binding: true,
            quiet_plies: game.position().quiet_plies(),
            stood_four_times: game.stood_four_times(),
        }
    }

    /// A win before the deadline is only preferred.
    pub fn preferred(game: &Game) -> Self {
        Self { is_binding: false, ..Self::binding(game) }
    }

    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies.unwrap_or(0)
    }

    pub fn has_passed(&self) -> bool {
        self.is_binding && self.quiet_plies() >= AUTOMATIC_DRAW_PLIES
    }

    /// Whether it may well be what keeps a side from winning.
    pub fn is_near(&self) -> bool {
        self.is_binding && (self.quiet_plies() >= NEAR || !self.stood_four_times.is_empty())
    }

    /// The count of quiet plies after `m`.
    pub fn count(&self, quiet_plies: u32, m: Move) -> u32 {
        if self.quiet_plies.is_none() || m.is_zeroing() { 0 } else { quiet_plies.saturating_add(1) }
    }

    /// How much a search should put off a position with this count.
    pub fn pressure(quiet_plies: u32) -> u32 {
        quiet_plies.saturating_sub(NEAR)
    }

    /// Whether the game is drawn on reaching `position`, unless it is won there.
    pub fn draws(&self, position: &impl Position, quiet_plies: u32) -> bool {
        quiet_plies >= AUTOMATIC_DRAW_PLIES
            || (!self.stood_four_times.is_empty()
                && self.stood_four_times.contains(&RepetitionKey::of(position)))
    }

    /// Whether a line that ends in a win gets there before any draw.
    pub fn admits(&self, root: &(impl Position + Clone), line: &[Move]) -> bool {
        let mut position = root.clone();
        let mut quiet_plies = self.quiet_plies();
        line.iter().take(line.len().saturating_sub(1)).all(|&m| {
            position.play_unchecked(m);
            quiet_plies = self.count(quiet_plies, m);
            !self.draws(&position, quiet_plies)
        })
    }
}
