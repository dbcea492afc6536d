//! Clients that stall: what they can hold, for how long, and that nobody else pays.

use std::time::Duration;

use bytes::Bytes;
use futures_util::{StreamExt, future::join_all, stream};
use tonic::Code;

use crate::{
    harness::{
        CAN_SEE_MEMORY, Server, pb,
        protocols::{Call, Peer, Protocol, Question},
        raw::{Raw, RawCall, framed},
        requests::*,
        wait_until,
    },
    in_every_protocol,
};

const HELD: &str = "arbiter_in_flight_bytes";

fn queens(protocol: Protocol, count: usize) -> Question {
    protocol.question(&batch(vec![long_queen_move(); count]))
}

fn half_sent(protocol: Protocol) -> Question {
    protocol.question(&color(&"d3".repeat(500_000))).without_its_last_byte()
}

fn items(count: usize) -> Bytes {
    framed(&item("x".repeat(1000), play(standard(""), "e4"))).repeat(count).into()
}

/// A connection with `count` streams that it neither reads nor finishes.
async fn stall_streams(server: &Server, count: usize, bytes: &Bytes) -> (Raw, Vec<RawCall>) {
    let (mut raw, mut calls) = (Raw::connect(server, 1024).await, Vec::new());
    for _ in 0..count {
        calls.push(raw.call("StreamValidateMoves", &[], bytes.clone(), false).await);
    }
    (raw, calls)
}

/// A client with `count` calls that it does not read.
async fn stall(
    server: &Server,
    protocol: Protocol,
    count: usize,
    question: &Question,
) -> (Peer, Vec<Call>) {
    let (mut peer, mut calls) = (Peer::new(server, protocol, 1024), Vec::new());
    for _ in 0..count {
        calls.push(peer.begin(question).await);
    }
    (peer, calls)
}

async fn settle(server: &Server) {
    let mut seen = [u64::MAX; 3];
    while seen[0] == u64::MAX || seen.iter().any(|&held| held != seen[0]) {
        tokio::time::sleep(Duration::from_millis(500)).await;
        seen = [seen[1], seen[2], server.metric(HELD, &[])];
    }
}

async fn assert_others_are_served(server: &Server) {
    let mut client = server.client().await;
    assert!(client.validate_move(play(standard(""), "e4")).await.unwrap().get_ref().legal());
    let reply = client.batch_validate_moves(batch(vec![long_queen_move(); 4])).await.unwrap();
    assert_eq!(reply.get_ref().results.len(), 4);
    let long = stream::repeat(item("x".repeat(200_000), play(standard(""), "e4"))).take(5);
    let replies = client.stream_validate_moves(long).await.unwrap().into_inner();
    assert_eq!(replies.map(Result::unwrap).count().await, 5);
}

in_every_protocol!(clients_stalled_in_each_way_stay_within_the_budget);
async fn clients_stalled_in_each_way_stay_within_the_budget(protocol: Protocol) {
    let server = Server::start(&["--threads", "2"]);
    let (idle, bytes) = (CAN_SEE_MEMORY.then(|| server.memory("VmRSS")), items(300));
    let streams = join_all((0..16).map(|_| stall_streams(&server, 256, &bytes))).await;
    let (mut stalled, calls_each) = (Vec::new(), if protocol.is_http2 { 256 } else { 6 });
    for question in [queens(protocol, 32), half_sent(protocol)] {
        stalled.extend(
            join_all((0..16).map(|_| stall(&server, protocol, calls_each, &question))).await,
        );
        settle(&server).await;
        assert!(server.metric(HELD, &[]) > 32 << 20);
        assert_others_are_served(&server).await;
    }
    // The streams were only held back.
    assert_eq!(server.metric("arbiter_connections_closed_total", &[]), 0);
    let ended = |code| server.metric("grpc_server_handled_total", &["StreamValidateMoves", code]);
    assert_eq!(ended("ResourceExhausted") + ended("Canceled"), 0);

    drop((streams, stalled));
    wait_until(|| server.metric(HELD, &[]) == 0);
    if let Some(idle) = idle {
        let peak = server.memory("VmHWM");
        assert!(peak < 384.0, "{peak} MB");
        wait_until(|| server.memory("VmRSS") < idle + 40.0);
        println!(
            "peak memory: {peak:.0} MB; afterwards: {:.0} MB, from {idle:.0} MB",
            server.memory("VmRSS")
        );
    }
}

