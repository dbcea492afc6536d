//! Chess and nothing else: no I/O, no async, no wire or storage types, and no
//! sentences for players.

pub mod board;
pub mod facts;
pub mod knight;
pub mod legal_move;
pub mod letters;
pub mod lone;
pub mod objection;
pub mod outcome;
pub mod piece;
pub mod rules;
pub mod square;
pub mod text;
