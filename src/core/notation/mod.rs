//! Moves and positions as text, in and out. `reader` reads one move, `spelling` writes one, and `fen` does
//! both for a position. `position` and `game` give those ways to the types of `rules`.

pub(super) mod decoration;
pub(super) mod descriptive;
pub(super) mod fen;
mod game;
pub(super) mod moment;
pub(super) mod ply;
mod position;
mod reader;
pub(super) mod signs;
pub(super) mod spelling;
pub(super) mod typed;

#[cfg(feature = "internals")]
pub use fen::FenFault;
pub use moment::Moment;
#[cfg(feature = "internals")]
pub use moment::Moments;
pub use ply::{FlatLine, Ply};
pub(super) use reader::{bare, read, resembles_a_move, suffix};
pub use typed::last_square;
