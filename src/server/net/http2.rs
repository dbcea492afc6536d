//! An HTTP/2 connection: its settings, its flow-control window and its pings.
//!
//! This module uses h2 directly, because hyper releases flow-control window as soon as data is
//! read, cannot end a call whose reply is blocked, and cannot resize the connection's window.

use std::{
    future::poll_fn,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use h2::{Ping, PingPong, server};
use tokio::time::{Instant, Sleep, sleep};

use super::{
    closing::Closed,
    exchange::{Download, STREAM_WINDOW, Unread, Upload},
    socket::{self, Socket},
    transport::Chunk,
};
use crate::{
    server::{config::ConnectionLimits, protocol, router::Session},
    service::work::Account,
};

/// The base size of the connection's flow-control window. `fit_window` adds the streams' unread bytes to it.
const CONNECTION_WINDOW: usize = 512 << 10;

/// An upper bound on the frames read in one turn (a frame has at least 9 bytes). h2 closes a
/// connection that has too many small frames or reset streams pending. Calls consume theirs after
/// each turn, so h2's limits are set from this bound and a valid client never reaches them.
const FRAMES_IN_A_TURN: usize = 2 * socket::TURN_BYTES / 9;

pub async fn serve(
    session: Session,
    limits: ConnectionLimits,
    socket: Socket,
    too_late: BoxFuture<'static, Closed>,
) -> Result<(), Closed> {
    let handshake = server::Builder::new()
        .max_concurrent_streams(limits.max_streams)
        .initial_window_size(STREAM_WINDOW as u32)
        .initial_connection_window_size(CONNECTION_WINDOW as u32)
        .max_header_list_size(16 << 10)
        .max_send_buffer_size(64 << 10)
        .max_pending_accept_reset_streams(FRAMES_IN_A_TURN)
        .data_frame_budget(256 * FRAMES_IN_A_TURN)
        .handshake(socket.clone());
    let mut http2 = tokio::select! {
        greeted = handshake => greeted?,
        closed = too_late => return Err(closed),
    };
    let mut connection = Http2Connection {
        keepalive: Keepalive::new(http2.ping_pong(), limits.keepalive()),
        http2,
        socket,
        session: Arc::new(session),
        unread: Arc::default(),
        window: CONNECTION_WINDOW,
        widening: None,
    };
    let session = connection.session.clone();
    let served = async {
        tokio::select! {
            biased;
            ended = poll_fn(|cx| connection.poll(cx)) => return ended,
            () = session.router.retirement(limits) => {}
        }
        connection.http2.graceful_shutdown();
        poll_fn(|cx| connection.poll(cx)).await
    };
    tokio::select! {
        biased;
        ended = served => ended,
        () = session.caller.account.evicted() => Err(Closed::Memory),
    }
}

struct Http2Connection {
    http2: server::Connection<Socket, Chunk>,
    socket: Socket,
    keepalive: Keepalive,
    session: Arc<Session>,
    unread: Arc<Unread>,
    window: usize,
    /// Set after the memory budget refuses a larger window. Completes when the budget allows one.
    widening: Option<BoxFuture<'static, ()>>,
}

impl Http2Connection {
    fn poll(&mut self, cx: &mut Context) -> Poll<Result<(), Closed>> {
        self.socket.end_turn();
        self.fit_window(cx);
        while let Poll::Ready(accepted) = self.http2.poll_accept(cx) {
            let Some((request, respond)) = accepted.transpose()? else {
                return Poll::Ready(Ok(()));
            };
            let (head, body) = request.into_parts();
            let (upload, download) = (Upload::new(body, &self.unread), Download::new(respond));
            tokio::spawn(protocol::answer(self.session.clone(), head, upload, download));
        }
        self.keepalive.poll(cx, self.socket.has_heard()).map(Err)
    }

    /// Enlarges the connection's window by its streams' unread bytes, if the memory budget allows,
    /// so that a backed-up stream does not block other calls.
    fn fit_window(&mut self, cx: &mut Context) {
        let wanted = CONNECTION_WINDOW + self.unread.watch(cx);
        let account = &self.session.caller.account;
        if wanted > self.window && !account.may_queue_more() {
            let widening = self.widening.get_or_insert_with(|| {
                let account = account.clone();
                async move { account.until(Account::may_queue_more).await }.boxed()
            });
            if widening.poll_unpin(cx).is_pending() {
                return;
            }
        }
        self.widening = None;
        if wanted != self.window {
            self.window = wanted.min(1 << 30);
            self.http2.set_target_window_size(self.window as u32);
        }
    }
}

/// Pings the client after one silent interval, and closes the connection after a second one.
struct Keepalive {
    pings: Option<PingPong>,
    interval: Duration,
    last_heard: Instant,
    has_pinged: bool,
    timer: Pin<Box<Sleep>>,
}

impl Keepalive {
    fn new(pings: Option<PingPong>, interval: Duration) -> Self {
        let timer = Box::pin(sleep(interval));
        Self { pings, interval, last_heard: Instant::now(), has_pinged: false, timer }
    }

    fn poll(&mut self, cx: &mut Context, has_heard: bool) -> Poll<Closed> {
        if has_heard {
            (self.last_heard, self.has_pinged) = (Instant::now(), false);
        }
        while self.timer.poll_unpin(cx).is_ready() {
            if self.has_pinged {
                return Poll::Ready(Closed::Keepalive);
            }
            let mut from = self.last_heard;
            if let Some(pings) = self.pings.as_mut().filter(|_| from.elapsed() >= self.interval) {
                // Any received bytes count as an answer, but h2 sends no new ping until the last pong is polled.
                drop(pings.poll_pong(cx));
                pings.send_ping(Ping::opaque()).unwrap_or(());
                (from, self.has_pinged) = (Instant::now(), true);
            }
            self.timer.as_mut().reset(from + self.interval);
        }
        Poll::Pending
    }
}
