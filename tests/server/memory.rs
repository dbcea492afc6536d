//! Peak memory under the worst that callers can do within the limits.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use futures_util::{StreamExt, future::join_all, stream};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tonic::Code;

use crate::{
    harness::{
        Server, documented_megabytes, pb,
        protocols::{Peer, Protocol},
        requests::*,
        wait_until,
    },
    in_every_protocol,
};

#[track_caller]
fn assert_peak_under(server: &Server, megabytes: f64) {
    let peak = server.memory("VmHWM");
    println!("peak memory: {peak:.0} MB");
    assert!(peak < megabytes, "{peak} MB");
}

in_every_protocol!(idle_connections_are_small_whatever_they_once_sent);
async fn idle_connections_are_small_whatever_they_once_sent(protocol: Protocol) {
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap();
    let server = Server::start(&["--threads", "2", "--keepalive-secs", "600"]);
    let long = protocol.question(&color(&format!("d3{}", " ".repeat(100_000))));
    let (mut peers, mut before) = (Vec::new(), 0.0);
    for count in 1..=1100 {
        let mut peer = Peer::prompt(&server, protocol);
        assert_eq!(peer.begin(&long).await.finish().await.unwrap().1, Code::Ok);
        peers.push(peer);
        if count == 100 {
            before = server.memory("VmRSS");
        }
    }
    assert_eq!(server.metric("arbiter_connections", &[]), 1100);
    wait_until(|| server.metric("arbiter_in_flight_bytes", &[]) == 0);
    // The allocator gives memory back a little later.
    let kilobytes_each = || server.memory("VmRSS") - before;
    wait_until(|| kilobytes_each() < if protocol.is_http2 { 50.0 } else { 30.0 });
    println!("{protocol:?}: {:.0} kB a connection", kilobytes_each());
}

in_every_protocol!(eight_full_replies_at_once_stay_within_the_budget);
async fn eight_full_replies_at_once_stay_within_the_budget(protocol: Protocol) {
    let games = protocol.question(&many_games());
    for budget in [32, 256] {
        let server = Server::start(&["--threads", "8", "--max-in-flight-mb", &budget.to_string()]);
        let calls = (0..8)
            .map(async |_| Peer::prompt(&server, protocol).begin(&games).await.finish().await);
        let replies = join_all(calls).await.into_iter().flatten();
        let answered = replies.filter(|&(length, code)| code == Code::Ok && length > 4_000_000);
        // The smaller budget cannot hold them all, in any protocol.
        assert!(answered.count() >= if budget == 32 { 1 } else { 8 });
        assert_peak_under(&server, documented_megabytes(budget, 8, 0));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stream_that_is_never_read_is_held_back() {
    let server = Server::start(&["--threads", "2"]);
    let sent = Arc::new(AtomicUsize::new(0));
    let counter = sent.clone();
    let request = pb::ValidateMoveRequest { include_legal_moves: true, ..play(standard(""), "e4") };
    let endless = stream::repeat(request)
        .map(move |request| item(counter.fetch_add(1, Ordering::Relaxed), request));
    let mut replies =
        server.client().await.stream_validate_moves(endless).await.unwrap().into_inner();

    // The server answers a hundred other calls, and takes nothing more from the stream meanwhile.
    let mut other = server.client().await;
    let mut seen = 0;
    while seen == 0 || sent.load(Ordering::Relaxed) > seen {
        seen = sent.load(Ordering::Relaxed);
        assert!(seen < 1_000_000, "the client was never held back");
        for _ in 0..100 {
            assert!(other.check_color(color("d3")).await.unwrap().get_ref().light());
        }
    }
    assert_peak_under(&server, 64.0);
    assert_eq!(replies.message().await.unwrap().unwrap().id, "0");
}

#[tokio::test(flavor = "multi_thread")]
async fn sixty_four_batches_of_a_mebibyte_of_empty_items() {
    /// A batch whose items take no room in the test's own memory either.
    #[derive(Clone, prost::Message)]
    struct EmptyItems {
        #[prost(message, repeated, tag = "1")]
        requests: Vec<()>,
    }
    let server = Server::start(&["--threads", "2"]);
    let calls = (0..64).map(async |_| {
        let mut grpc = tonic::client::Grpc::new(server.channel().await);
        grpc.ready().await.unwrap();
        let request = tonic::Request::new(EmptyItems { requests: vec![(); 1 << 19] });
        let method = "/arbiter.v1.ChessService/BatchValidateMoves".parse().unwrap();
        grpc.unary::<_, (), _>(request, method, tonic_prost::ProstCodec::default())
            .await
            .unwrap_err()
    });
    for status in join_all(calls).await {
        assert_eq!(status.code(), Code::InvalidArgument, "{status}");
    }
    assert!(server.client().await.check_color(color("d3")).await.unwrap().get_ref().light());
    assert_peak_under(&server, 256.0);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_largest_search_on_the_unbounded_board() {
    let server = Server::start(&["--threads", "2"]);
    let before = server.memory("VmHWM");
    // Walls that span the whole board, so that the search covers the most ground.
    let edge = (-4096..=4096)
        .flat_map(|n| [(n, 4096), (n, 4095), (n, -4096), (0, n), (1, n), (-4096, n), (4096, n)]);
    let request = route(UNBOUNDED, (-4000, 4000), (4000, 4000), &edge.collect::<Vec<_>>());
    let reply = server.client().await.knight_path(request).await.unwrap().into_inner();
    assert_eq!(reply.reachable, Some(true));
    assert_peak_under(&server, before + 128.0);
}
