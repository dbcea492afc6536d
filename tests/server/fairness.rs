//! The connection that overloads is the one that is refused. How long others wait is in `benches/ratios/fairness.rs`.

use futures_util::future::join_all;
use tonic::Code;

use crate::{
    harness::{Server, wait_until},
    searches::{begin, brief, hold_a_thread, paths_handled},
};

#[tokio::test(flavor = "multi_thread")]
async fn a_full_queue_of_searches_makes_way_for_another_connection() {
    let server = Server::start(&["--threads", "1", "--max-searches", "1", "--search-queue", "5"]);
    let heavy = server.client().await;
    let held = hold_a_thread(&server, &heavy);
    let calls: Vec<_> = (0..6).map(|variation| begin(&heavy, brief(variation))).collect();
    wait_until(|| paths_handled(&server, "ResourceExhausted") == 1);

    let light = begin(&server.client().await, brief(100));
    wait_until(|| paths_handled(&server, "ResourceExhausted") == 2);
    held.abort();
    assert_eq!(light.await.unwrap().unwrap().reachable, Some(false));
    let refusals = join_all(calls).await.into_iter().filter_map(|reply| reply.unwrap().err());
    assert_eq!(Vec::from_iter(refusals.map(|it| it.code())), [Code::ResourceExhausted; 2]);
}
