//! `BatchValidateMoves`. Each item is decoded and judged alone, so a bad one fails only itself.

use std::mem;

use tonic::Status;

use super::validate_move;
use crate::{
    proto as pb,
    service::{
        codec::Encoded,
        error::{self, MAX_REPLY_BYTES},
        metrics::Metrics,
        wire,
        work::{Meter, Pause, cost},
        writer::{Output, Writes, reply},
    },
};

/// A batch, and how far it has got.
pub struct Batch {
    request: Encoded<pb::BatchValidateMovesRequest>,
    is_counted: bool,
    read_bytes: usize,
    judged: usize,
    reply: Output,
}

impl Batch {
    pub fn new(request: Encoded<pb::BatchValidateMovesRequest>) -> Self {
        Self { request, is_counted: false, read_bytes: 0, judged: 0, reply: Output::default() }
    }

    pub fn resume(
        &mut self,
        metrics: &Metrics,
        meter: &mut Meter,
    ) -> Result<Result<Encoded<pb::BatchValidateMovesResponse>, Status>, Pause> {
        let request = self.request.bytes();
        if !self.is_counted {
            meter.spend(request.len() * cost::BYTE)?;
            if let Err(bad) = wire::BATCH.check(request) {
                return Ok(Err(metrics.reject(bad)));
            }
            self.is_counted = true;
        }
        let mut rest = &request[self.read_bytes..];
        while let Some(item) =
            wire::next_value(&mut rest, wire::number::batch_validate_moves_request::REQUESTS)
                .transpose()
        {
            let item = match item {
                Ok(item) => item,
                Err(error) => return Ok(Err(metrics.reject(error.into()))),
            };
            meter.checkpoint(self.reply.len())?;
            validate_move::judge_item(Ok(item), metrics, meter, |judged| {
                reply::BatchValidateMovesResponse { results: [judged] }.write(&mut self.reply);
            })?;
            if self.reply.len() > MAX_REPLY_BYTES {
                return Ok(Err(error::reply_too_large(self.judged)));
            }
            (self.read_bytes, self.judged) = (request.len() - rest.len(), self.judged + 1);
        }
        Ok(Ok(mem::take(&mut self.reply).finish()))
    }
}
