//! The library gives the replies that the server does.

use std::collections::BTreeSet;

use chess_arbiter::{Referee, bindings};
use prost::Message;
use prost_reflect::DynamicMessage;
use serde_json::Value;

use crate::harness::{Server, pb, requests::blame};

#[tokio::test]
async fn every_unary_call_has_the_same_reply_and_the_same_errors() {
    let service = pb::POOL.services().next().unwrap();
    let mut covered = BTreeSet::new();
    for line in include_str!("../cases/requests.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let method = service.methods().find(|it| it.name() == case["method"]).unwrap();
        let request = DynamicMessage::deserialize(method.input(), &case["request"]).unwrap();
        let ours = bindings::call(&Referee::new(), method.name(), &request.encode_to_vec());
        let ours = ours.map_err(|bad| format!("{} {}: {bad}", bad.reason(), bad.field()));

        // Each request has a new server, since the library has no cache.
        let server = Server::start(&["--threads", "1"]);
        let mut grpc = tonic::client::Grpc::new(server.channel().await);
        grpc.ready().await.unwrap();
        let path = format!("/{}/{}", service.full_name(), method.name()).parse().unwrap();
        let theirs = grpc.unary(tonic::Request::new(request), path, Undecoded).await;
        let theirs = theirs
            .map(tonic::Response::into_inner)
            .map_err(|status| format!("{}: {}", blame(&status), status.message()));
        assert!(ours == theirs, "{line:.200}");
        covered.insert((method.name().to_owned(), ours.is_ok()));
    }
    assert_eq!(covered.len(), 2 * service.methods().filter(|it| !it.is_client_streaming()).count());
}

/// Sends any request, and leaves the reply as bytes.
#[derive(Clone)]
struct Undecoded;

impl tonic::codec::Codec for Undecoded {
    type Encode = DynamicMessage;
    type Decode = Vec<u8>;
    type Encoder = tonic_prost::ProstEncoder<DynamicMessage>;
    type Decoder = Self;

    fn encoder(&mut self) -> Self::Encoder {
        tonic_prost::ProstEncoder::new(Default::default())
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl tonic::codec::Decoder for Undecoded {
    type Item = Vec<u8>;
    type Error = tonic::Status;

    fn decode(
        &mut self,
        bytes: &mut tonic::codec::DecodeBuf,
    ) -> Result<Option<Vec<u8>>, Self::Error> {
        use bytes::Buf;
        Ok(Some(bytes.copy_to_bytes(bytes.remaining()).into()))
    }
}
