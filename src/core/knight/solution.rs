//! What a search finds.

use super::hop::Hop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A shortest route, or `None` if there is none.
    pub route: Option<Vec<Hop>>,
    /// Roughly the squares examined to find it.
    pub effort: u64,
}
