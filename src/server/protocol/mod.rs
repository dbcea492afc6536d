//! What an HTTP request means: a gRPC call, or a plain request.

mod deadline;
mod framing;
mod grpc;
mod inbox;

use std::sync::Arc;

use http::{
    Method, Response, StatusCode,
    header::{CONTENT_TYPE, HeaderValue},
    request::Parts,
};

use super::{
    health,
    net::exchange::{Download, Upload},
    router::Session,
};
use crate::service::work::Purpose;

/// Not an `async fn`, whose future would hold each argument twice.
#[allow(clippy::manual_async_fn)]
pub fn answer(
    session: Arc<Session>,
    mut head: Parts,
    mut upload: Upload,
    mut download: Download,
) -> impl Future<Output = ()> {
    async move { dispatch(&session, &mut head, &mut upload, &mut download).await }
}

async fn dispatch(
    session: &Session,
    head: &mut Parts,
    upload: &mut Upload,
    download: &mut Download,
) {
    let content_type = head.headers.get(CONTENT_TYPE).map_or(&[][..], HeaderValue::as_bytes);
    let is_grpc =
        matches!(content_type.strip_prefix(b"application/grpc"), Some([] | [b'+' | b';', ..]));
    let (status, text) = match (&head.method, head.uri.path()) {
        (&Method::POST, _) if is_grpc => {
            return grpc::answer(session, head, upload, download).await;
        }
        (&Method::GET | &Method::HEAD, "/healthz") => {
            health::over_http(!session.router.unhealthy.is_cancelled())
        }
        (&Method::POST, _) => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "send application/grpc\n"),
        _ => (StatusCode::NOT_FOUND, "this port serves gRPC and /healthz\n"),
    };
    let mut response = Response::new(());
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("text/plain"));
    if head.method == Method::HEAD {
        download.send_head(response);
    } else if download.begin(response).is_ok() {
        download.queue(text.into(), session.account.charge(Purpose::Reply, text.len()));
        download.end(None);
    }
}
