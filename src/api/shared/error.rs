//! Bad input: its stable name, its field and its message.

use std::fmt::Display;

use prost::DecodeError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissingField,
    ConflictingFields,
    InvalidEnum,
    InvalidSquare,
    InvalidBoard,
    InvalidFen,
    InvalidHistory,
    LimitExceeded,
    MalformedMessage,
    InvalidLanguage,
    InvalidTag,
    InvalidRecord,
}

impl Cause {
    /// The stable names, in the order of the variants.
    pub const NAMES: [&str; 12] = [
        "MISSING_FIELD",
        "CONFLICTING_FIELDS",
        "INVALID_ENUM",
        "INVALID_SQUARE",
        "INVALID_BOARD",
        "INVALID_FEN",
        "INVALID_HISTORY",
        "LIMIT_EXCEEDED",
        "MALFORMED_MESSAGE",
        "INVALID_LANGUAGE",
        "INVALID_TAG",
        "INVALID_RECORD",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct BadInput {
    pub cause: Cause,
    /// The path of the field that is to blame, or empty.
    pub field: String,
    pub problem: String,
}

impl BadInput {
    #[cold]
    pub fn new(cause: Cause, field: impl Display, problem: impl Display) -> Self {
        Self { cause, field: field.to_string(), problem: problem.to_string() }
    }

    /// Bytes that are no message, so that no field is to blame.
    pub fn malformed(problem: impl Display) -> Self {
        Self::new(Cause::MalformedMessage, "", problem)
    }

    pub fn message(&self) -> String {
        let Self { field, problem, .. } = self;
        if field.is_empty() { problem.clone() } else { format!("{field}: {problem}") }
    }
}

impl From<DecodeError> for BadInput {
    fn from(error: DecodeError) -> Self {
        Self::malformed(error)
    }
}
