//! Which of a sheet's numbers number its moves. The others are minutes, or belong to a heading or a remark.

use super::{look::Look, word::SheetWord};
use crate::core::due::Due;
use crate::core::piece::Side;

/// A number with no dot that is further than this from the one that is due was not meant for it.
const NEAR: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Numbering,
    /// A printed sheet has its numbers whether or not the game lasted.
    EmptyRow,
    Other,
}

/// A number, and what follows it up to the next.
struct SheetRow {
    /// Among the words.
    index: usize,
    value: u32,
    has_dot: bool,
    follows_prose: bool,
    /// The next word is on its line.
    is_followed: bool,
    /// The next word may be a move, or a variation stands in a move's place.
    heads_a_move: bool,
    heads_digits: bool,
    moves: u32,
}

/// The use of each of `words` that is a number, by its index. `first` is the move that is due at the start, if the
/// sheet's first number must be that.
pub fn uses(text: &str, words: &[SheetWord], first: Option<Due>) -> Vec<(usize, Use)> {
    let rows = rows(text, words);
    let last_move = words.iter().rposition(|word| word.look.is_plainly_play());
    let leading = words
        .iter()
        .take_while(|word| word.number.is_none())
        .filter(|it| it.counts_as_a_move())
        .count();
    // Twice the number that is due, and one more for Black's move.
    let mut due = first
        .map(|it| 2 * u64::from(it.number) + u64::from(it.side == Side::Black) + leading as u64);
    let mut last: Option<&SheetRow> = None;
    let mut uses = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let value = u64::from(row.value);
        let fits = due.is_none_or(|due| due / 2 == value);
        let is_whites = due.is_none_or(|due| due % 2 == 0);
        let next = rows.get(at + 1).filter(|next| next.moves > 0);
        let counts_on =
            row.moves >= 2 && next.is_some_and(|next| u64::from(next.value) == value + 1);
        let is_like_the_last =
            last.is_some_and(|last| !last.has_dot && last.value.abs_diff(row.value) <= NEAR);
        let numbers_a_move = match row.has_dot {
            true if row.moves > 0 || row.heads_a_move => fits || counts_on || !row.follows_prose,
            // Its moves are missing, or are misread as digits.
            true => fits && !row.follows_prose && (Some(row.index) < last_move || row.heads_digits),
            false if at > 0 && rows[at - 1].has_dot && rows[at - 1].heads_digits => false,
            false if !row.heads_a_move || !row.is_followed => {
                let is_a_row =
                    row.moves > 0 || (words[row.index].opens_line && Some(row.index) < last_move);
                is_a_row && fits && is_whites && !row.follows_prose && is_like_the_last
            }
            false => counts_on || (is_whites && (fits || (is_like_the_last && !row.follows_prose))),
        };
        let is_empty_row = Some(row.index) > last_move
            && !row.is_followed
            && (row.has_dot || words[row.index].opens_line)
            && last.is_some_and(|last| u64::from(last.value) + 1 == value);
        if numbers_a_move {
            due = Some(2 * value + u64::from(fits && !is_whites));
        }
        if numbers_a_move || is_empty_row {
            last = Some(row);
        }
        due = due.map(|due| due + u64::from(row.moves));
        let used = if numbers_a_move {
            Use::Numbering
        } else if is_empty_row {
            Use::EmptyRow
        } else {
            Use::Other
        };
        uses.push((row.index, used));
    }
    uses
}

fn rows(text: &str, words: &[SheetWord]) -> Vec<SheetRow> {
    let row = |(index, word): (usize, &SheetWord)| {
        let later = &words[index + 1..];
        let beside = later.iter().take_while(|it| it.number.is_none());
        let next = beside.clone().next();
        let has_dot = !text[word.span].ends_with(|c: char| c.is_ascii_digit());
        let heads_a_variation = has_dot
            && text[word.span.end()..].trim_start().starts_with('(')
            && next.is_none_or(|next| !next.is_outside);
        Some(SheetRow {
            index,
            value: word.number?,
            has_dot,
            follows_prose: word.follows_prose,
            is_followed: next.is_some_and(|next| !next.opens_line && next.look != Look::Result),
            heads_a_move: heads_a_variation || next.is_some_and(|next| next.counts_as_a_move()),
            heads_digits: later.first().is_some_and(|next| {
                next.look == Look::Number
                    && !next.opens_line
                    && !next.is_outside
                    && !text[next.span].ends_with('.')
            }),
            moves: beside.filter(|it| it.counts_as_a_move()).count() as u32,
        })
    };
    words.iter().enumerate().filter_map(row).collect()
}
