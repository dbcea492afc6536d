//! How a command ends.

use std::fmt::Display;

/// What a command prints, and whether its answer is yes.
pub struct Printout {
    pub text: String,
    pub is_yes: bool,
}

/// A command that could not answer: one line for standard error, and the exit status.
pub struct Failure {
    pub message: String,
    pub status: u8,
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self { message: message.to_string(), status: 2 }
    }

    pub fn failed(message: impl Display) -> Self {
        Self { message: message.to_string(), status: 1 }
    }
}
