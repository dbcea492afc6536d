//! A limited set of worker threads (a "lane"), shared fairly between connections.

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

#[cfg(test)]
mod tests {
    use std::{
        sync::{Mutex, mpsc},
        time::Duration,
    };

    use futures_util::future::join_all;
    use tokio::{sync::oneshot, time::timeout};

    use super::*;

    #[tokio::test]
    async fn a_connection_with_many_jobs_gets_no_more_turns_than_one_with_few() {
        let lane = Lane::new(1);
        let (heavy, light) = (lane.queue(), lane.queue());
        let order = Mutex::new(String::new());
        // A job lasts until the one before it has made way for its connection's next. If it ended sooner, the lane
        // would be idle, and would rightly go to whoever came first.
        let (let_end, may_end) = mpsc::channel();
        let may_end = Arc::new(Mutex::new(may_end));
        let_end.send(()).unwrap();
        let job = async |queue: &LaneQueue, name| {
            let ticket = queue.reach_front().await;
            let may_end = may_end.clone();
            ticket.turn(move |_| may_end.lock().unwrap().recv().unwrap()).await.unwrap();
            order.lock().unwrap().push(name);
            drop(ticket);
            tokio::task::yield_now().await;
            let_end.send(()).unwrap();
        };
        // The lane is busy until every job has queued.
        let busy = lane.threads.acquire().await.unwrap();
        let jobs = [(&heavy, 'h'); 8].into_iter().chain([(&light, 'l'); 2]);
        tokio::join!(biased; join_all(jobs.map(|(queue, name)| job(queue, name))), async { drop(busy) });
        let order = order.into_inner().unwrap();
        assert!(order.ends_with("hhhhh"), "{order}");
    }

    #[tokio::test]
    async fn work_that_is_under_way_is_told_to_stop_when_its_ticket_is_dropped() {
        let (began, has_begun) = oneshot::channel();
        let (ended, has_ended) = oneshot::channel();
        let endless = move |meter: &mut Meter| {
            began.send(()).unwrap();
            let referee = meter.referee();
            let stop = referee.stop();
            let was_told = (0..u32::MAX).any(|_| stop.count(1000).is_err());
            ended.send(was_told).unwrap();
        };
        let call = tokio::spawn(async {
            Lane::new(1).queue().reach_front().await.turn(endless).await.unwrap();
        });
        has_begun.await.unwrap();
        call.abort();
        assert_eq!(timeout(Duration::from_secs(60), has_ended).await, Ok(Ok(true)));
    }
}
