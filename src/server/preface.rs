//! A time limit on HTTP/2's opening greeting. hyper has none, and its keepalive starts only after.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    task::{Context, Poll},
};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

const PREFACE_BYTES: usize = 24;

/// A stream whose reads fail if the greeting has not all come by the time `too_late` ends.
pub struct AwaitPreface<T> {
    io: T,
    missing: usize,
    too_late: Option<BoxFuture<'static, ()>>,
}

impl<T> AwaitPreface<T> {
    pub fn new(io: T, too_late: BoxFuture<'static, ()>) -> Self {
        Self { io, missing: PREFACE_BYTES, too_late: Some(too_late) }
    }
}

impl<T: AsyncRead + Unpin> AsyncRead for AwaitPreface<T> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.io).poll_read(cx, buffer);
        self.missing = self.missing.saturating_sub(buffer.filled().len() - before);
        if self.missing == 0 {
            self.too_late = None;
        } else if self.too_late.as_mut().is_none_or(|late| late.poll_unpin(cx).is_ready()) {
            self.too_late = None;
            buffer.set_filled(before);
            return Poll::Ready(Err(io::Error::new(io::ErrorKind::TimedOut, "no HTTP/2 preface")));
        }
        read
    }
}

impl<T: AsyncWrite + Unpin> AsyncWrite for AwaitPreface<T> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write(cx, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.io).poll_write_vectored(cx, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.io.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.io).poll_shutdown(cx)
    }
}
