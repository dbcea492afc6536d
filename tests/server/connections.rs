//! Limits on connections, and what one bad call or client can do to the rest.

use std::{
    io::{
        ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset},
        Read, Write,
    },
    iter,
    net::TcpStream,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream};
use hyper::{body::Incoming, client::conn::http2};
use hyper_util::rt::{TokioExecutor, TokioIo};
use tonic::{Code, Request, body::Body, codegen::Service};

use crate::harness::{
    BINARY, PATIENCE, Server, arbiter, command, pb::chess_service_client::ChessServiceClient,
    requests::*, wait_until,
};

/// The greeting and an empty SETTINGS frame.
pub const GREETING: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0";

/// One HTTP/2 connection with no timeouts and no reconnecting.
pub struct Bare(http2::SendRequest<Body>);

impl Service<http::Request<Body>> for Bare {
    type Response = http::Response<Incoming>;
    type Error = hyper::Error;
    type Future = BoxFuture<'static, hyper::Result<Self::Response>>;

    fn poll_ready(&mut self, cx: &mut Context) -> Poll<hyper::Result<()>> {
        self.0.poll_ready(cx)
    }

    fn call(&mut self, request: http::Request<Body>) -> Self::Future {
        self.0.send_request(request).boxed()
    }
}

pub async fn bare_client(server: &Server) -> ChessServiceClient<Bare> {
    let stream = TokioIo::new(tokio::net::TcpStream::connect(server.address).await.unwrap());
    let (sender, connection) = http2::handshake(TokioExecutor::new(), stream).await.unwrap();
    tokio::spawn(connection);
    ChessServiceClient::with_origin(Bare(sender), "http://test".parse().unwrap())
}

pub fn connect(server: &Server, opening: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(opening).unwrap();
    stream
}

/// Reads until the server closes the connection, and returns what it sent.
pub fn read_to_close(mut stream: TcpStream) -> Vec<u8> {
    let mut sent = Vec::new();
    if let Err(error) = stream.read_to_end(&mut sent) {
        assert!(matches!(error.kind(), ConnectionReset | ConnectionAborted), "{error}");
    }
    sent
}

async fn assert_serving(server: &Server) {
    assert!(server.client().await.check_color(color("d3")).await.unwrap().get_ref().light());
}

#[tokio::test(flavor = "multi_thread")]
async fn silent_connections_are_closed_and_idle_clients_are_not() {
    let server = Server::start(&["--handshake-timeout-secs", "1", "--keepalive-secs", "1"]);
    let mut idle = bare_client(&server).await;
    let openings = [b"", &GREETING[..10], GREETING, b"EHLO test\r\n\r\n"];
    for stream in openings.map(|opening| connect(&server, opening)) {
        read_to_close(stream);
    }
    wait_until(|| server.metric("arbiter_connections", &[]) == 1);
    let closed = |cause| server.metric("arbiter_connections_closed_total", &[cause]);
    assert_eq!(["handshake", "keepalive", "protocol"].map(closed), [2, 1, 1]);
    // Each cause is logged once.
    wait_until(|| server.warnings().len() == 3);
    assert!(server.warnings().iter().any(|line| line.contains("did not answer a ping")));
    assert!(idle.check_color(color("d3")).await.unwrap().get_ref().light());
}

