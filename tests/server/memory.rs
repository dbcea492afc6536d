//! Peak memory under the worst that callers can do within the limits.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use futures_util::{StreamExt, future::join_all, stream};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tonic::Code;

use crate::harness::{Server, pb, requests::*};

#[track_caller]
fn assert_peak_under(server: &Server, megabytes: f64) {
    let peak = server.memory("VmHWM");
    println!("peak memory: {peak:.0} MB");
    assert!(peak < megabytes, "{peak} MB");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_connections() {
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap();
    let server = Server::start(&["--threads", "2"]);
    let mut clients = Vec::new();
    for _ in 0..1000 {
        let mut client = server.client().await;
        assert!(client.validate_move(play(standard(""), "e4")).await.unwrap().get_ref().legal());
        clients.push(client);
    }
    assert_eq!(server.metric("arbiter_connections", &[]), 1000);
    assert_peak_under(&server, 256.0);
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

    let mut seen = 0;
    while seen == 0 || sent.load(Ordering::Relaxed) > seen {
        seen = sent.load(Ordering::Relaxed);
        assert!(seen < 1_000_000, "the client was never held back");
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    assert!(server.client().await.check_color(color("d3")).await.unwrap().get_ref().light());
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
