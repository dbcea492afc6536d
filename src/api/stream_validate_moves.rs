//! `StreamValidateMoves`. Each item is decoded and judged alone, so a bad one fails only itself.

use std::borrow::Cow;

use super::{
    shared::{
        BadInput, Cause, Encoded, Meter, Pause, Writes,
        limits::{
            self,
            number::stream_validate_moves_request::{ID, REQUEST},
        },
        reply,
    },
    validate_move::{self, Judged},
};
use crate::proto as pb;

/// Answers one message of the stream. `observe` is shown its item once.
pub fn answer(
    envelope: &Encoded<pb::StreamValidateMovesRequest>,
    observe: impl Fn(Judged),
    meter: &mut Meter,
) -> Result<Encoded<pb::StreamValidateMovesResponse>, Pause> {
    // The move is paid for when it is decoded. Its envelope is only copied.
    meter.spend(envelope.0.len())?;
    let id = id(&envelope.0);
    let judged = match id.clone().and_then(|_| open_envelope(&envelope.0)) {
        Ok(request) => validate_move::judge(&request, meter),
        Err(bad) => Err(bad.into()),
    };
    let item = validate_move::item(&judged)?;
    observe(item);
    let result = Some(validate_move::result(item));
    Ok(reply::StreamValidateMovesResponse { id: id.ok(), result }.encoded())
}

/// The move in a `StreamValidateMovesRequest`, still encoded.
fn open_envelope(envelope: &[u8]) -> Result<Cow<'_, [u8]>, BadInput> {
    let mut parts = limits::values(envelope, REQUEST);
    let first = parts.next().ok_or_else(|| {
        BadInput::new(Cause::MissingField, "request", "missing; expected a ValidateMoveRequest")
    })??;
    // Protobuf merges a message that is sent in several parts, as if they were joined.
    parts.try_fold(Cow::Borrowed(first), |mut whole, part| {
        whole.to_mut().extend(part?);
        Ok(whole)
    })
}

fn id(envelope: &[u8]) -> Result<&str, BadInput> {
    let id = limits::values(envelope, ID).last().transpose()?.unwrap_or_default();
    str::from_utf8(id).map_err(|_| BadInput::malformed("the id is not UTF-8"))
}
