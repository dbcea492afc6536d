//! Finds the game that a faulty record, or both players' records, most likely stand for.
//!
//! A `source` is one sheet in one language's letters (`lettering`). Its `first_pass` reads it with the board, and `case`
//! asks `likeliest` for the moves, which takes a `search` unless that pass has settled them. `review` checks each source
//! again with those moves, and `questions` doubts the words that it may have taken wrongly. `proposal` joins the reviews,
//! and `writing` writes the game. A person's word comes in through `confirmation` and `stood`, or is questioned by
//! `instructions`.

mod case;
mod confirmation;
mod doubt;
mod edit;
mod first_pass;
mod instructions;
mod lettering;
mod likeliest;
mod note;
mod proposal;
mod questions;
mod review;
mod search;
mod source;
mod stood;
mod unmended;
mod writing;

pub use case::{Case, MendOptions};
pub use edit::EditKind;
pub use proposal::Mended;
pub use search::slots::{MAX_MENDED_PLIES, MAX_SLOTS};
pub use unmended::Unmended;
#[cfg(feature = "internals")]
pub use {
    edit::Amendment,
    note::Note,
    search::features::{Recent, Surroundings, WEIGHT_COUNT},
};
