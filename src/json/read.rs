//! JSON to protobuf.

use std::fmt;

use prost::encoding::{self, WireType};
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};

/// Converts JSON to an encoded message, or describes the error. An unknown field or enum name is an error.
pub fn read(kind: &MessageDescriptor, json: &[u8]) -> Result<Vec<u8>, String> {
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    let mut reader = serde_json::Deserializer::from_slice(json);
    let message =
        reader.deserialize_map(ObjectVisitor(kind)).and_then(|it| reader.end().map(|()| it));
    message.map_err(|error| format!("the JSON is no {}: {:.300}", kind.name(), error.to_string()))
}

/// Reads an object as a message.
struct ObjectVisitor<'a>(&'a MessageDescriptor);

impl<'de> Visitor<'de> for ObjectVisitor<'_> {
    type Value = Vec<u8>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<u8>, A::Error> {
        let mut fields: Vec<(FieldDescriptor, Vec<u8>)> = Vec::new();
        while let Some(name) = map.next_key::<String>()? {
            let field = (self.0.get_field_by_json_name(&name))
                .or_else(|| self.0.get_field_by_name(&name))
                .ok_or_else(|| Error::custom(format!("unrecognized field name '{name}'")))?;
            let mut out = Vec::new();
            if !map.next_value_seed(Value { field: &field, is_item: false, out: &mut out })? {
                continue;
            }
            if let Some(oneof) = field.containing_oneof()
                && fields
                    .iter()
                    .any(|(other, _)| *other != field && oneof.fields().any(|one| one == *other))
            {
                let name = oneof.name();
                return Err(Error::custom(format!("multiple fields provided for oneof '{name}'")));
            }
            // If a field appears twice, the last value wins.
            fields.retain(|(other, _)| *other != field);
            fields.push((field, out));
        }
        Ok(fields.into_iter().flat_map(|(_, bytes)| bytes).collect())
    }
}

/// Encodes a field's value, or one item of a repeated field, into `out`. Deserializing returns false for `null`.
struct Value<'a> {
    field: &'a FieldDescriptor,
    is_item: bool,
    out: &'a mut Vec<u8>,
}

impl Value<'_> {
    /// The type of the single value expected next, or `None` if a list is expected.
    fn kind(&self) -> Option<Kind> {
        (self.is_item || !self.field.is_list()).then(|| self.field.kind())
    }

    fn number<E>(self, number: i64) -> Result<bool, E> {
        encoding::int64::encode(self.field.number(), &number, self.out);
        Ok(true)
    }

    fn bytes<E>(self, bytes: &[u8]) -> Result<bool, E> {
        encoding::encode_key(self.field.number(), WireType::LengthDelimited, self.out);
        encoding::encode_varint(bytes.len() as u64, self.out);
        self.out.extend_from_slice(bytes);
        Ok(true)
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<bool, D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let expected = match self.kind() {
            None => "a list",
            Some(Kind::Message(_)) => "an object",
            Some(Kind::Enum(_)) => "an enum name",
            Some(Kind::String) => "a string",
            Some(Kind::Bool) => "true or false",
            Some(Kind::Double) => "a number",
            Some(_) => "a 32-bit integer",
        };
        write!(f, "{expected} for '{}'", self.field.json_name())
    }

    fn visit_unit<E: Error>(self) -> Result<bool, E> {
        if self.is_item { Err(E::invalid_type(Unexpected::Unit, &self)) } else { Ok(false) }
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<bool, E> {
        match self.kind() {
            Some(Kind::Bool) => self.number(value.into()),
            _ => Err(E::invalid_type(Unexpected::Bool(value), &self)),
        }
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<bool, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<bool, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<bool, E> {
        match self.kind() {
            Some(Kind::Int32 | Kind::Enum(_)) if f64::from(value as i32) == value => {
                self.number(value as i64)
            }
            Some(Kind::Uint32) if f64::from(value as u32) == value => self.number(value as i64),
            Some(Kind::Double) => {
                encoding::double::encode(self.field.number(), &value, self.out);
                Ok(true)
            }
            _ => Err(E::invalid_value(Unexpected::Other(&value.to_string()), &self)),
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<bool, E> {
        match self.kind() {
            Some(Kind::String) => self.bytes(text.as_bytes()),
            Some(Kind::Enum(names)) => match names.get_value_by_name(text) {
                Some(value) => self.number(value.number().into()),
                None => Err(E::custom(format!("unrecognized enum value '{text}'"))),
            },
            Some(Kind::Int32 | Kind::Double) if let Ok(number) = text.parse() => {
                self.visit_f64(number)
            }
            _ => Err(E::invalid_type(Unexpected::Str(text), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<bool, A::Error> {
        if self.kind().is_some() {
            return Err(Error::invalid_type(Unexpected::Seq, &self));
        }
        let Self { field, out, .. } = self;
        while items.next_element_seed(Value { field, is_item: true, out })?.is_some() {}
        Ok(true)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<bool, A::Error> {
        match self.kind() {
            Some(Kind::Message(kind)) => self.bytes(&ObjectVisitor(&kind).visit_map(map)?),
            _ => Err(Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}
