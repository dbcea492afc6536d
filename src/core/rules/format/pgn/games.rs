//! Tells one game from the next.
//!
//! A game ends at its result, at a tag after its moves, or at a tag whose name it already has. A
//! blank line ends nothing.

use shakmaty::variant::VariantPosition;

use super::{
    place::Place,
    tag::{self, Tag},
    tokens::{Item, Token, TokenKind, Tokens, ends_with_blank_line},
};
use crate::core::{letters::ENGLISH, rules::format::notation};

pub const MAX_TAGS: usize = 256;

/// One game, as it is written.
#[derive(PartialEq)]
pub struct Written<'a> {
    /// All of it, with what follows it and is no game.
    pub text: &'a str,
    pub place: Place,
    pub tags: Vec<Tag<'a>>,
    pub tokens: Vec<Token<'a>>,
    /// The first word after the game that belongs to no game.
    pub litter: Option<&'a str>,
}

impl<'a> Written<'a> {
    pub fn tag(&self, name: &str) -> Option<Tag<'a>> {
        self.tags.iter().copied().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// Where `part`, which is a slice of `text`, begins in it.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

/// The games in a text that begins at `place`.
pub fn games(text: &str, place: Place) -> impl Iterator<Item = Written<'_>> {
    let mut cursor = Cursor::new(place);
    std::iter::from_fn(move || cursor.next_game(text))
}

/// A place in a text from which games can be read, for a reader that pauses.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    offset: usize,
    place: Place,
}

impl Cursor {
    pub fn new(place: Place) -> Self {
        Self { offset: 0, place }
    }

    pub fn next_game<'a>(&mut self, text: &'a str) -> Option<Written<'a>> {
        let mut section = Section::read(text, self.offset);
        while !section.is_game() {
            section = Section::read(text, Some(section.end).filter(|&end| end < text.len())?);
        }
        let Section { start, mut end, tags, mut tokens } = section;
        let mut litter = None;
        while let rest = text[end..].trim_ascii_start()
            && !rest.is_empty()
            && !tag::opens(rest)
        {
            let after = Section::read(text, end);
            if after.is_game() {
                break;
            }
            for token in &after.tokens {
                let gap = &text[end..token.text.as_ptr().addr() - text.as_ptr().addr()];
                match token.kind {
                    // A comment right after the result is the game's last.
                    TokenKind::Comment
                        if gap.len() < 80
                            && gap.trim().is_empty()
                            && !ends_with_blank_line(gap) =>
                    {
                        tokens.push(*token);
                        end += gap.len() + token.text.len();
                    }
                    TokenKind::Comment | TokenKind::Result(_) => {}
                    _ => litter = litter.or(Some(token.text)),
                }
            }
            end = after.end;
        }
        let place = self.place.after(&text[self.offset..start]);
        let written = Written { text: &text[start..end], place, tags, tokens, litter };
        *self = Self { offset: end, place: place.after(written.text) };
        Some(written)
    }
}

/// What would be a game, if it had a tag or a move.
struct Section<'a> {
    start: usize,
    end: usize,
    tags: Vec<Tag<'a>>,
    tokens: Vec<Token<'a>>,
}

impl<'a> Section<'a> {
    fn read(text: &'a str, from: usize) -> Self {
        let mut items = Tokens::new(text, from);
        let (mut tags, mut tokens) = (Vec::<Tag>::with_capacity(16), Vec::with_capacity(192));
        let (mut start, mut has_movetext, mut depth) = (None, false, 0_usize);
        let end = loop {
            let Some(item) = items.next() else { break text.len() };
            start = start.or(Some(items.start));
            match item {
                Item::Tag(tag) => {
                    let is_repeated =
                        tags.iter().any(|had| had.name.eq_ignore_ascii_case(tag.name));
                    // Without moves between them, two games' tags are best parted at a blank line.
                    let opening = |tag: &Tag| {
                        text[..tag.name.as_ptr().addr() - text.as_ptr().addr()]
                            .rfind('[')
                            .unwrap_or(0)
                    };
                    if is_repeated
                        && tokens.is_empty()
                        && !ends_with_blank_line(&text[..items.start])
                        && let Some(second) = (1..tags.len())
                            .rfind(|&at| ends_with_blank_line(&text[..opening(&tags[at])]))
                    {
                        break opening(&tags.split_off(second)[0]);
                    }
                    if has_movetext || is_repeated || (tags.is_empty() && !tokens.is_empty()) {
                        break items.start;
                    } else if tags.len() < MAX_TAGS {
                        tags.push(tag);
                    } else {
                        tokens.push(Token {
                            kind: TokenKind::BadTag,
                            text: &text[items.start..items.at],
                        });
                    }
                }
                Item::Token(token) => {
                    tokens.push(token);
                    has_movetext |= !matches!(token.kind, TokenKind::Comment | TokenKind::BadTag);
                    match token.kind {
                        TokenKind::Open => depth += 1,
                        TokenKind::Close => depth = depth.saturating_sub(1),
                        TokenKind::Result(_) if depth == 0 => break items.at,
                        _ => {}
                    }
                }
            }
        };
        Self { start: start.unwrap_or(end), end, tags, tokens }
    }

    fn is_game(&self) -> bool {
        let is_move = |token: &Token| {
            let read = || notation::read(token.text, &VariantPosition::default(), ENGLISH);
            token.kind == TokenKind::Move
                && token.text.contains(char::is_alphanumeric)
                && read().is_some()
        };
        // Moves that cannot be read, as in another language, are still a game if they have a result.
        let has_result =
            matches!(self.tokens.last(), Some(Token { kind: TokenKind::Result(_), .. }));
        let is_attempt = |token: &Token| {
            token.kind == TokenKind::Move && token.text.ends_with(|c: char| c.is_ascii_digit())
        };
        !self.tags.is_empty()
            || (has_result && self.tokens.iter().any(is_attempt))
            || self.tokens.iter().any(is_move)
    }
}
