//! The ends of a game that a position shows by itself.

use shakmaty::{
    Color, Position,
    variant::VariantPosition::{self, *},
};

use super::{
    convert, material,
    moves::{self, specialised},
    position,
};
use crate::core::outcome::Outcome;

/// After this many plies without a capture or pawn move, the game is drawn.
pub(in crate::core) const AUTOMATIC_DRAW_PLIES: u32 = 150;

/// The outcome of a position in which no move is legal.
pub fn ending(position: &VariantPosition) -> Option<Outcome> {
    if moves::any(position) {
        return None;
    }
    let (mover, other) = (convert::side(position.turn()), convert::side(!position.turn()));
    Some(match (position, position.variant_outcome().winner().map(convert::side)) {
        // The side with no pieces wins, and so does the side with no move.
        (Antichess(_), _) if position.them().is_empty() => Outcome::NoPiece { side: other },
        (Antichess(_), _) if position.us().is_empty() => Outcome::NoPiece { side: mover },
        (Antichess(_), _) => Outcome::NoMove { side: mover },
        (KingOfTheHill(_), Some(side)) => Outcome::Centre { side },
        (ThreeCheck(_), Some(side)) => Outcome::ThreeChecks { side },
        (Atomic(_), Some(side)) => Outcome::Explosion { side },
        (Horde(_), Some(side)) => Outcome::HordeTaken { side },
        (RacingKings(_), Some(side)) => Outcome::Race { side },
        _ if position.is_variant_end() => Outcome::DrawnRace,
        _ if position.is_check() => Outcome::Checkmate { side: other },
        _ => Outcome::Stalemate,
    })
}

/// The draw that needs no claim and no history. It counts only if there is still a legal move.
#[inline(always)]
pub fn draw_on_the_board(whole: &position::Position) -> Option<Outcome> {
    let position = &whole.inner;
    let cannot_win = |color| material::cannot_win(position, color);
    if specialised!(position => position.board().pawns().is_empty())
        && Color::ALL.into_iter().all(cannot_win)
    {
        Some(Outcome::InsufficientMaterial)
    } else {
        (whole.quiet_plies() >= Some(AUTOMATIC_DRAW_PLIES)).then_some(Outcome::SeventyFiveMoves)
    }
}

/// What SAN appends to the move that led to `position`: `#` if either side has won, `+` for check.
pub fn check_mark(position: &VariantPosition) -> Option<char> {
    let check = position.is_check();
    let could_be_won = check || position.is_variant_end() || matches!(position, Antichess(_));
    if could_be_won && ending(position).is_some_and(|outcome| outcome.winner().is_some()) {
        Some('#')
    } else {
        check.then_some('+')
    }
}
