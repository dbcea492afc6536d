//! The one place where an error becomes a gRPC status with details.

use std::collections::HashMap;

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::api::shared::{BadInput, Cause};

const DOMAIN: &str = "arbiter";

pub fn of(bad: &BadInput) -> Status {
    if bad.cause == Cause::Cancelled {
        return Status::cancelled(bad.message());
    }
    let mut details = ErrorDetails::with_bad_request_violation(&bad.field, bad.message());
    details.set_error_info(bad.cause.name(), DOMAIN, HashMap::new());
    Status::with_error_details(Code::InvalidArgument, bad.message(), details)
}

/// A `RESOURCE_EXHAUSTED` status for temporary overload: the same request may succeed later.
pub fn overloaded(cause: &str) -> Status {
    exhausted("OVERLOADED", format!("{cause}; try again shortly"))
}

pub fn reply_too_large(advice: &str) -> Status {
    let message = format!("the reply would pass the limit of 4 MiB; {advice}");
    exhausted(Cause::LimitExceeded.name(), message)
}

fn exhausted(reason: &str, message: String) -> Status {
    let details = ErrorDetails::with_error_info(reason, DOMAIN, HashMap::new());
    Status::with_error_details(Code::ResourceExhausted, message, details)
}
