//! How games end, and which draws may be claimed.

use shakmaty::{Position, variant::VariantPosition};

use super::{convert, moves};
use crate::core::verdict::{DrawClaim, Outcome, Termination};

/// The outcome of a position in which no move is legal.
pub fn ending(position: &VariantPosition) -> Option<Outcome> {
    if moves::any(position) {
        return None;
    }
    let turn = position.turn();
    let (termination, winner) = match position {
        // The side with no pieces wins, and so does the side with no move.
        VariantPosition::Antichess(_) if position.them().is_empty() => {
            (Termination::VariantEnd, Some(!turn))
        }
        VariantPosition::Antichess(_) => (Termination::VariantEnd, Some(turn)),
        _ if position.is_variant_end() => {
            (Termination::VariantEnd, position.variant_outcome().winner())
        }
        _ if position.is_check() => (Termination::Checkmate, Some(!turn)),
        _ => (Termination::Stalemate, None),
    };
    Some(Outcome { termination, winner: winner.map(convert::side) })
}

/// What SAN appends to the move that led to `position`: `#` if either side has won, `+` for check.
pub fn check_mark(position: &VariantPosition) -> Option<char> {
    let check = position.is_check();
    let could_be_won =
        check || position.is_variant_end() || matches!(position, VariantPosition::Antichess(_));
    if could_be_won && ending(position).is_some_and(|outcome| outcome.winner.is_some()) {
        Some('#')
    } else {
        check.then_some('+')
    }
}

/// What counts towards a draw in a position that still has a legal move.
pub struct Progress {
    /// How often the position has stood, now included.
    occurrences: usize,
    quiet_plies: u32,
}

impl Progress {
    pub fn new(position: &VariantPosition, occurrences: usize) -> Self {
        Self {
            occurrences,
            // Captures and pawn moves can be undone in Crazyhouse, which has no fifty-move rule.
            quiet_plies: if position.pockets().is_some() { 0 } else { position.halfmoves() },
        }
    }

    pub fn automatic_draw(&self, neither_can_win: bool) -> Option<Outcome> {
        let termination = if neither_can_win {
            Termination::InsufficientMaterial
        } else if self.quiet_plies >= 150 {
            Termination::SeventyFiveMoves
        } else if self.occurrences >= 5 {
            Termination::FivefoldRepetition
        } else {
            return None;
        };
        Some(Outcome { termination, winner: None })
    }

    pub fn claims(&self) -> Vec<DrawClaim> {
        let threefold = (self.occurrences >= 3).then_some(DrawClaim::ThreefoldRepetition);
        let fifty = (self.quiet_plies >= 100).then_some(DrawClaim::FiftyMoves);
        threefold.into_iter().chain(fifty).collect()
    }
}
