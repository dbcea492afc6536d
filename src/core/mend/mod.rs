//! Finds the game that a faulty record, or both players' records, most likely stand for.
//!
//! `case` checks the records, searches if they are faulty, and checks them again with the moves that were
//! found. What that second check still finds is what could not be put right.
//!
//! A reading costs how unlikely its moves are (`prior`, from their `features`), and how unlikely it is that they were written so
//! (`word`, `alignment` and `cost`). `search` looks for the cheapest, and `lattice` for those that come near.

mod alignment;
mod case;
mod cost;
mod doubt;
mod edit;
mod features;
mod lattice;
mod lookahead;
mod loose_word;
mod prior;
mod proposal;
mod rank;
mod review;
mod search;
mod sheet;
mod word;

pub use case::{Case, Unmended};
pub use edit::EditKind;
pub use proposal::Mended;
pub use sheet::{MAX_PLIES, MAX_SLOTS, beginning};
#[cfg(feature = "internals")]
pub use {
    edit::Amendment,
    features::{Recent, Surroundings, WEIGHT_COUNT},
    proposal::Note,
    sheet::games,
};
