//! Protobuf's JSON mapping, converting directly between JSON text and the wire format.
//!
//! prost-reflect would build an intermediate tree of values, which takes over twenty times the memory of the message
//! and cannot be written incrementally. The tests check both directions against prost-reflect.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use self::{
    read::read,
    write::{JsonWriter, to_string},
};
