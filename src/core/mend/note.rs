//! Arbiter's own comments in a mended game.

use super::edit::Amendment;
use crate::core::{
    facts::{San, Statement, Typed, statements},
    pgn::{comment, tokens::TokenKind, written::Written},
    record::{Finding, Flaw},
    text,
};

/// A note begins with this, so that it can be told from the record's own comments when the game is accepted. It
/// has the form of `[%clk …]`, which viewers hide.
pub const NOTE_MARK: &str = "[%mended]";
/// The note of an error that is left begins with this instead.
pub const ERROR_MARK: &str = "[%unmended]";

statements! {
    pub enum Note {
        Doubt = "mend-doubt" { moves: Vec<San> },
        MayHaveStood = "mend-may-have-stood" { number: String, text: Typed },
        OnSheet = "mend-on-sheet" { sheet: i32, amendment: Amendment },
        GivenUp = "mend-given-up",
        NotMended = "mend-not-mended" { line: i32, flaw: Flaw },
        OtherTag = "mend-other-tag" { name: String, value: String },
    }
}

/// Words a note, in the reader's language.
pub type Say<'s> = &'s dyn Fn(&dyn Statement) -> String;

/// Whether the text of a comment is a note of either kind.
pub fn is_note(remark: &str) -> bool {
    [NOTE_MARK, ERROR_MARK].iter().any(|mark| text::trim(remark).starts_with(mark))
}

/// The errors that an earlier mending has noted in `record`. What it wrote is sound PGN, so nothing else shows them.
pub fn errors_left(record: &Written) -> Vec<Finding> {
    const MOST: usize = 10;
    let comments = record.main_line().filter(|token| token.kind == TokenKind::Comment);
    let notes = comments.filter(|token| {
        text::trim(comment::remark(&record.text[token.span])).starts_with(ERROR_MARK)
    });
    notes.take(MOST).map(|token| Finding::at(record, token.span, Flaw::ErrorLeft)).collect()
}
