//! The numbers that a game's moves go by.

use super::{tokens::TokenKind, written::Written};
use crate::core::{due::Due, piece::Side};

/// Gives each ply of a game its number and side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// The first ply's place in an endless game, where White's move 0 has the place 0.
    first: u64,
}

impl Count {
    pub fn starting_at(Due { number, side }: Due) -> Self {
        Self { first: 2 * u64::from(number) + u64::from(side == Side::Black) }
    }

    /// After a `FEN` tag a record's first number may be anything, and its own numbers are the ones
    /// that its readers go by. `start` is what the position says.
    pub fn in_record(game: &Written, start: Due) -> Self {
        let count = Self::starting_at(start);
        if game.tag("FEN").is_none() {
            return count;
        }
        let mut plies = 0;
        let first_number = game.main_line().find_map(|token| {
            plies += usize::from(token.kind == TokenKind::Move);
            token.kind.number()
        });
        first_number.and_then(|number| count.renumbered(plies, number)).unwrap_or(count)
    }

    /// The move that follows this many plies.
    pub fn due(self, plies: usize) -> Due {
        let place = self.first + plies as u64;
        Due {
            number: u32::try_from(place / 2).unwrap_or(u32::MAX),
            side: if place.is_multiple_of(2) { Side::White } else { Side::Black },
        }
    }

    /// The plies that come before `due`, unless the game began after it.
    pub fn plies_before(self, due: Due) -> Option<usize> {
        Self::starting_at(due).first.checked_sub(self.first)?.try_into().ok()
    }

    /// The count in which the move that follows `plies` has `number`, unless it would begin below 0.
    pub fn renumbered(self, plies: usize, number: u32) -> Option<Self> {
        let there = Self::starting_at(Due { number, ..self.due(plies) });
        Some(Self { first: there.first.checked_sub(plies as u64)? })
    }
}
