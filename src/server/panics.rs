//! Tests that a panic fails only its own call. No known request causes a panic, so the test uses a stub service.

use std::sync::Arc;

use bytes::Bytes;
use clap::{Args, FromArgMatches};
use futures_util::FutureExt;
use prometheus_client::{encoding::text, registry::Registry};
use tokio::net::{TcpListener, TcpStream};
use tonic::{Code, Status};

use super::{
    config::Config,
    net::{
        http2,
        socket::{Socket, Stream, with_write_timeout},
    },
    router::{Handler, Router, Session},
    shutdown::Shutdown,
};
use crate::{
    cache::Cache,
    service::{
        Limits, Resources,
        work::{Meter, Scheduler, cost},
    },
};

/// A session whose methods panic in a job whose cost is the `cost` header. At cost 1 they return `INTERNAL` instead.
fn faulty_session(router: &Arc<Router>, scheduler: &Arc<Scheduler>) -> Session {
    let caller = Arc::new(scheduler.caller());
    let worker = caller.clone();
    let chess: Handler = Box::new(move |request| {
        let cost: usize = request.headers()["cost"].to_str().unwrap().parse().unwrap();
        let job = move |_: &mut Meter| {
            if cost == 1 { Status::internal("a bug") } else { panic!("a bug") }
        };
        let caller = worker.clone();
        async move { Ok(caller.search(cost, job).await.unwrap().into_http()) }.boxed()
    });
    // `Router::session` would have the unit tests compile all of the chess again.
    Session { router: router.clone(), caller, chess }
}

#[tokio::test]
async fn a_panic_is_internal_for_that_call_alone() {
    let flags = Config::augment_args(clap::Command::new("arbiter")).get_matches_from(["arbiter"]);
    let (config, mut registry) = (Config::from_arg_matches(&flags).unwrap(), Registry::default());
    let cache = Arc::new(Cache::new(None, &mut registry));
    let resources = Resources::new(cache, Limits::ALONE, &mut registry);
    let scheduler = resources.scheduler.clone();
    let shutdown = Shutdown::new(&config).unwrap();
    let session = faulty_session(
        &Arc::new(Router::new(resources, &config, &shutdown, &mut registry)),
        &scheduler,
    );
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let socket = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
    let (accepted, _) = listener.accept().await.unwrap();
    tokio::spawn(http2::serve(
        session,
        config.limits,
        Socket::new(
            Stream::Left(with_write_timeout(accepted, config.limits.stall_timeout())),
            &[],
            usize::MAX,
        ),
        std::future::pending().boxed(),
    ));
    let (mut client, connection) = h2::client::handshake(socket).await.unwrap();
    tokio::spawn(connection);

    let mut call = async |path: &str, cost: usize| {
        let request = http::Request::post(format!("http://test/{path}"))
            .header("content-type", "application/grpc")
            .header("cost", cost);
        let (response, mut body) = client.send_request(request.body(()).unwrap(), false).unwrap();
        body.send_data(Bytes::from_static(&[0; 5]), true).unwrap();
        let (head, mut body) = response.await.unwrap().into_parts();
        while body.data().await.is_some() {}
        Status::from_header_map(&body.trailers().await.unwrap().unwrap_or(head.headers))
            .unwrap()
            .code()
    };
    for method in ["ValidateMove", "StreamValidateMoves"] {
        for cost in [0, 1, cost::TURN, 2 * cost::LONG_SEARCH] {
            assert_eq!(
                call(&format!("arbiter.v1.ChessService/{method}"), cost).await,
                Code::Internal
            );
            assert_eq!(call("grpc.health.v1.Health/Check", 0).await, Code::Ok);
        }
    }
    let mut page = String::new();
    text::encode(&mut page, &registry).unwrap();
    assert!(page.contains("arbiter_panics_total 6"), "{page}");
    assert!(page.contains("arbiter_running_searches 0"), "{page}");
}