#[tokio::test(flavor = "multi_thread")]
async fn connections_past_the_cap_are_closed_at_once_and_healthz_still_answers() {
    let server = Server::start(&["--max-connections", "3", "--handshake-timeout-secs", "600"]);
    let held = [(); 3].map(|()| connect(&server, b""));
    for _ in 0..5 {
        assert_eq!(read_to_close(connect(&server, b"")), b"");
    }
    assert_eq!(server.metric("arbiter_connections_refused_total", &[]), 5);
    let monitor = server.monitor.to_string();
    let probe = arbiter(&["health", "--healthz", "--metrics-listen", &monitor]);
    assert_eq!(probe, (0, "SERVING\n".into(), "".into()));
    drop(held);
    wait_until(|| server.metric("arbiter_connections", &[]) == 0);
    assert_serving(&server).await;
    assert_eq!(server.warnings().len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn calls_past_the_cap_on_streams_wait_their_turn() {
    let server = Server::start(&["--max-streams", "2"]);
    let mut client = server.client().await;
    let (close_first, closed) = tokio::sync::oneshot::channel::<()>();
    let _first = client.stream_validate_moves(stream::pending().take_until(closed)).await.unwrap();
    let _second = client.stream_validate_moves(stream::pending()).await.unwrap();
    let mut third = tokio::spawn(async move { client.check_color(color("d3")).await });
    assert!(tokio::time::timeout(Duration::from_millis(300), &mut third).await.is_err());
    assert_eq!(server.metric("grpc_server_started_total", &["CheckColor"]), 0);
    drop(close_first);
    assert!(third.await.unwrap().unwrap().get_ref().light());
}

#[tokio::test(flavor = "multi_thread")]
async fn an_old_connection_is_retired_without_cutting_its_calls() {
    let server = Server::start(&["--max-connection-age-secs", "1"]);
    let mut client = bare_client(&server).await;
    let retired = Arc::new(tokio::sync::Notify::new());
    let signal = retired.clone();
    let late = stream::once(async move { signal.notified().await })
        .map(|()| item(1, play(standard(""), "e4")));
    let mut replies = client.stream_validate_moves(late).await.unwrap().into_inner();
    let refused = async { while client.check_color(color("d3")).await.is_ok() {} };
    tokio::time::timeout(PATIENCE, refused).await.unwrap();
    retired.notify_one();
    assert_eq!(replies.message().await.unwrap().unwrap().id, "1");
    assert_eq!(replies.message().await.unwrap(), None);
}

#[tokio::test(flavor = "multi_thread")]
#[cfg_attr(windows, ignore = "Windows has no limit on descriptors")]
async fn accepting_backs_off_and_recovers_when_descriptors_run_out() {
    let script = "ulimit -n 48 && exec \"$0\" --no-cache --threads 1";
    let server = Server::spawn(command("sh").args(["-c", script, BINARY]));
    let held: Vec<_> = (0..64).map(|_| connect(&server, GREETING)).collect();
    wait_until(|| !server.warnings().is_empty());
    drop(held);
    assert_serving(&server).await;
    assert_eq!(server.warnings(), ["cannot accept connections; trying again shortly"]);
}

#[test]
fn a_client_that_never_takes_its_last_bytes_is_dropped() {
    let server = Server::start(&["--stall-timeout-secs", "1", "--keepalive-secs", "1"]);
    // Each reply is whole before the socket refuses it, so no call is left to time out.
    let requests = b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n".repeat(1000);
    let mut deaf = connect(&server, &requests);
    deaf.set_write_timeout(Some(PATIENCE)).unwrap();
    let error = iter::repeat_with(|| deaf.write_all(&requests)).find_map(Result::err).unwrap();
    assert!(matches!(error.kind(), ConnectionReset | ConnectionAborted | BrokenPipe), "{error}");
    wait_until(|| server.metric("arbiter_connections", &[]) == 0);
}

#[test]
fn connections_are_spread_evenly_over_the_threads() {
    let server = Server::start(&["--threads", "2"]);
    let _held: Vec<_> = (0..20).map(|_| connect(&server, GREETING)).collect();
    wait_until(|| server.metric("arbiter_connections", &[]) == 20);
    assert_eq!(server.metric("arbiter_connections", &["0"]), 10);
}

#[tokio::test]
async fn a_stream_ends_at_its_deadline() {
    let server = Server::start(&[]);
    let mut request = Request::new(stream::pending());
    request.set_timeout(Duration::from_millis(200));
    let opened = bare_client(&server).await.stream_validate_moves(request).await;
    let status = async { opened?.into_inner().message().await }.await.unwrap_err();
    assert_eq!(status.code(), Code::DeadlineExceeded);
}
