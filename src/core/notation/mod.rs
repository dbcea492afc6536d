//! Moves and positions as text, in and out. `reader` reads one move, `spelling` writes one, and `fen` does
//! both for a position.

pub(super) mod decoration;
pub(super) mod descriptive;
pub(super) mod fen;
pub(super) mod patient;
mod reader;
pub(super) mod signs;
pub(super) mod spelling;

#[cfg(feature = "internals")]
pub use fen::FenFault;
pub use patient::last_square;
pub(super) use reader::{bare, read, resembles_a_move, suffix};
