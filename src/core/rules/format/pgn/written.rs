//! One game, as it is written.

use super::{
    place::Place,
    tag::Tag,
    tokens::{Token, TokenKind},
};

#[derive(Debug, PartialEq)]
pub struct Written<'a> {
    /// All of it, with the comments before it and any text round it that is no game.
    pub text: &'a str,
    /// Where `text` begins.
    pub place: Place,
    /// The line of its first tag or, if it has none, of its first token.
    pub line: u64,
    pub tags: Vec<Tag<'a>>,
    pub tokens: Vec<Token<'a>>,
    pub close: Close<'a>,
}

/// What comes after a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Close<'a> {
    NextGame,
    /// Another tag of this name, with nothing else to show that a new game begins there.
    RepeatedTag(&'a str),
    EndOfText,
    /// More of the game, which is too long to read.
    Unread,
}

impl<'a> Written<'a> {
    pub fn tag(&self, name: &str) -> Option<Tag<'a>> {
        self.tags.iter().copied().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// Where `part`, which is a slice of `text`, begins in it.
    pub fn offset(&self, part: &str) -> usize {
        offset(self.text, part)
    }

    /// False for the text of a whole window that has nothing of a game in it.
    pub fn is_game(&self) -> bool {
        let is_between =
            |token: &Token| matches!(token.kind, TokenKind::Litter | TokenKind::Comment);
        !self.tags.is_empty() || !self.tokens.iter().all(is_between)
    }

    /// The tokens that are in no variation.
    pub fn main_line(&self) -> impl Iterator<Item = &Token<'a>> {
        let mut depth = 0_usize;
        self.tokens.iter().filter(move |token| {
            let was_outside = depth == 0;
            depth = token.kind.depth_after(depth);
            was_outside && depth == 0
        })
    }

    /// The number before the first move, if there is one.
    pub fn first_number(&self) -> Option<u32> {
        self.main_line().take_while(|token| token.kind != TokenKind::Move).find_map(|token| {
            match token.kind {
                TokenKind::Number(number) => number.value,
                _ => None,
            }
        })
    }

    /// The main line's moves, legal or not.
    pub fn main_words(&self) -> impl Iterator<Item = &'a str> {
        self.main_line().filter(|token| token.kind == TokenKind::Move).map(|token| token.text)
    }
}

/// Where `part`, which is a slice of `text`, begins in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
