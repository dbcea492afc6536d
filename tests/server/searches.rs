//! Long searches: bounded, shared, cancellable, and out of the way of other calls.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::task::JoinHandle;
use tonic::{Code, Request, Status};
use tonic_types::StatusExt;

use crate::harness::{Client, Server, pb, requests::*, wait_until};

const RUNNING: &str = "arbiter_running_searches";

/// Among the slowest problems that there are, so that a test has time to act while it runs.
pub fn slow(variation: i32) -> pb::KnightPathRequest {
    route(
        UNBOUNDED,
        (-4096, 0),
        (4096, variation),
        &(-4096..=4096).flat_map(|rank| [(0, rank), (1, rank)]).collect::<Vec<_>>(),
    )
}

pub fn begin(
    client: &Client,
    request: pb::KnightPathRequest,
) -> JoinHandle<Result<pb::KnightPathResponse, Status>> {
    let mut client = client.clone();
    tokio::spawn(async move { client.knight_path(request).await.map(|reply| reply.into_inner()) })
}

#[tokio::test(flavor = "multi_thread")]
async fn equivalent_requests_that_arrive_together_share_one_search() {
    let server = Server::start(&["--max-searches", "1", "--search-queue", "0"]);
    let (forward, client) = (sealed(4096, 0), server.client().await);
    let backward = pb::KnightPathRequest {
        start: forward.end.clone(),
        end: forward.start.clone(),
        ..forward.clone()
    };
    let calls =
        [&forward, &backward].repeat(4).into_iter().map(|request| begin(&client, request.clone()));
    for reply in join_all(calls).await {
        assert_eq!(reply.unwrap().unwrap().reachable, Some(false));
    }
    // The shape, and the exact problem.
    assert_eq!(server.searches(), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn moves_are_judged_while_every_slot_is_busy_and_the_queue_is_bounded() {
    let server = Server::start(&["--threads", "1", "--max-searches", "1", "--search-queue", "3"]);
    let mut client = server.client().await;
    let calls: Vec<_> = (0..12).map(|variation| begin(&client, slow(variation))).collect();
    wait_until(|| {
        server.metric("grpc_server_handled_total", &["KnightPath", "ResourceExhausted"]) > 0
    });

    assert!(client.validate_move(play(standard(""), "e4")).await.unwrap().get_ref().legal());
    let long_history = play(shuffle(pb::Variant::Standard, 2000), "e4");
    assert!(client.validate_move(long_history).await.unwrap().get_ref().legal());
    assert_eq!(client.knight_path(path("a1", "b2")).await.unwrap().get_ref().move_count, Some(4));
    assert!(
        server.metric("grpc_server_handled_total", &["KnightPath", "OK"]) < 5,
        "searches remain"
    );

    let replies = join_all(calls).await.into_iter().map(Result::unwrap);
    let (answered, refused): (Vec<_>, Vec<_>) = replies.partition(Result::is_ok);
    assert!(answered.len() >= 4);
    for status in refused.into_iter().map(Result::unwrap_err) {
        assert_eq!(status.code(), Code::ResourceExhausted);
        assert_eq!(status.get_details_error_info().unwrap().reason, "OVERLOADED");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_stops_when_its_last_caller_has_gone() {
    let server = Server::start(&[]);
    let client = server.client().await;
    let call = begin(&client, slow(0));
    wait_until(|| server.metric(RUNNING, &[]) == 1);
    call.abort();
    wait_until(|| server.metric(RUNNING, &[]) == 0);
    assert_eq!(server.searches(), 1, "only the shape was solved");
    assert_eq!(server.metric("grpc_server_handled_total", &["KnightPath", "Canceled"]), 1);

    let first = begin(&client, slow(0));
    wait_until(|| server.metric(RUNNING, &[]) == 1);
    let second = begin(&client, slow(0));
    wait_until(|| server.metric("grpc_server_started_total", &["KnightPath"]) == 3);
    first.abort();
    assert_eq!(second.await.unwrap().unwrap().reachable, Some(true));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_stops_at_its_deadline() {
    let server = Server::start(&[]);
    let mut request = Request::new(slow(0));
    request.set_timeout(Duration::from_millis(60));
    // tonic's own channel would give up by itself, and hide what the server says.
    let status =
        crate::connections::bare_client(&server).await.knight_path(request).await.unwrap_err();
    assert_eq!(status.code(), Code::DeadlineExceeded);
    wait_until(|| server.metric(RUNNING, &[]) == 0);
    assert!(server.searches() <= 1, "at most the shape was solved");
}
