//! Protobuf's JSON mapping, straight between text and the wire format.
//!
//! prost-reflect would build a tree of values in between, which takes over twenty times the memory
//! of the message and cannot pause. The tests hold both directions to its results.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use self::{read::read, write::JsonWriter};
