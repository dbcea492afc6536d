//! Runs long work off the threads that serve calls, a bounded amount at a time.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tokio::sync::Semaphore;
use tonic::Status;

use super::error;

pub struct Lane {
    /// What runs here, for the message that says there are too many.
    name: &'static str,
    threads: Arc<Semaphore>,
    room: Semaphore,
}

/// Tells the job when nobody waits for it any more.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Lane {
    /// `room` bounds the total weight of the jobs that run or wait.
    pub fn new(name: &'static str, threads: usize, room: usize) -> Self {
        Self { name, threads: Arc::new(Semaphore::new(threads)), room: Semaphore::new(room) }
    }

    /// Like [`run`](Self::run), but refuses at once if the queue has no room for `weight`.
    pub async fn try_run<T: Send + 'static>(
        &self,
        weight: usize,
        job: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Status> {
        let place = self.room.try_acquire_many(weight.try_into().unwrap_or(u32::MAX));
        let _place = place.map_err(|_| error::overloaded(self.name))?;
        self.run(job).await
    }

    /// Runs `job` when a thread is free. Dropping the future sets the flag that `job` is given.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Status> {
        let thread = self.threads.clone().acquire_owned().await;
        let stop = StopOnDrop(Arc::default());
        let flag = stop.0.clone();
        let done = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            job(&flag)
        });
        match done.await.map_err(|error| error.try_into_panic()) {
            Ok(result) => Ok(result),
            // The server handles a panic in one place, whichever thread it began on.
            Err(Ok(panic)) => std::panic::resume_unwind(panic),
            Err(Err(_)) => Err(Status::unavailable("the server is shutting down")),
        }
    }
}
