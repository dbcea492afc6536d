//! Judges the moves of a batch or stream.
//!
//! An item is decoded, judged and encoded by itself. So a bad one fails only itself, a batch can pause between
//! two, and its replies are never all in memory as structs.

use std::{collections::VecDeque, mem};

use prost::Message;

use super::{
    estimate::Estimate,
    metrics::Metrics,
    wire::{Encoded, MAX_REPLY_BYTES},
    work::{Halt, Meter, Pause, cost},
};
use crate::{
    api::{
        BadInput, Referee,
        batch_validate_moves::move_result,
        shared::{Cause, limits},
    },
    pb,
};

/// `BatchValidateMovesRequest`, with its items still encoded.
#[derive(Message)]
struct BatchEnvelope {
    #[prost(bytes = "vec", repeated, tag = "1")]
    requests: Vec<Vec<u8>>,
}

/// `StreamValidateMovesRequest`, with its item still encoded.
#[derive(Message)]
struct StreamEnvelope {
    #[prost(string, tag = "1")]
    id: String,
    /// Protobuf merges a message that is sent in several parts, as if they were joined.
    #[prost(bytes = "vec", repeated, tag = "2")]
    request: Vec<Vec<u8>>,
}

fn judge_item(
    item: &Encoded<pb::ValidateMoveRequest>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<pb::MoveResult, Pause> {
    let judged = match Halt::split(item.decode(meter))? {
        Ok(request) => {
            meter.spend(request.cost())?;
            Referee::new().validate_move(&request)
        }
        Err(bad) => Err(bad),
    };
    match &judged {
        Ok(response) => metrics.count_verdict(response),
        Err(bad) => metrics.count_bad_input(bad),
    }
    Ok(move_result(judged))
}

/// A batch, and how far it has got.
pub struct Batch {
    /// `None` once it has been split into items.
    request: Option<Encoded<pb::BatchValidateMovesRequest>>,
    waiting: VecDeque<Encoded<pb::ValidateMoveRequest>>,
    judged: usize,
    reply: Vec<u8>,
}

/// The reply has room for only the first `fitting` results.
pub struct BatchTooLarge {
    pub fitting: usize,
}

impl Batch {
    pub fn new(request: Encoded<pb::BatchValidateMovesRequest>) -> Self {
        Self { request: Some(request), waiting: VecDeque::new(), judged: 0, reply: Vec::new() }
    }

    pub fn resume(
        &mut self,
        metrics: &Metrics,
        meter: &mut Meter,
    ) -> Result<Result<Encoded<pb::BatchValidateMovesResponse>, BatchTooLarge>, Halt> {
        if let Some(request) = &self.request {
            meter.spend(request.bytes.len() * cost::BYTE)?;
            request.count_lists()?;
            let envelope = BatchEnvelope::decode(&*request.bytes).map_err(BadInput::from)?;
            limits::REQUESTS.check(envelope.requests.len())?;
            self.waiting = envelope.requests.into_iter().map(Encoded::from).collect();
            self.request = None;
        }
        while let Some(item) = self.waiting.front() {
            meter.checkpoint(self.reply.len())?;
            let result = judge_item(item, metrics, meter)?;
            // This adds an entry to `results`, which is field 1.
            prost::encoding::message::encode(1, &result, &mut self.reply);
            if self.reply.len() > MAX_REPLY_BYTES {
                return Ok(Err(BatchTooLarge { fitting: self.judged }));
            }
            self.waiting.pop_front();
            self.judged += 1;
        }
        Ok(Ok(mem::take(&mut self.reply).into()))
    }
}

/// Answers one message of a stream.
pub fn answer_in_stream(
    message: &Encoded<pb::StreamValidateMovesRequest>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<Encoded<pb::StreamValidateMovesResponse>, Pause> {
    // The move is paid for when it is decoded. Its envelope is only copied.
    meter.spend(message.bytes.len())?;
    let mut envelope = StreamEnvelope::default();
    let item = envelope.merge(&*message.bytes).map_err(BadInput::from).and_then(|()| {
        let missing = "missing; expected a ValidateMoveRequest";
        let joined = envelope.request.drain(..).reduce(|mut whole, part| {
            whole.extend(part);
            whole
        });
        joined.ok_or_else(|| BadInput::new(Cause::MissingField, "request", missing))
    });
    let result = match item {
        Ok(item) => judge_item(&item.into(), metrics, meter)?,
        Err(bad) => {
            metrics.count_bad_input(&bad);
            move_result(Err(bad))
        }
    };
    Ok(Encoded::of(&pb::StreamValidateMovesResponse { id: envelope.id, result: Some(result) }))
}
