//! A whole game: checking its record, proposing repairs, and writing it.

mod check;
mod export;
mod flaw;
mod repair;
mod report;
mod result;
mod setup;
mod write;

pub use check::{Options, check};
pub use flaw::{FindingKind, Flaw};
pub use report::{Finding, Report, When};
pub use write::Transcript;
