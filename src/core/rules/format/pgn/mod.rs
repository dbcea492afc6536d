//! PGN as real programs write it, and as the standard asks for it to be written. Nothing here
//! knows the rules: `record` plays the moves.

pub mod cut;
pub mod games;
pub mod glyph;
pub mod place;
pub mod result;
pub mod tag;
pub mod tokens;
pub mod writer;
