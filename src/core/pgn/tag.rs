//! Tag pairs.

use std::borrow::Cow;

use super::place::Span;
use crate::core::text::byte_set;

pub const MAX_TAGS: usize = 256;

/// The standard's seven tags, each with its value when that is not known.
pub const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// With its escapes.
    pub raw: &'a str,
    /// From bracket to bracket.
    pub span: Span,
    pub value_span: Span,
}

impl<'a> Tag<'a> {
    /// A backslash escapes only a quote or another backslash.
    pub fn value(&self) -> Cow<'a, str> {
        if !self.raw.contains('\\') {
            return self.raw.into();
        }
        let parts: Vec<_> = self.raw.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
        parts.join("\\").into()
    }
}

/// False for a value that only holds the place of one, such as `?` or `????.??.??`.
pub fn is_known(value: &str) -> bool {
    value.trim().contains(|c| !matches!(c, '?' | '.'))
}

pub fn is_name(name: &str) -> bool {
    let is_symbol = |byte: u8| IS_IN_NAME[usize::from(byte)];
    name.starts_with(|c: char| c.is_ascii_alphanumeric()) && name.bytes().all(is_symbol)
}

/// Whether a game can have only one tag of this name.
pub fn is_single(name: &str) -> bool {
    let mut singles = ROSTER.iter().map(|(name, _)| name).chain(&["FEN", "Variant"]);
    singles.any(|single| single.eq_ignore_ascii_case(name))
}

/// Spaces, with those that a word processor or a wrong encoding makes of them.
fn without_spaces(text: &str) -> &str {
    text.trim_start_matches([' ', '\t', '\u{a0}', '\u{202f}', '\u{fffd}'])
}

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// The bytes that cannot end a value. 0xe2 begins a curly quote.
const IS_PLAIN: [bool; 256] =
    byte_set!(byte => !matches!(byte, b'"' | b'\\' | b'[' | b'{' | b'\n' | b'\r' | 0xe2));

const IS_IN_NAME: [bool; 256] = byte_set!(byte => byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b':' | b'#' | b'='));

pub fn opens(text: &str) -> bool {
    opening(text).is_some()
}

/// If `text` begins `[Name "`, the name and where the value starts. The line may break between them.
fn opening(text: &str) -> Option<(&str, usize)> {
    let (name, value) = unbracketed_opening(text.strip_prefix('[')?)?;
    Some((name, 1 + value))
}

fn unbracketed_opening(text: &str) -> Option<(&str, usize)> {
    let named = without_spaces(text);
    let is_symbol = |&byte: &u8| IS_IN_NAME[usize::from(byte)];
    named.bytes().next().filter(u8::is_ascii_alphanumeric)?;
    let (name, rest) = named.split_at(named.bytes().take_while(is_symbol).count());
    let value = rest.strip_prefix(" \"").or_else(|| {
        let rest = without_spaces(rest);
        let next_line = ["\r\n", "\n", "\r"].iter().find_map(|end| rest.strip_prefix(end));
        let quoted = next_line.map_or(rest, without_spaces);
        quoted.strip_prefix(|c| c == '"' || CURLY_QUOTES.contains(&c))
    })?;
    Some((name, text.len() - value.len()))
}

/// The tag that begins at `offset` in `whole`, or else the length of what is no tag.
///
/// Values have bare quotes and brackets, and a lone backslash at their end. So a value ends at the
/// first `"]` that is last on its line or before a bracket, and failing that at the first. The search
/// for a better end stops where the next tag begins, so a line of many tags is read only once.
pub fn read(whole: &str, offset: usize) -> Result<Tag<'_>, usize> {
    let text = &whole[offset..];
    let bytes = text.as_bytes();
    let Some((name, start)) = opening(text) else {
        let end = memchr::memchr3(b']', b'\n', b'\r', bytes).unwrap_or(bytes.len());
        return Err(end + usize::from(bytes.get(end) == Some(&b']')));
    };
    let is_curly = bytes[start - 1] != b'"';
    let ends_line = |at: usize| matches!(bytes.get(at), None | Some(b'\n' | b'\r'));
    let spaces = |from: usize| text.len() - without_spaces(&text[from..]).len();
    let found = |(quote, end): (usize, usize)| Tag {
        name,
        raw: &text[start..quote],
        span: Span::new(offset, offset + end),
        value_span: Span::new(offset + start, offset + quote),
    };
    // Within straight quotes, curly ones are only text.
    let opens_value =
        |at: usize| (is_curly || text[..at].ends_with('"')) && !text[at..].starts_with(']');
    let (mut first, mut escaped, mut at) = (None, None, start);
    loop {
        at += bytes[at..].iter().take_while(|&&byte| IS_PLAIN[usize::from(byte)]).count();
        let quote = match bytes[at..] {
            [] | [b'\n' | b'\r', ..] => break,
            [b'"', b']', b'\n' | b'\r', ..] => return Ok(found((at, at + 2))),
            [b'\\', escape @ (b'\\' | b'"'), ..] => {
                if escape == b'"' && bytes.get(at + 2) == Some(&b']') {
                    escaped = Some((at + 1, at + 3));
                }
                at += 1;
                0
            }
            [b'{', ..] if first.is_some() => break,
            // The next tag begins. If this one has not ended, it has lost its quote or its bracket.
            [b'[', ..]
                if let Some((_, value)) = opening(&text[at..])
                    && (first.is_some() || opens_value(at + value)) =>
            {
                break;
            }
            [b'"', ..] => 1,
            [0xe2, ..] if is_curly && text[at..].starts_with(CURLY_QUOTES) => 3,
            _ => 0,
        };
        if quote > 0
            && let bracket = spaces(at + quote)
            && bytes.get(bracket) == Some(&b']')
        {
            let next = spaces(bracket + 1);
            if ends_line(next) || bytes[next] == b'[' {
                return Ok(found((at, bracket + 1)));
            }
            // The next tag has lost its opening bracket.
            if next > bracket + 1
                && unbracketed_opening(&text[next..])
                    .is_some_and(|(_, value)| opens_value(next + value))
            {
                return Ok(found(first.unwrap_or((at, bracket + 1))));
            }
            first = first.or(Some((at, bracket + 1)));
        }
        at += 1;
    }
    first.or(escaped).map(found).ok_or(at)
}

/// Whether text in brackets that is no tag pair was meant as one, as opposed to `[see above]`.
pub fn is_attempt(text: &str) -> bool {
    let name = text[1..].split(|c: char| !c.is_alphanumeric()).next().unwrap_or("");
    is_single(name) || !text.ends_with(']') || text.contains(['"', '\'', '&', '“', '”'])
}

/// The tag of a mended game that no person has accepted.
pub const PROPOSAL: (&str, &str) = ("Mended", "proposal");

pub fn is_proposal(name: &str, value: &str) -> bool {
    name.eq_ignore_ascii_case(PROPOSAL.0) && value.trim().eq_ignore_ascii_case(PROPOSAL.1)
}
