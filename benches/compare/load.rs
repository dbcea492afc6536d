//! A closed-loop load generator on bare HTTP/2. h2load is cheaper, but sends one body again and
//! again and does not look at the replies.

use std::{
    cell::RefCell,
    collections::VecDeque,
    time::{Duration, Instant},
};

use bytes::{Buf, Bytes, BytesMut};
use futures_util::future::join_all;
use h2::{
    RecvStream, SendStream,
    client::{ResponseFuture, SendRequest},
};
use http::{HeaderValue, Request, Uri};
use tokio::net::TcpStream;
use tokio_util::either::Either;

use crate::{
    process::Process,
    work::{Exchange, Exchanges, Kind},
};

/// Keeps `in_flight` requests open on each of `connections` for `duration`, and returns how long
/// each one took. On a stream, the requests that are due together leave in one frame.
pub async fn generate(
    server: &Process,
    kind: Kind,
    exchanges: &Exchanges<'_>,
    (connections, in_flight): (usize, usize),
    duration: Duration,
) -> Vec<Duration> {
    let address = server.address;
    let run = Run {
        is_json: kind == Kind::Json,
        uri: format!("http://{address}/arbiter.v1.ChessService/{}", kind.method()).parse().unwrap(),
        exchanges,
        until: Instant::now() + duration,
        latencies: RefCell::default(),
    };
    let connection = async |_| {
        let socket = TcpStream::connect(address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let mut settings = h2::client::Builder::new();
        settings.initial_window_size(4 << 20).initial_connection_window_size(16 << 20);
        let socket = match &server.tls {
            Some(tls) => {
                Either::Left(tls.connect("localhost".try_into().unwrap(), socket).await.unwrap())
            }
            None => Either::Right(socket),
        };
        let (client, connection) = settings.handshake(socket).await.unwrap();
        tokio::spawn(connection);
        match kind {
            Kind::Stream => run.stream(client, in_flight).await,
            _ => drop(join_all((0..in_flight).map(|_| run.calls(client.clone()))).await),
        }
    };
    join_all((0..connections).map(connection)).await;
    run.latencies.take()
}

struct Run<'a, 'q> {
    is_json: bool,
    uri: Uri,
    exchanges: &'a Exchanges<'q>,
    until: Instant,
    latencies: RefCell<Vec<Duration>>,
}

impl<'q> Run<'_, 'q> {
    /// The next exchange and the time that it begins, until the run is over.
    fn take(&self) -> Option<(&Exchange<'q>, Instant)> {
        let now = Instant::now();
        (now < self.until).then(|| (self.exchanges.take(), now))
    }

    fn finish(&self, (exchange, began): (&Exchange, Instant), reply: &[u8]) {
        self.latencies.borrow_mut().push(began.elapsed());
        exchange.check(reply);
    }

    async fn open(&self, client: &mut SendRequest<Bytes>) -> (ResponseFuture, SendStream<Bytes>) {
        let request = Request::post(self.uri.clone())
            .header(
                http::header::CONTENT_TYPE,
                HeaderValue::from_static(if self.is_json {
                    "application/json"
                } else {
                    "application/grpc"
                }),
            )
            .header(http::header::TE, HeaderValue::from_static("trailers"));
        std::future::poll_fn(|cx| client.poll_ready(cx)).await.unwrap();
        client.send_request(request.body(()).unwrap(), false).unwrap()
    }

    async fn calls(&self, mut client: SendRequest<Bytes>) {
        let mut reply = BytesMut::new();
        while let Some(sent) = self.take() {
            let (response, mut request) = self.open(&mut client).await;
            request.send_data(sent.0.request.clone(), true).unwrap();
            let mut body = response.await.unwrap().into_body();
            reply.clear();
            while read(&mut body, &mut reply).await {}
            if self.is_json {
                self.finish(sent, &reply);
                continue;
            }
            assert_eq!(body.trailers().await.unwrap().unwrap()["grpc-status"], "0");
            self.finish(sent, &reply[5..]);
        }
    }

    async fn stream(&self, mut client: SendRequest<Bytes>, in_flight: usize) {
        let (response, mut requests) = self.open(&mut client).await;
        let mut top_up = |waiting: &mut VecDeque<_>| {
            let mut frame = BytesMut::new();
            while waiting.len() < in_flight
                && let Some(sent) = self.take()
            {
                frame.extend_from_slice(&sent.0.request);
                waiting.push_back(sent);
            }
            if !frame.is_empty() || waiting.is_empty() {
                requests.send_data(frame.freeze(), waiting.is_empty()).unwrap();
            }
        };
        let (mut waiting, mut replies) = (VecDeque::new(), BytesMut::new());
        top_up(&mut waiting);
        let mut body = response.await.unwrap().into_body();
        while !waiting.is_empty() {
            assert!(read(&mut body, &mut replies).await, "the stream ended early");
            while let Some(length) = replies.get(1..5).map(|mut bytes| 5 + bytes.get_u32() as usize)
                && length <= replies.len()
            {
                self.finish(waiting.pop_front().unwrap(), &replies[5..length]);
                replies.advance(length);
            }
            top_up(&mut waiting);
        }
        assert!(!read(&mut body, &mut replies).await);
    }
}

/// Appends the next frame, or says that there is none.
async fn read(body: &mut RecvStream, into: &mut BytesMut) -> bool {
    let Some(frame) = body.data().await.transpose().unwrap() else { return false };
    body.flow_control().release_capacity(frame.len()).unwrap();
    into.extend_from_slice(&frame);
    true
}
