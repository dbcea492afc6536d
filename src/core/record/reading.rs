//! What a faulty record's main line is taken to stand for.

use shakmaty::Move;

use crate::core::{pgn::place::Span, rules::position::Position};

/// Legal moves, and the tokens of a record that stand for them. Its other words stand for no move.
#[derive(Clone, Copy)]
pub struct Reading<'r> {
    pub start: &'r Position,
    pub moves: &'r [Move],
    /// In the order of the text, and of the moves.
    pub anchors: &'r [Anchor],
}

#[derive(Clone, Copy, Debug)]
pub struct Anchor {
    pub span: Span,
    /// An index into the moves.
    pub ply: usize,
}

impl Reading<'_> {
    /// The ply that the token at `span` stands for. Tokens must be asked about in order.
    pub fn take_anchor(&mut self, span: Span) -> Option<usize> {
        let (first, rest) = self.anchors.split_first().filter(|(first, _)| first.span == span)?;
        self.anchors = rest;
        Some(first.ply)
    }
}
