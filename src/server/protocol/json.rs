//! Protobuf's JSON mapping.

use bytes::Bytes;
use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor};

/// An empty object takes far more memory than text. The fullest batch has about 3,000.
const MAX_OBJECTS: usize = 8000;

/// JSON as protobuf, or what is wrong with it. An unknown field or enum name is an error.
pub fn read(kind: &MessageDescriptor, json: &[u8]) -> Result<Vec<u8>, String> {
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    if json.len() > 2 * MAX_OBJECTS && objects(json) > MAX_OBJECTS {
        return Err(format!("the JSON has over {MAX_OBJECTS} objects, which no request needs"));
    }
    let mut reader = serde_json::Deserializer::from_slice(json);
    let message = DynamicMessage::deserialize(kind.clone(), &mut reader)
        .and_then(|it| reader.end().map(|()| it));
    let problem = |error| format!("the JSON is no {}: {:.300}", kind.name(), format!("{error}"));
    Ok(message.map_err(problem)?.encode_to_vec())
}

fn objects(json: &[u8]) -> usize {
    let (mut count, mut is_quoted, mut is_escaped) = (0, false, false);
    for &byte in json {
        count += usize::from(byte == b'{' && !is_quoted);
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    count
}

pub fn write(kind: &MessageDescriptor, message: Bytes) -> Bytes {
    let mut json = Vec::with_capacity(4 * message.len());
    let message = DynamicMessage::decode(kind.clone(), message).expect("a reply is of its type");
    serde_json::to_writer(&mut json, &message).expect("every message has a JSON form");
    json.push(b'\n');
    json.into()
}
