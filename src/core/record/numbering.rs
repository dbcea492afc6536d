//! Holds a line's move numbers to its moves.
//!
//! A number that does not fit was misprinted if a later one fits again. If none does, moves have been
//! lost or doubled.

use super::flaw::Flaw;
use crate::core::{
    due::Due,
    facts::Typed,
    pgn::{count::Count, tokens::MoveNumber},
    piece::Side,
};

/// How a number stands to the move that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Fits,
    /// Dots that suit the side to move, with no number.
    Silent,
    Behind,
    /// It belongs to a later move, so the one that is due seems to be missing.
    Ahead,
}

impl Fit {
    /// Black's move may have a single dot.
    #[inline]
    pub fn of(number: MoveNumber, due: Due) -> Self {
        match number.value {
            Some(value) if value < due.number => Self::Behind,
            Some(value) if value > due.number => Self::Ahead,
            _ if number.is_blacks && due.side == Side::White => Self::Ahead,
            Some(_) => Self::Fits,
            None => Self::Silent,
        }
    }

    pub fn is_misfit(self) -> bool {
        matches!(self, Self::Behind | Self::Ahead)
    }
}

/// What the numbers of one line are held to.
#[derive(Clone, Copy, Default)]
pub struct Numbering {
    count: Count,
    /// The count of the game itself, which a mended record's numbers may leave and come back to.
    true_count: Count,
    /// The plies that mending has put in or left out since the last number.
    mended_plies: u32,
    /// The first number was 0, so the later ones may all be one too low.
    may_count_from_zero: bool,
}

impl Numbering {
    pub fn new(count: Count) -> Self {
        Self { count, true_count: count, ..Self::default() }
    }

    /// Mending has put a move in or left one out. The numbers may or may not show that.
    pub fn allow_for_a_ply(&mut self) {
        self.mended_plies += 1;
    }

    /// The move that the numbers should give after `plies`.
    #[inline]
    pub fn due(&self, plies: usize) -> Due {
        self.count.due(plies)
    }

    /// Takes the number that stands after `plies`.
    #[inline]
    pub fn take(&mut self, number: MoveNumber, plies: usize) -> Fit {
        let due = self.due(plies);
        let is_plain = self.mended_plies == 0 && !self.may_count_from_zero;
        match Fit::of(number, due) {
            Fit::Fits if is_plain => Fit::Fits,
            _ => self.take_odd(number, plies, due),
        }
    }

    /// The same for a number that may set the count anew.
    #[cold]
    fn take_odd(&mut self, number: MoveNumber, plies: usize, due: Due) -> Fit {
        if let Some(value) = number.value {
            let is_one_lower = self.may_count_from_zero && due.number.checked_sub(1) == Some(value);
            self.may_count_from_zero = value == 0 && due.number == 1;
            let slack = std::mem::take(&mut self.mended_plies).div_ceil(2);
            let is_explained = slack > 0 && value.abs_diff(due.number) <= slack;
            let is_back =
                self.count != self.true_count && value == self.true_count.due(plies).number;
            if is_one_lower || is_explained || is_back {
                self.count = self.count.renumbered(plies, value).unwrap_or(self.count);
                if is_one_lower {
                    self.true_count = self.count;
                }
                return Fit::Fits;
            }
        }
        if self.mended_plies > 0 { Fit::Silent } else { Fit::of(number, due) }
    }

    /// Whether the only number so far is the 0 that begins the count.
    pub fn is_at_zero(&self) -> bool {
        self.may_count_from_zero
    }
}

/// What to say of the number `text`. It `lasts` if no later number fits.
pub fn misfit_flaw(text: &str, due: Due, fit: Fit, lasts: bool) -> Flaw {
    let text = Typed::new(text);
    let side = due.side;
    let number = due.number.try_into().unwrap_or(i32::MAX);
    match (lasts, fit) {
        (false, _) => Flaw::MoveNumber { text, side, number },
        (true, Fit::Ahead) => Flaw::NumbersRunAhead { text, side, number },
        (true, _) => Flaw::NumbersFallBehind { text, side, number },
    }
}
