//! Finds the game that a faulty record, or both players' records, most likely stand for.
//!
//! A reading costs how unlikely its moves are (`prior`), and how unlikely it is that they were written so
//! (`word`, `alignment` and `cost`). `search` looks for the cheapest, and `lattice` for those that come near.

mod alignment;
mod case;
mod cost;
mod edit;
mod export;
mod lattice;
mod lookahead;
mod prior;
mod scrawl;
mod search;
mod sheet;
mod word;

pub use case::{Case, MAX_PLIES, Mended, Unusable, is_sound};
pub use edit::EditKind;
pub use sheet::games;
#[cfg(feature = "internals")]
pub use {
    edit::{Amendment, Note},
    prior::{Surroundings, WEIGHT_COUNT},
};
