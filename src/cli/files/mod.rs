//! Streams PGN files of any size through several threads, and keeps their output in order.

mod allowance;
mod file;
mod parts;
mod pool;
mod words;

pub use allowance::Allowable;
pub use file::{FileFlags, PgnFile, encoding, progress_bar};
pub use parts::Part;
pub use pool::{Emit, in_order};
pub use words::{described, encoding_advice, located, players};
