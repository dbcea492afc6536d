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
use tokio::time::timeout;
use tonic::{Code, Status};

use super::transport::{Chunk, LINGER, PIECE_BYTES, Sink, Source, Unsent, gone};

/// The HTTP/2 stream window: how many bytes a client may send on one call before the server consumes any.
pub const STREAM_WINDOW: usize = 64 << 10;

/// Counts the bytes that a connection's streams have received but not yet consumed.
#[derive(Default)]
pub struct Unread {
    bytes: AtomicUsize,
    connection: AtomicWaker,
}

impl Unread {
    /// Returns the count, rounded down to a multiple of `STREAM_WINDOW`, and wakes the task when that value grows.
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

    /// Reads the next chunk, but does not release its flow-control window until [`keep_only`](Self::keep_only) does.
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

    /// Discards the rest of the body as it arrives, until it ends or the client is silent for `LINGER`.
    pub async fn discard(&mut self) {
        while let Ok(Ok(Some(_))) = timeout(LINGER, poll_fn(|cx| self.poll_take(cx))).await {}
    }

    pub fn has_ended(&self) -> bool {
        self.body.is_end_stream()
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
            // Releasing capacity fails only if the stream is already closed.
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

/// The sending side of an HTTP/2 stream, which carries the response.
pub struct Download {
    respond: SendResponse<Chunk>,
    body: Option<SendStream<Chunk>>,
    unsent: Unsent,
}

impl Download {
    pub fn new(respond: SendResponse<Chunk>) -> Self {
        Self { respond, body: None, unsent: Unsent::default() }
    }

    pub fn has_begun(&self) -> bool {
        self.body.is_some()
    }

    /// Sends a response that has headers and no body.
    pub fn send_head(&mut self, head: Response<()>) {
        drop(self.respond.send_response(head, true));
    }

    /// Ends a started response: queues any unsent bytes, and then the trailers.
    pub fn end(&mut self, trailers: HeaderMap) {
        let Some(body) = &mut self.body else { return };
        if !self.unsent.is_empty() {
            body.send_data(self.unsent.take(usize::MAX), false).unwrap_or(());
        }
        body.send_trailers(trailers).unwrap_or(());
    }

    /// Waits for `work`, or fails with `CANCELLED` if the client resets the stream first.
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
    fn begin(&mut self, head: Response<()>, length: Option<usize>) -> Result<(), Status> {
        self.body = Some(self.respond.send_response(head, length == Some(0)).map_err(|_| gone())?);
        Ok(())
    }

    fn unsent(&mut self) -> &mut Unsent {
        &mut self.unsent
    }

    fn poll_send(&mut self, cx: &mut Context, is_last: bool) -> Poll<Result<(), Status>> {
        let body = self.body.as_mut().ok_or_else(gone)?;
        body.reserve_capacity(self.unsent.len().min(PIECE_BYTES));
        let room = match body.capacity() {
            0 => ready!(body.poll_capacity(cx)).and_then(Result::ok).ok_or_else(gone)?,
            room => room,
        };
        let piece = self.unsent.take(room);
        Poll::Ready(body.send_data(piece, is_last && self.unsent.is_empty()).map_err(|_| gone()))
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
