//! A connection's socket, shared between the HTTP library and the code that monitors the connection.
//!
//! Reading is limited to about `TURN_BYTES` per poll of the connection (a "turn"), so that its
//! calls keep up with the input and the thread's other connections are not starved.

use std::{
    io::{self, IoSlice},
    mem,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll},
    time::Duration,
};

use futures_util::FutureExt;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, Interest, ReadBuf},
    net::TcpStream,
};
use tokio_io_timeout::TimeoutWriter;
use tokio_rustls::server::TlsStream;
use tokio_util::either::Either;

/// Once a turn has read this many bytes, reads return `Pending` until `end_turn` is called.
pub const TURN_BYTES: usize = 32 << 10;

pub type Tcp = Pin<Box<TimeoutWriter<TcpStream>>>;
pub type Stream = Either<Tcp, Box<TlsStream<Tcp>>>;

/// A write fails once it has been blocked for `timeout`.
pub fn with_write_timeout(stream: TcpStream, timeout: Duration) -> Tcp {
    let mut tcp = TimeoutWriter::new(stream);
    tcp.set_timeout(Some(timeout));
    Box::pin(tcp)
}

#[derive(Clone)]
pub struct Socket(Arc<Mutex<Shared>>);

struct Shared {
    stream: Stream,
    /// The bytes consumed to detect the HTTP version. The first read replays them.
    opening: Vec<u8>,
    longest_read: usize,
    read_in_turn: usize,
    is_write_blocked: bool,
    has_heard: bool,
    /// The first byte of the next write has already been sent.
    is_ahead: bool,
}

impl Shared {
    fn tcp(&self) -> &TcpStream {
        match &self.stream {
            Either::Left(tcp) => tcp.get_ref(),
            Either::Right(tls) => tls.get_ref().0.get_ref(),
        }
    }
}

impl Socket {
    /// Wraps `stream`. Reads return `opening` first, and then at most `longest_read` bytes each.
    pub fn new(stream: Stream, opening: &[u8], longest_read: usize) -> Self {
        Self(Arc::new(Mutex::new(Shared {
            stream,
            opening: opening.into(),
            longest_read,
            read_in_turn: 0,
            is_write_blocked: false,
            has_heard: false,
            is_ahead: false,
        })))
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts a new read turn, and returns the number of bytes read in the previous one.
    pub fn end_turn(&self) -> usize {
        mem::take(&mut self.shared().read_in_turn)
    }

    /// Whether the client has sent bytes, or unblocked a pending write, since this method was last called.
    pub fn has_heard(&self) -> bool {
        mem::take(&mut self.shared().has_heard)
    }

    /// Whether the client has closed its side, even if bytes that it sent before are unread.
    pub fn has_stopped_sending(&self) -> bool {
        let ready = self.shared().tcp().ready(Interest::READABLE).now_or_never();
        ready.is_some_and(|ready| ready.map_or(true, |ready| ready.is_read_closed()))
    }

    /// Whether the client has gone, which its system says in answer to a write.
    pub fn is_reset(&self) -> bool {
        let written = self.shared().tcp().try_write(&[]);
        written.is_err_and(|error| error.kind() != io::ErrorKind::WouldBlock)
    }

    /// Sends `byte`, with which the next write must begin, unless that is done or an earlier write is unfinished.
    pub fn write_early(&self, byte: u8, cx: &mut Context) {
        let shared = &mut *self.shared();
        if !shared.is_ahead && !shared.is_write_blocked {
            let mut stream = Pin::new(&mut shared.stream);
            shared.is_ahead = matches!(stream.as_mut().poll_write(cx, &[byte]), Poll::Ready(Ok(1)));
            _ = stream.poll_flush(cx);
        }
    }

    fn write(
        &self,
        write: impl FnOnce(Pin<&mut Stream>) -> Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        let shared = &mut *self.shared();
        if mem::take(&mut shared.is_ahead) {
            return Poll::Ready(Ok(1));
        }
        let written = write(Pin::new(&mut shared.stream));
        shared.has_heard |= shared.is_write_blocked && written.is_ready();
        shared.is_write_blocked = written.is_pending();
        written
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let shared = &mut *self.shared();
        if !shared.opening.is_empty() {
            let count = shared.opening.len().min(buffer.remaining());
            buffer.put_slice(shared.opening.drain(..count).as_slice());
            return Poll::Ready(Ok(()));
        } else if shared.read_in_turn >= TURN_BYTES {
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        let before = buffer.filled().len();
        let mut limited = (&mut shared.stream).take(shared.longest_read as u64);
        let read = Pin::new(&mut limited).poll_read(cx, buffer);
        shared.read_in_turn += buffer.filled().len() - before;
        shared.has_heard |= buffer.filled().len() > before;
        read
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.write(|stream| stream.poll_write(cx, bytes))
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        self.write(|stream| stream.poll_write_vectored(cx, slices))
    }

    fn is_write_vectored(&self) -> bool {
        self.shared().stream.is_write_vectored()
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.shared().stream).poll_flush(cx)
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.shared().stream).poll_shutdown(cx)
    }
}
