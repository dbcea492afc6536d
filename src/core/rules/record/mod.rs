//! A whole game: checking its record, proposing repairs, and writing it.
//!
//! What a record says twice is compared: `numbering` holds its move numbers to its moves, `marks` its
//! marks of capture, check and mate, and `result` its results to each other and to the board.

mod check;
mod export;
mod findings;
mod flaw;
mod marks;
mod numbering;
mod repair;
mod report;
mod result;
mod setup;
mod tree;
mod walk;
mod write;

pub use check::check;
pub use findings::{Finding, When};
pub use flaw::{FindingKind, Flaw};
pub use report::{Options, Report};
pub use walk::{MAX_DEPTH, MAX_PLIES};
pub use write::{Draft, Transcript, Unplayable};
