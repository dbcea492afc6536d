//! The tokenizer. Only white space, move numbers and `%` lines give no token.

use super::{
    result::GameResult,
    tag::{self, Tag},
};
use crate::core::{
    rules::format::decoration::{is_dash, is_decoration},
    text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Any word that is nothing else, readable or not.
    Move,
    /// `$14`, or marks that stand apart from their move.
    Glyph,
    Comment,
    Open,
    Close,
    Result(GameResult),
    UnclosedComment,
    /// A `[` that begins no tag pair.
    BadTag,
    /// A `}` or `]` that closes nothing.
    Stray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    /// As written, with any braces.
    pub text: &'a str,
}

impl<'a> Token<'a> {
    /// A comment's own text.
    pub fn remark(&self) -> &'a str {
        match self.text.strip_prefix('{') {
            Some(braced) => braced.strip_suffix('}').unwrap_or(braced),
            None => &self.text[1..],
        }
    }
}

pub enum Item<'a> {
    Tag(Tag<'a>),
    Token(Token<'a>),
}

/// The bytes that cannot be in the middle of a plain word: white space, punctuation, and the first
/// of any character that is not ASCII.
const ENDS_PLAIN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = matches!(byte as u8, 0..=b' ' | 0x7f..=0xff | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b',' | b'$' | b'*');
        byte += 1;
    }
    table
};

/// Bytes that did not decode count as a gap, and so does the mark that ends a DOS file.
fn is_gap(c: char) -> bool {
    text::is_blank(c) || matches!(c, ',' | '\u{1a}' | '\u{fffd}')
}

pub struct Tokens<'a> {
    pub text: &'a str,
    /// Where the last item began, and where the next is looked for.
    pub start: usize,
    pub at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, start: at, at }
    }

    fn token(&mut self, kind: TokenKind, length: usize) -> Option<Item<'a>> {
        self.at = self.start + length;
        Some(Item::Token(Token { kind, text: &self.text[self.start..self.at] }))
    }

    fn line_length(&self) -> usize {
        let rest = &self.text.as_bytes()[self.at..];
        memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())
    }

    fn opens_line(&self) -> bool {
        let before = self.text[..self.at].chars().next_back();
        matches!(before, None | Some('\n' | '\r' | '\u{feff}'))
    }

    /// A comment that runs into a tag pair after a blank line was never closed.
    fn comment(&mut self) -> Option<Item<'a>> {
        let rest = &self.text[self.at..];
        for at in memchr::memchr2_iter(b'}', b'[', rest.as_bytes()) {
            if rest.as_bytes()[at] == b'}' {
                return self.token(TokenKind::Comment, at + 1);
            } else if tag::opens(&rest[at..]) && ends_with_blank_line(&rest[..at]) {
                return self.token(TokenKind::UnclosedComment, at);
            }
        }
        self.token(TokenKind::UnclosedComment, rest.len())
    }

    /// A word that is not plainly a move. `None` for a move number, which is passed over.
    #[cold]
    fn odd_word(&mut self) -> Option<Item<'a>> {
        let rest = &self.text[self.at..];
        let is_end = |c: char| {
            if c.is_ascii() {
                ENDS_PLAIN_WORD[c as usize] && (!c.is_control() || is_gap(c))
            } else {
                is_gap(c)
            }
        };
        let run = |is_end: &dyn Fn(char) -> bool| &rest[..rest.find(is_end).unwrap_or(rest.len())];
        // A result or castling may hold a dash that did not decode.
        if let Some(short) = rest
            .char_indices()
            .take(9)
            .find(|&(_, c)| c != '\u{fffd}' && is_end(c))
            .map(|(at, _)| &rest[..at])
            .or((rest.len() < 12).then_some(rest))
        {
            if let Some(result) = GameResult::read(short) {
                return self.token(TokenKind::Result(result), short.len());
            } else if short.starts_with("O\u{fffd}O") || short.starts_with("0\u{fffd}0") {
                return self.token(TokenKind::Move, short.len());
            }
        }
        let first = rest.chars().next()?;
        let number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_number = first != '0' && number.chars().next().is_none_or(|c| is_end(c) || c == '…');
        if is_gap(first)
            || number.starts_with(['.', '…'])
            || (is_number && (1..4).contains(&(rest.len() - number.len())))
        {
            self.at +=
                (rest.len() - number.trim_start_matches(['.', '…']).len()).max(first.len_utf8());
            return None;
        }
        let mut word = run(&is_end);
        if word.ends_with(['1', '8']) && is_bracketed_piece(&rest[word.len()..]) {
            word = &rest[..word.len() + 3];
        }
        // A result may touch the last move.
        let glued =
            ["1-0", "0-1", "1/2-1/2"].into_iter().find_map(|result| word.strip_suffix(result));
        let word = glued.filter(|rest| rest.ends_with(['#', '+', '!', '?'])).unwrap_or(word);
        let is_glyph =
            is_decoration(word) || word.chars().all(is_dash) && word.chars().count() == 1;
        // After a move number, `N` is a knight whose square stands apart.
        let is_glyph = is_glyph
            && !word.starts_with(|c: char| c.is_ascii_digit())
            && !(word == "N" && self.text[..self.at].trim_end().ends_with('.'));
        self.token(if is_glyph { TokenKind::Glyph } else { TokenKind::Move }, word.len())
    }
}

