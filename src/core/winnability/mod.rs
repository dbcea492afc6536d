//! Whether a side can still win by any series of legal moves (FIDE Laws 5.2.2 and 6.9), in any variant.
//!
//! "Cannot" is only ever said with a proof: from material, from a `blockade`, or because a `search`
//! saw every position. "Can" comes with the win. The method is Miguel Ambrona's, "A Practical
//! Algorithm for Chess Unwinnability" (FUN 2022), except for the search.

mod blockade;
mod breakthrough;
mod budget;
mod deadline;
mod distance;
mod frontier;
mod graph;
mod ground;
mod guide;
mod net;
mod prospect;
mod quick;
mod reach;
mod ruling;
mod search;
mod searched;
mod shorten;
mod shuffle;

pub use ground::Ground;
pub(super) use prospect::is_surely_dead;
pub use prospect::{DEFAULT_NODES, Prospect, surely_cannot_win};
pub use ruling::{Event, Remark, Ruling};
