//! Messages in their encoded form, and the limits on them.

use std::{iter, marker::PhantomData};

use prost::{
    DecodeError, Message, Name,
    encoding::{
        DecodeContext, WireType, check_wire_type, decode_key, encode_key, encode_varint,
        encoded_len_varint, key_len, skip_field,
    },
};
use prost_reflect::MessageDescriptor;

use super::work::{Halt, Meter, cost};
use crate::{
    api::{BadInput, shared::limits},
    schema,
};

pub const MAX_REQUEST_BYTES: usize = 1 << 20;

/// What stock clients accept.
pub const MAX_REPLY_BYTES: usize = 4 << 20;

/// A request of up to this size takes under a megabyte when decoded, however long its lists are.
const SMALL_REQUEST_BYTES: usize = 4 << 10;

/// The wire form of the message `M`. One that came from a caller may be malformed.
pub struct Encoded<M> {
    pub bytes: Vec<u8>,
    kind: PhantomData<fn() -> M>,
}

impl<M> From<Vec<u8>> for Encoded<M> {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, kind: PhantomData }
    }
}

impl<M: Message> Encoded<M> {
    pub fn of(message: &M) -> Self {
        message.encode_to_vec().into()
    }
}

impl<M: Name + Default> Encoded<M> {
    pub fn decode(&self, meter: &mut Meter) -> Result<M, Halt> {
        meter.spend(self.bytes.len() * cost::BYTE)?;
        Ok(decode(&self.bytes)?)
    }
}

#[inline(always)]
pub fn decode<M: Name + Default>(request: &[u8]) -> Result<M, BadInput> {
    if request.len() > SMALL_REQUEST_BYTES {
        count_lists::<M>(request)?;
    }
    let mut decoded = M::default();
    decoded.merge(request)?;
    Ok(decoded)
}

/// Refuses a list that is too long before anything is allocated for it.
fn count_lists<M: Name>(request: &[u8]) -> Result<(), BadInput> {
    let kind = schema::descriptor::<M>();
    for list in limits::BULKY {
        if let Some(numbers) = field_numbers(&kind, list.path) {
            list.check(count(request, &numbers))?;
        }
    }
    Ok(())
}

/// The numbers of the fields along `path`, if `kind` has them.
fn field_numbers(kind: &MessageDescriptor, path: &str) -> Option<Vec<u32>> {
    let mut within = Some(kind.clone());
    let number = |name| {
        let field = within.take()?.get_field_by_name(name)?;
        within = field.kind().as_message().cloned();
        Some(field.number())
    };
    path.split('.').map(number).collect()
}

/// The entries that the fields with these `numbers` lead to, up to the first malformed byte.
fn count(message: &[u8], numbers: &[u32]) -> usize {
    match numbers {
        [] => 1,
        [number, rest @ ..] => values(message, *number).flatten().map(|it| count(it, rest)).sum(),
    }
}

/// The contents of each string or message in a field. An error is the last item.
pub fn values(mut message: &[u8], number: u32) -> impl Iterator<Item = Result<&[u8], DecodeError>> {
    iter::from_fn(move || {
        let next = next_value(&mut message, number).transpose()?;
        if next.is_err() {
            message = &[];
        }
        Some(next)
    })
}

/// The next of [`values`], which is taken off `message`.
pub fn next_value<'a>(
    message: &mut &'a [u8],
    wanted: u32,
) -> Result<Option<&'a [u8]>, DecodeError> {
    while !message.is_empty() {
        let (number, wire_type) = decode_key(message)?;
        let mut value = *message;
        skip_field(wire_type, number, message, DecodeContext::default())?;
        if number == wanted {
            check_wire_type(WireType::LengthDelimited, wire_type)?;
            let length = prost::decode_length_delimiter(&mut value)?;
            return Ok(Some(&value[..length]));
        }
    }
    Ok(None)
}

/// Appends what comes before a string or message of `length` bytes.
#[inline(always)]
pub fn begin_field(number: u32, length: usize, out: &mut Vec<u8>) {
    encode_key(number, WireType::LengthDelimited, out);
    encode_varint(length as u64, out);
}

/// Appends a field `outer`, whose only field is `message` as `inner`. prost would measure `message` once more for
/// each message that it lies within.
pub fn append_within(outer: u32, inner: u32, message: &impl Message, out: &mut Vec<u8>) {
    let length = message.encoded_len();
    begin_field(outer, key_len(inner) + encoded_len_varint(length as u64) + length, out);
    begin_field(inner, length, out);
    message.encode_raw(out);
}
