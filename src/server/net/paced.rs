//! Reads a connection a little at a time, so that its calls keep up with what it has read and the
//! thread's other connections get their turn.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    task::{Context, Poll},
};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// A turn ends with the read that passes this.
pub const TURN_BYTES: usize = 32 << 10;

/// The bytes read in this turn.
#[derive(Default)]
pub struct Pace(AtomicUsize);

impl Pace {
    pub fn begin_turn(&self) {
        self.0.store(0, Relaxed);
    }

    pub fn has_read(&self) -> bool {
        self.0.load(Relaxed) > 0
    }
}

pub struct Paced<T> {
    io: T,
    pace: Arc<Pace>,
    /// What was read to tell the protocol, which is read again first.
    opening: Vec<u8>,
}

impl<T> Paced<T> {
    pub fn new(io: T, opening: &[u8]) -> Self {
        Self { io, pace: Arc::default(), opening: opening.into() }
    }

    pub fn pace(&self) -> Arc<Pace> {
        self.pace.clone()
    }
}

impl<T: AsyncRead + Unpin> AsyncRead for Paced<T> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if !self.opening.is_empty() {
            let count = self.opening.len().min(buffer.remaining());
            buffer.put_slice(self.opening.drain(..count).as_slice());
            return Poll::Ready(Ok(()));
        } else if self.pace.0.load(Relaxed) >= TURN_BYTES {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        let before = buffer.filled().len();
        let read = Pin::new(&mut self.io).poll_read(cx, buffer);
        self.pace.0.fetch_add(buffer.filled().len() - before, Relaxed);
        read
    }
}

impl<T: AsyncWrite + Unpin> AsyncWrite for Paced<T> {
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
