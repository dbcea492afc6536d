//! Streams PGN files of any size through several threads, and keeps their output in order.

mod parts;
mod pool;
mod source;

pub use parts::Part;
pub use pool::{Emit, in_order};
pub use source::{FileFlags, Source, progress_bar};
