//! Spans, as a collector on loopback receives them.

use std::{
    fs,
    net::TcpListener,
    sync::{Arc, Mutex},
};

use opentelemetry_proto::tonic::{
    collector::trace::v1::{
        ExportTraceServiceRequest, ExportTraceServiceResponse,
        trace_service_server::{TraceService, TraceServiceServer},
    },
    common::v1::{KeyValue, any_value::Value},
    trace::v1::{ResourceSpans, Span, span::SpanKind, status::StatusCode},
};
use tonic::{
    Code, Request, Response, Status,
    client::Grpc,
    codec::CompressionEncoding,
    transport::{self, Identity, ServerTlsConfig, server::TcpIncoming},
};
use tonic_prost::ProstCodec;

use crate::{
    harness::{
        BINARY, PATIENCE, Server, command,
        protocols::{JSON, Peer},
        requests::*,
        wait_until,
    },
    puzzles::scratch,
};

const ENDPOINT: &str = "OTEL_EXPORTER_OTLP_ENDPOINT";
const TRACE: u128 = 0x0af7_6519_16cd_43dd_8448_eb21_1c80_319c;
const PARENT: u64 = 0xb7ad_6b71_6920_3331;

#[derive(Clone)]
struct Collector {
    url: String,
    received: Arc<Mutex<Vec<ResourceSpans>>>,
}

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        self.received.lock().unwrap().extend(request.into_inner().resource_spans);
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}

impl Collector {
    fn start() -> Self {
        Self::on(transport::Server::builder(), "http")
    }

    fn on(server: transport::Server, scheme: &str) -> Self {
        let incoming = TcpIncoming::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let url = format!("{scheme}://{}", incoming.local_addr().unwrap());
        let collector = Self { url, received: Arc::default() };
        let service =
            TraceServiceServer::new(collector.clone()).accept_compressed(CompressionEncoding::Gzip);
        tokio::spawn(server.serve_with_incoming(service, incoming));
        collector
    }

    /// In the order in which they began.
    fn spans(&self) -> Vec<Span> {
        let received = self.received.lock().unwrap().clone();
        let scopes = received.into_iter().flat_map(|resource| resource.scope_spans);
        let mut spans: Vec<_> = scopes.flat_map(|scope| scope.spans).collect();
        spans.sort_by_key(|span| span.start_time_unix_nano);
        spans
    }

    fn service(&self) -> String {
        attribute(
            &self.received.lock().unwrap()[0].resource.as_ref().unwrap().attributes,
            "service.name",
        )
    }
}

fn attribute(attributes: &[KeyValue], key: &str) -> String {
    let found = attributes.iter().find(|pair| pair.key == key).expect(key);
    match found.value.clone().unwrap().value.unwrap() {
        Value::StringValue(text) => text,
        Value::IntValue(number) => number.to_string(),
        other => panic!("{other:?}"),
    }
}

fn serve(variables: &[(&str, &str)]) -> Server {
    Server::spawn(command(BINARY).arg("--no-cache").envs(variables.iter().copied()))
}

