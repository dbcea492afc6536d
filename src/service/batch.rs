//! Many moves in one call. Each item is decoded and judged alone, so a bad one fails only itself.

use std::{borrow::Cow, mem};

use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use prost::Message;
use tonic::{Status, Streaming};

use super::{
    Service,
    codec::Encoded,
    error::{self, BadInput, Cause, Halt},
    fields::Fields,
    metrics::Metrics,
    output::{self, Verdict},
    referee, wire,
    work::{Meter, Pause, Purpose, cost},
};
use crate::proto as pb;

/// What stock clients accept.
const MAX_REPLY_BYTES: usize = 4 << 20;

/// What a busy stream spends before it lets other calls have the thread.
const STREAM_TURN: usize = 3 * cost::INLINE;

type StreamRequest = Encoded<pb::StreamValidateMovesRequest>;
type StreamReply = Encoded<pb::StreamValidateMovesResponse>;

/// `MoveResult`. Nothing is written before a pause.
fn result(
    out: &mut Fields,
    request: Result<&[u8], BadInput>,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<(), Pause> {
    let reply = &mut |verdict: &Verdict| out.message(1, |out| output::verdict(out, verdict));
    let judged = request.map_err(Halt::from);
    let judged = judged.and_then(|request| referee::validate_move(request, metrics, meter, reply));
    if let Err(bad) = Halt::split(judged)? {
        out.prost(2, &metrics.reject_item(bad));
    }
    Ok(())
}

/// A batch, and how far it has got.
pub struct Batch {
    request: Encoded<pb::BatchValidateMovesRequest>,
    is_counted: bool,
    read_bytes: usize,
    judged: usize,
    reply: Fields,
}

impl Batch {
    pub fn new(request: Encoded<pb::BatchValidateMovesRequest>) -> Self {
        Self {
            request,
            is_counted: false,
            read_bytes: 0,
            judged: 0,
            reply: Fields::with_capacity(0),
        }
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
        while let Some(item) = wire::next_value(&mut rest, 1).transpose() {
            let item = match item {
                Ok(item) => item,
                Err(error) => return Ok(Err(metrics.reject(error.into()))),
            };
            let written = self.reply.len();
            meter.checkpoint(written)?;
            let judged = self.reply.message(1, |out| result(out, Ok(item), metrics, meter));
            judged.inspect_err(|Pause| self.reply.truncate(written))?;
            if self.reply.len() > MAX_REPLY_BYTES {
                return Ok(Err(error::reply_too_large(self.judged)));
            }
            (self.read_bytes, self.judged) = (request.len() - rest.len(), self.judged + 1);
        }
        Ok(Ok(mem::replace(&mut self.reply, Fields::with_capacity(0)).finish()))
    }
}

/// Reads a request only when the transport asks for the next reply, so a client that does not read
/// is held back by HTTP/2's flow control.
pub fn stream(
    service: Service,
    requests: Streaming<StreamRequest>,
) -> BoxStream<'static, Result<StreamReply, Status>> {
    let replies = stream::unfold(Box::new((service, requests, 0)), async |mut state| {
        let (service, requests, spent) = &mut *state;
        if *spent > STREAM_TURN {
            *spent = 0;
            tokio::task::yield_now().await;
        }
        let request = match requests.next().await? {
            Ok(request) => request,
            Err(status) => return Some((Err(status), state)),
        };
        let _held = service.hold(Purpose::StreamQueue, request.len());
        let metrics = service.metrics.clone();
        let judge =
            move |meter: &mut Meter| Ok((stream_item(&request, &metrics, meter)?, meter.spent()));
        let reply = service.caller.run(judge).await.map(|(reply, cost)| {
            *spent += cost;
            reply
        });
        Some((reply, state))
    });
    replies.boxed()
}

/// The move in a `StreamValidateMovesRequest`, still encoded.
fn open_envelope(envelope: &[u8]) -> Result<Cow<'_, [u8]>, BadInput> {
    let mut parts = wire::values(envelope, 2);
    let first = parts.next().ok_or_else(|| {
        BadInput::new(Cause::MissingField, "request", "missing; expected a ValidateMoveRequest")
    })??;
    // Protobuf merges a message that is sent in several parts, as if they were joined.
    parts.try_fold(Cow::Borrowed(first), |mut whole, part| {
        whole.to_mut().extend(part?);
        Ok(whole)
    })
}

fn stream_item(
    envelope: &StreamRequest,
    metrics: &Metrics,
    meter: &mut Meter,
) -> Result<StreamReply, Pause> {
    /// The envelope's first field alone.
    #[derive(Message)]
    struct Id {
        #[prost(string, tag = "1")]
        id: String,
    }
    // The move is paid for when it is decoded. Its envelope is only copied.
    meter.spend(envelope.len())?;
    let mut reply = Fields::with_capacity(256);
    let request = Id::decode(envelope.bytes()).map_err(BadInput::from).and_then(|Id { id }| {
        reply.text(1, &id);
        open_envelope(envelope.bytes())
    });
    reply.message(2, |out| match request {
        Ok(request) => result(out, Ok(&request), metrics, meter),
        Err(bad) => result(out, Err(bad), metrics, meter),
    })?;
    Ok(reply.finish())
}
