//! Dispatches an HTTP request to gRPC, gRPC-Web, Connect or a static page.

mod connect;
mod deadline;
mod dialect;
mod framing;
mod grpc;
mod grpc_web;
mod gzip;
mod inbox;
mod pages;
mod unary;

use std::sync::Arc;

use http::{Method, header::CONTENT_TYPE, request::Parts};
use tokio::time::timeout;

use self::dialect::Dialect;
use super::{
    call::CALL_BYTES,
    net::{
        exchange::{Download, Upload},
        transport::{Sink, Source},
    },
    router::{MethodKind, Session},
};
use crate::service::work::Purpose;

/// Answers a request on HTTP/2. Not an `async fn`, whose future would hold each argument twice.
#[allow(clippy::manual_async_fn)]
pub fn answer(
    session: Arc<Session>,
    mut head: Parts,
    mut upload: Upload,
    mut download: Download,
) -> impl Future<Output = ()> {
    async move {
        if head.method == Method::POST && is_grpc(&head) {
            grpc::answer(&session, &mut head, &mut upload, &mut download).await;
        } else {
            Box::pin(answer_plain(&session, &head, &mut upload, &mut download)).await;
            if !upload.has_ended() {
                // Dropping the unread body would reset the stream, and curl would then lose the error response.
                let _held = session.caller.account.charge(Purpose::Call, CALL_BYTES);
                let discarded = timeout(session.router.stall_timeout, upload.discard());
                Box::pin(discarded).await.unwrap_or(());
            }
        }
    }
}

/// Answers any request other than native gRPC: Connect, gRPC-Web or a page.
pub async fn answer_plain(
    session: &Session,
    head: &Parts,
    source: &mut impl Source,
    sink: &mut impl Sink,
) {
    let found = session.router.find(head.uri.path());
    let dialect = match head.method {
        Method::POST => Dialect::of(media_type(head)),
        Method::GET if found.is_ok() => connect::dialect_in_query(head),
        _ => None,
    };
    match (found, dialect) {
        (Ok(method), Some(dialect)) if method.kind == MethodKind::Unary => {
            unary::call(session, found, dialect, head, source, sink).await
        }
        (_, Some(dialect @ Dialect::GrpcWeb { .. })) => {
            unary::call(session, found, dialect, head, source, sink).await
        }
        _ => {
            unary::send_page(
                session,
                head,
                pages::page(&session.router, head, found.ok(), is_grpc(head)),
                sink,
            )
            .await
        }
    }
}

/// The content type without its parameters.
fn media_type(head: &Parts) -> &[u8] {
    let whole = head.headers.get(CONTENT_TYPE).map_or(&[][..], |value| value.as_bytes());
    whole.split(|&byte| byte == b';').next().unwrap_or(whole).trim_ascii()
}

fn is_grpc(head: &Parts) -> bool {
    let names: [&[u8]; 2] = [b"application/grpc", b"application/grpc+proto"];
    names.iter().any(|name| name.eq_ignore_ascii_case(media_type(head)))
}
