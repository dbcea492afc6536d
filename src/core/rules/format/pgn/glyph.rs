//! Annotation marks as the standard's numeric glyphs.

use crate::core::rules::format::decoration::is_dash;

/// Longer ones first where one begins another.
const GLYPHS: [(&str, u8); 37] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=/∞", 44),
    ("+/=", 14),
    ("=/+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+--", 20),
    ("--+", 21),
    ("+=", 14),
    ("=+", 15),
    ("+-", 18),
    ("-+", 19),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("⨀", 22),
    ("○", 26),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⊕", 138),
    ("∆", 140),
    ("N", 146),
];

/// The glyphs in `$14`, or in marks such as `+!?±`. Marks of check and words are none.
pub fn read(marks: &str) -> Vec<u32> {
    if let Some(number) = marks.strip_prefix('$') {
        return Vec::from_iter(number.parse());
    }
    let marks = marks.replace(is_dash, "-").replace("(=)", "");
    let (mut rest, mut found) = (marks.as_str(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let known = GLYPHS.into_iter().find(|(mark, _)| rest.starts_with(mark));
        found.extend(known.map(|(_, glyph)| u32::from(glyph)));
        rest = &rest[known.map_or(first.len_utf8(), |(mark, _)| mark.len())..];
    }
    found
}
