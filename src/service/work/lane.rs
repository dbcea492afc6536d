//! Worker threads, at which connections take turns.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tokio::sync::{Semaphore, SemaphorePermit};
use tonic::Status;

use super::meter::Meter;

#[derive(Clone)]
pub struct Lane {
    count: usize,
    threads: Arc<Semaphore>,
}

/// A connection's own queue for a lane. Only as many of its jobs as there are threads get as far as
/// the lane's queue, so first come, first served there is a turn for each connection.
pub struct Line {
    threads: Arc<Semaphore>,
    front: Semaphore,
}

/// A place at the front of a line, from which a job takes its turns.
pub struct Place<'a> {
    line: &'a Line,
    _front: Option<SemaphorePermit<'a>>,
    abandoned: Arc<AtomicBool>,
}

impl Lane {
    pub fn new(count: usize) -> Self {
        Self { count, threads: Arc::new(Semaphore::new(count)) }
    }

    pub fn line(&self) -> Line {
        Line { threads: self.threads.clone(), front: Semaphore::new(self.count) }
    }
}

impl Line {
    pub async fn reach_front(&self) -> Place<'_> {
        Place { line: self, _front: self.front.acquire().await.ok(), abandoned: Arc::default() }
    }
}

impl Place<'_> {
    /// Runs `work` on a worker, when one is free.
    pub async fn turn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Meter) -> T + Send + 'static,
    ) -> Result<T, Status> {
        let thread = self.line.threads.clone().acquire_owned().await;
        let mut meter = Meter::for_turn(self.abandoned.clone());
        let done = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            work(&mut meter)
        });
        match done.await.map_err(|error| error.try_into_panic()) {
            Ok(result) => Ok(result),
            // The server handles a panic in one place, whichever thread it began on.
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            Err(Err(_)) => Err(Status::unavailable("the server is shutting down")),
        }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
