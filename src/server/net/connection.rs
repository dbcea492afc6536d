//! One connection, from its handshake to its last call.

use std::{io::ErrorKind, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite},
    net::TcpStream,
    time::{sleep, timeout},
};

use super::{
    closing::{Closed, Closings},
    http1, http2,
    paced::Paced,
    rotation::Certificates,
};
use crate::server::{config::ConnectionLimits, router::Router};

/// How long a connection that has not greeted yet may hold up the drain.
const LAST_HANDSHAKE: Duration = Duration::from_millis(500);

/// What every connection shares.
pub struct Endpoint {
    pub router: Arc<Router>,
    pub tls: Option<Arc<Certificates>>,
    pub limits: ConnectionLimits,
    pub closings: Closings,
}

impl Endpoint {
    pub async fn serve(&self, stream: TcpStream) -> Result<(), Closed> {
        // Without this, a reply can wait 40 ms for the acknowledgement of the one before.
        stream.set_nodelay(true)?;
        let mut too_late = self.end_of_handshake();
        let Some(tls) = &self.tls else {
            return self.speak(stream, too_late).boxed().await;
        };
        let stream = tokio::select! {
            stream = tls.acceptor().accept(stream).boxed() => stream,
            closed = &mut too_late => return Err(closed),
        };
        let stream = stream.map_err(|error| match error.kind() {
            ErrorKind::InvalidData => Closed::Tls(error),
            _ => error.into(),
        })?;
        self.speak(stream, too_late).boxed().await
    }

    /// Tells HTTP/2 from HTTP/1.1 by the first bytes, since a client need not say so in TLS.
    async fn speak(
        &self,
        mut io: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
        mut too_late: BoxFuture<'static, Closed>,
    ) -> Result<(), Closed> {
        let mut opening = [0; 3];
        tokio::select! {
            read = io.read_exact(&mut opening) => read?,
            closed = &mut too_late => return Err(closed),
        };
        let (session, io) = (self.router.session(), Paced::new(io, &opening));
        match &opening {
            b"PRI" => http2::serve(session, self.limits, io, too_late).await,
            _ => http1::serve(session, self.limits, io).boxed().await,
        }
    }

    fn end_of_handshake(&self) -> BoxFuture<'static, Closed> {
        let last_call =
            self.router.drain.clone().cancelled_owned().then(|()| sleep(LAST_HANDSHAKE));
        let ended = timeout(self.limits.handshake_timeout(), last_call).map(|ended| match ended {
            Ok(()) => Closed::Ordinary("the server is shutting down".into()),
            Err(_) => Closed::Handshake,
        });
        ended.boxed()
    }
}
