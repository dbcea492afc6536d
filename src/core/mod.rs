//! Chess and nothing else: no I/O, no async, no wire or storage types, and no
//! sentences for players. Nothing outside this module uses shakmaty.

pub mod board;
pub mod due;
pub mod facts;
pub mod knight;
pub mod legal_move;
pub mod letters;
pub mod lone;
pub mod mend;
pub mod notation;
pub mod objection;
pub mod outcome;
pub mod pgn;
pub mod piece;
pub mod play;
pub mod record;
pub mod rules;
pub mod sheet;
pub mod square;
pub mod stop;
pub mod text;
pub mod winnability;
