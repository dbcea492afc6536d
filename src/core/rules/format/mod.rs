//! Text in and out.

pub mod decoration;
pub mod descriptive;
pub mod fen;
pub mod notation;
pub mod pgn;
pub mod signs;
pub mod spelling;
