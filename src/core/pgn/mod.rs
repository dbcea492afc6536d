//! PGN as real programs write it, and as the standard asks for it to be written. Nothing here
//! knows the rules: `record` plays the moves.
//!
//! Every character is accounted for. `tokens` puts each one that is not white space in a token, and
//! `extent` gives each token to a game. Only wrappers, such as `<br />`, go no further; `record`
//! uses every other token or reports it.

pub mod clock;
pub(super) mod comment;
pub(super) mod count;
pub(super) mod cursor;
pub(super) mod extent;
pub(super) mod layout;
pub(super) mod move_list;
pub(super) mod place;
pub(super) mod result;
pub(super) mod tag;
pub(super) mod tokens;
pub(super) mod writer;
pub(super) mod written;

#[cfg(feature = "internals")]
pub use cursor::games;
pub use cursor::{Cursor, WINDOW_BYTES};
pub use move_list::move_list;
pub use place::Place;
pub use result::{GameResult, Score};
pub use tag::{MAX_TAGS, is_name as is_tag_name, is_single as is_single_tag};
pub use written::{Close, Written};
