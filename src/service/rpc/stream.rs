//! `StreamValidateMoves`. Each item is decoded and judged alone, so a bad one fails only itself.

use std::borrow::Cow;

use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use tonic::{Status, Streaming};

use super::validate_move;
use crate::{
    proto as pb,
    service::{
        codec::Encoded,
        context::Service,
        error::{BadInput, Cause},
        metrics::Metrics,
        wire::{
            self,
            number::stream_validate_moves_request::{ID, REQUEST},
        },
        work::{Meter, Pause, Purpose, cost},
        writer::{Output, Writes, reply},
    },
};

/// What a busy stream spends before it lets other calls have the thread.
const STREAM_TURN: usize = 3 * cost::INLINE;

type StreamRequest = Encoded<pb::StreamValidateMovesRequest>;
type StreamReply = Encoded<pb::StreamValidateMovesResponse>;

/// Reads a request only when the transport asks for the next reply, so a client that does not read
/// is held back by HTTP/2's flow control.
pub fn answer(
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
        let _held = service.hold(Purpose::StreamRequest, request.len());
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
    let mut parts = wire::values(envelope, REQUEST);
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
    // The move is paid for when it is decoded. Its envelope is only copied.
    meter.spend(envelope.len())?;
    let id = id(envelope.bytes());
    let request = id.clone().and_then(|_| open_envelope(envelope.bytes()));
    let (id, mut reply) = (id.ok(), Output::default());
    validate_move::judge_item(
        request.as_deref().map_err(BadInput::clone),
        metrics,
        meter,
        |judged| {
            reply::StreamValidateMovesResponse { id, result: Some(judged) }.write(&mut reply);
        },
    )?;
    Ok(reply.finish())
}

fn id(envelope: &[u8]) -> Result<&str, BadInput> {
    let id = wire::values(envelope, ID).last().transpose()?.unwrap_or_default();
    str::from_utf8(id).map_err(|_| BadInput::malformed("the id is not UTF-8"))
}
