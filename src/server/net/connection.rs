//! One connection, from its handshake to its last call.

use std::{io::ErrorKind, sync::Arc};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::{io::AsyncReadExt, net::TcpStream, time::timeout};

use super::{
    closing::{Closed, Closings},
    http1, http2,
    rotation::Certificates,
    socket::{self, Socket, Stream, Tcp},
};
use crate::{
    server::{config::ConnectionLimits, router::Router},
    system,
};

/// The router, certificates and limits that all connections share.
pub struct Endpoint {
    pub router: Arc<Router>,
    pub tls: Option<Arc<Certificates>>,
    pub limits: ConnectionLimits,
    pub closings: Closings,
}

impl Endpoint {
    pub async fn serve(&self, stream: TcpStream) -> Result<(), Closed> {
        // Disable Nagle's algorithm, or a reply can wait 40 ms for the ACK of the previous one.
        stream.set_nodelay(true)?;
        system::limit_send_buffer(&stream)?;
        // Frees a connection whose peer never accepts the last bytes. The stall and keepalive timeouts expire first.
        let forgotten = self.limits.stall_timeout() + 2 * self.limits.keepalive();
        let stream = socket::with_write_timeout(stream, forgotten);

        let mut too_late = self.end_of_handshake();
        let (stream, opening) = tokio::select! {
            opened = self.open(stream).boxed() => opened?,
            closed = &mut too_late => return Err(closed),
        };
        let session = self.router.session();
        // Detect the HTTP version from the first bytes, since a client may use plaintext or omit ALPN.
        if &opening == b"PRI" {
            let socket = Socket::new(stream, &opening, usize::MAX);
            http2::serve(session, self.limits, socket, too_late).boxed().await
        } else {
            let socket = Socket::new(stream, &opening, http1::LONGEST_READ);
            http1::serve(session, self.limits, socket).boxed().await
        }
    }

    /// Does the TLS handshake, if there is one, and reads the first bytes.
    async fn open(&self, tcp: Tcp) -> Result<(Stream, [u8; 3]), Closed> {
        let mut stream = match &self.tls {
            None => Stream::Left(tcp),
            Some(tls) => match tls.acceptor().accept(tcp).await {
                Ok(stream) => Stream::Right(Box::new(stream)),
                Err(error) if error.kind() == ErrorKind::InvalidData => {
                    return Err(Closed::Tls(error));
                }
                Err(error) => return Err(error.into()),
            },
        };
        let mut opening = [0; 3];
        stream.read_exact(&mut opening).await?;
        Ok((stream, opening))
    }

    fn end_of_handshake(&self) -> BoxFuture<'static, Closed> {
        let last_call = self.router.last_call();
        let ended = timeout(self.limits.handshake_timeout(), last_call).map(|ended| match ended {
            Ok(()) => Closed::Ordinary("the server is shutting down".into()),
            Err(_) => Closed::Handshake,
        });
        ended.boxed()
    }
}
