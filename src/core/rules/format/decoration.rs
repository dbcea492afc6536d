//! What people write around a move, and which says nothing about it.

use crate::core::text;

/// Check marks, annotations, and the Informant's signs.
const MARKS: &str = "+#!?=†‡‼⁇⁈⁉±∓⩲⩱∞□↑→⇆⇄⟳⨀⊙○⊕∆Δ∇⌓≡";

/// Longer ones first where one ends another. A dash stands for any dash, and case is ignored.
const WORDS: [&str; 35] = [
    "1/2-1/2",
    "½-½",
    "1-0",
    "0-1",
    "*",
    "+/-",
    "-/+",
    "+/=",
    "=/+",
    "=/∞",
    "+--",
    "--+",
    "+-",
    "-+",
    "(=)",
    "(e.p.)",
    "(ep)",
    "e. p.",
    "e.p.",
    "e.p",
    "ep",
    "checkmate",
    "mate",
    "check",
    "ch.",
    "ch",
    "disc.",
    "disc",
    "dis.",
    "dis",
    "dbl.",
    "dbl",
    "double",
    "tn",
    "(tn)",
];

/// Whether a word that stands apart from its move is only a number, a mark or a result.
pub fn is_decoration(word: &str) -> bool {
    let is_number = !word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number || word == "N" || without_suffixes(without_move_number(word)).is_empty()
}

/// Drops `12.`, `12...`, `...` or `12 ` from the front.
pub fn without_move_number(text: &str) -> &str {
    let is_gap = |c| c == '.' || c == '…' || text::is_blank(c);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // "0 0" is castling.
    if rest.starts_with(is_gap) && !text.starts_with('0') {
        rest.trim_start_matches(is_gap)
    } else {
        text
    }
}

/// Drops marks, glyphs, words such as "e.p." and "mate", a result and comments from the end.
pub fn without_suffixes(mut text: &str) -> &str {
    while !matches!(text.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8']) {
        // A numeric annotation glyph, such as `$14`.
        let before_digits = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let shorter = (before_digits.strip_suffix('$').filter(|_| before_digits != text))
            .or_else(|| Some(text.strip_suffix('}')?.rsplit_once('{')?.0))
            .or_else(|| WORDS.into_iter().find_map(|word| without_word(text, word)))
            .or_else(|| text.strip_suffix(|c| is_mark(c) || text::is_blank(c)));
        let Some(shorter) = shorter else { break };
        text = shorter;
    }
    text
}

fn without_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let is_next = |wanted: char| {
        let is_wanted = |c: char| c.eq_ignore_ascii_case(&wanted) || (wanted == '-' && is_dash(c));
        rest.next_back().is_some_and(is_wanted)
    };
    word.chars().rev().all(is_next).then_some(rest.as_str())
}

pub fn is_mark(c: char) -> bool {
    MARKS.contains(c)
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}
