//! A whole game, in three steps: `walk` judges its tokens and builds a `tree`, and `export` writes that.
//!
//! A valid record agrees with itself, so what it says twice is compared: `numbering` holds its move
//! numbers to its moves, `false_marks` its marks of capture, check and mate, and `result` its results to each
//! other and to the board.

mod annotated;
mod check;
mod continuity;
mod draft;
mod export;
mod false_marks;
mod findings;
mod flaw;
mod frame;
mod numbering;
mod reader;
mod reading;
mod repair;
mod report;
mod result;
mod setup;
mod swallowed;
mod tree;
mod walk;

pub use annotated::Annotated;
pub use check::check;
pub(super) use check::check_as_read;
pub use draft::{Draft, Transcript, Unplayable};
pub(super) use export::Export;
pub use findings::{Finding, When};
pub use flaw::{FindingKind, Flaw, Severity};
pub(super) use reader::MoveReader;
pub(super) use reading::{Anchor, Reading};
pub use report::{Options, Report};
pub use result::{contradiction, result_of};
pub(super) use result::{result_span, stated_results};
pub use setup::tag_against;
pub(super) use setup::{is_setup_tag, start};
pub(super) use tree::{Annotation, Line};
pub use walk::{MAX_DEPTH, MAX_RECORD_PLIES};
