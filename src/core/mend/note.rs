//! Arbiter's own comments in a mended game.

use super::edit::Amendment;
use crate::core::{
    facts::{San, Statement, Typed, statements},
    record::Flaw,
};

/// Each note begins with this, so that it can be told from the record's own comments when the game is accepted. It
/// has the form of `[%clk …]`, which viewers hide.
pub const NOTE_MARK: &str = "[%mended]";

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
