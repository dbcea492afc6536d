//! The requests and replies, generated from `proto/arbiter/v1/chess.proto`.
//!
//! A release may add fields and enum values. So end a request with `..Default::default()`, and give a
//! `match` on an enum a `_` arm.

#![allow(clippy::large_enum_variant, reason = "the wire format sets the shapes")]
#![allow(missing_docs, reason = "prost gives the module of a oneof no comment")]

include!(concat!(env!("OUT_DIR"), "/arbiter.v1.rs"));
