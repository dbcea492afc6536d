//! One word of a sheet: what it looks like, and how it stands among the others.

use super::look::Look;
use crate::core::pgn::place::Span;

#[derive(Clone, Copy, Debug)]
pub struct SheetWord {
    pub span: Span,
    pub look: Look,
    /// Its value, if it may number a move.
    pub(super) number: Option<u32>,
    pub opens_line: bool,
    /// The word before it on its line is prose, and so is the one after it.
    pub follows_prose: bool,
    pub precedes_prose: bool,
    /// It is not where moves are: it is in parentheses, above the tags, or after the result.
    pub is_outside: bool,
    /// Its token's index, while the sheet is being made.
    pub(super) token: usize,
}

impl SheetWord {
    pub fn is_beside_prose(&self) -> bool {
        self.follows_prose || self.precedes_prose
    }

    pub fn may_be_played(&self) -> bool {
        self.look.may_be_a_move() && !self.is_outside
    }

    /// Whether it is taken for a move until there is a board.
    pub(super) fn counts_as_a_move(&self) -> bool {
        self.may_be_played() && (self.look.is_plainly_play() || !self.is_beside_prose())
    }
}
