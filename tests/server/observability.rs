use tonic::{Code, Request, client::Grpc};
use tonic_prost::ProstCodec;

use crate::harness::{BINARY, Server, command, requests::*, wait_until};

#[tokio::test(flavor = "multi_thread")]
async fn calls_are_counted_under_the_usual_names_and_not_logged() {
    let server = Server::start(&[]);
    let (mut client, lines) = (server.client().await, server.log().len());
    client.check_color(color("d3")).await.unwrap();
    client.check_color(color("i9")).await.unwrap_err();
    client.knight_path(path("g2", "a8")).await.unwrap();
    client.knight_path(path("a8", "g2")).await.unwrap();

    wait_until(|| server.metric("grpc_server_handled_total", &[]) == 4);
    let labels =
        r#"grpc_method="CheckColor",grpc_service="arbiter.v1.ChessService",grpc_type="unary""#;
    let page = server.get("/metrics");
    for line in [
        format!("grpc_server_started_total{{{labels}}} 2"),
        format!("grpc_server_handled_total{{grpc_code=\"OK\",{labels}}} 1"),
        format!("grpc_server_handled_total{{grpc_code=\"InvalidArgument\",{labels}}} 1"),
        format!("grpc_server_handling_seconds_count{{{labels}}} 2"),
        "arbiter_cache_hits_total{tier=\"memory\"} 1".into(),
        "arbiter_cache_misses_total 1".into(),
    ] {
        assert!(page.lines().any(|actual| actual == line), "no {line} in {page}");
    }
    assert!(server.metric("arbiter_cache_size_bytes", &["memory"]) > 0);
    assert_eq!(server.log().len(), lines);
    assert!(server.get("/other").starts_with("HTTP/1.1 404"));
}

#[tokio::test(flavor = "multi_thread")]
async fn callers_cannot_create_series() {
    let server = Server::start(&[]);
    let series = || server.get("/metrics").lines().count();
    let (mut grpc, before) = (Grpc::new(server.channel().await), series());
    for method in ["/arbiter.v1.ChessService/Made-up", "/made.Up/CheckColor", "/"] {
        grpc.ready().await.unwrap();
        let reply = grpc.unary::<(), (), _>(
            Request::new(()),
            method.parse().unwrap(),
            ProstCodec::default(),
        );
        assert_eq!(reply.await.unwrap_err().code(), Code::Unimplemented);
    }
    wait_until(|| server.metric("grpc_server_handled_total", &["unknown", "Unimplemented"]) == 3);
    assert_eq!(series(), before);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_traceparent_appears_in_the_calls_span() {
    const PARENT: &str = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
    let server =
        Server::spawn(command(BINARY).arg("--no-cache").env("RUST_LOG", "chess_arbiter=debug"));
    let spans = || {
        let finished = server.log().into_iter().filter(|line| line["message"] == "call finished");
        finished.map(|line| line["span"].clone()).collect::<Vec<_>>()
    };
    for (index, header) in [PARENT, "\" forged=\"field"].into_iter().enumerate() {
        let mut request = Request::new(color("d3"));
        request.metadata_mut().insert("traceparent", header.parse().unwrap());
        server.client().await.check_color(request).await.unwrap();
        wait_until(|| spans().len() > index);
        assert_eq!(spans()[index]["method"], "/arbiter.v1.ChessService/CheckColor");
        assert_eq!(spans()[index]["traceparent"].as_str(), (header == PARENT).then_some(PARENT));
    }
}
