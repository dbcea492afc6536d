//! The text within a comment.

use crate::core::{notation::resembles_a_move, text};

/// How much of a comment is tried as moves.
pub const MAX_TRIED_WORDS: usize = 1000;

/// A comment without its braces or its semicolon. On a sheet, one of the `MARKS` may have neither.
pub fn remark(comment: &str) -> &str {
    match comment.strip_prefix('{') {
        Some(braced) => braced.strip_suffix('}').unwrap_or(braced),
        None => comment.strip_prefix(';').unwrap_or(comment),
    }
}

/// Control characters count as white space, since PGN has none.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
}

pub fn collapsed(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}

/// The words that look like moves and come before a `{`. A comment that lost its `}` runs on to the
/// end of the next one, and so has the moves between them there.
pub fn moves_before_a_brace(remark: &str) -> impl Iterator<Item = &str> {
    let before = remark.rsplit_once('{').map_or("", |(before, _)| before);
    words(before)
        .flat_map(|word| word.split(['.', ',', ';', '(', ')', '{']))
        .take(MAX_TRIED_WORDS)
        .filter(|word| resembles_a_move(word))
}

/// The comments by which a person speaks to mending. Each is about the move before it.
pub const SURE: &str = "sure";
pub const STOOD: &str = "stood";
pub const MARKS: [&str; 2] = [SURE, STOOD];

/// Which of the `MARKS` a remark is.
pub fn mark(remark: &str) -> Option<&'static str> {
    MARKS.into_iter().find(|mark| is_just(remark, mark))
}

/// Whether a comment is just `word`.
pub fn says(comment: &str, word: &str) -> bool {
    is_just(remark(comment), word)
}

/// It may be in any case, and have a full stop, as a phone or a word processor would make it.
pub fn is_just(remark: &str, word: &str) -> bool {
    let remark = text::trim(remark);
    remark.strip_suffix('.').unwrap_or(remark).eq_ignore_ascii_case(word)
}
