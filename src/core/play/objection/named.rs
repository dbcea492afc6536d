//! The moves that a text names among its other words.

use shakmaty::{Move, Position, Role, Square, variant::VariantPosition};

use crate::core::{
    letters::{ENGLISH, Letters},
    notation::{self, signs::is_dash},
    rules::{convert, intent::Intent, moves},
};

/// Only so many of a text's last words are tried.
const TRIED_WORDS: usize = 1000;

/// The legal ones, the last named first.
///
/// A word is a run of the characters that moves are spelled with. A link is a part of it where the whole is a move, as
/// in `e2-e4`, and otherwise parts two words, as in `move=e4`.
pub fn moves_in(text: &str, position: &VariantPosition, letters: &Letters) -> Vec<Move> {
    let read = |word: &str| may_be_a_move(word).then(|| notation::read(word, position, letters))?;
    let runs = text.rsplit(|c| !is_symbol(c) && !is_link(c));
    let words = runs.flat_map(|run| {
        let is_whole = read(run).is_some();
        run.rsplit(move |c| is_link(c) && !is_whole)
    });
    let last_first: Vec<&str> = words.filter(|word| !word.is_empty()).take(TRIED_WORDS).collect();
    let mut named = Vec::new();
    for (index, word) in last_first.iter().enumerate() {
        let mover = match last_first[index + 1..] {
            // After a number, two squares are two moves.
            [_, number, ..] if number.parse::<u32>().is_ok() => None,
            ["to", mover, ..] | [mover, ..] => Some(mover),
            [] => None,
        };
        let by_mover = mover.and_then(|mover| with_mover(mover, word, position, letters));
        let m = by_mover.or_else(|| read(word)).and_then(|intent| moves::find(position, intent));
        named.extend(m.filter(|m| !named.contains(m)));
    }
    named
}

/// A square is no pawn's move if it follows the piece that goes there: its name, its letter or its square.
fn with_mover(
    mover: &str,
    square: &str,
    position: &VariantPosition,
    letters: &Letters,
) -> Option<Intent> {
    square.parse::<Square>().ok()?;
    let is_named = |&role: &Role| convert::piece(role).key().eq_ignore_ascii_case(mover);
    if let Some(role) = Role::ALL.into_iter().find(is_named) {
        return notation::read(&format!("{}{square}", role.upper_char()), position, ENGLISH);
    }
    let is_start = mover.parse().is_ok_and(|start: Square| position.us().contains(start));
    let is_letter = mover.chars().count() == 1 && !mover.contains(char::is_lowercase);
    (is_start || is_letter)
        .then(|| notation::read(&format!("{mover}{square}"), position, letters))?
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
