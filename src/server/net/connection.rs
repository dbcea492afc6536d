//! One connection, from its handshake to its last call.

use std::{io::ErrorKind, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use socket2::SockRef;
use tokio::{io::AsyncReadExt, net::TcpStream, time::timeout};

use super::{
    closing::{Closed, Closings},
    http1, http2,
    rotation::Certificates,
    socket::{Socket, Stream},
};
use crate::server::{config::ConnectionLimits, router::Router};

/// `TCP_NOTSENT_LOWAT`: the most unsent data that the kernel buffers for a client. By default it buffers megabytes,
/// which the memory budget does not count and which hide a slow reader's progress.
const UNSENT_BYTES: u32 = 32 << 10;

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
        let options = SockRef::from(&stream);
        options.set_tcp_notsent_lowat(UNSENT_BYTES)?;
        // Frees a connection whose peer never accepts the last bytes. The stall and keepalive timeouts expire first.
        let forgotten = self.limits.stall_timeout() + 2 * self.limits.keepalive();
        options.set_tcp_user_timeout(Some(forgotten.min(Duration::from_hours(24))))?;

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
    async fn open(&self, tcp: TcpStream) -> Result<(Stream, [u8; 3]), Closed> {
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
