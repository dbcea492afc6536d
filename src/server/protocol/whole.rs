//! A call in Connect or gRPC-Web. Its request becomes one gRPC message for the same services.

use std::{future::poll_fn, pin::pin, task::Poll};

use bytes::Bytes;
use http::{
    HeaderValue, Request, Response,
    header::{CONTENT_LENGTH, CONTENT_TYPE},
    request::Parts,
};
use http_body_util::{BodyExt, Full};
use tokio::time::timeout;
use tonic::{Code, Status, body::Body};

use super::{connect, deadline, dialect::Dialect, framing, grpc_web};
use crate::{
    server::{
        call::Call,
        net::transport::{Sink, Source, gone},
        router::{Kind, Method, Session},
    },
    service::{MAX_REQUEST_BYTES, work::Purpose},
};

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
    let call = Call::begin(session, method, &head.headers, patience);
    let answered = async {
        if found.is_err() || method.kind != Kind::Unary {
            return Err(Status::unimplemented("no such unary method; streams need gRPC"));
        }
        let body = receive(&call, dialect, source).await?;
        let mut work = pin!(answer(&call, dialect, head, body));
        poll_fn(|cx| match work.as_mut().poll(cx) {
            Poll::Pending => sink.poll_cancelled(cx).map(|()| Err(gone())),
            done => done,
        })
        .await
    };
    let outcome = call.watch(pin!(answered)).await;
    let mut code = outcome.as_ref().map_or_else(Status::code, |_| Code::Ok);
    let mut response = match dialect {
        Dialect::Connect { .. } => {
            outcome.map_or_else(|status| connect::error(&status), Response::new)
        }
        Dialect::GrpcWeb { is_text } => Response::new(grpc_web::body(outcome, is_text)),
    };
    response
        .headers_mut()
        .entry(CONTENT_TYPE)
        .or_insert(HeaderValue::from_static(dialect.media_type()));
    let sent = async {
        start(session, head, response, sink)?;
        while !call.progress(|cx| sink.poll_advance(cx)).await? {}
        Ok(())
    };
    let sent = call.watch(pin!(sent)).await;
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
        let length = std::mem::take(page.body_mut()).len();
        page.headers_mut().insert(CONTENT_LENGTH, length.into());
    }
    let sent = async {
        start(session, head, page, sink)?;
        while !poll_fn(|cx| sink.poll_advance(cx)).await? {}
        Ok::<_, Status>(())
    };
    if timeout(session.router.stall_timeout, sent).await.is_err() {
        sink.abort(Code::DeadlineExceeded);
    }
}

fn start(
    session: &Session,
    head: &Parts,
    mut response: Response<Bytes>,
    sink: &mut impl Sink,
) -> Result<(), Status> {
    session.router.origins.allow(head, response.headers_mut());
    let charge = session.caller.account.charge(Purpose::Reply, response.body().len());
    sink.start(response, charge)
}

async fn receive(
    call: &Call<'_>,
    dialect: Dialect,
    source: &mut impl Source,
) -> Result<Vec<u8>, Status> {
    let most = match dialect {
        Dialect::Connect { .. } => MAX_REQUEST_BYTES,
        Dialect::GrpcWeb { is_text: false } => return framing::receive_one(call, source).await,
        Dialect::GrpcWeb { is_text: true } => MAX_REQUEST_BYTES / 3 * 4 + 12,
    };
    let account = &call.session.caller.account;
    let (mut body, mut held) = (Vec::new(), account.charge(Purpose::Request, 0));
    while let Some(chunk) = call.progress(|cx| source.poll_take(cx)).await? {
        if body.len() + chunk.len() > most {
            return Err(Status::out_of_range(format!(
                "the message is over the limit of {MAX_REQUEST_BYTES} bytes"
            )));
        }
        account.admit(body.len() + chunk.len())?;
        body.extend_from_slice(&chunk);
        held.resize(body.capacity());
    }
    Ok(body)
}

/// The reply's message, as `dialect` carries it.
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
            grpc_web::request(session, body, is_text)?
        }
    };
    (*request.uri_mut(), *request.body_mut()) =
        (head.uri.clone(), Body::new(Full::new(Bytes::from(message))));
    let Ok(response) = session.call(call.method, request).await;
    framing::check(session, response.headers())?;
    let collected = response.into_body().collect().await?;
    collected.trailers().map_or(Ok(()), |trailers| framing::check(session, trailers))?;
    let reply = collected.to_bytes();
    match dialect {
        Dialect::Connect { is_json } => {
            connect::reply(call, reply.slice(framing::PREFIX_BYTES..), is_json).await
        }
        Dialect::GrpcWeb { .. } => Ok(reply),
    }
}
