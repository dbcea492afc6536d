//! Writes replies straight from core values.
//!
//! A verdict is a tree of some thirty short fields, and as prost's structs it would need a string for
//! every square. So `build.rs` generates a struct for each message in [`reply`], whose fields take
//! iterators and borrowed text. A field that is missing or of the wrong type does not compile.

use std::marker::PhantomData;

use prost::Message;

use crate::core::{
    rules::Position,
    square::{Square, Style},
};

pub mod reply {
    use super::{Output, Text, Writes};
    use crate::proto as pb;

    include!(concat!(env!("OUT_DIR"), "/writers.rs"));
}

/// The wire form of the message `M`. One that came from a caller may be malformed.
pub struct Encoded<M>(pub Vec<u8>, PhantomData<fn() -> M>);

impl<M> From<Vec<u8>> for Encoded<M> {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes, PhantomData)
    }
}

impl<M: Message + Default> Encoded<M> {
    /// For a reply that this program wrote.
    pub fn decoded(&self) -> M {
        M::decode(&*self.0).expect("a writer's bytes are a message of its type")
    }
}

/// Something that can be written as the message `M`.
pub trait Writes<M>: Sized {
    fn write(self, out: &mut Output);

    fn encoded(self) -> Encoded<M> {
        let mut out = Output::default();
        self.write(&mut out);
        out.finish()
    }
}

/// Something that can be written as a string.
pub trait Text {
    fn is_empty(&self) -> bool;
    /// Writes the length and the bytes.
    fn write(self, out: &mut Output);
}

impl Text for &str {
    fn is_empty(&self) -> bool {
        str::is_empty(self)
    }

    #[inline]
    fn write(self, out: &mut Output) {
        out.varint(self.len() as u64);
        out.0.extend_from_slice(self.as_bytes());
    }
}

impl Text for String {
    fn is_empty(&self) -> bool {
        str::is_empty(self)
    }

    fn write(self, out: &mut Output) {
        Text::write(self.as_str(), out);
    }
}

impl<T: Text> Text for Option<T> {
    fn is_empty(&self) -> bool {
        self.as_ref().is_none_or(T::is_empty)
    }

    #[inline]
    fn write(self, out: &mut Output) {
        match self {
            Some(text) => text.write(out),
            None => out.0.push(0),
        }
    }
}

/// A square's name.
impl Text for (Square, Style) {
    fn is_empty(&self) -> bool {
        false
    }

    #[inline]
    fn write(self, out: &mut Output) {
        match self.0.short_name(self.1) {
            Some([file, rank]) => out.0.extend_from_slice(&[2, file, rank]),
            None => Text::write(self.0.name(self.1), out),
        }
    }
}

/// A square's algebraic name.
impl Text for Square {
    fn is_empty(&self) -> bool {
        false
    }

    #[inline]
    fn write(self, out: &mut Output) {
        (self, Style::Algebraic).write(out);
    }
}

/// A position's FEN.
impl Text for &Position {
    fn is_empty(&self) -> bool {
        false
    }

    fn write(self, out: &mut Output) {
        out.delimited(|out| self.append_fen(&mut out.0));
    }
}

/// The bytes of a message. Writing a message twice adds to its lists.
pub struct Output(Vec<u8>);

impl Default for Output {
    /// It has room for a verdict.
    fn default() -> Self {
        Self(Vec::with_capacity(256))
    }
}

const VARINT: u64 = 0;
const SIXTY_FOUR_BITS: u64 = 1;
const LENGTH_DELIMITED: u64 = 2;

impl Output {
    pub fn byte_count(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    /// For a rare message, which is not worth a writer's full list of fields.
    pub fn append(&mut self, message: &impl Message) {
        self.0.extend(message.encode_to_vec());
    }

    pub fn finish<T>(self) -> Encoded<T> {
        self.0.into()
    }

    #[inline]
    fn number(&mut self, field: u64, value: i64) {
        self.varint(field << 3 | VARINT);
        self.varint(value.cast_unsigned());
    }

    fn double(&mut self, field: u64, value: f64) {
        self.varint(field << 3 | SIXTY_FOUR_BITS);
        self.0.extend_from_slice(&value.to_le_bytes());
    }

    #[inline]
    fn text(&mut self, field: u64, value: impl Text) {
        self.varint(field << 3 | LENGTH_DELIMITED);
        value.write(self);
    }

    #[inline]
    fn message<M>(&mut self, field: u64, value: impl Writes<M>) {
        self.varint(field << 3 | LENGTH_DELIMITED);
        self.delimited(|out| value.write(out));
    }

    /// Puts the length before what `write` writes.
    #[inline]
    fn delimited(&mut self, write: impl FnOnce(&mut Self)) {
        self.0.push(0);
        let start = self.0.len();
        write(self);
        match self.0.len() - start {
            short @ ..0x80 => self.0[start - 1] = short as u8,
            long => self.insert_length(start, long),
        }
    }

    /// One byte was left for the length. A longer one moves the message along.
    fn insert_length(&mut self, start: usize, length: usize) {
        let extra = prost::length_delimiter_len(length) - 1;
        self.0.resize(self.0.len() + extra, 0);
        self.0.copy_within(start..start + length, start + extra);
        prost::encode_length_delimiter(length, &mut &mut self.0[start - 1..]).expect("it has room");
    }

    #[inline]
    fn varint(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.0.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.0.push(value as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proto as pb;

    #[test]
    fn every_size_of_length_is_written_as_prost_would() {
        for length in (0..300).chain(16_370..16_400).chain([3 << 20]) {
            let error =
                pb::RequestError { code: -3, message: "x".repeat(length), ..Default::default() };
            let inner =
                reply::RequestError { code: -3, reason: "", field: "", message: &*error.message };
            let response = None::<&crate::api::validate_move::Verdict>;
            let written = reply::MoveResult { response, error: Some(inner) }.encoded();
            let expected = pb::MoveResult { kind: Some(pb::move_result::Kind::Error(error)) };
            assert!(written.0 == expected.encode_to_vec(), "{length}");
        }
    }

    #[test]
    fn a_field_number_may_take_two_bytes() {
        let mut out = Output::default();
        out.number(16, 1);
        assert_eq!(out.0, [0x80, 0x01, 0x01]);
    }
}
