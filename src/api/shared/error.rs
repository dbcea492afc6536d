//! Bad input: its stable name, its field and its message.

use std::{
    error::Error,
    fmt::{self, Display},
};

use prost::DecodeError;

use crate::{core::stop::Stopped, pb};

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
    /// The input was good, but the call was told to stop.
    Cancelled,
}

impl Cause {
    /// The stable names, in the order of the variants.
    pub const NAMES: [&str; 13] = [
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
        "CANCELLED",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// Why a request has no reply.
///
/// ```
/// use chess_arbiter::{Referee, pb};
///
/// let request = pb::CheckColorRequest { square: "z9".into(), ..Default::default() };
/// let error = Referee::new().check_color(&request).unwrap_err();
/// assert_eq!((error.reason(), error.field()), ("INVALID_SQUARE", "square"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadInput {
    pub(crate) cause: Cause,
    pub(crate) field: String,
    /// The message without the field.
    pub(crate) problem: String,
}

impl BadInput {
    #[cold]
    pub(crate) fn new(cause: Cause, field: impl Display, problem: impl Display) -> Self {
        Self { cause, field: field.to_string(), problem: problem.to_string() }
    }

    /// Bytes that are no message, so that no field is to blame.
    pub(crate) fn malformed(problem: impl Display) -> Self {
        Self::new(Cause::MalformedMessage, "", problem)
    }

    /// A stable name for the kind of fault, such as `INVALID_FEN`.
    pub fn reason(&self) -> &'static str {
        self.cause.name()
    }

    /// The path of the field that is to blame, such as `position.moves[3]`. It is empty if none is.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// What is wrong, in English, for a developer.
    pub fn message(&self) -> String {
        self.to_string()
    }
}

impl Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.field.as_str() {
            "" => f.write_str(&self.problem),
            field => write!(f, "{field}: {}", self.problem),
        }
    }
}

impl Error for BadInput {}

impl From<DecodeError> for BadInput {
    fn from(error: DecodeError) -> Self {
        Self::malformed(error)
    }
}

impl From<Stopped> for BadInput {
    fn from(Stopped: Stopped) -> Self {
        Self::new(Cause::Cancelled, "", "the call was told to stop")
    }
}

impl From<BadInput> for pb::RequestError {
    fn from(bad: BadInput) -> Self {
        // gRPC's codes.
        const CANCELLED: i32 = 1;
        const INVALID_ARGUMENT: i32 = 3;
        Self {
            code: if bad.cause == Cause::Cancelled { CANCELLED } else { INVALID_ARGUMENT },
            reason: bad.reason().into(),
            message: bad.message(),
            field: bad.field,
        }
    }
}
