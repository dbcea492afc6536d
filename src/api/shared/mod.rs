//! What the RPCs share.

pub mod enums;
mod error;
pub mod input;
pub mod limits;
pub mod output;

pub use error::{BadInput, Cause};
