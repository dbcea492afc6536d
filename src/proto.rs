//! The messages generated from `proto/arbiter/v1/chess.proto`.

#![allow(clippy::large_enum_variant, reason = "the wire format sets the shapes")]

include!(concat!(env!("OUT_DIR"), "/arbiter.v1.rs"));

/// The proto file as an encoded `FileDescriptorSet`, comments included.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// The same, for turning messages into JSON and back.
pub static POOL: std::sync::LazyLock<prost_reflect::DescriptorPool> =
    std::sync::LazyLock::new(|| {
        prost_reflect::DescriptorPool::decode(DESCRIPTORS).expect("the descriptors are compiled in")
    });

/// An encoded `M` that this program wrote, in the form that serialises as protobuf's JSON.
pub fn dynamic<M: prost::Name>(bytes: &[u8]) -> prost_reflect::DynamicMessage {
    let kind = POOL.get_message_by_name(&M::full_name()).expect("a message of the proto file");
    prost_reflect::DynamicMessage::decode(kind, bytes).expect("the bytes are of that type")
}
