//! A handle to the thread that owns the cache file. Serving threads go through it, so they never
//! touch the disk or wait long for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, SyncSender},
    },
    thread,
    time::Duration,
};

use tokio::{sync::oneshot, time::timeout};
use tracing::warn;

use super::key::Key;
use super::{
    disk::Disk,
    fault::Fault,
    memory::Memory,
    metrics::CacheMetrics,
    worker::{Request, Worker},
};
use crate::core::knight::Solution;

/// How long a call waits for a lookup before it searches instead.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Keeper {
    requests: SyncSender<Request>,
    /// Set when a lookup times out, and cleared when the cache thread makes progress. Lookups are skipped while set.
    stalled: Arc<AtomicBool>,
    metrics: Arc<CacheMetrics>,
}

impl Keeper {
    pub fn start(disk: Disk, memory: Arc<Memory>, metrics: Arc<CacheMetrics>) -> Self {
        let (requests, inbox) = mpsc::sync_channel(8192);
        let stalled = Arc::new(AtomicBool::new(false));
        let worker = Worker::new(disk, memory, metrics.clone(), stalled.clone());
        let thread = thread::Builder::new().name("cache".into());
        if let Err(error) = thread.spawn(move || worker.run(&inbox)) {
            warn!(%error, "cannot start the cache's thread; serving from memory");
        }
        Self { requests, stalled, metrics }
    }

    pub async fn load(&self, key: Key) -> Option<Arc<Solution>> {
        if self.stalled.load(Ordering::Relaxed) {
            return None;
        }
        let (reply, answer) = oneshot::channel();
        self.send(Request::Load(key, reply));
        let Ok(answer) = timeout(LOOKUP_TIMEOUT, answer).await else {
            self.metrics.count(&Fault::Slow);
            if !self.stalled.swap(true, Ordering::Relaxed) {
                warn!("cache file: {}; serving from memory", Fault::Slow);
            }
            return None;
        };
        answer.ok().flatten()
    }

    pub fn save(&self, key: Key, solution: Arc<Solution>) {
        self.send(Request::Save((key, solution)));
    }

    pub async fn close(&self, patience: Duration) {
        let (reply, closed) = oneshot::channel();
        self.send(Request::Close(reply));
        if !matches!(timeout(patience, closed).await, Ok(Ok(()))) {
            warn!("the cache file was not closed in time; its last answers may be missing");
        }
    }

    fn send(&self, request: Request) {
        if self.requests.try_send(request).is_err() {
            self.metrics.count(&Fault::Slow);
        }
    }
}
