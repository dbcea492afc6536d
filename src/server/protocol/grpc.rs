//! gRPC over HTTP/2.

use std::{future::poll_fn, mem, pin::pin, task::Context};

use bytes::Bytes;
use http::{HeaderMap, HeaderValue, Request, Response, header::CONTENT_TYPE, request::Parts};
use http_body_util::{BodyExt, Full};
use tokio::task::yield_now;
use tonic::{Code, Status, body::Body};

use super::{deadline, framing, gzip, inbox::Inbox};
use crate::{
    server::{
        call::Call,
        net::{
            exchange::{Download, Upload},
            transport::{Sink, Unsent},
        },
        observe::trace::System,
        router::{MethodKind, Session},
    },
    service::work::{Account, Purpose},
};

pub async fn answer(
    session: &Session,
    head: &mut Parts,
    upload: &mut Upload,
    download: &mut Download,
) {
    let found = session.router.find(head.uri.path());
    let (Ok(method) | Err(method)) = found;
    let call =
        Call::begin(session, method, System::Grpc, &head.headers, deadline::timeout(&head.headers));
    let work = async {
        if found.is_err() {
            Err(Status::unimplemented("no such method"))
        } else if method.kind == MethodKind::BidiStream {
            Box::pin(converse(&call, head, upload, download)).await
        } else {
            let mut message = framing::receive_one(session, upload).await?;
            if gzip::is_packed(&message) && gzip::is_declared(&head.headers) {
                message = download
                    .unless_cancelled(Box::pin(gzip::unpack_message(session, message)))
                    .await??;
            }
            relay(&call, head, message, download).await
        }
    };
    let outcome = call.watch(pin!(work)).await;
    call.finish(outcome.as_ref().map_or_else(Status::code, |()| Code::Ok));
    end(outcome, download);
}

/// Serves a bidirectional stream by calling tonic once per batch ("run") of requests. A single call
/// would keep buffers the size of its longest message for as long as the stream stayed open.
async fn converse(
    call: &Call<'_>,
    head: &mut Parts,
    upload: &mut Upload,
    download: &mut Download,
) -> Result<(), Status> {
    let account = &call.session.caller.account;
    let mut response = Response::new(());
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/grpc"));
    download.begin(response, None)?;
    let mut inbox = Inbox::new(upload, account);
    while let Some(run) = inbox.next_run().await? {
        let _held = account.charge(Purpose::StreamRequest, run.capacity());
        let answered = async {
            download.unless_cancelled(pin!(account.until(Account::has_room))).await?;
            match gzip::is_declared(&head.headers) {
                true => Box::pin(relay_packed(call, head, &run, download)).await,
                false => relay(call, &mut head.clone(), run, download).await,
            }
        };
        inbox.during(answered).await?;
    }
    Ok(())
}

/// Relays messages that may be packed, one at a time, since each may grow to a megabyte.
async fn relay_packed(
    call: &Call<'_>,
    head: &Parts,
    mut messages: &[u8],
    download: &mut Download,
) -> Result<(), Status> {
    while !messages.is_empty() {
        let length = framing::declared(messages)?.unwrap_or(usize::MAX).min(messages.len());
        let (message, rest) = messages.split_at(length);
        let unpacking = pin!(gzip::unpack_message(call.session, message.into()));
        let message = download.unless_cancelled(unpacking).await??;
        relay(call, &mut head.clone(), message, download).await?;
        messages = rest;
        yield_now().await;
    }
    Ok(())
}

/// Passes complete messages to the service, and forwards its replies to the client.
async fn relay(
    call: &Call<'_>,
    head: &mut Parts,
    messages: Vec<u8>,
    download: &mut Download,
) -> Result<(), Status> {
    let (session, is_unary) = (call.session, call.method.kind == MethodKind::Unary);
    // These blocks keep the request and response out of the future's state, which is copied when it is spawned.
    let replying = {
        let mut request = Request::new(Body::new(Full::new(Bytes::from(messages))));
        mem::swap(request.uri_mut(), &mut head.uri);
        mem::swap(request.headers_mut(), &mut head.headers);
        session.call(call.method, request)
    };
    let mut body = {
        let Ok(response) = download.unless_cancelled(replying).await?;
        let (head, body) = response.into_parts();
        framing::fail_on_status(session, &head.headers)?;
        if !download.has_begun() {
            download.begin(Response::from_parts(head, ()), None)?;
        }
        body
    };
    loop {
        let frame = download.unless_cancelled(body.frame()).await?.transpose()?;
        let bytes = match frame.map(|frame| frame.into_data()) {
            Some(Ok(bytes)) => bytes,
            Some(Err(end)) => {
                return end
                    .trailers_ref()
                    .map_or(Ok(()), |end| framing::fail_on_status(session, end));
            }
            None => return Ok(()),
        };
        let purpose = if is_unary { Purpose::Reply } else { Purpose::StreamReply };
        let charge = session.caller.account.charge(purpose, bytes.len());
        *download.unsent() = Unsent::new(bytes, charge);
        while !download.unsent().is_empty() {
            let step = |cx: &mut Context| download.poll_send(cx, false);
            if is_unary { session.progress(step).await? } else { poll_fn(step).await? }
        }
        // After a unary reply only tonic's OK trailers remain, and `end` sends its own.
        if is_unary {
            return Ok(());
        }
    }
}

fn end(outcome: Result<(), Status>, download: &mut Download) {
    let mut trailers = HeaderMap::new();
    match outcome {
        Ok(()) => drop(trailers.insert(Status::GRPC_STATUS, HeaderValue::from_static("0"))),
        Err(status) if !download.has_begun() => return download.send_head(status.into_http()),
        // During the drain a stream may finish its last reply. Any other error resets it, to free the memory.
        Err(status) if !download.unsent().is_empty() && status.code() != Code::Unavailable => {
            return download.abort(status.code());
        }
        Err(status) => status.add_header(&mut trailers).unwrap_or(()),
    }
    download.end(trailers);
}
