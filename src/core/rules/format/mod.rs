//! Text in and out.

pub mod fen;
pub mod notation;
pub mod spelling;
