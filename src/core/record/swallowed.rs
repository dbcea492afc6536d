//! Comments that may have swallowed moves: after a `;` that was meant as a separator, or in braces
//! that were left open. A later move number that fits shows that they have not.

use super::{flaw::Flaw, numbering::Fit, reader::MoveReader};
use crate::core::{
    due::Due,
    pgn::{
        comment,
        place::Span,
        result::Score,
        tokens::{Item, Token, TokenKind, Tokens},
    },
    rules::position::Position,
};

pub struct Suspect {
    pub span: Span,
    /// The plies before it.
    plies: usize,
    is_braced: bool,
    /// It has moves that could have been played there.
    pub has_moves: bool,
    /// It looks like play, even if it has swallowed none.
    is_odd: bool,
}

/// Where a comment stands.
pub struct Setting<'s> {
    pub reader: &'s MoveReader<'s>,
    pub position: &'s Position,
    pub plies: usize,
    pub due: Due,
    /// Nothing follows it, not even a result.
    pub is_last: bool,
}

impl Suspect {
    pub fn of(text: &str, span: Span, setting: &Setting) -> Option<Self> {
        let remark = comment::remark(text);
        let is_braced = text.starts_with('{');
        let (has_moves, is_odd) = if is_braced {
            (comment::moves_before_a_brace(remark).any(|word| setting.is_legal(word)), false)
        } else {
            let remark = remark.replace(';', " ");
            (setting.is_only_play(&remark), setting.looks_like_play(&remark))
        };
        let is_suspect = has_moves || is_odd || (is_braced && remark.contains('{'));
        is_suspect.then_some(Self { span, plies: setting.plies, is_braced, has_moves, is_odd })
    }

    /// What is still worth a warning, now that a number fits after `plies`. A brace is harmless if the
    /// very next move has that number.
    pub fn once_cleared(&self, plies: usize) -> Option<Flaw> {
        (self.is_odd || (self.is_braced && plies > self.plies)).then(|| self.warning())
    }

    /// What to say if no later number fits.
    pub fn uncleared(&self) -> Flaw {
        match (self.has_moves, self.is_braced) {
            (true, true) => Flaw::SwallowedByBrace,
            (true, false) => Flaw::SwallowedBySemicolon,
            (false, _) => self.warning(),
        }
    }

    fn warning(&self) -> Flaw {
        if self.is_braced { Flaw::BraceInComment } else { Flaw::MovesAfterSemicolon }
    }
}

impl Setting<'_> {
    fn is_legal(&self, word: &str) -> bool {
        self.reader.find(&self.position.inner, word).is_some()
    }

    /// Whether `remark` has a move, and nothing but legal moves, numbers, signs and a result.
    fn is_only_play(&self, remark: &str) -> bool {
        let mut position = self.position.clone();
        let mut has_move = false;
        for item in Tokens::new(remark, false).take(comment::MAX_TRIED_WORDS) {
            use TokenKind::*;
            match item {
                Item::Token(Token { kind: Move, span })
                    if let Some(m) = self.reader.find(&position.inner, &remark[span]) =>
                {
                    shakmaty::Position::play_unchecked(&mut position.inner, m);
                    has_move = true;
                }
                Item::Token(Token { kind: Number(_) | Signs | Wrapper | Result(_), .. }) => {}
                _ => return false,
            }
        }
        has_move
    }

    /// Whether `remark` begins with the number that is due and a legal move. At a game's very end, a
    /// first move or a last result is enough.
    fn looks_like_play(&self, remark: &str) -> bool {
        let mut tokens = Tokens::new(remark, false);
        let is_numbered_move = match (tokens.next(), tokens.next()) {
            (
                Some(Item::Token(Token { kind: TokenKind::Number(number), .. })),
                Some(Item::Token(word)),
            ) => !Fit::of(number, self.due).is_misfit() && self.is_legal(&remark[word.span]),
            _ => false,
        };
        let words = || remark.split_whitespace();
        is_numbered_move
            || self.is_last
                && (words().next().is_some_and(|first| self.is_legal(first))
                    || words().next_back().and_then(Score::read).is_some())
    }
}
