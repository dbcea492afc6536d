//! Handling the text that people send.

use std::fmt;

/// Strips outer white space, and the invisible marks that come along with pasted text.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// White space, a byte order mark, or a zero-width, direction or emoji-style mark.
pub fn is_blank(c: char) -> bool {
    let is_mark = |c| {
        matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}')
    };
    !c.is_ascii_graphic() && (c.is_whitespace() || is_mark(c))
}

/// A table of the bytes for which `$test` holds, for a loop that must be fast.
macro_rules! byte_set {
    ($byte:ident => $test:expr) => {{
        let (mut table, mut index) = ([false; 256], 0);
        while index < 256 {
            let $byte = index as u8;
            table[index] = $test;
            index += 1;
        }
        table
    }};
}

pub(crate) use byte_set;

/// The language alone, from a tag such as `pt-BR` or a locale such as `de_DE.UTF-8`.
pub fn language(tag: &str) -> &str {
    trim(tag).split(['-', '_', '.']).next().unwrap_or("")
}

/// How much of a caller's text is repeated to it.
pub const SHOWN_CHARS: usize = 64;

pub fn clipped(text: &str) -> &str {
    text.char_indices().nth(SHOWN_CHARS).map_or(text, |(cut, _)| &text[..cut])
}

/// Shows a caller's text inside a message: quoted, escaped and cut short. Some gRPC clients lose
/// a status whose message is long.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = clipped(self.0);
        write!(f, "{shown:?}{}", if shown.len() < self.0.len() { "..." } else { "" })
    }
}

/// Joins phrases as English does: "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", items.join(", ")),
        None => String::new(),
    }
}

/// "1 pawn", "2 pawns".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_escapes_control_characters_and_stops_at_64() {
        assert_eq!(Quoted("a\n\"\u{1b}").to_string(), r#""a\n\"\u{1b}""#);
        let long = "é".repeat(65);
        assert_eq!(Quoted(&long).to_string(), format!("\"{}\"...", &long[2..]));
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(listed(["a"], "and"), "a");
        assert_eq!(listed(["a", "b", "c"], "or"), "a, b or c");
    }
}
