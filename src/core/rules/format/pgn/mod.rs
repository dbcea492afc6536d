//! PGN as real programs write it, and as the standard asks for it to be written. Nothing here
//! knows the rules: `record` plays the moves.
//!
//! Every character is accounted for. `tokens` puts each one that is not white space in a token, and
//! `extent` gives each token to a game. Only wrappers, such as `<br />`, go no further; `record`
//! uses every other token or reports it.

pub mod clock;
pub mod comment;
pub mod count;
pub mod cursor;
mod extent;
pub mod layout;
pub mod move_list;
pub mod place;
pub mod result;
pub mod tag;
pub mod tokens;
pub mod writer;
pub mod written;
