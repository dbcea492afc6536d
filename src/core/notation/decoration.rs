//! What people write around a move, and which does not change it.

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use super::signs::{self, is_dash};
use crate::core::text;

/// A dash stands for any dash, and case is ignored.
#[rustfmt::skip]
const WORDS: [&str; 22] = [
    "1/2-1/2", "½-½", "1-0", "0-1", "*", "(e.p.)", "(ep)", "e. p", "e.p", "ep",
    "checkmate", "mate", "check", "ch", "disc", "dis", "dbl", "double", "tn", "(tn)", ".", "…",
];

/// Those words and the signs by their last character, so that only a few are tried on each word of a text.
static SUFFIXES: LazyLock<BTreeMap<char, Vec<&str>>> = LazyLock::new(|| {
    let mut by_last = BTreeMap::<char, Vec<&str>>::new();
    for suffix in WORDS.into_iter().chain(signs::spellings()) {
        let last = suffix.chars().next_back().expect("no suffix is empty");
        by_last.entry(last).or_default().push(suffix);
    }
    by_last
});

/// The most signs and words that are dropped from one move. With more, it is unreadable.
const MAX_SUFFIXES: usize = 16;

/// Whether a word that stands apart from its move is only signs, or a lone dash.
pub fn is_decoration(word: &str) -> bool {
    let rest = without_suffixes(word);
    !word.starts_with(char::is_numeric)
        && (matches!(rest, "" | "N" | "D") || rest.strip_prefix(is_dash) == Some(""))
}

/// The marks of Markdown and the quotes that a chat puts round a move, each with the one that closes it.
#[rustfmt::skip]
const WRAPPERS: [(char, char); 9] = [
    ('*', '*'), ('_', '_'), ('`', '`'), ('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»'),
];

/// A single move without any wrappers, as in `**Nf3**` or `12. "Nf3".` A game's record has none.
#[inline]
pub fn unwrapped(text: &str) -> Cow<'_, str> {
    if text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return text.into();
    }
    let unwrap = |text| {
        let wrapped = without_move_number(text::trim(text));
        let inside = |(open, close): (char, char)| wrapped.strip_prefix(open)?.rsplit_once(close);
        let (inner, after) = WRAPPERS.into_iter().find_map(inside)?;
        without_suffixes(after).is_empty().then_some(inner)
    };
    // Bold and italic within quotes and backticks make five.
    let layers = std::iter::successors(Some(text), |&outer| unwrap(outer)).take(7);
    let inner = layers.clone().last().unwrap_or(text);
    // The number tells whether two squares are one move, so it stays before them.
    match layers.map(move_number).find(|number| !number.is_empty()) {
        Some(number) if move_number(inner).is_empty() && inner.contains(text::is_blank) => {
            format!("{number}{inner}").into()
        }
        _ => inner.into(),
    }
}

/// What [`without_move_number`] drops.
pub fn move_number(text: &str) -> &str {
    let text = text::trim(text);
    &text[..text.len() - without_move_number(text).len()]
}

/// Drops `12.`, `12...`, `12)`, `12:`, `12-`, `12 ` or `...` from the front.
pub fn without_move_number(text: &str) -> &str {
    let is_gap = |c| c == '.' || c == '…' || text::is_blank(c);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let stopped = rest.strip_prefix(|c| c == ')' || c == ':' || is_dash(c));
    match stopped.filter(|_| rest.len() < text.len()) {
        // "0 0" and "0-0" are castling.
        _ if text.starts_with('0') => text,
        Some(rest) => rest.trim_start_matches(is_gap),
        None if rest.starts_with(is_gap) => rest.trim_start_matches(is_gap),
        None => text,
    }
}

/// Drops signs, glyphs, words such as "e.p." and "mate", a result and comments from the end.
pub fn without_suffixes(mut text: &str) -> &str {
    if let [.., b'1'..=b'8' | b'O' | b'Q', b'+' | b'#'] = text.as_bytes() {
        text = &text[..text.len() - 1];
    }
    for _ in 0..MAX_SUFFIXES {
        text = text.trim_end_matches(text::is_blank);
        if matches!(text.as_bytes(), [] | [.., b'a'..=b'h', b'1'..=b'8'] | [.., b'O' | b'Q']) {
            break;
        }
        // A numeric annotation glyph, such as `$14`.
        let before_digits = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let shorter = (before_digits.strip_suffix('$').filter(|_| before_digits != text))
            .or_else(|| Some(text.strip_suffix('}')?.rsplit_once('{')?.0))
            .or_else(|| without_longest_suffix(text));
        let Some(shorter) = shorter else { break };
        text = shorter;
    }
    text
}

fn without_longest_suffix(text: &str) -> Option<&str> {
    let suffixes = SUFFIXES.get(&folded(text.chars().next_back()?))?;
    let without = |suffix: &&str| {
        let mut rest = text.chars();
        let fits = suffix.chars().rev().all(|wanted| rest.next_back().map(folded) == Some(wanted));
        fits.then_some(rest.as_str())
    };
    suffixes.iter().filter_map(without).min_by_key(|rest| rest.len())
}

/// A character as the suffixes spell it.
fn folded(c: char) -> char {
    if is_dash(c) { '-' } else { c.to_ascii_lowercase() }
}
