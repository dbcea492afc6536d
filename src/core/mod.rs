//! Chess and nothing else: no I/O, no async, no wire or storage types.

pub mod board;
pub mod knight;
pub mod lone;
pub mod piece;
pub mod rules;
pub mod square;
pub mod text;
pub mod verdict;
