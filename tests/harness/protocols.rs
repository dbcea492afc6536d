//! Unary calls in any protocol, by a client that can leave a request unfinished or a reply unread.

use std::{convert::Infallible, net::SocketAddr, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http::{Request, Response, header};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody, combinators::BoxBody};
use hyper::{
    body::Incoming,
    client::conn::{http1, http2},
};
use hyper_util::rt::{TokioExecutor, TokioIo};
use prost::{Message, Name};
use tokio::{net::TcpSocket, task::JoinHandle};
use tonic::{Code, Status};

use super::{Server, pb, raw::framed};

type Body = BoxBody<Bytes, Infallible>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Protocol {
    pub media_type: &'static str,
    pub is_http2: bool,
}

pub const GRPC: Protocol = Protocol { media_type: "application/grpc", is_http2: true };
pub const JSON: Protocol = Protocol { media_type: "application/json", is_http2: false };

/// Each encoding, and each of Connect and gRPC-Web on both versions of HTTP.
pub const PROTOCOLS: [Protocol; 6] = [
    GRPC,
    JSON,
    Protocol { is_http2: true, ..JSON },
    Protocol { media_type: "application/proto", is_http2: false },
    Protocol { media_type: "application/grpc-web", is_http2: true },
    Protocol { media_type: "application/grpc-web-text", is_http2: false },
];

