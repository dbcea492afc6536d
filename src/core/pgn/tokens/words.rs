//! Where each kind of token ends.

use super::token::{MoveNumber, TokenKind};
use crate::core::{
    notation::signs::{is_capture_mark, is_dash},
    pgn::{layout, result::Score},
    text,
};

/// The bytes that cannot be in the middle of a plain word: white space, punctuation, and the first
/// of any character that is not ASCII.
const ENDS_PLAIN_WORD: [bool; 256] = text::byte_set!(byte => matches!(
    byte,
    0..=b' ' | 0x7f..=0xff | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b',' | b'$' | b'*' | b'`'
));

/// Bytes that did not decode count as a gap, and so does the mark that ends a DOS file.
pub fn is_gap(c: char) -> bool {
    text::is_blank(c) || matches!(c, ',' | '\u{1a}' | '\u{fffd}')
}

/// The length of a short word that has a rank or is castling, and that white space or `)` ends.
#[inline(always)]
pub fn plain_move(bytes: &[u8; 8]) -> Option<usize> {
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
pub fn plain_number(bytes: &[u8; 8]) -> Option<(MoveNumber, usize)> {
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
pub fn number(text: &str, depth: usize) -> Option<(MoveNumber, usize)> {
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
pub fn comment(text: &str) -> (TokenKind, usize) {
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
pub fn wrapper(text: &str) -> Option<usize> {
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
pub fn result(text: &str) -> Option<(Score, usize)> {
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
pub fn word(text: &str) -> &str {
    let end = text.char_indices().skip(1).find(|&(at, _)| ends_word(&text[at..]));
    let (word, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    // A promotion may be written `e8(Q)`.
    match word.ends_with(['1', '8']) && matches!(rest.as_bytes(), [b'(', b'A'..=b'Z', b')', ..]) {
        true => &text[..word.len() + 3],
        false => word,
    }
}

/// A result may touch the last move.
pub fn without_result(word: &str) -> &str {
    let moved = ["1-0", "0-1", "1/2-1/2", "½-½"].into_iter().find_map(|end| word.strip_suffix(end));
    let is_whole = |rest: &&str| {
        matches!(rest.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8'])
            || rest.ends_with(['#', '+', '!', '?', 'O', 'Q', 'R', 'B', 'N']) && rest.len() > 2
    };
    moved.filter(is_whole).unwrap_or(word)
}

/// The length of a move that holds U+FFFD: as castling's dash, or as its piece's letter. Taking that
/// letter for a space would move a pawn.
pub fn undecoded_move(text: &str) -> Option<usize> {
    let castling = ["O\u{fffd}O\u{fffd}O", "0\u{fffd}0\u{fffd}0", "O\u{fffd}O", "0\u{fffd}0"];
    if let Some(castling) = castling.into_iter().find(|it| text.starts_with(it)) {
        let rest = &text[castling.len()..];
        return Some(castling.len() + if ends_word(rest) { 0 } else { word(rest).len() });
    }
    let rest = text.strip_prefix('\u{fffd}')?.trim_start_matches('\u{fffd}');
    let has_no_piece = rest.starts_with(|c| matches!(c, 'a'..='h') || is_capture_mark(c));
    has_no_piece.then(|| text.len() - rest.len() + word(rest).len())
}
