//! Requests that are not well-formed gRPC are the caller's fault, and are counted so.

use bytes::Bytes;
use tonic::Code;
use tonic_types::StatusExt;

use crate::harness::{
    Server,
    raw::{Raw, framed},
    requests::*,
    wait_until,
};

#[tokio::test(flavor = "multi_thread")]
async fn bad_framing_is_bad_input() {
    let server = Server::start(&[]);
    let mut raw = Raw::connect(&server, 65_535).await;
    let d3 = framed(&color("d3"));
    let gzip = &[("grpc-encoding", "gzip")][..];
    let faults: [(&[_], Bytes); 5] = [
        (&[], d3.slice(..3)),
        (&[], d3.slice(..7)),
        (&[], Bytes::from_static(b"\x07\0\0\0\0")),
        (&[], Bytes::from_static(b"\x01\0\0\0\x02no")),
        (gzip, Bytes::from_static(b"\x01\0\0\0\x02no")),
    ];
    let unary_only = [(&[][..], Bytes::new()), (&[], d3.repeat(2).into())];
    let unary = faults.iter().chain(&unary_only).map(|fault| ("CheckColor", fault));
    for (method, (headers, bytes)) in
        unary.chain(faults.iter().map(|fault| ("StreamValidateMoves", fault)))
    {
        let call = raw.call(method, headers, bytes.clone(), true).await;
        let (_, status) = call.finish().await.unwrap();
        assert_eq!(status.code(), Code::InvalidArgument, "{method} {bytes:?}: {status}");
        assert_eq!(status.get_details_error_info().unwrap().reason, "MALFORMED_MESSAGE");
    }
    assert_eq!(server.metric("grpc_server_handled_total", &["InvalidArgument"]), 12);
    assert_eq!(server.metric("arbiter_panics_total", &[]), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_upload_that_is_given_up_counts_as_cancelled() {
    let server = Server::start(&[]);
    let mut raw = Raw::connect(&server, 65_535).await;
    let reasons = [h2::Reason::CANCEL, h2::Reason::INTERNAL_ERROR, h2::Reason::NO_ERROR];
    let mut started = 0;
    for method in ["CheckColor", "StreamValidateMoves"] {
        for reason in reasons {
            let mut call = raw.call(method, &[], framed(&color("d3")).slice(..7), false).await;
            started += 1;
            wait_until(|| server.metric("grpc_server_started_total", &[]) == started);
            call.request.send_reset(reason);
        }
    }
    wait_until(|| server.metric("grpc_server_handled_total", &[]) == started);
    assert_eq!(server.metric("grpc_server_handled_total", &["Canceled"]), started);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stream_is_answered_up_to_a_message_that_is_too_long() {
    let server = Server::start(&[]);
    let items = [1, 1 << 20].map(|id| framed(&item("x".repeat(id), play(standard(""), "e4"))));
    let mut raw = Raw::connect(&server, 65_535).await;
    let call = raw.call("StreamValidateMoves", &[], items.concat().into(), true).await;
    let (length, status) = call.finish().await.unwrap();
    assert!(length > 50 && status.code() == Code::OutOfRange, "{length} {status}");
}
