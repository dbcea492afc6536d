//! Reads the values of the questions' arguments.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::{core::text, proto as pb};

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

pub fn variants() -> impl TypedValueParser<Value = pb::Variant> {
    /// In the order of their numbers, from 1. The aliases are Lichess's and the proto file's.
    const NAMES: [&[&str]; 9] = [
        &["standard"],
        &["chess960"],
        &["king-of-the-hill", "kingofthehill", "king_of_the_hill"],
        &["three-check", "threecheck", "three_check"],
        &["antichess"],
        &["atomic"],
        &["horde"],
        &["racing-kings", "racingkings", "racing_kings"],
        &["crazyhouse"],
    ];
    let values =
        NAMES.map(|names| PossibleValue::new(names[0]).aliases(names[1..].iter().copied()));
    PossibleValuesParser::new(values).try_map(|name| {
        let index =
            NAMES.iter().take_while(|names| !names.contains(&&*name.to_lowercase())).count();
        pb::Variant::try_from(index as i32 + 1)
    })
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c| c == ',' || c == ';' || text::is_blank(c)).filter(|word| !word.is_empty())
}

pub fn move_list(list: &str) -> Vec<String> {
    words(list).filter(|word| !is_decoration(word)).map(String::from).collect()
}

/// A move number, an annotation or "e.p." that stands apart from its move.
fn is_decoration(word: &str) -> bool {
    let is_number = word.ends_with('.') && word.chars().all(|c| c == '.' || c.is_ascii_digit());
    is_number || word.starts_with(['$', '!', '?', '+', '#', '=']) || matches!(word, "e.p." | "ep")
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
