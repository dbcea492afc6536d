//! gRPC-Web, which is gRPC with its trailers at the end of the body.

use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use http::HeaderMap;
use tonic::Status;

use super::framing;
use crate::server::router::Session;

/// Returns the request's single message with its gRPC prefix, decoding base64 if `is_text` is set.
pub fn request(session: &Session, body: Vec<u8>, is_text: bool) -> Result<Vec<u8>, Status> {
    if !is_text {
        return Ok(body);
    }
    let malformed = |problem| session.router.resources.reject_malformed(problem);
    let message = BASE64_STANDARD
        .decode(body.trim_ascii())
        .map_err(|_| malformed("the body is not base64"))?;
    match framing::declared(&message)? {
        Some(length) if length < message.len() => {
            Err(malformed("this method takes one message, not more"))
        }
        _ => Ok(message),
    }
}

pub fn body(outcome: Result<Bytes, Status>, is_text: bool) -> Bytes {
    let (mut body, status) =
        outcome.map_or_else(|status| (Vec::new(), status), |reply| (reply.into(), Status::ok("")));
    let mut trailers = HeaderMap::new();
    status.add_header(&mut trailers).unwrap_or(());
    let lines = trailers
        .iter()
        .map(|(name, value)| [name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
    let mut frame = framing::prefixed(&lines.collect::<Vec<_>>().concat());
    frame[0] = 0x80;
    body.extend(frame);
    if is_text { BASE64_STANDARD.encode(body).into() } else { body.into() }
}
