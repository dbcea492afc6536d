//! Holds a move's marks of capture, check and mate to the board. A mark that is left out is no fault.

use shakmaty::{Move, Position, variant::VariantPosition};

use super::flaw::Flaw;
use crate::core::{
    notation::signs::{self, Sign},
    rules::ending::check_mark,
};

#[inline]
pub fn is_false_capture(word: &str, m: Move) -> bool {
    // Most moves are a square, with or without a piece's letter.
    !m.is_capture()
        && !matches!(word.as_bytes(), [_, _] | [b'B'..=b'R', _, _])
        && signs::says_capture(word)
}

/// What is wrong with `sign`, on a move that led to `after`.
pub fn weigh(sign: Sign, after: &VariantPosition) -> Option<Flaw> {
    let is_won = || check_mark(after) == Some('#');
    match sign {
        Sign::Check if !after.is_check() && !is_won() => Some(Flaw::FalseCheck),
        Sign::DoubleCheck if !after.checkers().more_than_one() && !is_won() => {
            Some(Flaw::FalseDoubleCheck)
        }
        Sign::Mate if !is_won() => Some(Flaw::FalseMate),
        _ => None,
    }
}
