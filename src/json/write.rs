//! Protobuf to JSON, a piece at a time, so that a reply's JSON is never in memory whole.

use bytes::{Buf, Bytes};
use prost::{
    Name,
    encoding::{WireType, decode_key, decode_varint},
};
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::schema;

/// A piece ends once it has at least this many bytes. Writing one takes about 0.1 ms.
const PIECE_BYTES: usize = 16 << 10;

const OUR_OWN: &str = "this program wrote the message";

/// A whole message on one line, which ends in a line break.
pub fn to_string<M: Name>(message: &M) -> String {
    JsonWriter::new(schema::descriptor::<M>(), message.encode_to_vec().into()).into_string()
}

/// Converts one of this program's replies to JSON. It assumes that fields are in order, as prost writes them.
pub struct JsonWriter {
    message: Bytes,
    /// The offset in `message` of the next byte to convert.
    at: usize,
    /// The offset in `message` at which the current string ends, while one is being written.
    string_end: Option<usize>,
    /// The same for a packed list, whose numbers have no keys.
    packed_end: usize,
    /// The stack of open JSON objects, outermost first.
    objects: Vec<OpenObject>,
}

struct OpenObject {
    kind: MessageDescriptor,
    end: usize,
    last_field: Option<FieldDescriptor>,
}

impl JsonWriter {
    pub fn new(kind: MessageDescriptor, message: Bytes) -> Self {
        let whole = OpenObject { kind, end: message.len(), last_field: None };
        Self { message, at: 0, string_end: None, packed_end: 0, objects: vec![whole] }
    }

    fn into_string(mut self) -> String {
        let mut json = Vec::with_capacity(1024);
        while !self.objects.is_empty() {
            self.write_piece(&mut json);
        }
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    pub fn held_bytes(&self) -> usize {
        self.message.len()
    }

    /// The next piece, and whether it is the last.
    pub fn next_piece(&mut self) -> (Bytes, bool) {
        let mut out = Vec::with_capacity((4 * self.message.len()).min(PIECE_BYTES + 1024));
        self.write_piece(&mut out);
        (out.into(), self.objects.is_empty())
    }

    fn write_piece(&mut self, out: &mut Vec<u8>) {
        let enough = out.len() + PIECE_BYTES;
        if self.at == 0 {
            out.push(b'{');
        }
        // A piece never ends at an opening brace, which `write_key` looks for.
        while (out.len() < enough || self.string_end.is_none() && out.ends_with(b"{"))
            && !self.objects.is_empty()
        {
            match self.string_end {
                Some(end) => self.write_string(end, out),
                None => self.write_field(out),
            }
        }
        out.extend(self.objects.is_empty().then_some(b'\n'));
    }

    /// Writes a number, begins a string or an object, or ends an object that has no more fields.
    fn write_field(&mut self, out: &mut Vec<u8>) {
        let Some(object) = self.objects.last_mut() else { return };
        let end = object.end;
        let mut rest = &self.message[self.at..end];
        let key = match &object.last_field {
            Some(field) if self.at < self.packed_end => Some((field.number(), WireType::Varint)),
            _ => (!rest.is_empty()).then(|| decode_key(&mut rest).expect(OUR_OWN)),
        };
        let (number, wire_type) = key.unzip();
        let Some(field) = object.go_to(number, out) else {
            self.objects.pop();
            return;
        };
        let kind = field.kind();
        if field.is_packed() && wire_type == Some(WireType::LengthDelimited) {
            let length = decode_varint(&mut rest).expect(OUR_OWN) as usize;
            self.packed_end = end - rest.len() + length;
        }
        let value = match kind {
            Kind::Double => rest.get_u64_le(),
            _ => decode_varint(&mut rest).expect(OUR_OWN),
        };
        self.at = end - rest.len();
        match kind {
            Kind::Message(kind) => {
                out.push(b'{');
                self.objects.push(OpenObject {
                    kind,
                    end: self.at + value as usize,
                    last_field: None,
                });
            }
            Kind::String => {
                out.push(b'"');
                self.string_end = Some(self.at + value as usize);
            }
            Kind::Enum(names) => quote(names.get_value(value as i32).expect(OUR_OWN).name(), out),
            Kind::Bool => out.extend(if value == 0 { "false" } else { "true" }.as_bytes()),
            Kind::Double => serde_json::to_writer(out, &f64::from_bits(value)).expect(OUR_OWN),
            _ => out.extend(itoa::Buffer::new().format(value.cast_signed()).as_bytes()),
        }
    }

    /// Writes up to a piece's worth of the string that ends at `end`.
    fn write_string(&mut self, end: usize, out: &mut Vec<u8>) {
        let part = &self.message[self.at..end.min(self.at + PIECE_BYTES)];
        let whole_characters = part.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let opening_quote = out.len();
        serde_json::to_writer(&mut *out, whole_characters).expect("a vector has room");
        out.remove(opening_quote);
        self.at += whole_characters.len();
        if self.at < end {
            out.pop();
        } else {
            self.string_end = None;
        }
    }
}

impl OpenObject {
    /// Writes the punctuation and key that precede a value of field `number`. For `None`, closes the object.
    fn go_to(&mut self, number: Option<u32>, out: &mut Vec<u8>) -> Option<&FieldDescriptor> {
        let last = self.last_field.as_ref();
        let last_number = last.map(FieldDescriptor::number);
        if number.is_some() && number == last_number {
            out.push(b',');
            return self.last_field.as_ref();
        }
        out.extend(last.is_some_and(FieldDescriptor::is_list).then_some(b']'));
        let Some(number) = number else {
            out.push(b'}');
            return None;
        };
        let field = self.last_field.insert(self.kind.get_field(number).expect(OUR_OWN));
        write_key(field, out);
        out.extend(field.is_list().then_some(b'['));
        Some(field)
    }
}

fn write_key(field: &FieldDescriptor, out: &mut Vec<u8>) {
    if out.last() != Some(&b'{') {
        out.push(b',');
    }
    quote(field.json_name(), out);
    out.push(b':');
}

/// Writes `name` in quotes. Names from the proto file need no escaping.
fn quote(name: &str, out: &mut Vec<u8>) {
    out.push(b'"');
    out.extend(name.as_bytes());
    out.push(b'"');
}
