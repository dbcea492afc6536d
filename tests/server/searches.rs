//! Long searches: bounded, shared, cancellable, and out of the way of other calls.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::task::JoinHandle;
use tonic::{Code, Request, Status};
use tonic_types::StatusExt;

use crate::{
    adjudicate::ENDLESS,
    harness::{Client, Server, pb, requests::*, wait_until},
};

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

/// A long search that is soon done, once it has a thread.
pub fn brief(variation: i32) -> pb::KnightPathRequest {
    sealed(1500, variation)
}

/// Holds a thread for long searches until it is aborted, so that others wait for that event. Left alone, it would
/// search sixty million positions.
pub fn hold_a_thread(server: &Server, client: &Client) -> JoinHandle<()> {
    let request = pb::AdjudicateRequest {
        position: Some(standard(ENDLESS)),
        max_nodes: 30_000_000,
        ..Default::default()
    };
    let mut client = client.clone();
    let call = tokio::spawn(async move { drop(client.adjudicate(request).await) });
    wait_until(|| server.metric(RUNNING, &[]) == 1);
    call
}

pub fn paths_handled(server: &Server, code: &str) -> u64 {
    server.metric("grpc_server_handled_total", &["KnightPath", code])
}

#[tokio::test(flavor = "multi_thread")]
async fn equivalent_requests_that_arrive_together_share_one_search() {
    let server = Server::start(&["--max-searches", "1", "--search-queue", "1"]);
    let client = server.client().await;
    let held = hold_a_thread(&server, &client);
    let forward = brief(0);
    let backward = pb::KnightPathRequest {
        start: forward.end.clone(),
        end: forward.start.clone(),
        ..forward.clone()
    };
    let calls = [&forward, &backward, &forward, &backward].map(|it| begin(&client, it.clone()));
    wait_until(|| server.metric("grpc_server_started_total", &["KnightPath"]) == 4);
    held.abort();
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
    let held = hold_a_thread(&server, &client);
    let calls: Vec<_> = (0..12).map(|variation| begin(&client, brief(variation))).collect();
    wait_until(|| paths_handled(&server, "ResourceExhausted") == 9);

    assert!(client.validate_move(play(standard(""), "e4")).await.unwrap().get_ref().legal());
    let long_history = play(shuffle(pb::Variant::Standard, 2000), "e4");
    assert!(client.validate_move(long_history).await.unwrap().get_ref().legal());
    assert_eq!(client.knight_path(path("a1", "b2")).await.unwrap().get_ref().move_count, Some(4));

    held.abort();
    let replies = join_all(calls).await.into_iter().map(Result::unwrap);
    let refusals: Vec<_> = replies.filter_map(Result::err).collect();
    assert_eq!(refusals.len(), 9);
    for status in refusals {
        assert_eq!(status.code(), Code::ResourceExhausted);
        assert_eq!(status.get_details_error_info().unwrap().reason, "OVERLOADED");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_is_dropped_only_when_its_last_caller_has_gone() {
    let server = Server::start(&["--max-searches", "1"]);
    let client = server.client().await;
    let held = hold_a_thread(&server, &client);
    let [alone, first, second] = [0, 1, 1].map(|variation| begin(&client, brief(variation)));
    wait_until(|| server.metric("grpc_server_started_total", &["KnightPath"]) == 3);
    alone.abort();
    first.abort();
    wait_until(|| paths_handled(&server, "Canceled") == 2);

    held.abort();
    assert_eq!(second.await.unwrap().unwrap().reachable, Some(false));
    assert_eq!(server.searches(), 2, "the shape, and the problem that someone waited for");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_search_is_dropped_at_its_deadline() {
    let server = Server::start(&["--max-searches", "1"]);
    let held = hold_a_thread(&server, &server.client().await);
    let mut request = Request::new(brief(0));
    request.set_timeout(Duration::from_millis(60));
    // tonic's own channel would give up by itself, and hide what the server says.
    let status =
        crate::connections::bare_client(&server).await.knight_path(request).await.unwrap_err();
    assert_eq!(status.code(), Code::DeadlineExceeded);
    held.abort();
    wait_until(|| server.metric(RUNNING, &[]) == 0);
    assert!(server.searches() <= 1, "at most the shape was solved");
}
