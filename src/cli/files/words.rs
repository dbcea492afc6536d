//! How `check` and `mend` speak of a file's games.

use crate::core::{
    rules::pgn::Written,
    text::{self, counted},
};

/// ", White - Black", or nothing if the game has neither tag.
pub fn players(game: &Written) -> String {
    match ["White", "Black"].map(|side| game.tag(side).map(|tag| printable(&tag.value()))) {
        [None, None] => String::new(),
        names => format!(", {}", names.map(|name| name.unwrap_or("?".into())).join(" - ")),
    }
}

/// Nothing from a file may steer the terminal.
pub fn printable(text: &str) -> String {
    text::clipped(text).replace(char::is_control, "\u{fffd}")
}

pub fn undecoded_advice(games: usize) -> String {
    format!("{} did not decode, so give --encoding, such as windows-1252", counted(games, "game"))
}
