//! The full rules, on the 8x8 board. Nothing outside this module uses shakmaty.
//!
//! A move goes `notation` → `intent` → `moves`. Only the generator in `moves` can call it legal.
//! After the generator has said no, `diagnosis` finds the reason and `wording` explains it.

mod convert;
mod diagnosis;
mod fen;
mod game;
mod intent;
mod moves;
mod notation;
mod outcome;
mod refusal;
mod report;
mod variant;
mod wording;

pub use game::{Game, Proposal};
pub use outcome::{DrawClaim, Termination};
pub use refusal::Refusal;
pub use variant::Variant;
