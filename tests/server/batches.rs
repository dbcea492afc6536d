use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Code, Request, client::Grpc};
use tonic_prost::ProstCodec;
use tonic_types::StatusExt;

use crate::harness::{
    Server,
    pb::{self, Piece, Variant},
    requests::*,
};

fn mixed() -> Vec<pb::ValidateMoveRequest> {
    vec![
        play(standard(""), "e4"),
        play(standard(""), "e5"),
        play(standard("nonsense"), "e4"),
        lone(Piece::Rook, "a1", "a8"),
        play(shuffle(Variant::Atomic, 4000), "Nf3"),
        Default::default(),
    ]
}

#[tokio::test]
async fn batch_and_stream_agree_with_the_unary_call() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let results = client.batch_validate_moves(batch(mixed())).await.unwrap().into_inner().results;
    assert_eq!(results.len(), mixed().len());
    assert_eq!(client.batch_validate_moves(batch([])).await.unwrap().into_inner().results, []);

    let (requests, outbox) = mpsc::channel(1);
    let mut replies =
        client.stream_validate_moves(ReceiverStream::new(outbox)).await.unwrap().into_inner();
    for (index, (request, result)) in mixed().into_iter().zip(results).enumerate() {
        let alone = client.validate_move(request.clone()).await.map(|reply| reply.into_inner());
        let alone = alone.map_err(|status| status.message().to_owned());
        assert_eq!(verdict(result.clone()).map_err(|error| error.message), alone);
        // Each reply comes before the next request is sent.
        requests.send(item(index, request)).await.unwrap();
        let expected =
            pb::StreamValidateMovesResponse { id: index.to_string(), result: Some(result) };
        assert_eq!(replies.message().await.unwrap(), Some(expected));
    }
    requests.send(Default::default()).await.unwrap();
    let error = verdict(replies.message().await.unwrap().unwrap().result.unwrap()).unwrap_err();
    assert_eq!([error.reason, error.field], ["MISSING_FIELD", "request"]);
    drop(requests);
    assert_eq!(replies.message().await.unwrap(), None);
}

#[tokio::test]
async fn a_busy_stream_answers_everything_in_order() {
    let server = Server::start(&[]);
    let requests = stream::iter(0..20_000).map(|id| item(id, play(standard(""), "Nf3")));
    let replies = server.client().await.stream_validate_moves(requests).await.unwrap().into_inner();
    let ids: Vec<u32> =
        replies.map(|reply| reply.unwrap().id.parse::<u32>().unwrap()).collect().await;
    assert!(ids.into_iter().eq(0..20_000));
}

#[tokio::test]
async fn a_reply_past_4_mib_says_to_split_the_batch() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let many_moves = position(Variant::Crazyhouse, "k7/8/8/8/8/8/8/7K[qrbnp] w - -", "");
    let request = pb::ValidateMoveRequest { include_legal_moves: true, ..play(many_moves, "Kg1") };
    let status = client.batch_validate_moves(batch(vec![request.clone(); 1000])).await.unwrap_err();
    assert_eq!(status.code(), Code::ResourceExhausted);
    assert!(status.message().contains("split the batch"), "{status}");
    assert_eq!(
        client
            .batch_validate_moves(batch(vec![request; 500]))
            .await
            .unwrap()
            .get_ref()
            .results
            .len(),
        500
    );
}

/// Stands for any request whose first two fields are strings or messages.
#[derive(prost::Message)]
struct Raw {
    #[prost(bytes, repeated, tag = "1")]
    first: Vec<Vec<u8>>,
    #[prost(bytes, repeated, tag = "2")]
    second: Vec<Vec<u8>>,
}

#[tokio::test]
async fn bytes_that_are_no_message_fail_only_their_own_item() {
    use prost::Message;
    let server = Server::start(&[]);
    let mut grpc = Grpc::new(server.channel().await);
    let method = |name| format!("/arbiter.v1.ChessService/{name}").parse().unwrap();
    let good = play(standard(""), "e4").encode_to_vec();
    // `notation`, holding a byte that is not UTF-8.
    let bad = vec![9 << 3 | 2, 1, 0xff];
    let reason = |result| verdict(result).map(|reply| reply.legal()).map_err(|error| error.reason);

    grpc.ready().await.unwrap();
    let request = Request::new(Raw { first: vec![vec![0xff]], second: vec![] });
    let status = grpc
        .unary::<_, (), _>(request, method("CheckColor"), ProstCodec::default())
        .await
        .unwrap_err();
    assert_eq!(status.get_details_error_info().unwrap().reason, "MALFORMED_MESSAGE");

    grpc.ready().await.unwrap();
    let request = Request::new(Raw { first: vec![bad.clone(), good.clone()], second: vec![] });
    let reply = grpc.unary(request, method("BatchValidateMoves"), ProstCodec::default()).await;
    let reply: pb::BatchValidateMovesResponse = reply.unwrap().into_inner();
    let expected = [Err("MALFORMED_MESSAGE".to_owned()), Ok(true)];
    assert_eq!(reply.results.into_iter().map(reason).collect::<Vec<_>>(), expected);

    grpc.ready().await.unwrap();
    let in_two_parts = vec![play(standard(""), "e5").encode_to_vec(), good];
    let requests =
        [vec![bad], in_two_parts].map(|second| Raw { first: vec![b"id".into()], second });
    let replies = grpc.streaming(
        Request::new(stream::iter(requests)),
        method("StreamValidateMoves"),
        ProstCodec::default(),
    );
    let replies = replies.await.unwrap().into_inner().map(|reply| {
        let reply: pb::StreamValidateMovesResponse = reply.unwrap();
        assert_eq!(reply.id, "id");
        reason(reply.result.unwrap())
    });
    assert_eq!(replies.collect::<Vec<_>>().await, expected);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_heavy_batch_does_not_hold_up_other_calls() {
    let server = Server::start(&["--threads", "1"]);
    let mut client = server.client().await;
    let heavy = batch(vec![play(shuffle(Variant::Atomic, 20_000), "e5"); 10]);
    // Each item is a refusal and is counted as it is judged, which shows the batch's progress.
    let judged = || server.metric("arbiter_refusals_total", &["WRONG_SHAPE"]);
    let batches = [(); 3].map(|()| {
        let (mut client, heavy) = (client.clone(), heavy.clone());
        tokio::spawn(async move { client.batch_validate_moves(heavy).await.unwrap() })
    });
    let mut answered_within_a_batch = false;
    while !batches.iter().all(|batch| batch.is_finished()) {
        let before = judged();
        assert!(client.check_color(color("d3")).await.unwrap().get_ref().light());
        answered_within_a_batch |= before % 10 > 0 && judged() / 10 == before / 10;
    }
    assert!(answered_within_a_batch);
}
