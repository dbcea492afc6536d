//! Judges the moves of a batch or stream.
//!
//! An item is decoded, judged and encoded by itself. So a bad one fails only itself, a batch can pause between
//! two, and its replies are never all in memory as structs.

use std::{borrow::Cow, mem};

use super::{
    estimate::{self, Estimate},
    metrics::Metrics,
    wire::{self, Encoded, MAX_REPLY_BYTES},
    work::{Halt, Meter, Pause, cost},
};
use crate::{
    api::{
        BadInput, Referee,
        shared::{Cause, limits},
    },
    core::stop::Stop,
    pb,
};

// The numbers of the fields that hold the items.
const BATCH_REQUESTS: u32 = 1;
const BATCH_RESULTS: u32 = 1;
const STREAM_ID: u32 = 1;
const STREAM_REQUEST: u32 = 2;
const STREAM_RESULT: u32 = 2;
const RESULT_RESPONSE: u32 = 1;
const RESULT_ERROR: u32 = 2;

/// Judges an encoded `ValidateMoveRequest`, and adds its `MoveResult` to `reply` as the field `number`.
fn answer(
    item: &[u8],
    number: u32,
    reply: &mut Vec<u8>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<(), Pause> {
    meter.spend(item.len() * cost::BYTE)?;
    // Matching by reference spares the copying of these large messages.
    match &wire::decode::<pb::ValidateMoveRequest>(item) {
        Ok(request) => {
            meter.spend(request.cost())?;
            let counter = Stop::never();
            match &Referee::validate_counted(request, &counter) {
                Ok(verdict) => {
                    meter.owe(estimate::analysis(request, counter.steps()));
                    metrics.count_verdict(verdict);
                    wire::append_within(number, RESULT_RESPONSE, verdict, reply);
                }
                Err(bad) => refuse(bad, number, reply, metrics),
            }
        }
        Err(bad) => refuse(bad, number, reply, metrics),
    }
    Ok(())
}

fn refuse(bad: &BadInput, number: u32, reply: &mut Vec<u8>, metrics: &Metrics) {
    metrics.count_bad_input(bad);
    wire::append_within(number, RESULT_ERROR, &pb::RequestError::from(bad.clone()), reply);
}

/// A batch, and how far it has got.
pub struct Batch {
    request: Encoded<pb::BatchValidateMovesRequest>,
    /// The bytes of the request that have been answered.
    answered: usize,
    reply: Vec<u8>,
}

impl Batch {
    pub fn new(request: Encoded<pb::BatchValidateMovesRequest>) -> Self {
        Self { request, answered: 0, reply: Vec::new() }
    }

    pub fn resume(
        &mut self,
        metrics: &Metrics,
        meter: &mut Meter,
    ) -> Result<Encoded<pb::BatchValidateMovesResponse>, Halt> {
        let request = &self.request.bytes;
        if self.answered == 0 {
            meter.spend(request.len() * cost::BYTE)?;
            limits::REQUESTS.check(wire::values(request, BATCH_REQUESTS).flatten().count())?;
            // A verdict is about twice as long as its request.
            self.reply.reserve((2 * request.len()).min(64 << 10));
        }
        let mut rest = &request[self.answered..];
        // A reply that is too large will be refused, so there is no use in going on with it.
        while self.reply.len() <= MAX_REPLY_BYTES
            && let Some(item) =
                wire::next_value(&mut rest, BATCH_REQUESTS).map_err(BadInput::from)?
        {
            answer(item, BATCH_RESULTS, &mut self.reply, metrics, meter)?;
            self.answered = request.len() - rest.len();
            meter.checkpoint(self.reply.len())?;
        }
        Ok(mem::take(&mut self.reply).into())
    }
}

/// Answers one message of a stream.
pub fn answer_in_stream(
    message: &Encoded<pb::StreamValidateMovesRequest>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<Encoded<pb::StreamValidateMovesResponse>, Pause> {
    // The move is paid for when it is decoded. The rest is only copied.
    meter.spend(message.bytes.len())?;
    let id = stream_id(&message.bytes);
    let mut reply = Vec::with_capacity(256);
    if let Some(id) = id.as_ref().ok().filter(|id| !id.is_empty()) {
        wire::begin_field(STREAM_ID, id.len(), &mut reply);
        reply.extend_from_slice(id.as_bytes());
    }
    match id.and_then(|_| stream_item(&message.bytes)) {
        Ok(item) => answer(&item, STREAM_RESULT, &mut reply, metrics, meter)?,
        Err(bad) => refuse(&bad, STREAM_RESULT, &mut reply, metrics),
    }
    Ok(reply.into())
}

fn stream_id(message: &[u8]) -> Result<&str, BadInput> {
    let id = wire::values(message, STREAM_ID).last().transpose()?.unwrap_or_default();
    str::from_utf8(id).map_err(|_| BadInput::malformed("the id is not UTF-8"))
}

fn stream_item(message: &[u8]) -> Result<Cow<'_, [u8]>, BadInput> {
    let mut parts = wire::values(message, STREAM_REQUEST);
    let first = parts.next().ok_or_else(|| {
        BadInput::new(Cause::MissingField, "request", "missing; expected a ValidateMoveRequest")
    })??;
    // Protobuf merges a message that is sent in several parts, as if they were joined.
    parts.try_fold(Cow::Borrowed(first), |mut whole, part| {
        whole.to_mut().extend(part?);
        Ok(whole)
    })
}
