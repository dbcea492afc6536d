//! The signs that annotate a move, and what each means.

use crate::core::letters;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The number that the PGN standard, or common use, gives it.
    Glyph(u32),
    Check,
    DoubleCheck,
    Mate,
    DrawOffer,
}

use Sign::*;

/// A dash stands for any dash. Where one sign begins another, the longer is first.
#[rustfmt::skip]
const SIGNS: [(&str, Sign); 67] = [
    ("!!", Glyph(3)), ("??", Glyph(4)), ("!?", Glyph(5)), ("?!", Glyph(6)), ("!", Glyph(1)), ("?", Glyph(2)),
    ("‼", Glyph(3)), ("⁇", Glyph(4)), ("⁉", Glyph(5)), ("⁈", Glyph(6)), ("□", Glyph(7)), ("[]", Glyph(7)),
    ("=/∞", Glyph(44)), ("=∞", Glyph(44)), ("~=", Glyph(44)), ("∞", Glyph(13)), ("~", Glyph(13)),
    ("+/=", Glyph(14)), ("=/+", Glyph(15)), ("+/-", Glyph(16)), ("-/+", Glyph(17)),
    ("+--", Glyph(20)), ("--+", Glyph(21)), ("+=", Glyph(14)), ("=+", Glyph(15)), ("+-", Glyph(18)), ("-+", Glyph(19)),
    ("=", Glyph(10)), ("⩲", Glyph(14)), ("⩱", Glyph(15)), ("±", Glyph(16)), ("∓", Glyph(17)),
    ("⨀", Glyph(22)), ("⊙", Glyph(22)), ("(.)", Glyph(22)), ("○", Glyph(26)), ("⟳", Glyph(32)), ("↑↑", Glyph(32)),
    ("↑", Glyph(36)), ("|^", Glyph(36)), ("→", Glyph(40)), ("->", Glyph(40)),
    ("⇆", Glyph(132)), ("⇄", Glyph(132)), ("<=>", Glyph(132)), ("⊕", Glyph(138)), ("(+)", Glyph(138)),
    ("∆", Glyph(140)), ("Δ", Glyph(140)), ("△", Glyph(140)), ("/\\", Glyph(140)), ("∇", Glyph(141)), ("\\/", Glyph(141)),
    ("⌓", Glyph(142)), (">=", Glyph(142)), ("≥", Glyph(142)), ("<=", Glyph(143)), ("≤", Glyph(143)), ("≡", Glyph(144)),
    ("><", Glyph(147)), ("^^", Glyph(151)), ("(=)", DrawOffer),
    ("++", DoubleCheck), ("+", Check), ("†", Check), ("#", Mate), ("‡", Mate),
];

/// A novelty and a diagram. Whether these are signs or pieces depends on where they stand.
const LETTERS: [(&str, Sign); 2] = [("N", Glyph(146)), ("D", Glyph(201))];

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

/// The Cyrillic `х` is not among them, since a move must be in one alphabet or be refused.
pub fn is_capture_mark(c: char) -> bool {
    matches!(c, 'x' | 'X' | ':' | '×')
}

/// Whether a word that was read as a move claims a capture, in either alphabet.
pub fn says_capture(word: &str) -> bool {
    word.chars().map(letters::latin).any(is_capture_mark)
}

/// How each sign is written.
pub fn spellings() -> impl Iterator<Item = &'static str> {
    SIGNS.iter().map(|&(spelling, _)| spelling)
}

/// The signs in `$14`, or in text such as `+!?±`. Words, such as "check" and "e.p.", add nothing to
/// the move and give none.
pub fn read(text: &str) -> Vec<Sign> {
    if let Some(number) = text.strip_prefix('$') {
        return Vec::from_iter(number.parse().map(Glyph));
    }
    // In `++-`, the first `+` is a check.
    let text = text
        .replace(is_dash, "-")
        .replace("++-", "+ +-")
        .replace("++=", "+ +=")
        .replace("++/", "+ +/");
    let (mut rest, mut found) = (text.as_str(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let is_alone = !rest[first.len_utf8()..]
            .starts_with(|c: char| c.is_ascii_alphabetic() && !"ND".contains(c));
        let mut known = SIGNS.iter().chain(LETTERS.iter().filter(|_| is_alone));
        let known = known.find(|(spelling, _)| rest.starts_with(spelling));
        found.extend(known.map(|&(_, sign)| sign));
        rest = &rest[known.map_or(first.len_utf8(), |(spelling, _)| spelling.len())..];
    }
    found
}
