//! An HTTP/1.1 connection, served by hyper. It carries one call at a time, so aborting a call closes the connection.

use std::{
    convert::Infallible,
    future::poll_fn,
    pin::{Pin, pin},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    task::{Context, Poll, ready},
    time::Duration,
};

use bytes::Bytes;
use http::{
    HeaderValue, Request, Response,
    header::{CONNECTION, CONTENT_LENGTH},
};
use http_body::{Body, Frame};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    sync::{mpsc, oneshot},
    time::{Instant, Interval, interval_at, timeout},
};
use tokio_util::sync::{CancellationToken, PollSender};
use tonic::{Code, Status};

use super::{
    closing::Closed,
    socket::Socket,
    transport::{Chunk, LINGER, PIECE_BYTES, Sink, Source, Unsent, gone},
};
use crate::{
    server::{config::ConnectionLimits, protocol, router::Session},
    service::work::Purpose,
};

/// Reads stay under 8 KiB: hyper doubles its 8 KiB buffer whenever a read fills it, and keeps the
/// larger buffer while the connection is idle.
pub const LONGEST_READ: usize = (8 << 10) - 1;

/// How often a waiting call checks whether its client has disconnected.
const HANG_UP_INTERVAL: Duration = Duration::from_millis(30);

/// State shared by the connection's task and the task of its current call.
struct Http1Connection {
    session: Session,
    socket: Socket,
    /// Set when the next response must be the last. That response carries `Connection: close`.
    is_retiring: AtomicBool,
    /// Set while the request's body has not been read to its end.
    is_mid_request: AtomicBool,
    /// Bytes read since hyper last delivered a request or a body chunk. They belong to an incomplete request head.
    unparsed: AtomicUsize,
    cut: CancellationToken,
}

pub async fn serve(
    session: Session,
    limits: ConnectionLimits,
    socket: Socket,
) -> Result<(), Closed> {
    let connection = Arc::new(Http1Connection {
        session,
        socket,
        is_retiring: false.into(),
        is_mid_request: false.into(),
        unparsed: 0.into(),
        cut: CancellationToken::new(),
    });
    let served = tokio::select! {
        biased;
        // Poll this first, or hyper would end an aborted response as if it were complete.
        () = connection.cut.cancelled() => return Err(Closed::Ordinary("its call was cut off".into())),
        served = connection.serve(limits) => served,
        () = connection.session.caller.account.evicted() => return Err(Closed::Memory),
    };
    let is_malformed = served.as_ref().is_err_and(hyper::Error::is_parse);
    if is_malformed || (served.is_ok() && connection.is_mid_request.load(Relaxed)) {
        timeout(limits.stall_timeout(), linger(connection.socket.clone())).await.unwrap_or(());
    }
    let closed = if is_malformed { Closed::Protocol } else { Closed::Ordinary };
    served.map_err(|error| closed(error.to_string()))
}

/// Reads and discards the rest of a refused request. Closing a socket with unread bytes resets it,
/// and a client that is still sending would never see the error response.
async fn linger(mut socket: Socket) {
    socket.shutdown().await.unwrap_or(());
    while let Ok(Ok(1..)) = timeout(LINGER, socket.read_buf(&mut Vec::with_capacity(4096))).await {
        socket.end_turn();
    }
}

impl Http1Connection {
    async fn serve(self: &Arc<Self>, limits: ConnectionLimits) -> hyper::Result<()> {
        let http = http1::Builder::new()
            .timer(TokioTimer::new())
            // This also ends a connection that is idle between requests.
            .header_read_timeout(limits.http1_idle_timeout())
            // A client may close its sending side and still wait for the reply. See `poll_cancelled`.
            .half_close(true)
            .max_buf_size(2 * PIECE_BYTES)
            .serve_connection(TokioIo::new(self.socket.clone()), service_fn(|it| self.answer(it)));
        let (mut http, mut retirement) = (pin!(http), Some(Box::pin(self.retire(limits))));
        let (mut buffer, mut longest_head) =
            (self.session.caller.account.charge(Purpose::Backlog, 0), 0);
        poll_fn(|cx| {
            if retirement.take_if(|retirement| retirement.as_mut().poll(cx).is_ready()).is_some() {
                http.as_mut().graceful_shutdown();
            }
            let unparsed = self.unparsed.load(Relaxed);
            let served = http.as_mut().poll(cx);
            let read = self.socket.end_turn();
            self.unparsed.fetch_add(read, Relaxed);
            // hyper's buffer grows to hold a long request head and never shrinks, so charge it to the budget.
            longest_head = longest_head.max(unparsed + read);
            buffer.resize(if longest_head > 2 * LONGEST_READ { 2 * longest_head } else { 0 });
            served
        })
        .await
    }

