//! A scoresheet as people type it: with headings, clocks, remarks and page breaks, in rows, columns or lists.
//!
//! `lexer` cuts the text into words, `division` says where a sheet ends, and `columns` puts its rows in order. `look`
//! says what each word looks like, `numbers` which of them number the moves, and `words` gives each its place among
//! the others. Nothing is discarded but separators and the numbers of empty rows, and nothing here settles what is a
//! move. Mending does that, with the board.

mod columns;
mod division;
mod lexer;
mod look;
mod numbers;
mod trial;
mod word;
mod words;

pub use self::{
    look::{Look, holds_a_move, is_common_word, is_hole, speaks_of_castling},
    word::SheetWord,
    words::{Sheet, end_of_last_row},
};
use super::pgn::Cursor;

/// The place before a text's first sheet. Every front divides its text from here.
pub const START: Cursor = Cursor::start_of(&division::Sheets);

#[cfg(feature = "internals")]
pub fn games(text: &str) -> impl Iterator<Item = super::pgn::Written<'_>> {
    START.games(text, text.len())
}
