//! Tag pairs.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub name: &'a str,
    /// With its escapes.
    pub raw: &'a str,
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

fn spaces(bytes: &[u8], from: usize) -> usize {
    from + bytes[from..].iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count()
}

pub fn is_name(name: &str) -> bool {
    let is_symbol = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    name.starts_with(|c: char| c.is_ascii_alphanumeric()) && name.bytes().all(is_symbol)
}

pub fn opens(text: &str) -> bool {
    opening(text).is_some()
}

/// If `text` begins `[Name "`, the name and where the value starts.
fn opening(text: &str) -> Option<(&str, usize)> {
    let bytes = text.as_bytes();
    let start = spaces(bytes.strip_prefix(b"[")?, 0) + 1;
    let is_symbol = |&&byte: &&u8| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b':' | b'#' | b'=')
    };
    bytes.get(start).filter(|first| first.is_ascii_alphanumeric())?;
    let end = start + bytes[start..].iter().take_while(is_symbol).count();
    let quote = spaces(bytes, end);
    (bytes.get(quote) == Some(&b'"')).then(|| (&text[start..end], quote + 1))
}

/// The tag that `text` begins with and its length, or else the length of what is no tag.
///
/// Values have bare quotes and brackets, and a lone backslash at their end. So a value ends at the
/// first `"]` that is last on its line or before another tag, and failing that at the first.
pub fn read(text: &str) -> Result<(Tag<'_>, usize), usize> {
    let bytes = text.as_bytes();
    let Some((name, start)) = opening(text) else {
        let end = memchr::memchr3(b']', b'\n', b'\r', bytes).unwrap_or(bytes.len());
        return Err(end + usize::from(bytes.get(end) == Some(&b']')));
    };
    let ends_line = |at: usize| matches!(bytes.get(at), None | Some(b'\n' | b'\r'));
    let found = |(quote, end): (usize, usize)| (Tag { name, raw: &text[start..quote] }, end);
    let (mut first, mut escaped, mut at) = (None, None, start);
    while !ends_line(at) {
        // Nearly every value is plain up to its closing quote.
        if first.is_none() && !matches!(bytes[at], b'"' | b'\\') {
            at += bytes[at..]
                .iter()
                .take_while(|byte| !matches!(byte, b'"' | b'\\' | b'\n' | b'\r'))
                .count();
            continue;
        }
        match bytes[at] {
            b'\\' if bytes.get(at + 1) == Some(&b'\\') => at += 1,
            b'\\' if bytes.get(at + 1) == Some(&b'"') => {
                at += 1;
                if bytes.get(at + 1) == Some(&b']') {
                    escaped = Some((at, at + 2));
                }
            }
            b'"' => {
                let bracket = spaces(bytes, at + 1);
                if bytes.get(bracket) == Some(&b']') {
                    let next = spaces(bytes, bracket + 1);
                    if ends_line(next) || opens(&text[next..]) {
                        return Ok(found((at, bracket + 1)));
                    }
                    first = first.or(Some((at, bracket + 1)));
                }
            }
            b'[' | b'{' if first.is_some() && (bytes[at] == b'{' || opens(&text[at..])) => break,
            _ => {}
        }
        at += 1;
    }
    first.or(escaped).map(found).ok_or(at)
}
