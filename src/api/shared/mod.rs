//! What the RPCs share.

pub mod enums;
mod error;
pub mod input;
pub mod limits;
mod meter;
pub mod output;
mod writer;

pub use error::{BadInput, Cause};
pub use meter::{Halt, Meter, Pause, cost};
pub use writer::{Encoded, Output, Writes, reply};
