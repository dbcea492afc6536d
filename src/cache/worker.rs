//! The thread that owns the cache file. It answers lookups, writes in batches, and recovers from faults.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use tokio::sync::oneshot;
use tracing::{info, warn};

use super::key::Key;
use super::{
    disk::Disk,
    fault::Fault,
    file::Files,
    memory::{self, Entry, Memory},
    metrics::CacheMetrics,
    store::Store,
    wal::Claim,
};
use crate::core::knight::Solution;

/// How long a new answer waits for others to share its transaction.
const BATCH_DELAY: Duration = Duration::from_millis(100);
/// How often an idle file is checked, and how long to wait before retrying after a fault.
const RETRY: Duration = Duration::from_secs(1);

pub enum Request {
    Load(Key, oneshot::Sender<Option<Arc<Solution>>>),
    Save(Entry),
    Close(oneshot::Sender<()>),
}

pub struct Worker {
    disk: Disk,
    memory: Arc<Memory>,
    metrics: Arc<CacheMetrics>,
    stalled: Arc<AtomicBool>,
    store: Option<Store>,
    claim: Option<Claim>,
    /// Answers not yet in the file.
    waiting: Vec<Entry>,
    waiting_bytes: u64,
    /// When to next open, check or write the file.
    due: Instant,
    /// Set while backing off after a fault. New answers do not then move `due` earlier.
    paused: bool,
    /// The kinds of fault logged since the last successful write, so that each is logged once.
    reported: HashSet<&'static str>,
}

impl Worker {
    pub fn new(
        disk: Disk,
        memory: Arc<Memory>,
        metrics: Arc<CacheMetrics>,
        stalled: Arc<AtomicBool>,
    ) -> Self {
        Self {
            disk,
            memory,
            metrics,
            stalled,
            store: None,
            claim: None,
            waiting: Vec::new(),
            waiting_bytes: 0,
            due: Instant::now(),
            paused: false,
            reported: HashSet::new(),
        }
    }

    pub fn run(mut self, inbox: &Receiver<Request>) {
        loop {
            self.stalled.store(false, Ordering::Relaxed);
            if Instant::now() >= self.due {
                self.tend();
            }
            match inbox.recv_timeout(self.due.saturating_duration_since(Instant::now())) {
                Ok(Request::Load(key, reply)) => drop(reply.send(self.load(key))),
                Ok(Request::Save(entry)) => self.enqueue(entry),
                Ok(Request::Close(reply)) => {
                    self.close();
                    return reply.send(()).unwrap_or(());
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.close(),
            }
        }
    }

    fn load(&mut self, key: Key) -> Option<Arc<Solution>> {
        let hit = match self.store.as_ref()?.load(&key) {
            Ok(hit) => hit?,
            Err(fault) => {
                // Each further lookup would wait for the same lock.
                if matches!(fault, Fault::Locked) {
                    self.store = None;
                }
                self.suffer(fault);
                return None;
            }
        };
        let solution = Arc::new(hit.solution);
        if hit.has_aged {
            self.enqueue((key, solution.clone()));
        }
        Some(solution)
    }

    fn enqueue(&mut self, entry: Entry) {
        if self.waiting_bytes < memory::MAX_BYTES {
            self.waiting_bytes += memory::weight(&entry.1);
            self.waiting.push(entry);
        }
        if !self.paused {
            self.due = self.due.min(Instant::now() + BATCH_DELAY);
        }
    }

    /// Opens, checks or writes the file for about `BATCH_DELAY` at most, and schedules the next run.
    fn tend(&mut self) {
        let had_work = !self.waiting.is_empty();
        match self.work_until(Instant::now() + BATCH_DELAY) {
            Ok(is_done) => {
                let pause = match (is_done, had_work) {
                    (false, _) => Duration::ZERO,
                    // Run again soon after a write, to checkpoint the log if the file is idle by then.
                    (true, true) => BATCH_DELAY,
                    (true, false) => {
                        // If this fails, nothing is lost, and the next write finds any fault.
                        self.store.iter().try_for_each(Store::rest).unwrap_or(());
                        RETRY
                    }
                };
                self.paused = false;
                self.due = Instant::now() + pause;
            }
            Err(fault) => self.suffer(fault),
        }
        self.waiting_bytes =
            self.waiting.iter().map(|(_, solution)| memory::weight(solution)).sum();
        self.metrics.persisting.set((!self.paused).into());
        self.metrics.disk_bytes.set(self.store.as_ref().map_or(0, Store::bytes).cast_signed());
    }

    /// Opens the file if needed and writes the waiting answers. Returns whether it finished before `deadline`.
    fn work_until(&mut self, deadline: Instant) -> Result<bool, Fault> {
        self.remove_orphaned_log()?;
        let store = match &mut self.store {
            Some(store) => store,
            closed => closed.insert(Store::open(&self.disk, &mut self.claim)?),
        };
        let had_work = !self.waiting.is_empty();
        while store.work(&mut self.waiting)? {
            if Instant::now() > deadline {
                return Ok(false);
            }
        }
        // Only a successful write proves recovery. `BadRow` stays reported, since other rows may be bad too.
        if had_work && self.reported.extract_if(|&kind| kind != Fault::BadRow.kind()).count() > 0 {
            info!(path = ?self.disk.path, "the cache file is being written again");
        }
        Ok(true)
    }

    fn remove_orphaned_log(&mut self) -> Result<(), Fault> {
        if let (None, Some(claim)) = (&self.store, &self.claim)
            && claim.remove_if_orphaned()?
        {
            self.claim = None;
        }
        Ok(())
    }

    fn suffer(&mut self, fault: Fault) {
        self.metrics.count(&fault);
        let is_new = self.reported.insert(fault.kind());
        if is_new {
            let remedy = match fault {
                Fault::BadRow => "searching again",
                Fault::Damaged(_) => "starting a new one",
                Fault::Gone => "opening what is there now, or starting a new one",
                _ => "serving from memory",
            };
            warn!(path = ?self.disk.path, "cache file: {fault}; {remedy}");
        }
        let mut pause = RETRY;
        match fault {
            Fault::BadRow => return,
            // The file can still be read.
            Fault::Locked | Fault::Full => {}
            Fault::Damaged(_) | Fault::Gone => {
                // Another server may have replaced the damaged file already.
                let is_gone = self
                    .store
                    .take()
                    .is_some_and(|s| matches!(s.verify_identity(), Err(Fault::Gone)));
                if matches!(fault, Fault::Damaged(_))
                    && !is_gone
                    && let Err(fault) = Files::at(&self.disk.path).and_then(|files| files.discard())
                {
                    return self.suffer(fault);
                }
                self.waiting = self.memory.entries().collect();
                pause = if is_new { Duration::ZERO } else { RETRY };
            }
            _ => self.store = None,
        }
        // Remove an orphaned log now, not after the pause. If that fails, the next attempt retries and reports it.
        self.remove_orphaned_log().unwrap_or(());
        self.paused = true;
        self.due = Instant::now() + pause;
    }

    fn close(&mut self) {
        // A damaged file needs two attempts: the first discards it, and the second writes a new one.
        for _ in 0..2 {
            match self.work_until(Instant::now() + Duration::from_secs(3600)) {
                Ok(_) => break,
                Err(fault) => self.suffer(fault),
            }
        }
        let closed = self.store.take().map_or(Ok(()), Store::close);
        if let Err(fault) = self.remove_orphaned_log().and(closed) {
            warn!(path = ?self.disk.path, "cache file: {fault}");
        }
    }
}
