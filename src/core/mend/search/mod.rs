//! Finds the cheapest reading of a game's sheets.
//!
//! A reading costs how unlikely its moves are (`prior`, from their `features`), and how unlikely it is that they were
//! written so (`word`, `alignment` and `cost`). `beam` looks for the cheapest, and `lattice` for those that come near.

pub mod alignment;
pub mod beam;
pub mod cost;
pub mod features;
pub mod lattice;
mod lookahead;
mod loose_word;
pub mod prior;
mod rank;
pub mod slots;
pub mod word;
