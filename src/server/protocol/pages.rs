//! Responses to requests that are not RPCs: the playground, `/healthz`, or an error that says what to send.

use bytes::Bytes;
use http::{Method, Response, StatusCode, header, request::Parts};

use crate::server::{
    health,
    router::{self, MethodKind, Router},
};

const FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/playground.rs"));

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const PLAIN: &str = "text/plain; charset=utf-8";

/// Builds the response to a request that is not an RPC. `method` is the RPC that the path names, if any.
pub fn page(
    router: &Router,
    head: &Parts,
    method: Option<&router::Method>,
    is_grpc: bool,
) -> Response<Bytes> {
    let name = head
        .uri
        .path()
        .strip_prefix('/')
        .map(|name| if name.is_empty() { "index.html" } else { name });
    let file = FILES.iter().find(|file| router.has_playground && Some(file.0) == name);
    let (is_health, is_read) =
        (name == Some("healthz"), matches!(head.method, Method::GET | Method::HEAD));
    let (status, text) = match (method.map(|method| method.kind), &head.method) {
        (_, &Method::OPTIONS) => (StatusCode::NO_CONTENT, ""),
        (_, &Method::POST) if is_grpc => (
            StatusCode::HTTP_VERSION_NOT_SUPPORTED,
            "gRPC needs HTTP/2; over HTTP/1.1, send application/json\n",
        ),
        (None, _) if is_read && let Some(&(name, bytes)) = file => {
            return response(StatusCode::OK, media_type(name), bytes);
        }
        (None, _) if is_read && is_health => health::over_http(!router.unhealthy.is_cancelled()),
        (None, _) if is_health || file.is_some() => (StatusCode::METHOD_NOT_ALLOWED, "send GET\n"),
        (None, _) => (
            StatusCode::NOT_FOUND,
            "no such path; POST JSON to a method, such as /arbiter.v1.ChessService/ValidateMove\n",
        ),
        (Some(MethodKind::Unary), &Method::POST) => (
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "send the content type application/json (curl --json), application/proto, application/grpc or application/grpc-web\n",
        ),
        (Some(MethodKind::Unary), &Method::GET) => (
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "send POST, or GET with ?encoding=json&message=…\n",
        ),
        (Some(MethodKind::Unary), _) => {
            (StatusCode::METHOD_NOT_ALLOWED, "send POST, or GET with ?encoding=json&message=…\n")
        }
        (Some(_), _) => (
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "this method is a stream; send application/grpc over HTTP/2\n",
        ),
    };
    let mut response = response(status, PLAIN, text.as_bytes());
    if status == StatusCode::METHOD_NOT_ALLOWED {
        let allowed = if method.is_some() { "GET, POST" } else { "GET, HEAD" };
        response.headers_mut().insert(header::ALLOW, header::HeaderValue::from_static(allowed));
    }
    response
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => PLAIN,
    }
}

fn response(status: StatusCode, media_type: &'static str, body: &'static [u8]) -> Response<Bytes> {
    let response = Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, media_type)
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::CACHE_CONTROL, "no-cache");
    response.body(Bytes::from_static(body)).expect("the headers are fixed")
}
