//! Where work runs, and how CPU and memory are shared between connections.
//!
//! A method hands a job to [`Caller::run`], and the job tells a [`Meter`] what each step will cost. Cheap jobs finish
//! on the thread that read the request. The rest continue on a worker thread, one time slice ("turn") at a time.

mod budget;
pub mod cost;
mod counted;
mod lane;
mod meter;
mod seats;

use std::sync::Arc;

use futures_util::{
    FutureExt,
    future::{self, Either},
};
use prometheus_client::{metrics::gauge::Gauge, registry::Registry};
use tonic::Status;

use self::{
    budget::MemoryBudget,
    lane::{Lane, LaneQueue},
    seats::Seats,
};
pub use self::{
    budget::{Account, Charge, Purpose},
    counted::Counted,
    meter::{Halt, Meter, Pause, impatient_referee},
};
use super::status;

/// Limits on concurrent work and on its memory.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub workers: usize,
    /// How many long searches may run at once. Another `search_queue` may wait.
    pub searches: usize,
    pub search_queue: usize,
    pub in_flight_bytes: usize,
}

#[cfg(feature = "internals")]
impl Limits {
    /// Limits for a single caller that makes one request at a time.
    pub const ALONE: Self =
        Self { workers: 1, searches: 1, search_queue: 0, in_flight_bytes: 256 << 20 };
}

pub struct Scheduler {
    budget: Arc<MemoryBudget>,
    workers: Lane,
    searchers: Lane,
    seats: Seats,
    running_searches: Gauge,
}

impl Scheduler {
    pub fn new(limits: Limits, registry: &mut Registry) -> Arc<Self> {
        let (held, running_searches) = (Gauge::default(), Gauge::default());
        let registry = registry.sub_registry_with_prefix("arbiter");
        registry.register("in_flight_bytes", "Requests and replies in memory", held.clone());
        registry.register("running_searches", "Long searches under way", running_searches.clone());
        Arc::new(Self {
            budget: MemoryBudget::new(limits.in_flight_bytes, held),
            workers: Lane::new(limits.workers),
            searchers: Lane::new(limits.searches),
            seats: Seats::new(limits.searches + limits.search_queue),
            running_searches,
        })
    }

    /// Returns the task that sheds calls and closes connections when memory is short. A server must spawn it.
    pub fn enforce_budget(&self) -> impl Future<Output = ()> + use<> {
        self.budget.clone().enforce()
    }

    pub fn caller(self: &Arc<Self>) -> Caller {
        Caller {
            scheduler: self.clone(),
            account: self.budget.open_account(),
            workers: self.workers.queue(),
            searchers: self.searchers.queue(),
        }
    }
}

/// One connection's share of the server: its memory account, and its queues for the workers.
pub struct Caller {
    scheduler: Arc<Scheduler>,
    pub account: Arc<Account>,
    workers: LaneQueue,
    searchers: LaneQueue,
}

impl Caller {
    /// Runs a job inline, and moves it to the workers if it pauses. Dropping the future stops it.
    /// This is not an `async fn`, whose future would carry `job` through every cheap call.
    pub fn run<T: Send + 'static>(
        &self,
        mut job: impl FnMut(&mut Meter) -> Result<T, Pause> + Send + 'static,
    ) -> impl Future<Output = Result<T, Status>> {
        let mut meter = Meter::inline();
        match job(&mut meter) {
            Ok(done) => Either::Left(future::ready(Ok(done))),
            Err(Pause) => Either::Right(self.take_turns(job, meter.held_bytes).boxed()),
        }
    }

    async fn take_turns<T: Send + 'static>(
        &self,
        mut job: impl FnMut(&mut Meter) -> Result<T, Pause> + Send + 'static,
        held_bytes: usize,
    ) -> Result<T, Status> {
        let mut held = self.account.charge(Purpose::Request, held_bytes);
        // Wait for memory before joining the queue. Waiting in the queue would block searches that others share.
        let ticket = loop {
            self.account.until(Account::has_room).await;
            let ticket = self.workers.reach_front().await;
            if self.account.has_room() {
                break ticket;
            }
        };
        loop {
            let turn = move |meter: &mut Meter| job(meter).map_err(|Pause| (job, meter.held_bytes));
            match ticket.turn(turn).await? {
                Ok(done) => return Ok(done),
                Err((paused, bytes)) => {
                    job = paused;
                    held.resize(bytes);
                }
            }
        }
    }

    /// Runs a search that may cost up to `cost`, and cannot pause. Dropping the future stops the
    /// search's [`Meter::referee`].
    pub async fn search<T: Send + 'static>(
        &self,
        cost: usize,
        search: impl FnOnce(&mut Meter) -> T + Send + 'static,
    ) -> Result<T, Status> {
        if cost <= cost::INLINE {
            return Ok(search(&mut Meter::inline()));
        } else if cost <= cost::LONG_SEARCH {
            return self.workers.reach_front().await.turn(search).await;
        }
        self.long_search(search).await
    }

    /// The same, on the threads that are kept for searches of any length.
    pub async fn long_search<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Meter) -> T + Send + 'static,
    ) -> Result<T, Status> {
        let too_many = || status::overloaded("too many long searches are waiting");
        let seat = self.scheduler.seats.take(self.account.id).ok_or_else(too_many)?;
        let running = self.scheduler.running_searches.clone();
        let counted = move |meter: &mut Meter| {
            let _running = Counted::new(&running);
            search(meter)
        };
        let searched = async { self.searchers.reach_front().await.turn(counted).await };
        seat.lost.run_until_cancelled(searched).await.ok_or_else(too_many)?
    }
}
