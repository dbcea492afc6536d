//! The two directions of one HTTP request, under flow control.

use std::{
    future::poll_fn,
    mem,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    task::{Context, Poll, ready},
};

use bytes::{Buf, Bytes};
use futures_util::{FutureExt, task::AtomicWaker};
use h2::{Reason, RecvStream, SendStream, server::SendResponse};
use http::{HeaderMap, Response};
use tonic::{Code, Status};

use crate::service::work::Charge;

/// What a client may send on one call before any of it is taken.
pub const STREAM_WINDOW: usize = 64 << 10;

/// The most that is handed to h2 at once.
const PIECE_BYTES: usize = 32 << 10;

fn gone() -> Status {
    Status::cancelled("the caller has gone")
}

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

    /// The next bytes, for which the client may send more at once.
    pub fn poll_take(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>> {
        let chunk = ready!(self.poll_data(cx))?;
        self.release(chunk.as_ref().map_or(0, Bytes::len));
        Poll::Ready(Ok(chunk))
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

impl Drop for Upload {
    fn drop(&mut self) {
        self.keep_only(0);
    }
}

/// Bytes of a reply. Its last piece carries the charge, until h2 has written it.
pub struct Piece {
    bytes: Bytes,
    _charge: Option<Charge>,
}

impl Buf for Piece {
    fn remaining(&self) -> usize {
        self.bytes.len()
    }

    fn chunk(&self) -> &[u8] {
        &self.bytes
    }

    fn advance(&mut self, count: usize) {
        self.bytes.advance(count);
    }
}

/// A response.
pub struct Download {
    respond: SendResponse<Piece>,
    body: Option<SendStream<Piece>>,
    /// What is queued, and how much of it is sent.
    unsent: Option<(Piece, usize)>,
}

impl Download {
    pub fn new(respond: SendResponse<Piece>) -> Self {
        Self { respond, body: None, unsent: None }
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
        self.unsent = (!bytes.is_empty()).then_some((Piece { bytes, _charge: Some(charge) }, 0));
    }

    pub fn has_unsent(&self) -> bool {
        self.unsent.is_some()
    }

    /// Sends as much as the client will take, which is at least a byte.
    pub fn poll_send(&mut self, cx: &mut Context) -> Poll<Result<(), Status>> {
        let (Some(body), Some((whole, sent))) = (&mut self.body, &mut self.unsent) else {
            return Poll::Ready(Err(gone()));
        };
        let left = whole.bytes.len() - *sent;
        body.reserve_capacity(left.min(PIECE_BYTES));
        let room = match body.capacity() {
            0 => ready!(body.poll_capacity(cx)).and_then(Result::ok).ok_or_else(gone)?,
            room => room,
        };
        // A copy, since a slice that waits in h2 would keep all of a long reply in memory.
        let part = || Bytes::copy_from_slice(&whole.bytes[*sent..][..room.min(left)]);
        let piece = if room < left {
            let bytes = part();
            *sent += room;
            Piece { bytes, _charge: None }
        } else {
            let bytes = if *sent == 0 { mem::take(&mut whole.bytes) } else { part() };
            Piece { bytes, _charge: self.unsent.take().and_then(|(whole, _)| whole._charge) }
        };
        Poll::Ready(body.send_data(piece, false).map_err(|_| gone()))
    }

    /// Ends a response that has begun, after whatever is still unsent.
    pub fn end(&mut self, trailers: Option<HeaderMap>) {
        let Some(body) = &mut self.body else { return };
        let ended = match (self.unsent.take(), trailers) {
            (None, Some(trailers)) => body.send_trailers(trailers),
            (unsent, trailers) => {
                let nothing = (Piece { bytes: Bytes::new(), _charge: None }, 0);
                let (mut rest, sent) = unsent.unwrap_or(nothing);
                rest.advance(sent);
                let flushed = body.send_data(rest, trailers.is_none());
                trailers.map_or(flushed, |trailers| body.send_trailers(trailers))
            }
        };
        ended.unwrap_or(());
    }

    /// Drops what is unsent. No status can follow half a message, so the reset stands for `code`.
    pub fn abort(&mut self, code: Code) {
        let is_overload = code == Code::ResourceExhausted;
        self.respond.send_reset(if is_overload {
            Reason::ENHANCE_YOUR_CALM
        } else {
            Reason::CANCEL
        });
    }

    /// Waits for `work`, unless the client gives up first.
    pub fn unless_cancelled<T>(
        &mut self,
        mut work: impl Future<Output = T> + Unpin,
    ) -> impl Future<Output = Result<T, Status>> {
        poll_fn(move |cx| match (work.poll_unpin(cx), &mut self.body) {
            (Poll::Ready(done), _) => Poll::Ready(Ok(done)),
            (_, Some(body)) => body.poll_reset(cx).map(|_| Err(gone())),
            (_, None) => self.respond.poll_reset(cx).map(|_| Err(gone())),
        })
    }
}
