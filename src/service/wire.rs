//! Messages in their encoded form, and the limits on them.

use std::{iter, marker::PhantomData};

use prost::{
    Message, Name,
    encoding::{DecodeContext, WireType, decode_key, skip_field},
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

impl<M: Message + Name + Default> Encoded<M> {
    pub fn of(message: &M) -> Self {
        message.encode_to_vec().into()
    }

    pub fn decode(&self, meter: &mut Meter) -> Result<M, Halt> {
        meter.spend(self.bytes.len() * cost::BYTE)?;
        self.count_lists()?;
        Ok(M::decode(&*self.bytes).map_err(BadInput::from)?)
    }

    /// Refuses a list that is too long before anything is allocated for it.
    pub fn count_lists(&self) -> Result<(), BadInput> {
        if self.bytes.len() <= SMALL_REQUEST_BYTES {
            return Ok(());
        }
        let kind = schema::descriptor::<M>();
        for list in limits::BULKY {
            if let Some(numbers) = field_numbers(&kind, list.path) {
                list.check(count(&self.bytes, &numbers))?;
            }
        }
        Ok(())
    }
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

/// The entries that the fields with these `numbers` lead to.
fn count(message: &[u8], numbers: &[u32]) -> usize {
    match numbers {
        [] => 1,
        [number, rest @ ..] => values(message, *number).map(|value| count(value, rest)).sum(),
    }
}

/// The contents of each string or message in a field. They end at a malformed byte, which decoding reports.
fn values(mut message: &[u8], wanted: u32) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        loop {
            let (number, wire_type) = decode_key(&mut message).ok()?;
            let mut value = message;
            skip_field(wire_type, number, &mut message, DecodeContext::default()).ok()?;
            if number == wanted && wire_type == WireType::LengthDelimited {
                let length = prost::decode_length_delimiter(&mut value).ok()?;
                return Some(&value[..length]);
            }
        }
    })
}
