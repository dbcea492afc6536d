//! The limits on messages and their lists. A list is counted while it is still encoded, before
//! anything is allocated for it.

use prost::{
    DecodeError, Message,
    encoding::{DecodeContext, WireType, decode_key, skip_field},
};

use super::{
    error::{BadInput, Cause},
    meter::{Halt, Meter, cost},
};
use crate::core::{mend, record::Transcript};

pub const MAX_REQUEST_BYTES: usize = 1 << 20;

/// What stock clients accept.
pub const MAX_REPLY_BYTES: usize = 4 << 20;

/// Each field's number, from the proto file.
#[allow(dead_code, reason = "few fields are looked for undecoded")]
pub mod number {
    include!(concat!(env!("OUT_DIR"), "/numbers.rs"));
}

/// A request. `build.rs` implements this for each.
pub trait Bounded: Message + Default {
    /// The field numbers of its `position.moves`, or none.
    const HISTORY: &[u32];
}

/// A repeated field with a limit on its length.
pub struct Repeated {
    name: &'static str,
    /// Field numbers from the outer message down.
    path: &'static [u32],
    max: usize,
}

pub const BLOCKED: Repeated =
    Repeated { name: "blocked", path: &[number::knight_path_request::BLOCKED], max: 65_536 };
pub const BATCH: Repeated = Repeated {
    name: "requests",
    path: &[number::batch_validate_moves_request::REQUESTS],
    max: 1000,
};
pub const SQUARES: Repeated =
    Repeated { name: "squares", path: &[number::describe_position_request::SQUARES], max: 64 };
pub const MAX_ALLOWED_KINDS: usize = 32;
pub const MAX_HISTORY: usize = 20_000;
pub const MENDED_GAME: [Repeated; 2] = [
    Repeated { name: "records", path: &[number::mend_game_request::RECORDS], max: 2 },
    Repeated {
        name: "settled",
        path: &[number::mend_game_request::SETTLED],
        max: 2 * mend::MAX_PLIES,
    },
];
pub const WRITTEN_GAME: [Repeated; 5] = {
    use number::write_game_request::*;
    let max = MAX_HISTORY;
    [
        Repeated { name: "tags", path: &[TAGS], max: Transcript::MAX_TAGS },
        Repeated { name: "comments", path: &[COMMENTS], max },
        Repeated { name: "plies", path: &[PLIES], max },
        Repeated { name: "variations", path: &[VARIATIONS], max },
        Repeated { name: "variations", path: &[VARIATIONS, number::variation::PLIES], max },
    ]
};

impl Repeated {
    pub fn enforce(&self, message: &[u8]) -> Result<(), BadInput> {
        // An entry takes at least two bytes.
        let length = if message.len() > 2 * self.max { count(message, self.path) } else { 0 };
        if length <= self.max {
            return Ok(());
        }
        let problem = format!("{length} entries are over the limit of {}", self.max);
        Err(BadInput::new(Cause::LimitExceeded, self.name, problem))
    }
}

/// Any `position.moves` are limited too.
pub fn decode<T: Bounded>(
    message: &[u8],
    limits: &[Repeated],
    meter: &mut Meter,
) -> Result<T, Halt> {
    meter.spend(message.len() * cost::BYTE)?;
    let history = Repeated { name: "position.moves", path: T::HISTORY, max: MAX_HISTORY };
    [&history].into_iter().chain(limits).try_for_each(|limit| limit.enforce(message))?;
    let mut decoded = T::default();
    decoded.merge(message).map_err(BadInput::from)?;
    Ok(decoded)
}

/// The entries at `path`, up to the first malformed byte.
fn count(message: &[u8], path: &[u32]) -> usize {
    match path {
        [] => 1,
        [tag, rest @ ..] => values(message, *tag).flatten().map(|value| count(value, rest)).sum(),
    }
}

/// The contents of each string or message in field `tag`. An error is the last item.
pub fn values(mut message: &[u8], tag: u32) -> impl Iterator<Item = Result<&[u8], DecodeError>> {
    std::iter::from_fn(move || {
        let next = next_value(&mut message, tag).transpose()?;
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
        let (tag, wire_type) = decode_key(message)?;
        let mut value = *message;
        skip_field(wire_type, tag, message, DecodeContext::default())?;
        if tag == wanted {
            prost::encoding::check_wire_type(WireType::LengthDelimited, wire_type)?;
            let length = prost::decode_length_delimiter(&mut value)?;
            return Ok(Some(&value[..length]));
        }
    }
    Ok(None)
}
