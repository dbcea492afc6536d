//! The memory tier, bounded in bytes.

use std::sync::Arc;

use prometheus_client::metrics::gauge::Gauge;
use quick_cache::{OptionsBuilder, Weighter, sync::Cache};

use super::key::Key;
use crate::core::knight::Solution;

pub const MAX_BYTES: u64 = 16 << 20;

pub type Entry = (Key, Arc<Solution>);

/// The bytes that an entry takes, with its key and the table's bookkeeping.
pub fn weight(solution: &Solution) -> u64 {
    256 + solution.route.as_deref().map_or(0, size_of_val) as u64
}

#[derive(Clone)]
struct Bytes;

impl Weighter<Key, Arc<Solution>> for Bytes {
    fn weight(&self, _: &Key, solution: &Arc<Solution>) -> u64 {
        weight(solution)
    }
}

pub struct Memory {
    entries: Cache<Key, Arc<Solution>, Bytes>,
    size: Gauge,
}

impl Memory {
    pub fn new(size: Gauge) -> Self {
        // An entry must fit in one shard, so fix the shard count instead of letting it grow with the cores.
        let options = OptionsBuilder::new()
            .shards(8)
            .estimated_items_capacity(32_768)
            .weight_capacity(MAX_BYTES)
            .build()
            .expect("both capacities are given");
        let entries = Cache::with_options(options, Bytes, Default::default(), Default::default());
        Self { entries, size }
    }

    pub fn get(&self, key: &Key) -> Option<Arc<Solution>> {
        self.entries.get(key)
    }

    pub fn insert(&self, key: Key, solution: Arc<Solution>) {
        self.entries.insert(key, solution);
        self.size.set(self.entries.weight() as i64);
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::knight::{Hop, Offset};

    #[test]
    fn long_routes_do_not_outgrow_the_bound() {
        let memory = Memory::new(Gauge::default());
        let route = vec![Hop::new(Offset::new(2, 1)).unwrap(); 20_000];
        for x in 0..2000 {
            let key = Key { end: Offset::new(x, 0), edges: None, blocked: None };
            memory.insert(key, Arc::new(Solution { route: Some(route.clone()), effort: 1 }));
        }
        let held = memory.entries().count() as u64 * 40_000;
        assert!((MAX_BYTES / 2..=MAX_BYTES).contains(&held), "{held}");
    }
}
