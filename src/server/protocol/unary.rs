//! Unary calls over Connect or gRPC-Web. The request is converted to one gRPC message and passed to the gRPC service.

use std::{future::poll_fn, mem, pin::pin, task::Poll};

use bytes::Bytes;
use http::{
    HeaderValue, Request, Response,
    header::{CONTENT_LENGTH, CONTENT_TYPE},
    request::Parts,
};
use http_body_util::{BodyExt, Full};
use tokio::task::yield_now;
use tonic::{Code, Status, body::Body};

use super::{connect, deadline, dialect::Dialect, framing, grpc_web, gzip};
use crate::{
    json,
    server::{
        call::Call,
        net::transport::{Sink, Source, Unsent, gone},
        observe::trace::System,
        router::{Method, MethodKind, Session},
    },
    service::wire::MAX_REQUEST_BYTES,
    service::work::Purpose,
};

/// A response's body.
enum Content {
    Whole(Bytes),
    /// Converted as the client reads it, so that a JSON reply holds about as much memory as a protobuf one.
    Json(json::JsonWriter),
}

impl Content {
    /// The next piece, and whether it is the last.
    fn next_piece(&mut self) -> (Bytes, bool) {
        match self {
            Self::Whole(bytes) => (mem::take(bytes), true),
            Self::Json(writer) => writer.next_piece(),
        }
    }
}

pub async fn call(
    session: &Session,
    found: Result<&Method, &Method>,
    dialect: Dialect,
    head: &Parts,
    source: &mut impl Source,
    sink: &mut impl Sink,
) {
    let (Ok(method) | Err(method)) = found;
    let patience = connect::timeout(&head.headers).or_else(|| deadline::timeout(&head.headers));
    let system = match dialect {
        Dialect::Connect { .. } => System::Connect,
        Dialect::GrpcWeb { .. } => System::Grpc,
    };
    let call = Call::begin(session, method, system, &head.headers, patience);
    let answered = async {
        if found.is_err() || method.kind != MethodKind::Unary {
            return Err(Status::unimplemented("no such unary method; streams need gRPC"));
        }
        let body = receive(session, dialect, head, source).await?;
        let mut work = pin!(answer(&call, dialect, head, body));
        poll_fn(|cx| match work.as_mut().poll(cx) {
            Poll::Pending => sink.poll_cancelled(cx).map(|()| Err(gone())),
            done => done,
        })
        .await
    };
    let outcome = call.watch(pin!(answered)).await;
    let mut code = outcome.as_ref().map_or_else(Status::code, |_| Code::Ok);
    let mut response = match (dialect, outcome) {
        (Dialect::GrpcWeb { is_text }, outcome) => {
            Response::new(Content::Whole(grpc_web::body(outcome, is_text)))
        }
        (Dialect::Connect { .. }, Err(status)) => connect::error(&status).map(Content::Whole),
        (Dialect::Connect { is_json }, Ok(reply)) => {
            let message = reply.slice(framing::PREFIX_BYTES..);
            Response::new(match &method.messages {
                Some((_, kind)) if is_json => {
                    Content::Json(json::JsonWriter::new(kind.clone(), message))
                }
                _ => Content::Whole(message),
            })
        }
    };
    response
        .headers_mut()
        .entry(CONTENT_TYPE)
        .or_insert(HeaderValue::from_static(dialect.media_type()));
    let sent = call.watch(pin!(send(session, head, response, sink))).await;
    if let Err(status) = sent {
        sink.abort(status.code());
        code = if code == Code::Ok { status.code() } else { code };
    }
    call.finish(code);
}

pub async fn send_page(
    session: &Session,
    head: &Parts,
    mut page: Response<Bytes>,
    sink: &mut impl Sink,
) {
    if head.method == http::Method::HEAD {
        let length = mem::take(page.body_mut()).len();
        page.headers_mut().insert(CONTENT_LENGTH, length.into());
    }
    if let Err(status) = send(session, head, page.map(Content::Whole), sink).await {
        sink.abort(status.code());
    }
}

