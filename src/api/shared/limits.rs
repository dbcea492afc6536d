//! The most entries that each list of a request may have.

use super::error::{BadInput, Cause};
use crate::{
    core::{mend, pgn},
    pb,
};

pub struct List {
    /// The names of the fields that lead to it from the request, with full stops between.
    pub path: &'static str,
    pub max: usize,
}

const MAX_LISTED_PLIES: usize = 20_000;

pub const HISTORY: List = List { path: "position.moves", max: MAX_LISTED_PLIES };
pub const BLOCKED: List = List { path: "blocked", max: 65_536 };
pub const REQUESTS: List = List { path: "requests", max: 1000 };
pub const SQUARES: List = List { path: "squares", max: 64 };
pub const RECORDS: List = List { path: "records", max: 2 };
pub const SETTLED: List = List { path: "settled", max: 2 * mend::MAX_MENDED_PLIES };
pub const TAGS: List = List { path: "tags", max: pgn::MAX_TAGS };
pub const COMMENTS: List = List { path: "comments", max: MAX_LISTED_PLIES };
pub const PLIES: List = List { path: "plies", max: MAX_LISTED_PLIES };
pub const VARIATIONS: List = List { path: "variations", max: MAX_LISTED_PLIES };
/// Those of all variations together.
pub const VARIATION_PLIES: List = List { path: "variations.plies", max: MAX_LISTED_PLIES };
pub const ALLOW: List = List { path: "allow", max: 32 };

/// The lists of strings and messages, whose entries take far more memory decoded than encoded. The service
/// counts them before it decodes a request. They are in the order in which the RPCs check them.
pub const BULKY: [List; 10] = [
    HISTORY,
    BLOCKED,
    SQUARES,
    RECORDS,
    SETTLED,
    TAGS,
    COMMENTS,
    PLIES,
    VARIATIONS,
    VARIATION_PLIES,
];

impl List {
    pub fn check(&self, length: usize) -> Result<(), BadInput> {
        if length <= self.max {
            return Ok(());
        }
        let field = if self.path == VARIATION_PLIES.path { VARIATIONS.path } else { self.path };
        let problem = format!("{length} entries are over the limit of {}", self.max);
        Err(BadInput::new(Cause::LimitExceeded, field, problem))
    }
}

pub fn check_history(position: Option<&pb::Position>) -> Result<(), BadInput> {
    HISTORY.check(position.map_or(0, |position| position.moves.len()))
}
