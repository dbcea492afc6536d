//! Streams PGN files of any size through several threads, and keeps their output in order.

mod file;
mod parts;
mod pool;
mod words;

pub use file::{FileFlags, PgnFile, progress_bar};
pub use parts::Part;
pub use pool::{Emit, in_order};
pub use words::{players, printable, undecoded_advice};
