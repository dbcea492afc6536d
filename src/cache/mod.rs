//! Solved knight problems: a bounded memory tier in front of a SQLite file.
//!
//! Nothing here can fail a request. Any problem with the file is treated as a cache miss.

pub mod admin;
mod disk;
mod fault;
mod file;
mod format;
mod header;
mod keeper;
mod key;
mod memory;
mod metrics;
mod row;
mod store;
mod wal;
mod worker;

use std::{sync::Arc, time::Duration};

pub use disk::Disk;
pub use fault::Fault;
use keeper::Keeper;
pub use key::Key;
use memory::Memory;
use metrics::CacheMetrics;
use prometheus_client::registry::Registry;
#[cfg(feature = "internals")]
pub use row::{Row, RowKey};

use crate::core::knight::Solution;

pub struct Cache {
    memory: Arc<Memory>,
    keeper: Option<Keeper>,
    metrics: Arc<CacheMetrics>,
}

impl Cache {
    /// Returns at once: the file is opened on its own thread.
    pub fn new(disk: Option<Disk>, registry: &mut Registry) -> Self {
        let metrics = Arc::new(CacheMetrics::new(registry));
        let memory = Arc::new(Memory::new(metrics.memory_bytes.clone()));
        let keeper = disk.map(|disk| Keeper::start(disk, memory.clone(), metrics.clone()));
        Self { memory, keeper, metrics }
    }

    /// Looks up `key` in the memory tier only.
    pub fn recall(&self, key: &Key) -> Option<Arc<Solution>> {
        let found = self.memory.get(key)?;
        self.metrics.memory_hits.inc();
        Some(found)
    }

    /// Looks in memory, and then in the file.
    pub async fn get(&self, key: &Key) -> Option<Arc<Solution>> {
        if let Some(found) = self.recall(key) {
            return Some(found);
        }
        let found = match &self.keeper {
            Some(keeper) => keeper.load(*key).await,
            None => None,
        };
        match &found {
            Some(solution) => {
                self.memory.insert(*key, solution.clone());
                self.metrics.disk_hits.inc()
            }
            None => self.metrics.misses.inc(),
        };
        found
    }

    pub fn insert(&self, key: Key, solution: Arc<Solution>) {
        self.memory.insert(key, solution.clone());
        if let Some(keeper) = &self.keeper {
            keeper.save(key, solution);
        }
    }

    /// Writes what is still waiting and closes the file, giving up after `patience`.
    pub async fn close(&self, patience: Duration) {
        if let Some(keeper) = &self.keeper {
            keeper.close(patience).await;
        }
    }
}
