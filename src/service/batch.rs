//! Many moves in one call. Each item is decoded and judged alone, so a bad one fails only itself.

use std::{
    borrow::Cow,
    sync::atomic::{AtomicBool, Ordering},
};

use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use prost::Message;
use tonic::{Status, Streaming};

use super::{
    INLINE_BYTES, Service,
    codec::Encoded,
    error::{self, BadInput, Cause},
    fields::Fields,
    metrics::Metrics,
    output::{self, Verdict},
    referee, wire,
};
use crate::proto as pb;

/// What stock clients accept.
const MAX_REPLY_BYTES: usize = 4 << 20;

/// The bytes that a busy stream reads and writes before it lets other calls have the thread.
const STREAM_TURN_BYTES: usize = 48 << 10;

type Batch = Encoded<pb::BatchValidateMovesRequest>;
type StreamRequest = Encoded<pb::StreamValidateMovesRequest>;
type StreamReply = Encoded<pb::StreamValidateMovesResponse>;

/// `MoveResult`
fn result(out: &mut Fields, request: Result<&[u8], BadInput>, metrics: &Metrics) {
    let reply = &mut |verdict: &Verdict| out.message(1, |out| output::verdict(out, verdict));
    if let Err(bad) = request.and_then(|request| referee::validate_move(request, metrics, reply)) {
        out.prost(2, &metrics.reject_item(bad));
    }
}

/// A batch's size in bytes, counting a tiny item as a usual one, which is as much work.
pub fn weight(batch: &Batch) -> usize {
    match batch.len() {
        small @ ..=INLINE_BYTES => small.max(64 * wire::count(batch.bytes(), &[1])),
        large => large,
    }
}

pub fn batch(
    batch: &Batch,
    metrics: &Metrics,
    stop: &AtomicBool,
) -> Result<Encoded<pb::BatchValidateMovesResponse>, Status> {
    let reject = |bad| metrics.reject(bad);
    wire::BATCH.check(batch.bytes()).map_err(reject)?;
    let mut reply = Fields::with_capacity((2 * batch.len()).min(128 << 10));
    for (index, item) in wire::values(batch.bytes(), 1).enumerate() {
        if stop.load(Ordering::Relaxed) {
            return Err(Status::cancelled("the caller has gone"));
        }
        let item = item.map_err(|error| reject(error.into()))?;
        reply.message(1, |out| result(out, Ok(item), metrics));
        if reply.len() > MAX_REPLY_BYTES {
            return Err(error::reply_too_large(index));
        }
    }
    Ok(reply.finish())
}

/// Reads a request only when the transport asks for the next reply, so a client that does not read
/// is held back by HTTP/2's flow control.
pub fn stream(
    service: Service,
    requests: Streaming<StreamRequest>,
) -> BoxStream<'static, Result<StreamReply, Status>> {
    let replies = stream::unfold(Box::new((service, requests, 0)), async |mut state| {
        let (service, requests, spent) = &mut *state;
        if *spent > STREAM_TURN_BYTES {
            *spent = 0;
            tokio::task::yield_now().await;
        }
        let reply = match requests.next().await? {
            Ok(request) if request.len() <= INLINE_BYTES => {
                let reply = stream_item(&request, &service.metrics);
                *spent += request.len() + reply.len();
                Ok(reply)
            }
            // It waits for a thread however long the queue is: refusing would end the stream.
            Ok(request) => {
                let metrics = service.metrics.clone();
                Box::pin(service.bulk.run(move |_| stream_item(&request, &metrics))).await
            }
            Err(status) => Err(status),
        };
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

fn stream_item(envelope: &StreamRequest, metrics: &Metrics) -> StreamReply {
    /// The envelope's first field alone.
    #[derive(Message)]
    struct Id {
        #[prost(string, tag = "1")]
        id: String,
    }
    let mut reply = Fields::with_capacity(256);
    let request = Id::decode(envelope.bytes()).map_err(BadInput::from).and_then(|Id { id }| {
        reply.text(1, &id);
        open_envelope(envelope.bytes())
    });
    reply.message(2, |out| match request {
        Ok(request) => result(out, Ok(&request), metrics),
        Err(bad) => result(out, Err(bad), metrics),
    });
    reply.finish()
}
