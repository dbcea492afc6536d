//! The work that an analysis may do.

use crate::core::stop::Stop;

/// The budget ran out, or the analysis was told to stop.
#[derive(Debug)]
pub struct Spent;

/// Counts nodes. A node is a position that is generated; other work is charged in the same unit.
pub struct NodeBudget<'a> {
    pub left: u64,
    pub stop: &'a Stop<'a>,
}

impl NodeBudget<'_> {
    /// What one static analysis costs.
    pub const ANALYSIS: u64 = 12;

    /// Does `work` with at most `nodes` of what is left.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(nodes);
        self.left -= kept;
        let done = work(self);
        self.left += kept;
        done
    }

    pub fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        let is_short = self.left < nodes;
        self.left = self.left.saturating_sub(nodes);
        if is_short || self.stop.count(nodes).is_err() { Err(Spent) } else { Ok(()) }
    }
}
