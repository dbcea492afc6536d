//! Connections take turns, and the one that overloads is the one that is refused.

use futures_util::future::join_all;
use tonic::Code;

use crate::{
    harness::{
        Server,
        protocols::{Peer, Protocol},
        requests::*,
        wait_until,
    },
    in_every_protocol,
    searches::{begin, slow},
};

in_every_protocol!(small_requests_with_long_replies_hold_up_no_other_connection);
async fn small_requests_with_long_replies_hold_up_no_other_connection(protocol: Protocol) {
    let server = Server::start(&["--threads", "1"]);
    let (mut heavy, mut light) = (Peer::prompt(&server, protocol), Peer::prompt(&server, protocol));
    // On HTTP/1.1 each call is a connection, and has turns of its own.
    let count = if protocol.is_http2 { 256 } else { 32 };
    let queens = protocol.question(&batch(vec![long_queen_move(); 32]));
    for _ in 0..count {
        tokio::spawn(heavy.begin(&queens).await.finish());
    }
    wait_until(|| server.metric("grpc_server_started_total", &["BatchValidateMoves"]) == count);

    light.ask(&color("d3")).await;
    light.ask(&batch(vec![play(standard(""), "e4"); 500])).await;
    let handled = server.metric("grpc_server_handled_total", &["BatchValidateMoves"]);
    assert!(handled < count / 2, "the other connection went last");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_full_queue_of_searches_makes_way_for_another_connection() {
    let server = Server::start(&["--threads", "1", "--max-searches", "1", "--search-queue", "11"]);
    let (heavy, mut light) = (server.client().await, server.client().await);
    let handled = |code| server.metric("grpc_server_handled_total", &["KnightPath", code]);
    let calls: Vec<_> = (0..13).map(|variation| begin(&heavy, slow(variation))).collect();
    wait_until(|| handled("ResourceExhausted") == 1);

    for side in [200, 1500] {
        let reply = light.knight_path(sealed(side, 0)).await.unwrap();
        assert_eq!(reply.get_ref().reachable, Some(false));
    }
    assert!(handled("OK") < 8, "the other connection went last");
    let (done, waiting): (Vec<_>, Vec<_>) = calls.into_iter().partition(|call| call.is_finished());
    let refusals = join_all(done).await.into_iter().filter_map(|reply| reply.unwrap().err());
    assert!(refusals.map(|status| status.code()).all(|code| code == Code::ResourceExhausted));
    assert!(waiting.len() > 4);
}
