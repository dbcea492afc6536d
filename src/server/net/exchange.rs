//! The two directions of one HTTP/2 request, under flow control.

use std::{
    future::poll_fn,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    task::{Context, Poll, ready},
};

use bytes::Bytes;
use futures_util::{FutureExt, task::AtomicWaker};
use h2::{Reason, RecvStream, SendStream, server::SendResponse};
use http::{HeaderMap, Response};
use tonic::{Code, Status};

use super::transport::{PIECE_BYTES, Piece, Sink, Source, Unsent, gone};
use crate::service::work::Charge;

/// What a client may send on one call before any of it is taken.
pub const STREAM_WINDOW: usize = 64 << 10;

/// The bytes that a connection's streams have received and not yet taken.
#[derive(Default)]
pub struct Unread {
    bytes: AtomicUsize,
    connection: AtomicWaker,
}

impl Unread {
    /// The bytes in whole stream windows. The task is woken when that grows.
    pub fn watch(&self, cx: &mut Context) -> usize {
        self.connection.register(cx.waker());
        self.bytes.load(Relaxed) / STREAM_WINDOW * STREAM_WINDOW
    }

    fn add(&self, bytes: usize) {
        let before = self.bytes.fetch_add(bytes, Relaxed);
        if (before + bytes) / STREAM_WINDOW > before / STREAM_WINDOW {
            self.connection.wake();
        }
    }
}

/// A request's body.
pub struct Upload {
    body: RecvStream,
    unread: Arc<Unread>,
    kept: usize,
}

impl Upload {
    pub fn new(body: RecvStream, unread: &Arc<Unread>) -> Self {
        Self { body, unread: unread.clone(), kept: 0 }
    }

    /// The next bytes, which hold the client back until [`keep_only`](Self::keep_only) lets go.
    pub fn poll_keep(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>> {
        let chunk = ready!(self.poll_data(cx))?;
        let bytes = chunk.as_ref().map_or(0, Bytes::len);
        self.kept += bytes;
        self.unread.add(bytes);
        Poll::Ready(Ok(chunk))
    }

    fn poll_data(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>> {
        self.body.poll_data(cx).map(|chunk| chunk.transpose().map_err(|_| gone()))
    }

    pub fn keep_only(&mut self, bytes: usize) {
        let spare = self.kept.saturating_sub(bytes);
        if spare > 0 {
            self.kept -= spare;
            self.unread.bytes.fetch_sub(spare, Relaxed);
            self.release(spare);
        }
    }

    fn release(&mut self, bytes: usize) {
        if bytes > 0 {
            // It fails only for a call that is over.
            self.body.flow_control().release_capacity(bytes).unwrap_or(());
        }
    }
}

impl Source for Upload {
    fn poll_take(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>> {
        let chunk = ready!(self.poll_data(cx))?;
        self.release(chunk.as_ref().map_or(0, Bytes::len));
        Poll::Ready(Ok(chunk))
    }
}

impl Drop for Upload {
    fn drop(&mut self) {
        self.keep_only(0);
    }
}

/// A response.
pub struct Download {
    respond: SendResponse<Piece>,
    body: Option<SendStream<Piece>>,
    unsent: Unsent,
}

impl Download {
    pub fn new(respond: SendResponse<Piece>) -> Self {
        Self { respond, body: None, unsent: Unsent::default() }
    }

    pub fn has_begun(&self) -> bool {
        self.body.is_some()
    }

    /// Sends the head of a response that has a body.
    pub fn begin(&mut self, head: Response<()>) -> Result<(), Status> {
        self.body = Some(self.respond.send_response(head, false).map_err(|_| gone())?);
        Ok(())
    }

    /// Sends a response that is only a head.
    pub fn send_head(&mut self, head: Response<()>) {
        drop(self.respond.send_response(head, true));
    }

    /// Queues bytes for [`poll_send`](Self::poll_send). Earlier ones must all be sent.
    pub fn queue(&mut self, bytes: Bytes, charge: Charge) {
        self.unsent = Unsent::new(bytes, charge);
    }

    pub fn has_unsent(&self) -> bool {
        self.unsent.len() > 0
    }

    /// Sends as much as the client will take, which is at least a byte.
    pub fn poll_send(&mut self, cx: &mut Context, may_end: bool) -> Poll<Result<(), Status>> {
        let body = self.body.as_mut().ok_or_else(gone)?;
        body.reserve_capacity(self.unsent.len().min(PIECE_BYTES));
        let room = match body.capacity() {
            0 => ready!(body.poll_capacity(cx)).and_then(Result::ok).ok_or_else(gone)?,
            room => room,
        };
        let piece = self.unsent.take(room);
        Poll::Ready(body.send_data(piece, may_end && self.unsent.len() == 0).map_err(|_| gone()))
    }

    /// Ends a response that has begun, after whatever is still unsent.
    pub fn end(&mut self, trailers: HeaderMap) {
        let Some(body) = &mut self.body else { return };
        if self.unsent.len() > 0 {
            body.send_data(self.unsent.take(usize::MAX), false).unwrap_or(());
        }
        body.send_trailers(trailers).unwrap_or(());
    }

    /// Waits for `work`, unless the client gives up first.
    pub fn unless_cancelled<T>(
        &mut self,
        mut work: impl Future<Output = T> + Unpin,
    ) -> impl Future<Output = Result<T, Status>> {
        poll_fn(move |cx| match work.poll_unpin(cx) {
            Poll::Pending => self.poll_cancelled(cx).map(|()| Err(gone())),
            done => done.map(Ok),
        })
    }
}

impl Sink for Download {
    fn start(&mut self, response: Response<Bytes>, charge: Charge) -> Result<(), Status> {
        let (head, bytes) = response.into_parts();
        self.queue(bytes, charge);
        if self.has_unsent() {
            return self.begin(Response::from_parts(head, ()));
        }
        self.send_head(Response::from_parts(head, ()));
        Ok(())
    }

    fn poll_advance(&mut self, cx: &mut Context) -> Poll<Result<bool, Status>> {
        if self.has_unsent() {
            ready!(self.poll_send(cx, true))?;
        }
        Poll::Ready(Ok(!self.has_unsent()))
    }

    fn poll_cancelled(&mut self, cx: &mut Context) -> Poll<()> {
        match &mut self.body {
            Some(body) => body.poll_reset(cx).map(drop),
            None => self.respond.poll_reset(cx).map(drop),
        }
    }

    fn abort(&mut self, code: Code) {
        let is_overload = code == Code::ResourceExhausted;
        self.respond.send_reset(if is_overload {
            Reason::ENHANCE_YOUR_CALM
        } else {
            Reason::CANCEL
        });
    }
}