in_every_protocol!(one_connection_cannot_take_it_all_and_a_late_reader_gets_every_reply);
async fn one_connection_cannot_take_it_all_and_a_late_reader_gets_every_reply(protocol: Protocol) {
    let server = Server::start(&["--max-in-flight-mb", "32", "--threads", "2"]);
    let count = if protocol.is_http2 { 60 } else { 4 };
    let (_peer, calls) = stall(&server, protocol, count, &queens(protocol, 8)).await;
    settle(&server).await;
    assert!((1 << 20..8 << 20).contains(&server.metric(HELD, &[])));
    for finished in join_all(calls.into_iter().map(Call::finish)).await {
        let (length, code) = finished.unwrap();
        assert!(length > 700_000 && code == Code::Ok, "{length} {code}");
    }

    if protocol.is_http2 {
        // The bodies leave the client in no fixed order, so any few of the calls may be admitted.
        let (_peer, calls) = stall(&server, protocol, 256, &half_sent(protocol)).await;
        let mut ended = stream::iter(calls).map(Call::finish).buffer_unordered(256);
        for _ in 0..240 {
            assert_eq!(ended.next().await.unwrap().unwrap().1, Code::ResourceExhausted);
        }
        assert!(server.metric(HELD, &[]) < 10 << 20);
    }
}

in_every_protocol!(a_deadline_or_a_stall_ends_a_unary_call_at_any_stage);
async fn a_deadline_or_a_stall_ends_a_unary_call_at_any_stage(protocol: Protocol) {
    let by_deadline = (Server::start(&[]), Some(Duration::from_secs(2)));
    let by_stall = (Server::start(&["--stall-timeout-secs", "1"]), None);
    for (server, timeout) in [by_deadline, by_stall] {
        let mut raw = Raw::connect(&server, 16).await;
        let stream = raw.call("StreamValidateMoves", &[], items(300), true).await;
        let mut peer = Peer::new(&server, protocol, 1024);
        let unfinished = peer.begin(&half_sent(protocol).within(timeout)).await;
        let unread = peer.begin(&queens(protocol, 8).within(timeout)).await;

        wait_until(|| server.metric("grpc_server_handled_total", &["DeadlineExceeded"]) == 2);
        assert_eq!(unfinished.finish().await.unwrap().1, Code::DeadlineExceeded);
        assert!(unread.finish().await.is_err(), "half a reply passed for a whole one");
        let (length, status) = stream.finish().await.unwrap();
        assert!(length > 300_000 && status.code() == Code::Ok, "{length} {status}");
        drop(peer);
        wait_until(|| server.metric(HELD, &[]) == 0);
    }
}

in_every_protocol!(a_slow_and_steady_reader_is_not_stalled);
async fn a_slow_and_steady_reader_is_not_stalled(protocol: Protocol) {
    let server = Server::start(&["--stall-timeout-secs", "1"]);
    // The kernel's own buffer would hide this pace: it asks for more only after about a megabyte.
    let call = Peer::new(&server, protocol, 64 << 10).begin(&queens(protocol, 44)).await;
    let (length, code) = call.finish_at(700_000.0).await.unwrap();
    assert!(length > 3_900_000 && code == Code::Ok, "{length} {code}");
}

#[tokio::test(flavor = "multi_thread")]
async fn when_streams_alone_pass_the_budget_the_fullest_connections_are_closed() {
    let server = Server::start(&["--max-in-flight-mb", "32"]);
    let bytes = items(100);
    let _stalled = join_all((0..40).map(|_| stall_streams(&server, 256, &bytes))).await;
    settle(&server).await;
    assert!(server.metric(HELD, &[]) < 34 << 20);
    assert!(server.metric("arbiter_connections_closed_total", &["memory"]) > 0);
    assert!(server.client().await.check_color(color("d3")).await.unwrap().get_ref().light());
}

#[tokio::test(flavor = "multi_thread")]
async fn a_gateway_of_idle_streams_outlives_connections_that_hold_less_and_do_not_read() {
    let server = Server::start(&["--max-in-flight-mb", "32"]);
    let (mut gateway, mut streams) = (server.client().await, Vec::new());
    let (wake, woken) = tokio::sync::watch::channel(false);
    for _ in 0..250 {
        let mut woken = woken.clone();
        let late = stream::once(async move { woken.changed().await })
            .map(|_| item("late", play(standard(""), "e4")));
        streams.push(gateway.stream_validate_moves(late).await.unwrap().into_inner());
    }
    let bytes = items(100);
    let _offenders = join_all((0..600).map(|_| stall_streams(&server, 2, &bytes))).await;
    settle(&server).await;
    assert!(server.metric("arbiter_connections_closed_total", &["memory"]) > 0);
    wake.send(true).unwrap();
    for mut replies in streams {
        assert_eq!(replies.message().await.unwrap().unwrap().id, "late");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn streams_whose_requests_are_all_half_arrived_are_still_served() {
    for (count, id_bytes) in [(50, 300_000), (200, 60_000)] {
        let server = Server::start(&["--max-in-flight-mb", "32"]);
        let client = server.client().await;
        let long = item("x".repeat(id_bytes), pb::ValidateMoveRequest::default());
        let streams = (0..count).map(async |_| {
            let replies =
                client.clone().stream_validate_moves(stream::repeat(long.clone()).take(2)).await;
            replies.unwrap().into_inner().map(Result::unwrap).count().await
        });
        let counts = tokio::time::timeout(crate::harness::PATIENCE, join_all(streams)).await;
        assert_eq!(counts.unwrap(), vec![2; count]);
    }
}
