//! Unpacks requests. A megabyte of gzip can take long and hold nothing, so this is a job like any other, which
//! leaves the serving thread if it is large.

use std::{io::Write, mem};

use flate2::write::MultiGzDecoder;
use http::HeaderMap;
use tonic::Status;

use super::framing::{self, PREFIX_BYTES};
use crate::{
    server::router::Session,
    service::{
        wire::MAX_REQUEST_BYTES,
        work::{Purpose, cost},
    },
};

/// The most packed bytes that one step takes.
const STEP_BYTES: usize = 4 << 10;

enum Unpacked {
    Whole(Vec<u8>),
    TooLarge,
    NotGzip,
}

pub async fn unpack(session: &Session, packed: Vec<u8>) -> Result<Vec<u8>, Status> {
    if packed.is_empty() {
        return Ok(packed);
    }
    let _held = session.caller.account.charge(Purpose::Request, packed.capacity());
    let mut decoder = MultiGzDecoder::new(Vec::new());
    let mut taken = 0;
    let unpacking = session.caller.run(move |meter| {
        while taken < packed.len() && decoder.get_ref().len() <= MAX_REQUEST_BYTES {
            let step = &packed[taken..packed.len().min(taken + STEP_BYTES)];
            meter.checkpoint(decoder.get_ref().len())?;
            meter.spend(step.len() * cost::PACKED_BYTE)?;
            match decoder.write(step) {
                Ok(count @ 1..) => taken += count,
                _ => return Ok(Unpacked::NotGzip),
            }
        }
        let is_whole = decoder.try_finish().is_ok();
        Ok(match mem::take(decoder.get_mut()) {
            bytes if bytes.len() > MAX_REQUEST_BYTES => Unpacked::TooLarge,
            bytes if is_whole => Unpacked::Whole(bytes),
            _ => Unpacked::NotGzip,
        })
    });
    match unpacking.await? {
        Unpacked::Whole(bytes) => Ok(bytes),
        Unpacked::TooLarge => Err(Status::resource_exhausted(format!(
            "unpacked, the message is over the limit of {MAX_REQUEST_BYTES} bytes"
        ))),
        Unpacked::NotGzip => {
            Err(session.router.resources.reject_malformed("the message is not gzip"))
        }
    }
}

/// Whether a gRPC call's messages may be packed with gzip.
pub fn is_declared(headers: &HeaderMap) -> bool {
    headers.get("grpc-encoding").is_some_and(|name| name == "gzip")
}

/// Whether a gRPC message's prefix says that it is packed.
pub fn is_packed(message: &[u8]) -> bool {
    message.first() == Some(&1)
}

/// A gRPC message with its prefix, unpacked if that says that it is packed. tonic refuses any that is malformed.
pub async fn unpack_message(session: &Session, mut message: Vec<u8>) -> Result<Vec<u8>, Status> {
    if !is_packed(&message) || framing::declared(&message)? != Some(message.len()) {
        return Ok(message);
    }
    message.drain(..PREFIX_BYTES);
    Ok(framing::prefixed(&unpack(session, message).await?))
}
