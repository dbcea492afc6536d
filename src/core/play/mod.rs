//! A game as a referee sees it: `judge` takes a move as a player offers it, `objection` says why one is refused,
//! `state` says how the game stands, and `claim` rules on a claimed draw.

mod claim;
mod judge;
pub(super) mod objection;
mod state;

pub use claim::ClaimRuling;
#[cfg(feature = "internals")]
pub use claim::Evidence;
pub use judge::Proposal;
pub use state::{Extras, State};
