//! Finds gRPC message boundaries, so that a message is charged to the memory budget before its body
//! is received and tonic sees only complete messages.

use http::HeaderMap;
use tonic::{Code, Status};

use crate::{
    server::{net::transport::Source, router::Session},
    service::wire::MAX_REQUEST_BYTES,
    service::work::Purpose,
};

/// The size of a gRPC message's prefix: a compression flag and a 4-byte length.
pub const PREFIX_BYTES: usize = 5;

/// The length of the first message in `bytes`, including its prefix, or `None` if the prefix is incomplete.
pub fn declared(bytes: &[u8]) -> Result<Option<usize>, Status> {
    let Some(&[_, ref length @ ..]) = bytes.first_chunk::<PREFIX_BYTES>() else { return Ok(None) };
    match u32::from_be_bytes(*length) as usize {
        length @ ..=MAX_REQUEST_BYTES => Ok(Some(PREFIX_BYTES + length)),
        length => Err(Status::out_of_range(format!(
            "the message has {length} bytes, over the limit of {MAX_REQUEST_BYTES}"
        ))),
    }
}

pub fn prefixed(message: &[u8]) -> Vec<u8> {
    [&[0], &(message.len() as u32).to_be_bytes()[..], message].concat()
}

/// Receives the body of a call that takes exactly one message.
pub async fn receive_one(session: &Session, upload: &mut impl Source) -> Result<Vec<u8>, Status> {
    let account = &session.caller.account;
    let (mut body, mut held) = (Vec::new(), None);
    while let Some(chunk) = session.progress(|cx| upload.poll_take(cx)).await? {
        body.extend_from_slice(&chunk);
        match declared(&body)? {
            Some(length) if body.len() > length => {
                let resources = &session.router.resources;
                return Err(resources.reject_malformed("this method takes one message, not more"));
            }
            Some(length) if held.is_none() && length > 1024 => {
                account.admit(length)?;
                held = Some(account.charge(Purpose::Request, length));
                body.reserve_exact(length - body.len());
            }
            _ => {}
        }
    }
    Ok(body)
}

/// Prefixes of the `INTERNAL` messages that tonic gives for malformed requests. These become `INVALID_ARGUMENT`.
const BAD_FRAMING: [&str; 4] =
    ["Missing request message", "Unexpected EOF", "protocol error:", "failed to decode Protobuf"];

/// Fails with the status in `headers`, if they hold an error.
pub fn fail_on_status(session: &Session, headers: &HeaderMap) -> Result<(), Status> {
    if headers.get(Status::GRPC_STATUS).is_none_or(|code| code == "0") {
        return Ok(());
    }
    match Status::from_header_map(headers) {
        Some(status)
            if status.code() == Code::Internal
                && BAD_FRAMING.iter().any(|start| status.message().starts_with(start)) =>
        {
            Err(session.router.resources.reject_malformed(status.message()))
        }
        status => status.map_or(Ok(()), Err),
    }
}
