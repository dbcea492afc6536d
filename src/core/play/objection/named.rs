//! The moves that a text names among its other words.

use shakmaty::{Move, variant::VariantPosition};

use crate::core::{
    letters::Letters,
    notation::{self, signs::is_dash},
    rules::moves,
};

/// Only so many of a text's last words are tried, of those that may be moves.
const TRIED_WORDS: usize = 100;

/// The legal ones, the last named first.
///
/// A word is a run of the characters that moves are spelled with. A link is a part of it where the whole is a move, as
/// in `e2-e4`, and otherwise parts two words, as in `move=e4`.
pub fn moves_in(text: &str, position: &VariantPosition, letters: &Letters) -> Vec<Move> {
    let read = |word: &str| may_be_a_move(word).then(|| notation::read(word, position, letters))?;
    let runs = text.rsplit(|c| !is_symbol(c) && !is_link(c)).filter(|run| may_be_a_move(run));
    let words = runs.flat_map(|run| {
        let is_whole = read(run).is_some();
        run.rsplit(move |c| is_link(c) && !is_whole)
    });
    let mut named = Vec::new();
    for m in words.take(TRIED_WORDS).filter_map(|word| moves::find(position, read(word)?)) {
        if !named.contains(&m) {
            named.push(m);
        }
    }
    named
}

/// `cd` and `10:00` are moves when they stand alone, but not in a sentence.
fn may_be_a_move(word: &str) -> bool {
    word.contains(is_dash)
        || (word.contains(|c| matches!(c, '1'..='8')) && word.contains(char::is_alphabetic))
}

fn is_symbol(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '♔'..='♟' | '@')
}

fn is_link(c: char) -> bool {
    is_dash(c) || matches!(c, '=' | ':' | '×')
}
