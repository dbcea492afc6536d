//! The traits that let unary calls read a request and send a response over either HTTP/1.1 or HTTP/2.

use std::{
    task::{Context, Poll},
    time::Duration,
};

use bytes::{Buf, Bytes};
use http::Response;
use tonic::{Code, Status};

use crate::service::work::Charge;

/// The largest piece of a reply that is offered to the connection at once.
pub const PIECE_BYTES: usize = 32 << 10;

/// The rest of a refused request is read and dropped, until its client is silent for this long.
pub const LINGER: Duration = Duration::from_secs(2);

pub fn gone() -> Status {
    Status::cancelled("the caller has gone")
}

pub trait Source: Send {
    /// Reads the next chunk of the request, and releases its flow-control window immediately.
    fn poll_take(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>>;
}

pub trait Sink: Send {
    /// Sends the head of a response whose body has `length` bytes, if that is known.
    fn begin(&mut self, head: Response<()>, length: Option<usize>) -> Result<(), Status>;

    /// The bytes that `poll_send` has yet to send. The caller may replace them only when none are left.
    fn unsent(&mut self) -> &mut Unsent;

    /// Sends as much as the client will take, which is at least a byte. `is_last` says that nothing
    /// will follow the unsent bytes.
    fn poll_send(&mut self, cx: &mut Context, is_last: bool) -> Poll<Result<(), Status>>;

    /// Returns `Ready` once the client has cancelled the call or disconnected.
    fn poll_cancelled(&mut self, cx: &mut Context) -> Poll<()>;

    /// Resets the stream or closes the connection, since no status can follow a partial message. On
    /// HTTP/2, `code` selects the reset's reason.
    fn abort(&mut self, code: Code);
}

/// A piece of a reply. The last piece holds the reply's memory charge, which is released once it is written.
pub struct Chunk {
    bytes: Bytes,
    _charge: Option<Charge>,
}

impl Buf for Chunk {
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

/// A reply, and how much of it is sent.
#[derive(Default)]
pub struct Unsent(Option<(Chunk, usize)>);

impl Unsent {
    pub fn new(bytes: Bytes, charge: Charge) -> Self {
        Self((!bytes.is_empty()).then_some((Chunk { bytes, _charge: Some(charge) }, 0)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |(whole, sent)| whole.bytes.len() - sent)
    }

    /// Takes up to `room` bytes. A partial piece is copied, since a slice waiting to be written
    /// would keep the whole of a long reply in memory.
    pub fn take(&mut self, room: usize) -> Chunk {
        let Some((mut whole, sent)) = self.0.take() else {
            return Chunk { bytes: Bytes::new(), _charge: None };
        };
        let rest = &whole.bytes[sent..];
        if room < rest.len() {
            let bytes = Bytes::copy_from_slice(&rest[..room]);
            self.0 = Some((whole, sent + room));
            return Chunk { bytes, _charge: None };
        } else if sent > 0 {
            whole.bytes = Bytes::copy_from_slice(rest);
        }
        whole
    }
}
