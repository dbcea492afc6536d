//! Passes messages between tonic and the service still encoded.
//!
//! tonic's own codec decodes on the thread that serves the connection, before any limit can be
//! checked, and an empty sub-message of 2 bytes becomes a 200-byte struct. Given the raw bytes, the
//! service can check limits before it allocates, and decode a large request on another thread.

use std::marker::PhantomData;

use bytes::{Buf, BufMut};
use tonic::{
    Status,
    codec::{BufferSettings, Codec, DecodeBuf, Decoder, EncodeBuf, Encoder},
};

use super::wire::Encoded;

/// The initial buffer fits a typical message. A busy stream's replies are flushed once they reach `FLUSH_BYTES`.
const BUFFER_BYTES: usize = 512;
const FLUSH_BYTES: usize = 16 << 10;

pub struct Passthrough<Reply, Request>(PhantomData<fn() -> (Reply, Request)>);

impl<Reply, Request> Default for Passthrough<Reply, Request> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Reply: 'static, Request: 'static> Codec for Passthrough<Reply, Request> {
    type Encode = Encoded<Reply>;
    type Decode = Encoded<Request>;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self::default()
    }

    fn decoder(&mut self) -> Self {
        Self::default()
    }
}

impl<Reply, Request> Encoder for Passthrough<Reply, Request> {
    type Item = Encoded<Reply>;
    type Error = Status;

    fn encode(&mut self, item: Self::Item, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put_slice(&item.bytes);
        Ok(())
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, FLUSH_BYTES)
    }
}

impl<Reply, Request> Decoder for Passthrough<Reply, Request> {
    type Item = Encoded<Request>;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Self::Item>, Status> {
        let mut bytes = Vec::with_capacity(buffer.remaining());
        bytes.put(buffer);
        Ok(Some(bytes.into()))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, FLUSH_BYTES)
    }
}
