//! Finds the game that a faulty record, or both players' records, most likely stand for.
//!
//! `record` reads each sheet as it was typed, with the help of `asides`, `columns`, `remarks`, `halves` and `lettering`.
//! `case` asks `likeliest` for the moves, which takes a search if the records are faulty. `review` checks the records
//! again with those moves, and what it still finds is what could not be put right. `proposal` joins the reviews, and
//! `writing` writes the game. A person's word comes in through `confirmation` and `stood`, or is questioned by `marks`.
//!
//! A reading costs how unlikely its moves are (`prior`, from their `features`), and how unlikely it is that they were written so
//! (`word`, `alignment` and `cost`). `search` looks for the cheapest, and `lattice` for those that come near.

mod alignment;
mod asides;
mod case;
mod columns;
mod confirmation;
mod cost;
mod doubt;
mod edit;
mod features;
mod halves;
mod lattice;
mod lettering;
mod likeliest;
mod lookahead;
mod loose_word;
mod marks;
mod note;
mod prior;
mod proposal;
mod rank;
mod record;
mod remarks;
mod review;
mod search;
mod sheet;
mod stood;
mod unmended;
mod word;
mod writing;

pub use case::{Case, MendOptions};
pub use edit::EditKind;
pub use proposal::Mended;
pub use sheet::{MAX_PLIES, MAX_SLOTS, beginning};
pub use unmended::Unmended;
#[cfg(feature = "internals")]
pub use {
    edit::Amendment,
    features::{Recent, Surroundings, WEIGHT_COUNT},
    note::Note,
    sheet::games,
};
