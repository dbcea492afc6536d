//! Finds where gRPC messages end, so that each is paid for before it is received and tonic sees
//! only whole ones.

use tonic::Status;

use crate::{
    server::{call::Call, net::exchange::Upload},
    service::{MAX_REQUEST_BYTES, work::Purpose},
};

/// A flag for compression, and the length.
const PREFIX_BYTES: usize = 5;

/// The length, with its prefix, of the message that `bytes` begins, once that is known.
pub fn declared(bytes: &[u8]) -> Result<Option<usize>, Status> {
    let Some(&[_, ref length @ ..]) = bytes.first_chunk::<PREFIX_BYTES>() else { return Ok(None) };
    match u32::from_be_bytes(*length) as usize {
        length @ ..=MAX_REQUEST_BYTES => Ok(Some(PREFIX_BYTES + length)),
        length => Err(Status::out_of_range(format!(
            "the message has {length} bytes, over the limit of {MAX_REQUEST_BYTES}"
        ))),
    }
}

/// The body of a call that takes one message.
pub async fn receive_one(call: &Call<'_>, upload: &mut Upload) -> Result<Vec<u8>, Status> {
    let account = &call.session.account;
    let (mut body, mut held) = (Vec::new(), None);
    while let Some(chunk) = call.progress(|cx| upload.poll_take(cx)).await? {
        body.extend_from_slice(&chunk);
        match declared(&body)? {
            Some(length) if body.len() > length => {
                let resources = &call.session.router.resources;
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
