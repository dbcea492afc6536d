//! Compares the JSON reader and writer with prost-reflect, on random requests and replies of every method.

use fastrand::Rng;
use prost::encoding::{bytes, double, int64};
use prost_reflect::{DynamicMessage, Kind, MessageDescriptor};

use super::{JsonWriter, read};
use crate::schema::POOL;

/// Encodes a random message. Panics on a field type that the JSON module lacks.
fn random(kind: &MessageDescriptor, rng: &mut Rng) -> Vec<u8> {
    let (mut out, mut oneofs) = (Vec::new(), Vec::new());
    for field in kind.fields() {
        let is_excluded = field.containing_oneof().is_some_and(|oneof| oneofs.contains(&oneof));
        oneofs.extend(field.containing_oneof());
        let count = if is_excluded { 0 } else { rng.usize(..if field.is_list() { 3 } else { 2 }) };
        for _ in 0..count {
            let (tag, out) = (field.number(), &mut out);
            match field.kind() {
                Kind::Message(inner) => bytes::encode(tag, &random(&inner, rng), out),
                Kind::String => {
                    let length = if rng.u8(..) == 0 { 30_000 } else { rng.usize(1..9) };
                    let letters = (0..length).map(|_| rng.choice(['a', '"', '\n', 'é', '♞', '🂡']));
                    bytes::encode(tag, &letters.flatten().collect::<String>().into_bytes(), out);
                }
                Kind::Enum(names) => {
                    int64::encode(tag, &rng.i64(1..names.values().len() as _), out)
                }
                Kind::Bool => {
                    int64::encode(tag, &(rng.bool() || !field.supports_presence()).into(), out)
                }
                Kind::Int32 => int64::encode(tag, &(rng.i32(..) | 1).into(), out),
                Kind::Uint32 => int64::encode(tag, &rng.u32(1..).into(), out),
                Kind::Double => double::encode(tag, &(f64::from(rng.i32(..)) / 8.0), out),
                other => panic!("{}: teach the JSON module {other:?}", field.full_name()),
            }
        }
    }
    out
}

fn decoded(kind: &MessageDescriptor, bytes: &[u8]) -> DynamicMessage {
    DynamicMessage::decode(kind.clone(), bytes).unwrap()
}

fn assert_read_alike(kind: &MessageDescriptor, json: &str) {
    let mut reader = serde_json::Deserializer::from_str(json);
    let theirs = DynamicMessage::deserialize(kind.clone(), &mut reader).ok();
    let ours = read(kind, json.as_bytes()).ok().map(|bytes| decoded(kind, &bytes));
    let [ours, theirs] = [ours, theirs].map(|it| it.map(|it| prost::Message::encode_to_vec(&it)));
    assert!(ours == theirs, "{json:.300}: {ours:?} {theirs:?}");
}

#[test]
fn every_request_is_read_and_every_reply_written_as_prost_reflect_does() {
    let rng = &mut Rng::with_seed(1);
    for method in POOL.services().next().unwrap().methods() {
        for _ in 0..100 {
            let request = decoded(&method.input(), &random(&method.input(), rng));
            assert_read_alike(&method.input(), &serde_json::to_string(&request).unwrap());

            let reply = decoded(&method.output(), &random(&method.output(), rng));
            let expected = serde_json::to_string(&reply).unwrap();
            let reply = prost::Message::encode_to_vec(&reply);
            let (mut writer, mut json) =
                (JsonWriter::new(method.output(), reply.into()), Vec::new());
            loop {
                let (piece, is_last) = writer.next_piece();
                assert!(piece.len() < 48 << 10);
                json.extend(piece);
                if is_last {
                    break;
                }
            }
            assert!(json == (expected + "\n").as_bytes(), "{}", method.name());
        }
    }
}

#[test]
fn odd_values_are_taken_or_refused_as_prost_reflect_does() {
    let kind = POOL.get_message_by_name("arbiter.v1.ValidateMoveRequest").unwrap();
    let values = r#"null true "true" 0 -7 "7" "x" 7.0 7.5 1e2 2147483648 "PIECE_ROOK" "" [] ["e4"]
        [null] [[]] [7] {} {"fen":"x"}"#;
    let places = [
        "@",
        r#"{"piece": @}"#,
        r#"{"capture": @}"#,
        r#"{"piece_letters": @}"#,
        r#"{"position": @}"#,
        r#"{"position": {"moves": @}}"#,
        r#"{"position": {"chess960Number": @}}"#,
        r#"{"position": {"moves": ["d4"], "moves": @}}"#,
        r#"{"board": {"fileCount": 3}, "board": @}"#,
        r#"{"piece": 1, "position": @}"#,
    ];
    for place in places {
        for value in values.split_whitespace() {
            // We take an enum's number in any spelling, and prost-reflect only as an integer.
            if !(place.ends_with(r#""piece": @}"#) && ["7.0", "1e2", "2147483648"].contains(&value))
            {
                assert_read_alike(&kind, &place.replace('@', value));
            }
        }
    }
}

#[test]
fn the_last_value_of_an_optional_field_wins() {
    let kind = POOL.get_message_by_name("arbiter.v1.Position").unwrap();
    let twice = read(&kind, br#"{"chess960Number": 1, "chess960_number": 2}"#);
    assert_eq!(twice.unwrap(), read(&kind, br#"{"chess960Number": 2}"#).unwrap());
}