/// Makes one call, as part of a trace if `flags` are given.
async fn call(server: &Server, flags: Option<&str>) {
    let mut request = Request::new(color("d3"));
    if let Some(flags) = flags {
        let parent = format!("00-{TRACE:032x}-{PARENT:016x}-{flags}");
        request.metadata_mut().insert("traceparent", parent.parse().unwrap());
        request.metadata_mut().insert("tracestate", "vendor=1".parse().unwrap());
    }
    server.client().await.check_color(request).await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn each_call_is_a_span_in_its_callers_trace_with_its_status() {
    let collector = Collector::start();
    let mut server = serve(&[(ENDPOINT, &collector.url)]);
    call(&server, Some("01")).await;
    call(&server, Some("00")).await;
    server.client().await.check_color(color("i9")).await.unwrap_err();
    let mut grpc = Grpc::new(server.channel().await);
    grpc.ready().await.unwrap();
    let method = "/made.Up/Method".parse().unwrap();
    grpc.unary::<(), (), _>(Request::new(()), method, ProstCodec::default()).await.unwrap_err();
    Peer::prompt(&server, JSON).begin(&JSON.question(&color("i9"))).await.finish().await.unwrap();
    server.stop();

    let [joined, refused, unknown, connect] = &collector.spans()[..] else {
        panic!("{:?}", collector.spans())
    };
    assert_eq!(
        (&*joined.name, joined.kind()),
        ("arbiter.v1.ChessService/CheckColor", SpanKind::Server)
    );
    assert_eq!(joined.trace_id, TRACE.to_be_bytes());
    assert_eq!(joined.parent_span_id, PARENT.to_be_bytes());
    assert_eq!(joined.trace_state, "vendor=1");
    let rpc =
        ["rpc.system", "rpc.service", "rpc.method"].map(|key| attribute(&joined.attributes, key));
    assert_eq!(rpc, ["grpc", "arbiter.v1.ChessService", "CheckColor"]);
    let rpc =
        ["rpc.system", "rpc.connect_rpc.error_code"].map(|key| attribute(&connect.attributes, key));
    assert_eq!(rpc, ["connect_rpc", "invalid_argument"]);
    assert!(refused.parent_span_id.is_empty() && refused.trace_id != joined.trace_id);
    assert!(!format!("{unknown:?}").contains("made.Up"));
    for (span, code, status) in [
        (joined, Code::Ok, StatusCode::Unset),
        (refused, Code::InvalidArgument, StatusCode::Unset),
        (unknown, Code::Unimplemented, StatusCode::Error),
    ] {
        assert_eq!(attribute(&span.attributes, "rpc.grpc.status_code"), (code as i32).to_string());
        assert_eq!(span.status.clone().unwrap_or_default().code(), status);
    }
    assert_eq!((&*collector.service(), server.warnings()), ("arbiter", vec![]));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_variables_for_traces_win_and_the_logs_filter_does_not_matter() {
    // The harness needs the two lines that give the server's addresses.
    for filter in ["off,[{address}]=info", "trace"] {
        let (general, traces) = (Collector::start(), Collector::start());
        let mut server = serve(&[
            (ENDPOINT, &general.url),
            ("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", &traces.url),
            ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf"),
            ("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL", "grpc"),
            ("OTEL_EXPORTER_OTLP_COMPRESSION", "gzip"),
            ("OTEL_SERVICE_NAME", "referee"),
            ("OTEL_BSP_SCHEDULE_DELAY", "10"),
            ("RUST_LOG", filter),
        ]);
        call(&server, None).await;
        wait_until(|| !traces.spans().is_empty());
        server.stop();
        assert_eq!((general.spans().len(), traces.spans().len()), (0, 1), "{filter}");
        assert_eq!(traces.service(), "referee");
        let logs_calls = server.log().iter().any(|line| line["message"] == "call finished");
        assert_eq!(logs_calls, filter == "trace");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn traces_can_be_turned_off_and_a_setting_that_cannot_work_is_one_warning() {
    for (name, value, warning) in [
        ("OTEL_SDK_DISABLED", "TRUE", None),
        ("OTEL_TRACES_EXPORTER", "none", None),
        ("OTEL_TRACES_SAMPLER", "always_off", None),
        (ENDPOINT, "", None),
        (ENDPOINT, "http://not a url", Some("invalid endpoint")),
        ("OTEL_TRACES_EXPORTER", "zipkin", Some("only \"otlp\"")),
        ("OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf", Some("PROTOCOL=grpc")),
    ] {
        let collector = Collector::start();
        let mut server = serve(&[(ENDPOINT, &collector.url), (name, value)]);
        call(&server, Some("01")).await;
        server.stop();
        let warnings = server.warnings();
        assert_eq!((collector.spans().len(), warnings.len()), (0, warning.iter().len()), "{name}");
        assert!(warning.is_none_or(|says| warnings[0].contains(says)), "{warnings:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_collector_behind_tls_is_trusted_by_the_named_authority_or_the_systems() {
    let key = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let (_directory, authority) = scratch();
    fs::write(&authority, key.cert.pem()).unwrap();
    for variable in ["OTEL_EXPORTER_OTLP_CERTIFICATE", "SSL_CERT_FILE"] {
        let identity = Identity::from_pem(key.cert.pem(), key.signing_key.serialize_pem());
        let tls =
            transport::Server::builder().tls_config(ServerTlsConfig::new().identity(identity));
        let collector = Collector::on(tls.unwrap(), "https");
        let server = serve(&[
            (ENDPOINT, &collector.url),
            (variable, authority.to_str().unwrap()),
            ("OTEL_BSP_SCHEDULE_DELAY", "10"),
        ]);
        call(&server, None).await;
        wait_until(|| collector.spans().len() + server.warnings().len() > 0);
        assert_eq!((collector.spans().len(), server.warnings()), (1, vec![]));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_collector_that_never_answers_holds_up_neither_calls_nor_the_exit() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut server = serve(&[
        (ENDPOINT, &format!("http://{}", silent.local_addr().unwrap())),
        // Far longer than the test waits for anything.
        ("OTEL_EXPORTER_OTLP_TIMEOUT", "3600000"),
        ("OTEL_BSP_MAX_QUEUE_SIZE", "8"),
    ]);
    let calls = async {
        for _ in 0..100 {
            call(&server, None).await;
        }
    };
    tokio::time::timeout(PATIENCE, calls).await.unwrap();
    server.stop();
    assert_eq!(server.warnings(), ["traces: the collector did not take the last spans in time"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_collector_that_fails_is_one_warning() {
    // Another Arbiter speaks gRPC, refuses every export, and counts them.
    let wrong = Server::start(&[]);
    let url = format!("http://{}", wrong.address);
    let mut server = serve(&[(ENDPOINT, &url), ("OTEL_BSP_SCHEDULE_DELAY", "10")]);
    for exports in 1..=3 {
        call(&server, None).await;
        wait_until(|| wrong.metric("grpc_server_started_total", &["unknown"]) >= exports);
    }
    server.stop();
    assert_eq!(server.warnings(), ["traces: cannot send to the collector; dropping spans"]);
}
