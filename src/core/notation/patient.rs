//! The words of a sheet as people type it. Only mending reads so, since none of this is PGN.

use std::borrow::Cow;

use shakmaty::variant::VariantPosition;

use super::{
    descriptive,
    reader::{bare, read, resembles_a_move},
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

/// Whether a word may have been meant as a move, however short or garbled, as opposed to `Resigns` or `aufg.`
pub fn is_attempt(word: &str) -> bool {
    if word.chars().all(is_hole_mark) || resembles_a_move(word) || is_whole(word) {
        return true;
    }
    let plain = plain(word);
    let symbols = bare(&plain);
    let foreign = symbols.chars().filter(|&c| !is_symbol(c)).count();
    let length = symbols.chars().filter(|&c| !is_link(c)).count();
    if symbols.contains(|c: char| c.is_ascii_digit()) {
        foreign <= 1 && length <= 6 && symbols.contains(|c: char| !c.is_ascii_digit() && c != ':')
    } else {
        // A full stop marks an abbreviation, such as `Ab.` for "abandon".
        foreign == 0 && (1..=3).contains(&length) && !word.ends_with('.')
    }
}

/// The last file and rank in a word, which are the same in any letters, and in long notation.
pub fn last_square(word: &str) -> String {
    word.chars().rev().filter(|c| matches!(c, 'a'..='h' | '1'..='8')).take(2).collect()
}

/// What people write in the place of a move that they cannot read.
pub fn is_hole_mark(c: char) -> bool {
    matches!(c, '?' | '_' | '.' | '…') || is_dash(c)
}

/// Whether a move may have `c` in it, in some letters.
fn is_symbol(c: char) -> bool {
    let is_piece = |letters: &letters::Letters| letters.all().iter().any(|it| it.starts_with(c));
    matches!(letters::latin(c), 'a'..='h' | '0'..='9' | 'O' | 'o' | 'P' | '♔'..='♟' | '=' | '@')
        || matches!(c, '?' | '_' | '\u{fffd}')
        || is_link(c)
        || letters::ALL.iter().any(is_piece)
}
