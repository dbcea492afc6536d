//! `BatchValidateMoves`. Each item is decoded and judged alone, so a bad one fails only itself.

use std::mem;

use super::{
    shared::{
        BadInput, Encoded, Halt, Meter, Output, Writes, cost,
        limits::{self, MAX_REPLY_BYTES, number::batch_validate_moves_request::REQUESTS},
        reply,
    },
    validate_move::{self, Judged},
};
use crate::proto as pb;

/// A batch, and how far it has got.
pub struct Batch {
    request: Encoded<pb::BatchValidateMovesRequest>,
    is_counted: bool,
    read_bytes: usize,
    judged: usize,
    reply: Output,
}

/// The reply has room for only the first `fitting` results.
pub struct ReplyTooLarge {
    pub fitting: usize,
}

impl Batch {
    pub fn new(request: Encoded<pb::BatchValidateMovesRequest>) -> Self {
        Self { request, is_counted: false, read_bytes: 0, judged: 0, reply: Output::default() }
    }

    /// `observe` is shown each item once.
    pub fn resume(
        &mut self,
        observe: impl Fn(Judged),
        meter: &mut Meter,
    ) -> Result<Result<Encoded<pb::BatchValidateMovesResponse>, ReplyTooLarge>, Halt> {
        let request = &self.request.0;
        if !self.is_counted {
            meter.spend(request.len() * cost::BYTE)?;
            limits::BATCH.enforce(request)?;
            self.is_counted = true;
        }
        let mut rest = &request[self.read_bytes..];
        while let Some(encoded) = limits::next_value(&mut rest, REQUESTS).map_err(BadInput::from)? {
            meter.checkpoint(self.reply.byte_count())?;
            let judged = validate_move::judge(encoded, meter);
            let item = validate_move::item(&judged)?;
            observe(item);
            reply::BatchValidateMovesResponse { results: [validate_move::result(item)] }
                .write(&mut self.reply);
            if self.reply.byte_count() > MAX_REPLY_BYTES {
                return Ok(Err(ReplyTooLarge { fitting: self.judged }));
            }
            (self.read_bytes, self.judged) = (request.len() - rest.len(), self.judged + 1);
        }
        Ok(Ok(mem::take(&mut self.reply).finish()))
    }
}
