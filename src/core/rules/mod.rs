//! Positions, moves and outcomes, on the 8x8 board. Nothing here reads or writes text.
//!
//! What a player asks for is an `intent`, and only `moves` can call it legal. A `Game` keeps the history, and
//! knows when it ended.

mod chess960;
pub(super) mod convert;
pub(super) mod ending;
pub(super) mod game;
pub(super) mod intent;
pub(super) mod key;
pub(super) mod material;
pub(super) mod moves;
mod obstacles;
pub(super) mod past;
pub(super) mod position;
mod premove;
pub(super) mod shortcut;
pub(super) mod slip;
mod square_report;
pub(super) mod undo;
pub(super) mod variant;

pub use game::Game;
pub use obstacles::obstacles;
pub use position::Position;
pub use square_report::SquareReport;
pub use undo::Checkpoints;
pub use variant::{Rules, Variant};
