//! Moves as people type them on a sheet. Only mending reads so, since none of this is PGN.

use std::borrow::Cow;

use shakmaty::variant::VariantPosition;

use super::{
    descriptive,
    reader::{bare, read},
    signs::{is_capture_mark, is_dash},
};
use crate::core::{
    letters::{self, ENGLISH},
    text,
};

/// What ChessBase's fonts show as figurines.
const FONT: [(char, char); 5] = [('¢', '♔'), ('£', '♕'), ('¦', '♖'), ('¥', '♗'), ('¤', '♘')];

pub const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '‘', '’'];

/// What stands between the cells of a row, or the items of a list.
pub fn is_separator(c: char) -> bool {
    matches!(c, '|' | '│' | ';' | ',') || QUOTES.contains(&c)
}

/// What joins a move's two halves.
pub fn is_link(c: char) -> bool {
    is_dash(c) || is_capture_mark(c)
}

/// A word with its pieces closed up, a font's figurines as Unicode's, and the books' words as signs: `Castles KR` is
/// `O-O`, `takes` is `x`, and `sq` is the first rank.
pub fn plain(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) && word.len() < "castle".len() {
        return word.into();
    }
    let figurine = |c| FONT.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    let symbols = word.chars().filter(|&c| !text::is_blank(c) && !is_separator(c));
    let closed: String = symbols.map(figurine).collect();
    let wing = closed.contains(['c', 'C']).then(|| descriptive::castling(bare(&closed)));
    match wing.flatten() {
        Some(Some(wing)) if wing.is_king_side() => "O-O".into(),
        Some(Some(_)) => "O-O-O".into(),
        _ if closed.starts_with(char::is_uppercase) => {
            closed.replace("takes", "x").replace("sq", "1").into()
        }
        _ => closed.into(),
    }
}

/// Whether `text` is one whole move, in any letters. An algebraic one has no space within a square.
pub fn is_whole(text: &str) -> bool {
    let closed = plain(text);
    let closed = bare(&closed);
    if descriptive::read_patiently(closed).is_some() || matches!(closed, "O-O" | "O-O-O") {
        return true;
    }
    if !closed.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let unlettered = letters::ALL.iter().find_map(|letters| Some(letters.split(text)?.1));
    let unlettered = unlettered.or(text.strip_prefix(FONT.map(|pair| pair.0)));
    let english = unlettered.map_or(text.into(), |rest| Cow::from(format!("N{rest}")));
    read(&english, &VariantPosition::default(), ENGLISH).is_some()
}

/// The last file and rank in a word, which are the same in any letters, and in long notation.
pub fn last_square(word: &str) -> String {
    word.chars().rev().filter(|c| matches!(c, 'a'..='h' | '1'..='8')).take(2).collect()
}
