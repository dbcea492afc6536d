//! Chess and nothing else: no I/O, no async, no wire or storage types, and no
//! sentences for players.

pub mod board;
pub mod facts;
pub mod finding;
pub mod knight;
pub mod letters;
pub mod lone;
pub mod objection;
pub mod piece;
pub mod rules;
pub mod ruling;
pub mod square;
pub mod text;
pub mod verdict;
