//! Bad input, and the one place where it becomes a status or a batch item's error.

use std::{collections::HashMap, fmt::Display};

use prost::DecodeError;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::proto as pb;

/// What stock clients accept.
pub const MAX_REPLY_BYTES: usize = 4 << 20;

const DOMAIN: &str = "arbiter";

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
}

impl Cause {
    /// The stable names, in the order of the variants.
    pub const NAMES: [&str; 11] = [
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
    ];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct BadInput {
    pub cause: Cause,
    field: String,
    message: String,
}

impl BadInput {
    #[cold]
    pub fn new(cause: Cause, field: impl Display, problem: impl Display) -> Self {
        Self { cause, field: field.to_string(), message: format!("{field}: {problem}") }
    }

    /// Bytes that are no message, so that no field is to blame.
    pub fn malformed(problem: impl Display) -> Self {
        Self { cause: Cause::MalformedMessage, field: String::new(), message: problem.to_string() }
    }
}

impl From<DecodeError> for BadInput {
    fn from(error: DecodeError) -> Self {
        Self::malformed(error)
    }
}

impl From<BadInput> for Status {
    fn from(BadInput { cause, field, message }: BadInput) -> Self {
        let mut details = ErrorDetails::with_bad_request_violation(field, &message);
        details.set_error_info(cause.name(), DOMAIN, HashMap::new());
        Status::with_error_details(Code::InvalidArgument, message, details)
    }
}

impl From<BadInput> for pb::RequestError {
    fn from(BadInput { cause, field, message }: BadInput) -> Self {
        Self { code: Code::InvalidArgument.into(), reason: cause.name().into(), field, message }
    }
}

/// The same request may succeed later.
pub fn overloaded(cause: &str) -> Status {
    exhausted("OVERLOADED", format!("{cause}; try again shortly"))
}

pub fn reply_too_large(fitting: usize) -> Status {
    let message =
        format!("the reply would pass the limit of 4 MiB after {fitting} results; split the batch");
    exhausted(Cause::LimitExceeded.name(), message)
}

fn exhausted(reason: &str, message: String) -> Status {
    let details = ErrorDetails::with_error_info(reason, DOMAIN, HashMap::new());
    Status::with_error_details(Code::ResourceExhausted, message, details)
}