async fn send(
    session: &Session,
    request: &Parts,
    response: Response<Content>,
    sink: &mut impl Sink,
) -> Result<(), Status> {
    let ((mut head, mut content), account) = (response.into_parts(), &session.caller.account);
    session.router.origins.allow(request, &mut head.headers);
    let _held = match &content {
        Content::Json(writer) => Some(account.charge(Purpose::Reply, writer.held_bytes())),
        Content::Whole(_) => None,
    };
    let (mut piece, mut is_last) = content.next_piece();
    sink.begin(Response::from_parts(head, ()), is_last.then_some(piece.len()))?;
    loop {
        let charge = account.charge(Purpose::Reply, piece.len());
        *sink.unsent() = Unsent::new(piece, charge);
        while !sink.unsent().is_empty() {
            session.progress(|cx| sink.poll_send(cx, is_last)).await?;
        }
        if is_last {
            return Ok(());
        }
        yield_now().await;
        (piece, is_last) = content.next_piece();
    }
}

async fn receive(
    session: &Session,
    dialect: Dialect,
    head: &Parts,
    source: &mut impl Source,
) -> Result<Vec<u8>, Status> {
    let most = match dialect {
        Dialect::Connect { .. } => MAX_REQUEST_BYTES,
        Dialect::GrpcWeb { is_text: false } => return framing::receive_one(session, source).await,
        Dialect::GrpcWeb { is_text: true } => MAX_REQUEST_BYTES / 3 * 4 + 12,
    };
    let account = &session.caller.account;
    let (mut body, mut held) = (Vec::new(), account.charge(Purpose::Request, 0));
    let mut make_room = |body: &mut Vec<u8>, length: usize| {
        if length > most {
            let limit = format!("the message is over the limit of {MAX_REQUEST_BYTES} bytes");
            return Err(Status::out_of_range(limit));
        } else if length > body.capacity() {
            held.resize(0);
            account.admit(length)?;
            body.reserve(length - body.len());
            held.resize(body.capacity());
        }
        Ok(())
    };
    // Check the declared length before the first read, so that a refused client is not sent `100 Continue`.
    let declared = head.headers.get(CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    make_room(&mut body, declared.unwrap_or(0))?;
    while let Some(chunk) = session.progress(|cx| source.poll_take(cx)).await? {
        let length = body.len() + chunk.len();
        make_room(&mut body, length)?;
        body.extend_from_slice(&chunk);
    }
    Ok(body)
}

/// Calls the service, and returns the reply message with its gRPC prefix.
async fn answer(
    call: &Call<'_>,
    dialect: Dialect,
    head: &Parts,
    body: Vec<u8>,
) -> Result<Bytes, Status> {
    let session = call.session;
    let mut request = Request::new(Body::empty());
    let message = match dialect {
        Dialect::Connect { is_json } => {
            framing::prefixed(&connect::request(call, head, body, is_json).await?)
        }
        Dialect::GrpcWeb { is_text } => {
            request.headers_mut().extend(
                head.headers
                    .get("grpc-encoding")
                    .map(|it| (http::HeaderName::from_static("grpc-encoding"), it.clone())),
            );
            let message = grpc_web::request(session, body, is_text)?;
            match gzip::is_declared(&head.headers) {
                true => gzip::unpack_message(session, message).await?,
                false => message,
            }
        }
    };
    (*request.uri_mut(), *request.body_mut()) =
        (head.uri.clone(), Body::new(Full::new(Bytes::from(message))));
    let Ok(response) = session.call(call.method, request).await;
    framing::fail_on_status(session, response.headers())?;
    let collected = response.into_body().collect().await?;
    collected.trailers().map_or(Ok(()), |trailers| framing::fail_on_status(session, trailers))?;
    Ok(collected.to_bytes())
}
