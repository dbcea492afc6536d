//! One game, as it is written.

use super::{
    place::{Place, Span},
    result::Score,
    tag::{self, Tag},
    tokens::{Token, TokenKind},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Written<'a> {
    /// All of it, with the comments before it and any text round it that is no game. Every span
    /// counts from its start.
    pub text: &'a str,
    /// Where `text` begins.
    pub place: Place,
    /// The line of its first tag or, if it has none, of its first token.
    pub line: u64,
    pub tags: Vec<Tag<'a>>,
    /// In the order of the play, which on a sheet with two columns is not that of the text.
    pub tokens: Vec<Token>,
    pub close: Close<'a>,
}

/// What comes after a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Close<'a> {
    NextGame,
    /// Another tag of this one's name, with nothing else to show that a new game begins there.
    RepeatedTag(Tag<'a>),
    EndOfText,
    /// More of the game, which is too long to read.
    Unread,
}

impl<'a> Written<'a> {
    pub fn tag(&self, name: &str) -> Option<Tag<'a>> {
        self.tags.iter().copied().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// The tag, unless its value only says that it is not known.
    pub fn known_tag(&self, name: &str) -> Option<Tag<'a>> {
        self.tag(name).filter(|tag| tag::is_known(tag.raw))
    }

    /// Gives the lines and columns of spans, which must come in the order of the text.
    pub fn locator(&self) -> impl FnMut(Span) -> Place + use<'a> {
        let text = self.text;
        let mut offset = 0;
        let mut place = self.place;
        move |span| {
            place = place.after(&text[offset..span.start()]);
            offset = span.start();
            place
        }
    }

    /// False for the text of a whole window that has nothing of a game in it.
    pub fn is_game(&self) -> bool {
        !self.tags.is_empty() || !self.tokens.iter().all(|token| token.kind.is_prose())
    }

    /// The result that ends the moves, even in a variation that was left open.
    pub fn closing_result(&self) -> Option<(Score, Span)> {
        match *self.tokens.iter().rfind(|token| !token.kind.is_prose())? {
            Token { kind: TokenKind::Result(score), span } => Some((score, span)),
            _ => None,
        }
    }

    pub fn leaves_a_variation_open(&self) -> bool {
        self.tokens.iter().fold(0, |depth, token| token.kind.depth_after(depth)) > 0
    }

    /// The tokens that are in no variation.
    pub fn main_line(&self) -> impl Iterator<Item = &Token> {
        self.indexed_main_line().map(|(_, token)| token)
    }

    /// The same, each with its index among all the tokens.
    pub fn indexed_main_line(&self) -> impl Iterator<Item = (usize, &Token)> {
        let mut depth = 0_usize;
        self.tokens.iter().enumerate().filter(move |(_, token)| {
            let was_outside = depth == 0;
            depth = token.kind.depth_after(depth);
            was_outside && depth == 0
        })
    }

    /// Some tokens as the text of a comment, without the separators of a row, and with no brace.
    pub fn as_remark(&self, tokens: &[Token]) -> String {
        let mut remark = String::new();
        let mut end = None;
        for token in tokens {
            let gap = end.and_then(|end| self.text.get(end..token.span.start()));
            remark += gap.filter(|gap| matches!(gap.trim(), "" | ",")).unwrap_or(" ");
            remark += &self.text[token.span];
            end = Some(token.span.end());
        }
        remark.trim_start().replace('{', "(").replace('}', ")")
    }

    /// Where the main line's moves are, legal or not.
    pub fn main_spans(&self) -> impl Iterator<Item = Span> {
        self.main_line().filter(|token| token.kind == TokenKind::Move).map(|token| token.span)
    }

    pub fn main_words(&self) -> impl Iterator<Item = &'a str> {
        self.main_spans().map(|span| &self.text[span])
    }
}
