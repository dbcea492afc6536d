//! `/metrics` and `/healthz` over plain HTTP.

use std::{future, sync::Arc, time::Duration};

use http::{Method, Request, Response, StatusCode, header::CONTENT_TYPE};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use prometheus_client::{encoding::text, registry::Registry};
use tokio::{net::TcpListener, sync::Semaphore, time::timeout};
use tokio_util::sync::CancellationToken;

use super::throttle::Throttle;
use crate::server::{health, net::accept};

const MAX_CONNECTIONS: usize = 256;

/// The time limit for a connection, which carries a single request.
const PATIENCE: Duration = Duration::from_secs(5);

const PLAIN: &str = "text/plain; charset=utf-8";
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn serve(listener: TcpListener, registry: Registry, unhealthy: CancellationToken) {
    let (registry, seats) = (Arc::new(registry), Arc::new(Semaphore::new(MAX_CONNECTIONS)));
    let warnings = Throttle::default();
    while let Ok(seat) = seats.clone().acquire_owned().await {
        let stream = TokioIo::new(accept::next(&listener, &warnings).await.0);
        let (registry, unhealthy) = (registry.clone(), unhealthy.clone());
        let service = service_fn(move |request| {
            future::ready(respond(&request, &registry, !unhealthy.is_cancelled()))
        });
        let connection = http1::Builder::new().keep_alive(false).serve_connection(stream, service);
        tokio::spawn(async move {
            let _seat = seat;
            timeout(PATIENCE, connection).await
        });
    }
}

fn respond(
    request: &Request<Incoming>,
    registry: &Registry,
    is_healthy: bool,
) -> http::Result<Response<String>> {
    let (status, kind, body) = match request.uri().path() {
        _ if !matches!(*request.method(), Method::GET | Method::HEAD) => {
            (StatusCode::METHOD_NOT_ALLOWED, PLAIN, "only GET and HEAD\n".into())
        }
        "/healthz" => {
            let (status, text) = health::over_http(is_healthy);
            (status, PLAIN, text.into())
        }
        "/metrics" => {
            let mut body = String::new();
            text::encode(&mut body, registry).expect("writing to a string cannot fail");
            (StatusCode::OK, OPEN_METRICS, body)
        }
        _ => (StatusCode::NOT_FOUND, PLAIN, "only /metrics and /healthz\n".into()),
    };
    Response::builder().status(status).header(CONTENT_TYPE, kind).body(body)
}
