//! One connection, from its handshake to its last call.

use std::{convert::Infallible, error::Error, future, pin::pin, sync::Arc, time::Duration};

use futures_util::FutureExt;
use hyper::{server::conn::http2, service::service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    time::{sleep, timeout},
};
use tokio_rustls::TlsAcceptor;

use super::{call, config::ConnectionLimits, preface::AwaitPreface, router::Router};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

/// How long a connection that has not greeted yet may hold up the drain.
const LAST_HANDSHAKE: Duration = Duration::from_millis(500);

/// What every connection shares.
pub struct Endpoint {
    pub router: Arc<Router>,
    pub tls: Option<TlsAcceptor>,
    pub limits: ConnectionLimits,
}

fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

impl Endpoint {
    pub async fn serve(&self, stream: TcpStream) -> Outcome {
        // Without this, a reply can wait 40 ms for the acknowledgement of the one before.
        stream.set_nodelay(true)?;
        let (patience, drain) =
            (seconds(self.limits.handshake_timeout_secs), self.router.drain.clone());
        let last_call = drain.cancelled_owned().then(|()| sleep(LAST_HANDSHAKE));
        let mut too_late = timeout(patience, last_call).map(drop).boxed();
        match &self.tls {
            None => self.speak_http2(AwaitPreface::new(stream, too_late)).boxed().await,
            Some(tls) => {
                let stream = tokio::select! {
                    stream = tls.accept(stream).boxed() => stream?,
                    () = &mut too_late => return Err("the TLS handshake timed out".into()),
                };
                self.speak_http2(AwaitPreface::new(stream, too_late)).boxed().await
            }
        }
    }

    async fn speak_http2(
        &self,
        io: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    ) -> Outcome {
        let router = self.router.clone();
        let service = service_fn(move |request| {
            call::answer(router.clone(), request).map(Ok::<_, Infallible>)
        });
        // hyper's limits on reset streams and header size stay as they are.
        let connection = http2::Builder::new(TokioExecutor::new())
            .timer(TokioTimer::new())
            .max_concurrent_streams(self.limits.max_streams)
            .keep_alive_interval(seconds(self.limits.keepalive_secs))
            .keep_alive_timeout(seconds(self.limits.keepalive_secs))
            .max_send_buf_size(64 << 10)
            .auto_date_header(false)
            .serve_connection(TokioIo::new(io), service);
        let mut connection = pin!(connection);

        let old_age = async {
            match self.limits.max_connection_age_secs {
                // The spread keeps clients that connected together from reconnecting together.
                Some(age) => sleep(seconds(age).mul_f64(0.9 + fastrand::f64() / 5.0)).await,
                None => future::pending().await,
            }
        };
        tokio::select! {
            biased;
            outcome = &mut connection => return Ok(outcome?),
            () = self.router.drain.cancelled() => {}
            () = old_age => {}
        }
        connection.as_mut().graceful_shutdown();
        Ok(connection.await?)
    }
}