/// `(Q)`, after a promotion.
fn is_bracketed_piece(text: &str) -> bool {
    matches!(text.as_bytes(), [b'(', b'A'..=b'Z', b')', ..])
}

pub fn ends_with_blank_line(text: &str) -> bool {
    let gap = &text[text.trim_end_matches(text::is_blank).len()..];
    gap.matches('\n').count() > 1 || gap.matches('\r').count() > 1
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Item<'a>;

    #[inline]
    fn next(&mut self) -> Option<Item<'a>> {
        loop {
            self.start = self.at;
            let rest = &self.text.as_bytes()[self.at..];
            match *rest.first()? {
                b' ' | b'\n' | b'\r' | b'\t' | b'.' => self.at += 1,
                b'a'..=b'h' | b'B' | b'K' | b'N' | b'O' | b'Q' | b'R'
                    if let Some(length) = plain_move(rest) =>
                {
                    return self.token(TokenKind::Move, length);
                }
                b'1'..=b'9'
                    if let digits =
                        rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
                        && rest.get(digits) == Some(&b'.') =>
                {
                    self.at += digits + 1;
                }
                b'{' => return self.comment(),
                b';' => return self.token(TokenKind::Comment, self.line_length()),
                b'%' if self.opens_line() => self.at += self.line_length(),
                b'(' => {
                    let aside = ["(=)", "(ep)", "(e.p.)"]
                        .into_iter()
                        .find(|it| rest.starts_with(it.as_bytes()));
                    return self.token(
                        aside.map_or(TokenKind::Open, |_| TokenKind::Glyph),
                        aside.map_or(1, str::len),
                    );
                }
                b')' => return self.token(TokenKind::Close, 1),
                b'}' | b']' => return self.token(TokenKind::Stray, 1),
                b'*' => return self.token(TokenKind::Result(GameResult::Unknown), 1),
                b'$' => {
                    let digits = rest[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    return self.token(
                        if (1..10).contains(&digits) { TokenKind::Glyph } else { TokenKind::Stray },
                        1 + digits,
                    );
                }
                b'[' => match tag::read(&self.text[self.at..]) {
                    Ok((tag, length)) => {
                        self.at += length;
                        return Some(Item::Tag(tag));
                    }
                    Err(length) => return self.token(TokenKind::BadTag, length),
                },
                _ if let Some(item) = self.odd_word() => return Some(item),
                _ => {}
            }
        }
    }
}

/// The length of a short word that has a rank or is castling, and that white space or `)` ends.
#[inline]
fn plain_move(bytes: &[u8]) -> Option<usize> {
    let length = bytes.iter().take(9).position(|&byte| ENDS_PLAIN_WORD[usize::from(byte)])?;
    let is_move = matches!(
        bytes[..length],
        [.., b'a'..=b'h', b'1'..=b'8'] | [.., b'1'..=b'8', b'+'] | [b'O', b'-', ..]
    );
    (is_move && matches!(bytes[length], b' ' | b'\n' | b'\r' | b')')).then_some(length)
}

/// The words of a list of moves, without move numbers, annotations, comments in braces or a result.
/// Unlike in PGN, `;` is one more separator.
pub fn move_list(list: &str) -> Vec<String> {
    let list = list.replace(';', " ");
    let (mut tokens, mut words) = (Tokens::new(&list, 0), Vec::new());
    while let Some(item) = tokens.next() {
        if !matches!(
            item,
            Item::Token(Token {
                kind: TokenKind::Comment | TokenKind::Glyph | TokenKind::Result(_),
                ..
            })
        ) {
            words.push(list[tokens.start..tokens.at].into());
        }
    }
    words
}
