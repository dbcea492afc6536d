//! What lines look like: blank, indented or quoted, or the first of a game.

use super::tag;
use crate::core::text;

/// White space, or the `>` that quotes a line of mail.
fn is_margin(c: char) -> bool {
    text::is_blank(c) || c == '>'
}

/// The margins and blank lines that `text` begins with. The `>` of the sign `>=` is no part of them.
pub fn margin(text: &str) -> &str {
    let rest = text.trim_start_matches(is_margin);
    let margin = &text[..text.len() - rest.len()];
    margin.strip_suffix('>').filter(|_| rest.starts_with('=')).unwrap_or(margin)
}

/// How far back a margin is followed. Without a limit, a long row of `>` would take quadratic time.
const MAX_MARGIN_BYTES: usize = 256;

/// The line breaks in the margin that `before` ends with.
fn breaks(before: &str) -> usize {
    let before =
        &before[before.floor_char_boundary(before.len().saturating_sub(MAX_MARGIN_BYTES))..];
    let gap = &before[before.trim_end_matches(is_margin).len()..];
    gap.matches('\n').count().max(gap.matches('\r').count())
}

pub fn ends_with_blank_line(before: &str) -> bool {
    breaks(before) > 1
}

/// Whether only a margin stands between the start of a line and the end of `before`.
pub fn is_line_start(before: &str) -> bool {
    before.is_empty() || breaks(before) > 0
}

/// The rest of the line, without its break.
pub fn line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// Where a reader that has lost its way could take up again: each tag pair that begins a line, and
/// each `1.` after a blank line.
pub fn game_openings(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr2_iter(b'[', b'1', text.as_bytes()).filter(|&at| {
        let (before, rest) = text.split_at(at);
        match rest.starts_with("1.") {
            true => ends_with_blank_line(before),
            false => tag::opens(rest) && breaks(before) > 0,
        }
    })
}
