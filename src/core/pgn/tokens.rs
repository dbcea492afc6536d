//! The tokenizer. Every character but white space is in a token.

use super::{
    layout,
    place::Span,
    result::Score,
    tag::{self, Tag},
};
use crate::core::{
    notation::{
        decoration::is_decoration,
        signs::{is_capture_mark, is_dash},
    },
    text,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// Any word that is nothing else, readable or not.
    Move,
    Number(MoveNumber),
    /// `$14`, or signs that stand apart from their move.
    Signs,
    Comment,
    Open,
    Close,
    Result(Score),
    /// What a game is carried in, and which says nothing: `<br />`, a code fence, a `%` line.
    Wrapper,
    UnclosedComment,
    /// What was meant as a tag pair, and cannot be read as one.
    BadTag,
    /// A `}` that closes nothing, or other text that has no meaning where it stands.
    Stray,
    /// Text between games.
    Litter,
}

/// `12.` or `12...`, or dots alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber {
    pub value: Option<u32>,
    /// It has the dots that only Black's move takes.
    pub is_blacks: bool,
}

impl TokenKind {
    pub fn depth_after(self, depth: usize) -> usize {
        match self {
            Self::Open => depth + 1,
            Self::Close => depth.saturating_sub(1),
            _ => depth,
        }
    }

    /// It says nothing of the play.
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Comment | Self::Litter)
    }

    pub fn is_first_number(self) -> bool {
        matches!(self, Self::Number(MoveNumber { value: Some(1), .. }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// With any braces.
    pub span: Span,
}

pub enum Item<'a> {
    Tag(Tag<'a>),
    Token(Token),
}

/// The bytes that cannot be in the middle of a plain word: white space, punctuation, and the first
/// of any character that is not ASCII.
const ENDS_PLAIN_WORD: [bool; 256] = text::byte_set!(byte => matches!(
    byte,
    0..=b' ' | 0x7f..=0xff | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b',' | b'$' | b'*' | b'`'
));

/// Bytes that did not decode count as a gap, and so does the mark that ends a DOS file.
fn is_gap(c: char) -> bool {
    text::is_blank(c) || matches!(c, ',' | '\u{1a}' | '\u{fffd}')
}

pub struct Tokens<'a> {
    text: &'a str,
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
        let (text, mut at) = (self.text, self.at);
        while let Some(bytes) = text.as_bytes().get(at..).and_then(<[u8]>::first_chunk) {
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
        match rest.as_bytes() {
            [b'%', ..] if is_first_column => (TokenKind::Wrapper, layout::line(rest).len()),
            [b'>', next @ ..] if self.is_line_start(self.at) && !next.starts_with(b"=") => {
                (TokenKind::Wrapper, 1)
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
            [b';', ..] => (TokenKind::Comment, layout::line(&self.text[self.at..]).len()),
            [b'(', b'1'..=b'9' | b' ', ..] => (TokenKind::Open, 1),
            [b')', ..] => (TokenKind::Close, 1),
            _ => self.odd_token(),
        };
        self.depth = kind.depth_after(self.depth);
        self.token(kind, length)
    }
}

/// The length of a short word that has a rank or is castling, and that white space or `)` ends.
#[inline(always)]
fn plain_move(bytes: &[u8; 8]) -> Option<usize> {
    // A word's length cannot be predicted, so it is found without a branch.
    let ends = bytes.map(|byte| u8::from(ENDS_PLAIN_WORD[usize::from(byte)]));
    let length = u64::from_le_bytes(ends).trailing_zeros() as usize / 8;
    let is_move = matches!(
        bytes[..length],
        [.., b'a'..=b'h', b'1'..=b'8'] | [.., b'1'..=b'8', b'+'] | [b'O', b'-', .., b'O']
    );
    (is_move && matches!(bytes.get(length)?, b' ' | b'\n' | b'\r' | b')')).then_some(length)
}

#[inline(always)]
fn plain_number(bytes: &[u8; 8]) -> Option<(MoveNumber, usize)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    let (value, digits) = match *bytes {
        [units, b'.', ..] => (digit(units), 1),
        [tens, units @ b'0'..=b'9', b'.', ..] => (10 * digit(tens) + digit(units), 2),
        _ => return None,
    };
    let dots = bytes[digits..].iter().position(|&byte| byte != b'.')?;
    Some((MoveNumber { value: Some(value), is_blacks: dots > 1 }, digits + dots))
}

/// `112.`, `12…`, `12)`, `12:`, `12-`, `12` or `...`. Within a variation, `)` closes it.
fn number(text: &str, depth: usize) -> Option<(MoveNumber, usize)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let undotted = rest.trim_start_matches(['.', '…']);
    let dots = &rest[..rest.len() - undotted.len()];
    let is_stop = |c| c == ':' || is_dash(c) || (c == ')' && depth == 0);
    let end = match rest.strip_prefix(is_stop) {
        _ if !dots.is_empty() => undotted,
        _ if !(1..4).contains(&digits.len()) || digits.starts_with('0') => return None,
        Some(end) if !end.starts_with(char::is_numeric) => end,
        _ => ends_word(rest).then_some(rest)?,
    };
    let value = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX));
    Some((MoveNumber { value, is_blacks: dots.len() > 1 }, text.len() - end.len()))
}

