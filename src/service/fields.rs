//! Writes a protobuf message field by field.
//!
//! A verdict is a tree of some thirty short fields. Building it as prost's structs allocates a
//! string for every square and measures each level again at every level above.
//! The tests read everything written here with prost.

use prost::encoding::{WireType, encode_varint, encoded_len_varint};

use super::codec::Encoded;
use crate::core::square::{Square, Style};

/// Each method appends the field numbered `tag`, which must be below 16.
pub struct Fields(Vec<u8>);

impl Fields {
    pub fn with_capacity(bytes: usize) -> Self {
        Self(Vec::with_capacity(bytes))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    pub fn finish<T>(self) -> Encoded<T> {
        Encoded::new(self.0)
    }

    /// An `optional bool`, which is sent even when false.
    pub fn flag(&mut self, tag: u8, value: bool) {
        self.0.extend_from_slice(&[key(tag, WireType::Varint), value.into()]);
    }

    /// An enum, one entry of a repeated one, or an `optional int32` that is not negative.
    pub fn number(&mut self, tag: u8, value: Option<impl Into<i32>>) {
        if let Some(value) = value {
            self.0.push(key(tag, WireType::Varint));
            self.varint(value.into() as usize);
        }
    }

    /// Left out when empty.
    pub fn text(&mut self, tag: u8, value: &str) {
        if !value.is_empty() {
            self.0.push(key(tag, WireType::LengthDelimited));
            self.varint(value.len());
            self.0.extend_from_slice(value.as_bytes());
        }
    }

    /// A repeated square, or with an `Option`, a single one.
    pub fn squares(&mut self, tag: u8, squares: impl IntoIterator<Item = Square>, style: Style) {
        for square in squares {
            match square.short_name(style) {
                Some([file, rank]) => {
                    self.0.extend_from_slice(&[key(tag, WireType::LengthDelimited), 2, file, rank]);
                }
                None => self.text(tag, &square.name(style)),
            }
        }
    }

    /// A message whose fields `write` appends.
    pub fn message<T>(&mut self, tag: u8, write: impl FnOnce(&mut Self) -> T) -> T {
        self.0.extend_from_slice(&[key(tag, WireType::LengthDelimited), 0]);
        let start = self.0.len();
        let written = write(self);
        let length = self.0.len() - start;
        // One byte was left for the length. A longer one moves the message along.
        let extra = encoded_len_varint(length as u64) - 1;
        if extra > 0 {
            self.0.resize(self.0.len() + extra, 0);
            self.0.copy_within(start..start + length, start + extra);
        }
        encode_varint(length as u64, &mut &mut self.0[start - 1..]);
        written
    }

    /// A message that prost encodes.
    pub fn prost(&mut self, tag: u8, message: &impl prost::Message) {
        prost::encoding::message::encode(tag.into(), message, &mut self.0);
    }

    fn varint(&mut self, value: usize) {
        match u8::try_from(value) {
            Ok(small @ ..0x80) => self.0.push(small),
            _ => encode_varint(value as u64, &mut self.0),
        }
    }
}

fn key(tag: u8, wire_type: WireType) -> u8 {
    debug_assert!((1..16).contains(&tag));
    tag << 3 | wire_type as u8
}

#[cfg(test)]
mod tests {
    use prost::Message;

    use super::*;
    use crate::proto as pb;

    #[test]
    fn every_size_of_length_is_written_as_prost_would() {
        for length in (0..300).chain(16_370..16_400).chain([3 << 20]) {
            let explanation = "x".repeat(length);
            let mut fields = Fields::with_capacity(0);
            fields.flag(1, false);
            fields.message(7, |objection| {
                objection.number(1, Some(pb::Reason::Pinned));
                objection.text(2, &explanation);
                objection.squares(3, [Square::new(5, 7), Square::new(27, 10)], Style::Algebraic);
            });
            let squares = vec!["e7".into(), "aa10".into()];
            let objection = pb::Objection {
                reason: pb::Reason::Pinned.into(),
                explanation,
                squares,
                candidates: vec![],
            };
            let expected = pb::ValidateMoveResponse {
                legal: Some(false),
                objection: Some(objection),
                ..Default::default()
            };
            assert!(fields.0 == expected.encode_to_vec(), "{length}");
        }
    }
}
