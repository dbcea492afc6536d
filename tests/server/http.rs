//! HTTP/1.1, Connect and gRPC-Web, byte by byte. `tests/protocols` has the real clients.

use std::io::Write;

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use crate::{
    connections::{connect, read_to_close},
    harness::{Server, arbiter, raw::framed, requests::*, wait_until},
    searches::slow,
};

const COLOR: &str = "/arbiter.v1.ChessService/CheckColor";
const JSON: &str = "Content-Type: application/json\r\n";

fn request(line: &str, headers: &str, body: &[u8]) -> Vec<u8> {
    let length = body.len();
    [format!("{line} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n").as_bytes(), body].concat()
}

/// The status, the head and the body.
fn exchange(
    server: &Server,
    line: &str,
    headers: &str,
    body: impl AsRef<[u8]>,
) -> (u16, String, String) {
    let reply = read_to_close(connect(server, &request(line, headers, body.as_ref())));
    let reply = String::from_utf8_lossy(&reply);
    let (head, body) = reply.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), head.into(), body.into())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_form_of_a_call_gets_the_answer() {
    let server = Server::start(&[]);
    let (post, d3) = (format!("POST {COLOR}"), br#"{"square": "d3"}"#);
    let forms: [(&str, &str, Vec<u8>); 6] = [
        (&post, JSON, d3.into()),
        (
            &post,
            "Content-Type: Application/JSON; charset=utf-8\r\n",
            [b"\xef\xbb\xbf", &d3[..], b"\r\n"].concat(),
        ),
        (&post, &format!("{JSON}Content-Encoding: gzip\r\n"), gzip(d3)),
        (
            &post,
            &format!("{JSON}Content-Encoding: GZip\r\n"),
            [gzip(&d3[..5]), gzip(&d3[5..])].concat(),
        ),
        (
            &format!("GET {COLOR}?encoding=json&message=%7B%22square%22:+%22d3%22%7D"),
            "",
            Vec::new(),
        ),
        (
            &format!("GET {COLOR}?base64=1&encoding=json&message=eyJzcXVhcmUiOiJkMyJ9"),
            "",
            Vec::new(),
        ),
    ];
    for (line, headers, body) in forms {
        let (status, head, reply) = exchange(&server, line, headers, body);
        assert!(head.contains("\r\ndate: "), "{head}");
        assert_eq!(
            (status, &*reply),
            (200, "{\"light\":true,\"square\":\"d3\"}\n"),
            "{line} {headers}"
        );
    }
    let text = BASE64_STANDARD.encode(framed(&color("d3")));
    let reply = exchange(&server, &post, "Content-Type: application/grpc-web-text\r\n", text).2;
    assert_eq!(
        BASE64_STANDARD.decode(reply).unwrap(),
        b"\0\0\0\0\x06\x08\x01\x12\x02d3\x80\0\0\0\x10grpc-status: 0\r\n"
    );
    wait_until(|| server.metric("grpc_server_handled_total", &["CheckColor", "OK"]) == 7);
}

#[test]
fn a_wrong_request_gets_its_status_and_a_line_that_helps() {
    let server = Server::start(&["--no-playground"]);
    let (post, gzipped) = (format!("POST {COLOR}"), format!("{JSON}Content-Encoding: gzip\r\n"));
    let batch = json!({ "requests": vec![json!({}); 9000] }).to_string();
    let cases: [(&str, &str, Vec<u8>, u16, &str); 16] = [
        (&post, JSON, br#"{"square": "i9"}"#.into(), 400, "google.rpc.BadRequest"),
        (&post, JSON, br#"{"sqaure": "d3"}"#.into(), 400, "sqaure"),
        (&post, JSON, b"{} {}".into(), 400, "trailing"),
        (
            "POST /arbiter.v1.ChessService/ValidateMove",
            JSON,
            br#"{"piece": "KNIGHT"}"#.into(),
            400,
            "KNIGHT",
        ),
        (
            "POST /arbiter.v1.ChessService/BatchValidateMoves",
            JSON,
            batch.into(),
            400,
            "over the limit of 1000",
        ),
        (&post, JSON, vec![b' '; (1 << 20) + 1], 400, "out_of_range"),
        (&post, &gzipped, gzip(&vec![b' '; 9 << 20]), 429, "unpacked"),
        (
            &post,
            "Content-Type: application/x-www-form-urlencoded\r\n",
            Vec::new(),
            415,
            "curl --json",
        ),
        (&post, "Content-Type: application/grpc\r\n", Vec::new(), 505, "HTTP/2"),
        (&post, "Content-Type: application/grpc+json\r\n", Vec::new(), 415, "curl --json"),
        (
            &post,
            "Content-Type: application/proto\r\nContent-Encoding: gzip\r\n",
            Vec::new(),
            400,
            "square: missing",
        ),
        (&format!("PUT {COLOR}"), JSON, Vec::new(), 405, "send POST"),
        (&format!("GET {COLOR}"), "", Vec::new(), 415, "encoding=json"),
        ("POST /arbiter.v1.ChessService/StreamValidateMoves", JSON, Vec::new(), 415, "is a stream"),
        ("GET /", "", Vec::new(), 404, "no such path"),
        ("GET /healthz", "", Vec::new(), 200, "SERVING"),
    ];
    for (line, headers, body, status, says) in cases {
        let (actual, _, reply) = exchange(&server, line, headers, body);
        assert!(
            actual == status && reply.contains(says) && reply.lines().count() == 1,
            "{line}: {actual} {reply}"
        );
    }
}

#[test]
fn only_listed_origins_may_read_replies() {
    let allowed = |server: &Server, origin: &str| {
        let headers =
            format!("Origin: {origin}\r\nAccess-Control-Request-Headers: content-type\r\n");
        let [before, after] = [("OPTIONS", ""), ("POST", JSON)].map(|(method, kind)| {
            exchange(server, &format!("{method} {COLOR}"), &(headers.clone() + kind), "{}").1
        });
        let is_allowed = after.contains("access-control-allow-origin");
        assert_eq!(before.contains("access-control-allow-origin"), is_allowed, "{before}");
        assert_eq!(before.contains("allow-headers: content-type"), is_allowed, "{before}");
        assert_eq!(after.contains("expose-headers: grpc-status"), is_allowed, "{after}");
        is_allowed
    };
    let listed = Server::start(&[
        "--cors-origin",
        "https://A.example:443/",
        "--cors-origin",
        "http://b.example:81",
    ]);
    assert!(allowed(&listed, "https://a.example") && allowed(&listed, "http://b.example:81"));
    assert!(
        !allowed(&listed, "https://b.example")
            && !allowed(&Server::start(&[]), "https://a.example")
    );
    assert!(allowed(&Server::start(&["--cors-origin", "*"]), "https://c.example"));
    assert!(arbiter(&["--cors-origin", "a.example"]).2.contains("https://example.org"));
}

#[test]
fn the_playground_is_built_in_under_a_strict_policy() {
    let server = Server::start(&[]);
    let (status, head, page) = exchange(&server, "GET /?x=1", "", "");
    assert!(
        status == 200 && head.contains("default-src 'none'") && page.contains("<title>"),
        "{head}"
    );
    let (_, head, nothing) = exchange(&server, "HEAD /", "", "");
    assert!(
        nothing.is_empty() && head.contains(&format!("content-length: {}", page.len())),
        "{head}"
    );
    assert!(exchange(&server, "GET /", "", "").2.contains("id=\"knight\""));
    let (status, head, _) = exchange(&server, "GET /games/round.js", "", "");
    assert!(status == 200 && head.contains("text/javascript"), "{head}");
    assert_eq!(exchange(&server, "GET /shared/types.d.ts", "", "").0, 404);
    assert_eq!(exchange(&server, "GET /../Cargo.toml", "", "").0, 404);
}

fn slow_search(variation: i32, headers: &str) -> Vec<u8> {
    let body = prost::Message::encode_to_vec(&slow(variation));
    request(
        "POST /arbiter.v1.ChessService/KnightPath",
        &format!("Content-Type: application/proto\r\n{headers}"),
        &body,
    )
}

#[test]
fn slow_senders_and_readers_deadlines_and_cancelling_are_bounded_as_in_grpc() {
    let server = Server::start(&["--stall-timeout-secs", "1", "--keepalive-secs", "1"]);
    let whole = request(&format!("POST {COLOR}"), JSON, &vec![b' '; 900_000]);
    let (head_only, half) = (connect(&server, &whole[..30]), connect(&server, &whole[..800_000]));
    wait_until(|| server.metric("arbiter_in_flight_bytes", &[]) > 700_000);
    assert!(read_to_close(half).starts_with(b"HTTP/1.1 504"));
    read_to_close(head_only);

    let queen = json!({ "piece": "PIECE_QUEEN", "start": "-4096,-4096", "end": "4096,4096", "board": { "unbounded": true } });
    let queens = json!({ "requests": vec![queen; 44] }).to_string();
    let call = String::from_utf8(request(
        "POST /arbiter.v1.ChessService/BatchValidateMoves",
        JSON,
        queens.as_bytes(),
    ))
    .unwrap();
    let _unread = connect(&server, call.replace("Connection: close\r\n", "").repeat(6).as_bytes());
    wait_until(|| {
        server.metric("grpc_server_handled_total", &["BatchValidateMoves", "DeadlineExceeded"]) == 1
    });

    let late = read_to_close(connect(&server, &slow_search(0, "Connect-Timeout-Ms: 50\r\n")));
    let body = late.split(|&byte| byte == b'\n').rev().nth(1).unwrap();
    assert_eq!(serde_json::from_slice::<Value>(body).unwrap()["code"], "deadline_exceeded");
    wait_until(|| server.metric("arbiter_running_searches", &[]) == 0);
    // Wine does not report a hang-up that waits behind unread bytes.
    let unread = [b'x'; if cfg!(windows) { 0 } else { 20_000 }];
    for (count, further) in [(1, &b""[..]), (2, b"\r\n"), (3, &unread)] {
        let leaving = connect(&server, &[&slow_search(count, "")[..], further].concat());
        wait_until(|| server.metric("arbiter_running_searches", &[]) == 1);
        drop(leaving);
        wait_until(|| server.metric("arbiter_running_searches", &[]) == 0);
        let cancelled = || server.metric("grpc_server_handled_total", &["KnightPath", "Canceled"]);
        wait_until(|| cancelled() == count as u64);
    }
    wait_until(|| server.metric("arbiter_in_flight_bytes", &[]) == 0);
}

#[test]
fn a_long_body_is_refused_before_it_is_asked_for_and_a_long_head_is_charged() {
    let server = Server::start(&[]);
    let head = format!(
        "POST {COLOR} HTTP/1.1\r\n{JSON}Expect: 100-continue\r\nContent-Length: 5000000\r\n\r\n"
    );
    let reply = String::from_utf8(read_to_close(connect(&server, head.as_bytes()))).unwrap();
    assert!(reply.starts_with("HTTP/1.1 400") && reply.contains("connection: close"), "{reply}");

    let unfinished = connect(&server, format!("GET /?{}", "x".repeat(60_000)).as_bytes());
    wait_until(|| server.metric("arbiter_in_flight_bytes", &[]) > 60_000);
    drop(unfinished);
    wait_until(|| server.metric("arbiter_in_flight_bytes", &[]) == 0);
}

#[test]
fn the_drain_finishes_a_call_and_closes_an_idle_connection() {
    let mut server = Server::start(&["--shutdown-grace-secs", "600", "--keepalive-secs", "600"]);
    let idle = connect(&server, b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
    let busy = connect(&server, &slow_search(0, ""));
    wait_until(|| server.metric("arbiter_running_searches", &[]) == 1);
    server.terminate();
    assert!(
        [idle, busy].into_iter().all(|stream| read_to_close(stream).starts_with(b"HTTP/1.1 200"))
    );
    assert!(server.wait().success());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_closes_its_sending_side_still_gets_its_reply() {
    let server = Server::start(&["--max-searches", "1"]);
    let half_closed = |request: &[u8]| {
        let stream = connect(&server, request);
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        stream
    };
    let quick = request(&format!("POST {COLOR}"), JSON, br#"{"square": "d3"}"#);
    for _ in 0..50 {
        assert!(read_to_close(half_closed(&quick)).starts_with(b"HTTP/1.1 200"));
    }

    let held = crate::searches::hold_a_thread(&server, &server.client().await);
    let waiting = half_closed(&slow_search(0, ""));
    // The server tests whether it is still there by sending the first byte.
    waiting.peek(&mut [0]).unwrap();
    held.abort();
    assert!(read_to_close(waiting).starts_with(b"HTTP/1.1 200"));
}