/// A comment ends at its `}`. It is unclosed at a line that opens a game, if that is a tag after a
/// blank line or if no `}` comes before the next `{`.
fn comment(text: &str) -> (TokenKind, usize) {
    let (mut from, mut is_closed) = (1, false);
    while !is_closed && from < text.len() {
        let brace = memchr::memchr2(b'{', b'}', &text.as_bytes()[from..]).map(|at| from + at);
        is_closed = brace.is_some_and(|at| text.as_bytes()[at] == b'}');
        let (stretch, is_simple) =
            (&text[from..brace.unwrap_or(text.len())], is_closed && from == 1);
        let is_end = |&at: &usize| {
            !is_simple
                || (stretch[at..].starts_with('[') && layout::ends_with_blank_line(&stretch[..at]))
        };
        if memchr::memchr2(b'\n', b'\r', stretch.as_bytes()).is_some()
            && let Some(at) = layout::game_openings(stretch).find(is_end)
        {
            return (TokenKind::UnclosedComment, from + at);
        }
        from = brace.map_or(text.len(), |at| at + 1);
    }
    (if is_closed { TokenKind::Comment } else { TokenKind::UnclosedComment }, from)
}

/// The length of a code fence, of Markdown's bold stars, or of HTML's white space.
fn wrapper(text: &str) -> Option<usize> {
    let rest = if let Some(fenced) = text.strip_prefix("```") {
        fenced.strip_prefix("pgn").or(fenced.strip_prefix("text")).unwrap_or(fenced)
    } else if text.starts_with("**") {
        text.trim_start_matches('*')
    } else if let Some(inner) = text.strip_prefix('<') {
        let (name, _) = inner[..inner.floor_char_boundary(8)].split_once('>')?;
        let is_known = |known: &&str| name.trim_matches(['/', ' ']).eq_ignore_ascii_case(known);
        ["br", "p", "pre", "div", "b", "code"].into_iter().find(is_known)?;
        &inner[name.len() + 1..]
    } else {
        text.strip_prefix('`').or(text.strip_prefix("&nbsp;"))?
    };
    Some(text.len() - rest.len())
}

/// A result, with any full stop. One that could also be castling or an assessment is left as that.
fn result(text: &str) -> Option<(Score, usize)> {
    let (score, length) = Score::prefix(text)?;
    let (word, rest) = text.split_at(length);
    let is_signs = word.starts_with(['+', '-']) && !word.contains(':');
    let is_castling = word.matches('0').count() == 2 && !word.contains(['5', 'F']);
    let rest = rest.strip_prefix('.').filter(|rest| ends_word(rest)).unwrap_or(rest);
    (!is_signs && !is_castling && (word == "*" || ends_word(rest)))
        .then_some((score, text.len() - rest.len()))
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| match c {
        '<' | '&' => wrapper(rest).is_some(),
        // A figurine may have a selector of style after it.
        '\u{fe0e}' | '\u{fe0f}' => false,
        _ => is_gap(c) || (c.is_ascii_graphic() && ENDS_PLAIN_WORD[c as usize]),
    })
}

/// The word that `text` begins with, which has at least one character.
fn word(text: &str) -> &str {
    let end = text.char_indices().skip(1).find(|&(at, _)| ends_word(&text[at..]));
    let (word, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    // A promotion may be written `e8(Q)`.
    match word.ends_with(['1', '8']) && matches!(rest.as_bytes(), [b'(', b'A'..=b'Z', b')', ..]) {
        true => &text[..word.len() + 3],
        false => word,
    }
}

/// A result may touch the last move.
fn without_result(word: &str) -> &str {
    let moved = ["1-0", "0-1", "1/2-1/2", "½-½"].into_iter().find_map(|end| word.strip_suffix(end));
    let is_whole = |rest: &&str| {
        matches!(rest.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8'])
            || rest.ends_with(['#', '+', '!', '?', 'O', 'Q', 'R', 'B', 'N']) && rest.len() > 2
    };
    moved.filter(is_whole).unwrap_or(word)
}

/// The length of a move that holds U+FFFD: as castling's dash, or as its piece's letter. Taking that
/// letter for a space would move a pawn.
fn undecoded_move(text: &str) -> Option<usize> {
    let castling = ["O\u{fffd}O\u{fffd}O", "0\u{fffd}0\u{fffd}0", "O\u{fffd}O", "0\u{fffd}0"];
    if let Some(castling) = castling.into_iter().find(|it| text.starts_with(it)) {
        let rest = &text[castling.len()..];
        return Some(castling.len() + if ends_word(rest) { 0 } else { word(rest).len() });
    }
    let rest = text.strip_prefix('\u{fffd}')?.trim_start_matches('\u{fffd}');
    let has_no_piece = rest.starts_with(|c| matches!(c, 'a'..='h') || is_capture_mark(c));
    has_no_piece.then(|| text.len() - rest.len() + word(rest).len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_but_white_space_is_in_one_token() {
        let bits: Vec<_> = "e4|N|1|.|0|-|/2|½|(|)|{|}|[|]|\"|A |;|%|>|<br>|`|*|$| |\n|\u{fffd}|\u{feff}|é|+|:|“|\\"
            .split('|')
            .collect();
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..50_000 {
            let text: String =
                (0..rng.usize(..20)).map(|_| bits[rng.usize(..bits.len())]).collect();
            let (mut tokens, mut end) = (Tokens::new(&text, true), 0);
            while tokens.next().is_some() {
                assert!(
                    text[end..tokens.start].trim_ascii().is_empty() && tokens.at > tokens.start,
                    "{text:?}"
                );
                end = tokens.at;
            }
            assert!(text[end..].trim_ascii().is_empty(), "{text:?}");
        }
    }
}
