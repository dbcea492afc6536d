//! Reads the values of the questions' arguments.

use crate::{
    core::{rules::Rules, text},
    pb,
};

/// A pair may begin with a minus sign, but a mistyped flag is not a square.
pub fn square(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") { Err("no such flag") } else { Ok(text.into()) }
}

pub fn board(size: &str) -> Result<pb::Board, &'static str> {
    let size = text::trim(size);
    if size.eq_ignore_ascii_case("unbounded") {
        return Ok(pb::Board { unbounded: true, ..Default::default() });
    }
    let count = |side| text::trim(side).parse().ok().filter(|&count| count > 0);
    let counts =
        size.split_once(['x', 'X', '×']).and_then(|(files, ranks)| count(files).zip(count(ranks)));
    let (file_count, rank_count) =
        counts.ok_or("expected files by ranks, each at least 1, as in 9x10; or \"unbounded\"")?;
    Ok(pb::Board { file_count, rank_count, unbounded: false })
}

#[derive(Clone, Copy)]
pub struct NamedRules(pub Rules);

impl NamedRules {
    pub fn position(self, fen: String) -> pb::Position {
        let Rules { variant, chess960, .. } = self.0;
        pb::Position {
            fen,
            variant: pb::Variant::from(variant).into(),
            chess960,
            ..Default::default()
        }
    }
}

pub fn rules(name: &str) -> Result<NamedRules, &'static str> {
    Rules::from_name(name).map(NamedRules).ok_or(
        "expected standard, chess960, king-of-the-hill, three-check, antichess, atomic, horde, \
         racing-kings or crazyhouse",
    )
}

/// Splits `b3,c2 4,5` into `b3`, `c2` and `4,5`: two numbers in a row are a pair.
pub fn square_list(list: &str) -> Vec<String> {
    let is_number = |word: &&str| !word.starts_with(char::is_alphabetic);
    let words = list.split(|c| c == ',' || c == ';' || text::is_blank(c));
    let (mut words, mut squares) = (words.filter(|word| !word.is_empty()).peekable(), Vec::new());
    while let Some(word) = words.next() {
        let rank = words.next_if(|next| is_number(&word) && is_number(next));
        squares.push(rank.map_or_else(|| word.into(), |rank| format!("{word},{rank}")));
    }
    squares
}
