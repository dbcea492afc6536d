//! The tokenizer. Every character but white space is in a token.

#[cfg(test)]
mod tests;
mod token;
pub(in crate::core) mod words;

pub use self::token::{MoveNumber, Token, TokenKind};
use self::words::{
    comment, is_gap, number, plain_move, plain_number, result, undecoded_move, without_result,
    word, wrapper,
};
use super::{
    layout,
    place::Span,
    tag::{self, Tag},
};
use crate::core::notation::decoration::is_decoration;

/// The most tokens that a game may have, with the text after it. That is ten for each ply of the longest game, and
/// bounds the memory and the time that any text takes to read.
pub const MAX_TOKENS: usize = 200_000;

pub enum Item<'a> {
    Tag(Tag<'a>),
    Token(Token),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    pub text: &'a str,
    /// The text begins in a line's first column.
    opens_line: bool,
    /// Where the last item began, and where the next is looked for.
    pub start: usize,
    pub at: usize,
    /// The variations that are open.
    pub depth: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, opens_line: bool) -> Self {
        Self { text, opens_line, start: 0, at: 0, depth: 0 }
    }

    pub fn is_line_start(&self, at: usize) -> bool {
        layout::is_line_start(&self.text[..at])
    }

    /// Takes the plain moves and numbers that come next, which are nearly all of a game. `next` would
    /// give the same tokens, at twice the cost.
    pub fn take_plain(&mut self, tokens: &mut Vec<Token>) {
        let text = self.text;
        let mut at = self.at;
        while tokens.len() <= MAX_TOKENS
            && let Some(bytes) = text.as_bytes().get(at..).and_then(<[u8]>::first_chunk)
        {
            let (kind, length) = match bytes[0] {
                b' ' | b'\n' | b'\r' => {
                    at += 1;
                    continue;
                }
                b'1'..=b'9' if let Some((number, length)) = plain_number(bytes) => {
                    (TokenKind::Number(number), length)
                }
                b'a'..=b'h' | b'B' | b'K' | b'N' | b'O' | b'Q' | b'R'
                    if let Some(length) = plain_move(bytes) =>
                {
                    (TokenKind::Move, length)
                }
                _ => break,
            };
            tokens.push(Token { kind, span: Span::new(at, at + length) });
            self.at = at + length;
            at += length + usize::from(bytes[length] == b' ');
        }
    }

    #[inline]
    fn token(&mut self, kind: TokenKind, length: usize) -> Option<Item<'a>> {
        self.at = self.start + length;
        Some(Item::Token(Token { kind, span: Span::new(self.start, self.at) }))
    }

    fn bracket(&mut self) -> Option<Item<'a>> {
        let rest = &self.text[self.at..];
        match tag::read(self.text, self.at) {
            Ok(tag) => {
                self.at = tag.span.end();
                Some(Item::Tag(tag))
            }
            Err(length) => {
                let kind = match &*rest[..length].to_ascii_lowercase() {
                    "[pgn]" | "[/pgn]" | "[code]" | "[/code]" => TokenKind::Wrapper,
                    "[]" => TokenKind::Signs,
                    other if tag::is_attempt(other) => TokenKind::BadTag,
                    _ => TokenKind::Stray,
                };
                self.token(kind, length)
            }
        }
    }

    /// All that is not plainly a move, a number, a comment or a tag.
    #[cold]
    fn odd_token(&self) -> (TokenKind, usize) {
        let (before, rest) = self.text.split_at(self.at);
        let is_first_column =
            before.chars().next_back().map_or(self.opens_line, |c| "\n\r\u{feff}".contains(c));
        let line = || layout::line(&rest[..rest.floor_char_boundary(1024)]).trim_end();
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        if is_first_column && rest.starts_with('%') {
            return (TokenKind::Wrapper, layout::line(rest).len());
        }
        match rest.as_bytes() {
            [b'>', next @ ..] if self.is_line_start(self.at) && !next.starts_with(b"=") => {
                (TokenKind::Wrapper, layout::margin(rest).len())
            }
            _ if let Some(length) = wrapper(rest) => (TokenKind::Wrapper, length),
            // A tag that has lost its opening bracket.
            _ if line().ends_with("\"]")
                && !line().contains('[')
                && self.is_line_start(self.at) =>
            {
                (TokenKind::BadTag, line().len())
            }
            // Markdown's emphasis, which must not pass for a result.
            [b'*', next, ..] if next.is_ascii_alphabetic() => (TokenKind::Stray, 1),
            _ if let Some((score, length)) = result(rest) => (TokenKind::Result(score), length),
            [b'(', ..] => {
                let signs = ["(=)", "(+)", "(.)", "(ep)", "(e.p.)", "(TN)"];
                let sign = signs.into_iter().find(|sign| rest.starts_with(sign));
                sign.map_or((TokenKind::Open, 1), |sign| (TokenKind::Signs, sign.len()))
            }
            [b'}' | b']', ..] => (TokenKind::Stray, 1),
            [b'$', ..] => {
                let count = digits(&rest[1..]);
                (
                    if (1..10).contains(&count) { TokenKind::Signs } else { TokenKind::Stray },
                    1 + count,
                )
            }
            _ if let Some((number, length)) = number(rest, self.depth) => {
                (TokenKind::Number(number), length)
            }
            _ if let Some(length) = undecoded_move(rest) => (TokenKind::Move, length),
            _ if let Some(gap) = rest.chars().next().filter(|&c| is_gap(c)) => {
                (TokenKind::Wrapper, rest.len() - rest.trim_start_matches(gap).len())
            }
            _ => {
                let word = without_result(word(rest));
                (if is_decoration(word) { TokenKind::Signs } else { TokenKind::Move }, word.len())
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Item<'a>;

    #[inline]
    fn next(&mut self) -> Option<Item<'a>> {
        let bytes = self.text.as_bytes();
        while matches!(bytes.get(self.at)?, b' ' | b'\n' | b'\r' | b'\t') {
            self.at += 1;
        }
        self.start = self.at;
        let rest = &bytes[self.at..];
        let (kind, length) = match *rest {
            [b'a'..=b'h' | b'B' | b'K' | b'N' | b'O' | b'Q' | b'R', ..]
                if let Some(length) = rest.first_chunk().and_then(plain_move) =>
            {
                (TokenKind::Move, length)
            }
            [b'1'..=b'9', ..]
                if let Some((number, length)) = rest.first_chunk().and_then(plain_number) =>
            {
                (TokenKind::Number(number), length)
            }
            [b'[', ..] => return self.bracket(),
            [b'{', ..] => comment(&self.text[self.at..]),
            [b'(', b'1'..=b'9' | b' ', ..] => (TokenKind::Open, 1),
            [b')', ..] => (TokenKind::Close, 1),
            [b';', ..] => (TokenKind::Comment, layout::line(&self.text[self.at..]).len()),
            _ => self.odd_token(),
        };
        self.depth = kind.depth_after(self.depth);
        self.token(kind, length)
    }
}
