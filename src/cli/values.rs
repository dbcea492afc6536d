//! Reads the values of the questions' arguments.

use crate::{
    core::{
        rules::{Rules, is_decoration},
        text,
    },
    proto as pb, service,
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
        service::wire_position(self.0, fen, Vec::new())
    }
}

pub fn rules(name: &str) -> Result<NamedRules, &'static str> {
    Rules::from_name(name).map(NamedRules).ok_or(
        "expected standard, chess960, king-of-the-hill, three-check, antichess, atomic, horde, \
         racing-kings or crazyhouse",
    )
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c| c == ',' || c == ';' || text::is_blank(c)).filter(|word| !word.is_empty())
}

/// The moves in a list, without move numbers, annotations, comments in braces or a result.
pub fn move_list(list: &str) -> Vec<String> {
    let parts = list.split_inclusive('}');
    let bare = parts
        .map(|part| part.split_once('{').filter(|_| part.ends_with('}')).map_or(part, |cut| cut.0));
    bare.flat_map(words).filter(|word| !is_decoration(word)).map(String::from).collect()
}

/// Splits `b3,c2 4,5` into `b3`, `c2` and `4,5`: two numbers in a row are a pair.
pub fn square_list(list: &str) -> Vec<String> {
    let is_number = |word: &&str| !word.starts_with(char::is_alphabetic);
    let (mut words, mut squares) = (words(list).peekable(), Vec::new());
    while let Some(word) = words.next() {
        let rank = words.next_if(|next| is_number(&word) && is_number(next));
        squares.push(rank.map_or_else(|| word.into(), |rank| format!("{word},{rank}")));
    }
    squares
}
