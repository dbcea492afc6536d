//! Clients that stall: what they can hold, for how long, and that nobody else pays.

use std::time::Duration;

use bytes::Bytes;
use futures_util::{StreamExt, future::join_all, stream};
use tonic::Code;
use tonic_types::StatusExt;

use crate::harness::{
    Server,
    raw::{Raw, RawCall, framed},
    requests::*,
    wait_until,
};

const HELD: &str = "arbiter_in_flight_bytes";
const BATCH: &str = "BatchValidateMoves";

fn queens(count: usize) -> Bytes {
    framed(&batch(vec![long_queen_move(); count]))
}

fn all_but_the_last_byte() -> Bytes {
    let whole = framed(&color(&"d3".to_owned().repeat(500_000)));
    whole.slice(..whole.len() - 1)
}

fn items(count: usize) -> Bytes {
    framed(&item("x".repeat(1000), play(standard(""), "e4"))).repeat(count).into()
}

/// A connection with 256 calls that it neither reads nor finishes.
async fn stall(server: &Server, method: &str, bytes: &Bytes) -> (Raw, Vec<RawCall>) {
    let (mut raw, mut calls) = (Raw::connect(server, 1024).await, Vec::new());
    for _ in 0..256 {
        calls.push(raw.call(method, &[], bytes.clone(), method == BATCH).await);
    }
    (raw, calls)
}

async fn settle(server: &Server) {
    let mut seen = [u64::MAX; 3];
    while seen[0] == u64::MAX || seen.iter().any(|&held| held != seen[0]) {
        tokio::time::sleep(Duration::from_millis(500)).await;
        seen = [seen[1], seen[2], server.metric(HELD, &[])];
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn sixteen_connections_stalled_in_each_way_stay_within_the_budget() {
    let server = Server::start(&["--threads", "2"]);
    let idle = server.memory("VmRSS");
    let ways = [
        ("StreamValidateMoves", items(300)),
        (BATCH, queens(32)),
        ("CheckColor", all_but_the_last_byte()),
    ];
    let mut stalled = Vec::new();
    for (method, bytes) in &ways {
        stalled.extend(join_all((0..16).map(|_| stall(&server, method, bytes))).await);
        settle(&server).await;
        assert!(server.metric(HELD, &[]) > 32 << 20, "{method}");

        let mut client = server.client().await;
        assert!(client.validate_move(play(standard(""), "e4")).await.unwrap().get_ref().legal());
        let reply = client.batch_validate_moves(batch(vec![long_queen_move(); 4])).await.unwrap();
        assert_eq!(reply.get_ref().results.len(), 4);
        let long = stream::repeat(item("x".repeat(200_000), play(standard(""), "e4"))).take(5);
        let replies = client.stream_validate_moves(long).await.unwrap().into_inner();
        assert_eq!(replies.map(Result::unwrap).count().await, 5);
    }
    let peak = server.memory("VmHWM");
    println!("peak memory: {peak:.0} MB");
    assert!(peak < 384.0, "{peak} MB");
    // The streams were only held back.
    assert_eq!(server.metric("arbiter_connections_closed_total", &[]), 0);
    let ended = |code| server.metric("grpc_server_handled_total", &["StreamValidateMoves", code]);
    assert_eq!(ended("ResourceExhausted") + ended("Canceled"), 0);

    drop(stalled);
    wait_until(|| server.metric(HELD, &[]) == 0);
    wait_until(|| server.memory("VmRSS") < idle + 40.0);
    println!("afterwards: {:.0} MB, from {idle:.0} MB", server.memory("VmRSS"));
}

#[tokio::test(flavor = "multi_thread")]
async fn one_connection_cannot_take_it_all_and_a_late_reader_gets_every_reply() {
    let server = Server::start(&["--max-in-flight-mb", "32"]);
    let mut raw = Raw::connect(&server, 1024).await;
    let mut calls = Vec::new();
    for _ in 0..60 {
        calls.push(raw.call(BATCH, &[], queens(8), true).await);
    }
    settle(&server).await;
    assert!((1 << 20..8 << 20).contains(&server.metric(HELD, &[])));
    for finished in join_all(calls.into_iter().map(RawCall::finish)).await {
        let (length, status) = finished.unwrap();
        assert!(length > 700_000 && status.code() == Code::Ok, "{length} {status}");
    }

    let (_raw, mut calls) = stall(&server, "CheckColor", &all_but_the_last_byte()).await;
    let (_, status) = calls.pop().unwrap().finish().await.unwrap();
    assert_eq!(status.get_details_error_info().unwrap().reason, "OVERLOADED");
    assert!(server.metric(HELD, &[]) < 10 << 20);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deadline_or_a_stall_ends_a_unary_call_at_any_stage() {
    let by_deadline = (Server::start(&[]), &[("grpc-timeout", "1S")][..]);
    let by_stall = (Server::start(&["--stall-timeout-secs", "1"]), &[][..]);
    for (server, headers) in [by_deadline, by_stall] {
        let mut raw = Raw::connect(&server, 16).await;
        let stream = raw.call("StreamValidateMoves", &[], items(300), true).await;
        let half_sent = raw.call("CheckColor", headers, all_but_the_last_byte(), false).await;
        let long = raw.call(BATCH, headers, queens(4), true).await;
        let e4 = framed(&play(standard(""), "e4"));
        let short = raw.call("ValidateMove", headers, e4, true).await;

        wait_until(|| server.metric("grpc_server_handled_total", &["DeadlineExceeded"]) == 3);
        assert_eq!(half_sent.finish().await.unwrap().1.code(), Code::DeadlineExceeded);
        for unread in [long, short] {
            assert_eq!(unread.finish().await.unwrap_err().reason(), Some(h2::Reason::CANCEL));
        }
        let (length, status) = stream.finish().await.unwrap();
        assert!(length > 300_000 && status.code() == Code::Ok, "{length} {status}");
        wait_until(|| server.metric(HELD, &[]) == 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn when_streams_alone_pass_the_budget_the_fullest_connections_are_closed() {
    let server = Server::start(&["--max-in-flight-mb", "32"]);
    let bytes = items(100);
    let _stalled = join_all((0..40).map(|_| stall(&server, "StreamValidateMoves", &bytes))).await;
    settle(&server).await;
    assert!(server.metric(HELD, &[]) < 34 << 20);
    assert!(server.metric("arbiter_connections_closed_total", &["memory"]) > 0);
    assert!(server.client().await.check_color(color("d3")).await.unwrap().get_ref().light());
}
