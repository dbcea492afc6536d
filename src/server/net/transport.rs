//! What a whole request and response need of HTTP/1.1 and HTTP/2 alike.

use std::{
    task::{Context, Poll},
    time::Duration,
};

use bytes::{Buf, Bytes};
use http::Response;
use tonic::{Code, Status};

use crate::service::work::Charge;

/// The most of a reply that is handed to the connection at once.
pub const PIECE_BYTES: usize = 32 << 10;

/// The rest of a refused request is read and dropped, until its client is silent for this long.
pub const LINGER: Duration = Duration::from_secs(2);

pub fn gone() -> Status {
    Status::cancelled("the caller has gone")
}

pub trait Source: Send {
    /// The request's next bytes, for which the client may send more at once.
    fn poll_take(&mut self, cx: &mut Context) -> Poll<Result<Option<Bytes>, Status>>;
}

pub trait Sink: Send {
    /// Sends the head of a response whose body has `length` bytes, if that is known.
    fn begin(&mut self, head: Response<()>, length: Option<usize>) -> Result<(), Status>;

    /// The bytes that `poll_send` has yet to send. Others are put here only when it is empty.
    fn unsent(&mut self) -> &mut Unsent;

    /// Sends as much as the client will take, which is at least a byte. `is_last` says that nothing
    /// will follow the unsent bytes.
    fn poll_send(&mut self, cx: &mut Context, is_last: bool) -> Poll<Result<(), Status>>;

    /// Ready if the client has given up before the response.
    fn poll_cancelled(&mut self, cx: &mut Context) -> Poll<()>;

    /// Drops what is unsent. No status can follow half a message, so the break stands for `code`.
    fn abort(&mut self, code: Code);
}

/// Bytes of a reply. Its last piece carries the charge, until it is written.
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

    /// Up to `room` bytes. A part is a copy, since a slice that waits to be written would keep all of
    /// a long reply in memory.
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