/// Makes a module with a test for each protocol, from an `async fn` that takes one. Such tests take seconds, so
/// `cargo test` runs one on each version of HTTP, and `.ci/run reference` the others.
#[macro_export]
macro_rules! in_every_protocol {
    ($test:ident) => {
        mod $test {
            $crate::in_every_protocol!($test: grpc 0, json 1);
            $crate::in_every_protocol!($test: #[ignore = "slow"] json_on_http2 2, #[ignore = "slow"] connect 3);
            $crate::in_every_protocol!($test: #[ignore = "slow"] web 4, #[ignore = "slow"] web_text 5);
        }
    };
    ($test:ident: $($(#[$ignore:meta])? $name:ident $index:literal),+) => {$(
        $(#[$ignore])?
        #[tokio::test(flavor = "multi_thread")]
        async fn $name() {
            super::$test($crate::harness::protocols::PROTOCOLS[$index]).await
        }
    )+};
}

/// A request's method and body.
#[derive(Clone)]
pub struct Question {
    method: &'static str,
    body: Bytes,
    is_whole: bool,
    timeout: Option<Duration>,
}

impl Protocol {
    pub fn question<M: Message + Name>(self, message: &M) -> Question {
        let body = match self.media_type {
            "application/json" => {
                let kind = pb::POOL.get_message_by_name(&M::full_name()).unwrap();
                let message =
                    prost_reflect::DynamicMessage::decode(kind, &*message.encode_to_vec());
                serde_json::to_vec(&message.unwrap()).unwrap().into()
            }
            "application/proto" => message.encode_to_vec().into(),
            "application/grpc-web-text" => BASE64_STANDARD.encode(framed(message)).into(),
            _ => framed(message),
        };
        Question {
            method: M::NAME.trim_end_matches("Request"),
            body,
            is_whole: true,
            timeout: None,
        }
    }
}

impl Question {
    pub fn without_its_last_byte(self) -> Self {
        Self { is_whole: false, ..self }
    }

    pub fn within(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }
}

/// One HTTP/2 connection, or as many HTTP/1.1 connections as it has calls at once.
pub struct Peer {
    protocol: Protocol,
    address: SocketAddr,
    window: u32,
    http1: Vec<http1::SendRequest<Body>>,
    http2: Option<http2::SendRequest<Body>>,
}

impl Peer {
    /// Each call takes about `window` bytes of reply before it must be read.
    pub fn new(server: &Server, protocol: Protocol, window: u32) -> Self {
        Self { protocol, address: server.address, window, http1: Vec::new(), http2: None }
    }

    pub fn prompt(server: &Server, protocol: Protocol) -> Self {
        Self::new(server, protocol, 4 << 20)
    }

    async fn dial(&self) -> TokioIo<tokio::net::TcpStream> {
        let socket = TcpSocket::new_v4().unwrap();
        if !self.protocol.is_http2 {
            socket.set_recv_buffer_size(self.window.max(16 << 10)).unwrap();
        }
        let stream = socket.connect(self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        TokioIo::new(stream)
    }

    pub async fn begin(&mut self, question: &Question) -> Call {
        let Question { method, body, is_whole, timeout } = question.clone();
        let origin = if self.protocol.is_http2 { "http://test" } else { "" };
        let mut head = Request::post(format!("{origin}/arbiter.v1.ChessService/{method}"))
            .header(header::CONTENT_TYPE, self.protocol.media_type)
            .header(header::CONTENT_LENGTH, body.len());
        if let Some(timeout) = timeout {
            head = head.header("grpc-timeout", format!("{}m", timeout.as_millis()));
        }
        let sent =
            stream::iter([Ok(Frame::data(body.slice(..body.len() - usize::from(!is_whole))))]);
        let frames = sent.chain(stream::pending().take(usize::from(!is_whole)));
        let request = head.body(BodyExt::boxed(StreamBody::new(frames))).unwrap();
        let response = if self.protocol.is_http2 {
            if self.http2.as_ref().is_none_or(|sender| sender.is_closed()) {
                let mut settings = http2::Builder::new(TokioExecutor::new());
                settings
                    .initial_stream_window_size(self.window)
                    .initial_connection_window_size(1 << 30);
                let (sender, connection) = settings.handshake(self.dial().await).await.unwrap();
                tokio::spawn(connection);
                self.http2 = Some(sender);
            }
            tokio::spawn(self.http2.as_mut().unwrap().send_request(request))
        } else {
            if !self.http1.iter().any(http1::SendRequest::is_ready) {
                let mut settings = http1::Builder::new();
                settings.max_buf_size(16 << 10);
                let (mut sender, connection) = settings.handshake(self.dial().await).await.unwrap();
                tokio::spawn(connection);
                sender.ready().await.unwrap();
                self.http1.push(sender);
            }
            let idle = self.http1.iter_mut().find(|sender| sender.is_ready()).unwrap();
            tokio::spawn(idle.send_request(request))
        };
        Call(self.protocol, response)
    }

    /// The length of the reply, which must be no error.
    pub async fn ask<M: Message + Name>(&mut self, message: &M) -> usize {
        let question = self.protocol.question(message);
        let (length, code) = self.begin(&question).await.finish().await.unwrap();
        assert_eq!(code, Code::Ok);
        length
    }
}

pub struct Call(Protocol, JoinHandle<hyper::Result<Response<Incoming>>>);

impl Drop for Call {
    fn drop(&mut self) {
        self.1.abort();
    }
}

impl Call {
    /// Reads to the end, and gives the length of the body and the status. It is an error if the
    /// reply is cut off.
    pub async fn finish(self) -> hyper::Result<(usize, Code)> {
        self.finish_at(f64::INFINITY).await
    }

    pub async fn finish_at(mut self, bytes_a_second: f64) -> hyper::Result<(usize, Code)> {
        let (mut head, mut body) = (&mut self.1).await.unwrap()?.into_parts();
        let (mut length, mut tail) = (0, Vec::new());
        let began = tokio::time::Instant::now();
        while let Some(frame) = body.frame().await.transpose()? {
            head.headers.extend(frame.trailers_ref().cloned().unwrap_or_default());
            let data = frame.into_data().unwrap_or_default();
            length += data.len();
            tail.drain(..tail.len().saturating_sub(1000) / 4 * 4);
            tail.extend_from_slice(&data);
            if bytes_a_second.is_finite() {
                tokio::time::sleep_until(
                    began + Duration::from_secs_f64(length as f64 / bytes_a_second),
                )
                .await;
            }
        }
        if self.0.media_type.ends_with("text") {
            tail = BASE64_STANDARD.decode(tail).unwrap();
        }
        let tail = String::from_utf8_lossy(&tail);
        let code = match tail.rsplit_once("grpc-status: ") {
            Some((_, rest)) => Code::from_bytes(rest.lines().next().unwrap().as_bytes()),
            None if self.0 == GRPC => Status::from_header_map(&head.headers).unwrap().code(),
            None => match head.status.as_u16() {
                200 => Code::Ok,
                400 => Code::InvalidArgument,
                429 => Code::ResourceExhausted,
                504 => Code::DeadlineExceeded,
                _ => panic!("{head:?} {tail}"),
            },
        };
        Ok((length, code))
    }
}
