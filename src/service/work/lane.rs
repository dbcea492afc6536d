//! A limited set of worker threads (a "lane"), shared fairly between connections.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tokio::sync::{Semaphore, SemaphorePermit};
use tonic::Status;

use crate::api::shared::Meter;

#[derive(Clone)]
pub struct Lane {
    count: usize,
    threads: Arc<Semaphore>,
}

/// A connection's own queue for a lane. It lets through only as many jobs as there are threads, so
/// a connection with many jobs waiting gets no more turns than one with a few.
pub struct LaneQueue {
    threads: Arc<Semaphore>,
    front: Semaphore,
}

/// A job's permit to run on a lane's threads. Dropping it tells the job to stop.
pub struct Ticket<'a> {
    queue: &'a LaneQueue,
    _front: Option<SemaphorePermit<'a>>,
    abandoned: Arc<AtomicBool>,
}

impl Lane {
    pub fn new(count: usize) -> Self {
        Self { count, threads: Arc::new(Semaphore::new(count)) }
    }

    pub fn queue(&self) -> LaneQueue {
        LaneQueue { threads: self.threads.clone(), front: Semaphore::new(self.count) }
    }
}

impl LaneQueue {
    pub async fn reach_front(&self) -> Ticket<'_> {
        Ticket { queue: self, _front: self.front.acquire().await.ok(), abandoned: Arc::default() }
    }
}

impl Ticket<'_> {
    /// Runs `work` on a worker, when one is free.
    pub async fn turn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Meter) -> T + Send + 'static,
    ) -> Result<T, Status> {
        let thread = self.queue.threads.clone().acquire_owned().await;
        let mut meter = Meter::for_turn(self.abandoned.clone());
        let done = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            work(&mut meter)
        });
        match done.await.map_err(|error| error.try_into_panic()) {
            Ok(result) => Ok(result),
            // Resume the panic here, so that `Call::watch` handles it like one on the serving thread.
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            Err(Err(_)) => Err(Status::unavailable("the server is shutting down")),
        }
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
