//! Arbiter's own comments in a mended game.

use super::edit::Amendment;
use crate::core::{
    facts::{San, Statement, Typed, statements},
    pgn::{comment, tokens::Token, written::Written},
    record::{Finding, Flaw},
};

/// Every note begins with a command of this name, in the form of `[%clk …]`, which viewers hide.
const COMMAND: &str = "%mended";

statements! {
    pub enum Note {
        Doubt = "mend-doubt" { moves: Vec<San> },
        MayHaveStood = "mend-may-have-stood" { number: String, text: Typed },
        SetAside = "mend-set-aside" { text: Typed, line: i32, column: i32 },
        AmongProse = "mend-among-prose" { text: Typed, line: i32, column: i32 },
        TwoMoves = "mend-two-moves" { text: Typed, line: i32, column: i32 },
        OnSheet = "mend-on-sheet" { sheet: i32, amendment: Amendment },
        GivenUp = "mend-given-up",
        NotMended = "mend-not-mended" { line: i32, flaw: Flaw },
        OtherTag = "mend-other-tag" { name: String, value: String },
    }
}

impl Note {
    /// Whether it says where on the sheet its word is.
    pub fn has_place(&self) -> bool {
        matches!(self, Self::SetAside { .. } | Self::AmongProse { .. } | Self::TwoMoves { .. })
    }
}

/// Words a note, in the reader's language.
pub type Say<'s> = &'s dyn Fn(&dyn Statement) -> String;

/// A note that accepting will drop. Its command has a checksum, so that a person's words or moves are never dropped
/// with it. Only letters and digits count, since a writer may change spaces and braces.
pub fn sealed(text: &str) -> String {
    let symbols = text.chars().filter(|c| c.is_alphanumeric());
    let sum = symbols.fold(0_u16, |sum, c| sum.wrapping_mul(31).wrapping_add(c as u16));
    format!("[{COMMAND} {sum:04x}] {text}")
}

/// A note that only a person may drop.
pub fn of_error(text: &str) -> String {
    format!("[{COMMAND} error] {text}")
}

/// Whether the text of a comment is a sealed note, as it was written.
pub fn is_sealed(remark: &str) -> bool {
    let after_command = remark.split_once(']').filter(|(command, _)| is_in(command));
    after_command.is_some_and(|(_, text)| comment::words(&sealed(text)).eq(comment::words(remark)))
}

/// Whether `text` has a note in it, in whatever state.
pub fn is_in(text: &str) -> bool {
    text.contains(COMMAND)
}

/// An error for each note of `record` that is not sealed. What mending writes is sound PGN, so nothing else shows
/// the errors that it left.
pub fn unsealed(record: &Written) -> Vec<Finding> {
    const MOST: usize = 10;
    let is_unsealed = |token: &&Token| {
        let text = &record.text[token.span];
        is_in(text) && !is_sealed(comment::remark(text))
    };
    let notes = record.tokens.iter().filter(is_unsealed).take(MOST);
    notes.map(|token| Finding::at(record, token.span, Flaw::NoteLeft)).collect()
}
