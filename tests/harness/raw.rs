//! A client on bare HTTP/2, which can stop reading or sending at any byte and still answer pings.

use bytes::{BufMut, Bytes};
use h2::{
    RecvStream, SendStream,
    client::{ResponseFuture, SendRequest},
};
use prost::Message;
use tokio::net::TcpStream;
use tonic::Status;

use super::Server;

/// A message with gRPC's prefix.
pub fn framed(message: &impl Message) -> Bytes {
    let mut frame = vec![0];
    frame.put_u32(message.encoded_len() as u32);
    message.encode(&mut frame).unwrap();
    frame.into()
}

pub struct Raw(pub SendRequest<Bytes>);

pub struct RawCall {
    pub request: SendStream<Bytes>,
    pub response: ResponseFuture,
}

impl Raw {
    /// Each call takes `window` bytes of reply before it must be read.
    pub async fn connect(server: &Server, window: u32) -> Self {
        let socket = TcpStream::connect(server.address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let mut settings = h2::client::Builder::new();
        settings.initial_window_size(window).initial_connection_window_size(1 << 30);
        let (client, connection) = settings.handshake(socket).await.unwrap();
        tokio::spawn(connection);
        Self(client)
    }

    /// Begins a call to a chess method with `bytes`, which are all of the request if `is_whole`.
    pub async fn call(
        &mut self,
        method: &str,
        headers: &[(&str, &str)],
        bytes: Bytes,
        is_whole: bool,
    ) -> RawCall {
        let head = http::Request::post(format!("http://test/arbiter.v1.ChessService/{method}"))
            .header("content-type", "application/grpc");
        let head = headers.iter().fold(head, |head, &(name, value)| head.header(name, value));
        std::future::poll_fn(|cx| self.0.poll_ready(cx)).await.unwrap();
        let (response, mut request) = self.0.send_request(head.body(()).unwrap(), false).unwrap();
        // The server may have refused the call already.
        request.send_data(bytes, is_whole).unwrap_or(());
        RawCall { request, response }
    }
}

impl RawCall {
    /// Reads to the end, and gives the length of the body and the status.
    pub async fn finish(self) -> Result<(usize, Status), h2::Error> {
        let (head, mut body): (_, RecvStream) = self.response.await?.into_parts();
        if let Some(status) = Status::from_header_map(&head.headers) {
            return Ok((0, status));
        }
        let mut length = 0;
        while let Some(chunk) = body.data().await.transpose()? {
            length += chunk.len();
            body.flow_control().release_capacity(chunk.len())?;
        }
        Ok((length, Status::from_header_map(&body.trailers().await?.unwrap()).unwrap()))
    }
}
