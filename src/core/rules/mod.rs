//! The full rules, on the 8x8 board. Nothing outside this module uses shakmaty.
//!
//! A move goes `notation` → `intent` → `moves`. Only the generator in `moves` can call it legal.
//! After the generator has said no, `objection` finds out why.

mod convert;
mod format;
mod game;
mod history;
mod intent;
mod material;
mod moves;
mod objection;
mod outcome;
mod position;
mod report;
mod state;
mod variant;

pub use game::{Game, Proposal};
pub use report::SquareReport;
pub use state::State;
pub use variant::Variant;
