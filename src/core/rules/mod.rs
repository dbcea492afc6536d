//! Positions, moves and outcomes, on the 8x8 board.
//!
//! A move is read by `notation` as an `intent`, and only `moves` can call it legal. After it has said no,
//! `objection` finds out why.

mod chess960;
mod claim;
pub(super) mod convert;
pub(super) mod ending;
pub(super) mod game;
pub(super) mod intent;
pub(super) mod key;
pub(super) mod material;
pub(super) mod moment;
pub(super) mod moves;
pub(super) mod objection;
mod obstacles;
mod past;
pub(super) mod ply;
pub(super) mod position;
mod premove;
mod shortcut;
pub(super) mod slip;
mod square_report;
pub(super) mod state;
pub(super) mod variant;

pub use claim::ClaimRuling;
pub use game::{Game, Proposal};
pub use moment::Moment;
pub use obstacles::obstacles;
pub use ply::{FlatLine, Ply};
pub use position::Position;
pub use square_report::SquareReport;
pub use state::{Extras, State};
pub use variant::{Rules, Variant};
#[cfg(feature = "internals")]
pub use {claim::Evidence, moment::Moments};
