use futures_util::{StreamExt, stream};
use tonic::Code;
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use crate::{
    connections::{GREETING, connect},
    harness::{Server, arbiter, raw::Raw, requests::*, wait_until},
    puzzles::scratch,
    searches::{begin, slow},
};

#[tokio::test(flavor = "multi_thread")]
async fn calls_finish_streams_are_ended_and_the_cache_is_flushed() {
    let (_directory, cache) = scratch();
    // The test's patience is shorter, so nothing here may wait for the grace to run out.
    let mut server = Server::on(&cache, &["--shutdown-grace-secs", "600"]);
    let mut client = server.client().await;
    let mut health = HealthClient::new(server.channel().await);
    let mut watch = health.watch(HealthCheckRequest::default()).await.unwrap().into_inner();
    assert_eq!(watch.message().await.unwrap().unwrap().status(), ServingStatus::Serving);
    let mut idle = client.stream_validate_moves(stream::pending()).await.unwrap().into_inner();
    let endless = stream::repeat(item("", play(standard(""), "e4")));
    let busy = server.client().await.stream_validate_moves(endless).await.unwrap().into_inner();
    let busy =
        tokio::spawn(async { Box::pin(busy.filter_map(async |reply| reply.err())).next().await });
    let _silent = connect(&server, b"");
    let search = begin(&client, slow(0));
    wait_until(|| server.metric("arbiter_running_searches", &[]) == 1);

    server.terminate();
    assert_eq!(watch.message().await.unwrap().unwrap().status(), ServingStatus::NotServing);
    assert_eq!(watch.message().await.unwrap_err().code(), Code::Unavailable);
    assert_eq!(idle.message().await.unwrap_err().code(), Code::Unavailable);
    assert_eq!(busy.await.unwrap().unwrap().code(), Code::Unavailable);
    let answer = search.await.unwrap().unwrap();
    assert!(server.wait().success());
    assert_eq!(server.warnings(), [""; 0]);
    assert!(!cache.with_extension("db-wal").exists());

    let server = Server::on(&cache, &[]);
    let again = server.client().await.knight_path(slow(0)).await.unwrap().into_inner();
    assert_eq!((again.cached, again.path), (Some(true), answer.path));
}

#[tokio::test(flavor = "multi_thread")]
async fn clients_that_never_respond_cannot_hold_it_past_the_grace() {
    let mut server = Server::start(&["--shutdown-grace-secs", "1", "--keepalive-secs", "600"]);
    let _deaf = connect(&server, GREETING);
    let endless = stream::repeat(item("", play(standard(""), "e4")));
    let _unread = server.client().await.stream_validate_moves(endless).await.unwrap();
    server.stop();
    assert_eq!(server.warnings(), ["closing the connections that are still open"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn during_the_delay_it_is_unhealthy_but_answers_and_a_second_signal_ends_it() {
    let mut server =
        Server::start(&["--shutdown-grace-secs", "600", "--shutdown-delay-secs", "500"]);
    let address = server.address.to_string();
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
    assert_eq!(healthz_on_the_grpc_port(&server).await, 200);
    assert_eq!(arbiter(&["health", "--address", &address]), (0, "SERVING\n".into(), "".into()));

    server.press_ctrl_c();
    wait_until(|| server.get("/healthz").starts_with("HTTP/1.1 503"));
    assert_eq!(healthz_on_the_grpc_port(&server).await, 503);
    assert_eq!(arbiter(&["health", "--address", &address]), (1, "NOT_SERVING\n".into(), "".into()));
    let request = HealthCheckRequest { service: "arbiter.v1.ChessService".into() };
    let reply = HealthClient::new(server.channel().await).check(request).await.unwrap();
    assert_eq!(reply.get_ref().status(), ServingStatus::NotServing);
    assert!(server.client().await.check_color(color("d3")).await.unwrap().get_ref().light());

    server.press_ctrl_c();
    assert!(server.wait().success());
    let (status, _, error) = arbiter(&["health", "--address", &address]);
    assert!(status == 1 && error.contains("no answer from"), "{error}");
}

async fn healthz_on_the_grpc_port(server: &Server) -> u16 {
    let request = http::Request::get("http://test/healthz").body(()).unwrap();
    let mut client = Raw::connect(server, 65_535).await.0.ready().await.unwrap();
    client.send_request(request, true).unwrap().0.await.unwrap().status().as_u16()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_delay_as_long_as_the_grace_is_cut_to_leave_a_drain() {
    let mut server = Server::start(&["--shutdown-grace-secs", "4", "--shutdown-delay-secs", "4"]);
    let mut client = server.client().await;
    let mut idle = client.stream_validate_moves(stream::pending()).await.unwrap().into_inner();
    server.terminate();
    assert_eq!(idle.message().await.unwrap_err().message(), "the server is shutting down");
    assert!(server.wait().success());
    let warnings = server.warnings();
    assert!(warnings.len() == 1 && warnings[0].contains("cut to 1.5s"), "{warnings:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unknown_service_can_be_watched_but_not_checked() {
    let mut server = Server::start(&[]);
    let mut health = HealthClient::new(server.channel().await);
    let request = HealthCheckRequest { service: "no.Such".into() };
    assert_eq!(health.check(request.clone()).await.unwrap_err().code(), Code::NotFound);
    let mut watch = health.watch(request).await.unwrap().into_inner();
    assert_eq!(watch.message().await.unwrap().unwrap().status(), ServingStatus::ServiceUnknown);
    server.stop();
    assert_eq!(watch.message().await.unwrap_err().code(), Code::Unavailable);
}