    /// Completes when the connection must close even if it is idle. Before that, it closes only after a response with
    /// `Connection: close`, because at any other moment the client may be sending a request.
    async fn retire(&self, limits: ConnectionLimits) {
        let router = &self.session.router;
        // A client that reconnects during the shutdown delay has no other server, so keep it until the drain.
        let was_healthy = !router.unhealthy.is_cancelled();
        tokio::select! {
            () = router.retirement(limits) => {}
            () = router.unhealthy.cancelled(), if was_healthy => {}
        }
        self.is_retiring.store(true, Relaxed);
        router.last_call().await;
    }

    fn answer(self: &Arc<Self>, request: Request<Incoming>) -> oneshot::Receiver<Response<Pieces>> {
        let ((head, body), (respond, response)) = (request.into_parts(), oneshot::channel());
        self.is_mid_request.store(!body.is_end_stream(), Relaxed);
        let connection = self.clone();
        tokio::spawn(async move {
            let connection = &*connection;
            connection.unparsed.store(0, Relaxed);
            let mut responder = Responder {
                connection,
                respond: Some(respond),
                body: None,
                unsent: Unsent::default(),
                hang_up_checks: None,
            };
            let mut upload = Http1Upload { connection, body };
            protocol::answer_plain(&connection.session, &head, &mut upload, &mut responder).await
        });
        response
    }
}

struct Http1Upload<'a> {
    connection: &'a Http1Connection,
    body: Incoming,
}

impl Source for Http1Upload<'_> {
    fn poll_take(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>> {
        let frame =
            ready!(Pin::new(&mut self.body).poll_frame(cx)).transpose().map_err(|_| gone())?;
        let chunk = frame.and_then(|frame| frame.into_data().ok());
        self.connection.unparsed.store(0, Relaxed);
        self.connection.is_mid_request.store(chunk.is_some(), Relaxed);
        Poll::Ready(Ok(chunk))
    }
}

struct Responder<'a> {
    connection: &'a Http1Connection,
    respond: Option<oneshot::Sender<Response<Pieces>>>,
    body: Option<PollSender<Chunk>>,
    unsent: Unsent,
    hang_up_checks: Option<Interval>,
}

impl Sink for Responder<'_> {
    fn begin(&mut self, mut head: Response<()>, length: Option<usize>) -> Result<(), Status> {
        if let Some(length) = length {
            head.headers_mut().entry(CONTENT_LENGTH).or_insert(length.into());
        }
        if self.connection.is_retiring.load(Relaxed) || self.connection.is_mid_request.load(Relaxed)
        {
            head.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }
        let (sender, pieces) = mpsc::channel(1);
        self.body = Some(PollSender::new(sender));
        self.respond
            .take()
            .ok_or_else(gone)?
            .send(head.map(|()| Pieces(pieces)))
            .map_err(|_| gone())
    }

    fn unsent(&mut self) -> &mut Unsent {
        &mut self.unsent
    }

    fn poll_send(&mut self, cx: &mut Context, _: bool) -> Poll<Result<(), Status>> {
        let body = self.body.as_mut().ok_or_else(gone)?;
        ready!(body.poll_reserve(cx)).map_err(|_| gone())?;
        Poll::Ready(body.send_item(self.unsent.take(PIECE_BYTES)).map_err(|_| gone()))
    }

    fn poll_cancelled(&mut self, cx: &mut Context) -> Poll<()> {
        let socket = &self.connection.socket;
        let start = || interval_at(Instant::now() + HANG_UP_INTERVAL, HANG_UP_INTERVAL);
        let checks = self.hang_up_checks.get_or_insert_with(start);
        while checks.poll_tick(cx).is_ready() {
            if socket.is_reset() {
                return Poll::Ready(());
            }
            // Only a write shows whether such a client still reads, so it is sent its reply's first byte early.
            if socket.has_stopped_sending() && self.respond.is_some() {
                socket.write_early(b'H', cx);
            }
        }
        self.respond.as_mut().map_or(Poll::Pending, |respond| respond.poll_closed(cx))
    }

    fn abort(&mut self, _: Code) {
        self.connection.cut.cancel();
    }
}

struct Pieces(mpsc::Receiver<Chunk>);

impl Body for Pieces {
    type Data = Chunk;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<Option<Result<Frame<Chunk>, Infallible>>> {
        self.0.poll_recv(cx).map(|piece| piece.map(|piece| Ok(Frame::data(piece))))
    }
}
