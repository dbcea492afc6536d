//! The end of a game in which no move is legal.

use shakmaty::{Position, variant::VariantPosition};

use super::{convert, moves};
use crate::core::outcome::{Outcome, Termination};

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
