//! Solves each canonical knight problem once: from the cache, by joining a search that is under
//! way, or by starting one.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
};

use futures_util::{
    FutureExt, TryFutureExt,
    future::{self, BoxFuture, Either, Shared, WeakShared},
};
use tonic::Status;

use super::{lane::Lane, metrics::Metrics};
use crate::{
    cache::Cache,
    core::knight::{Key, Problem, Solution, Stopped},
};

/// A search of this many squares takes at most about 0.2 ms, and runs where it was asked for.
const INLINE_SQUARES: u64 = 16_384;

#[derive(Clone)]
pub struct Answer {
    pub solution: Arc<Solution>,
    /// The caller caused no search.
    pub cached: bool,
}

type Search = BoxFuture<'static, Result<Answer, Status>>;

pub struct Solver {
    cache: Arc<Cache>,
    lane: Lane,
    metrics: Arc<Metrics>,
    /// Only callers keep a search alive, so it stops when the last of them has gone.
    under_way: Mutex<HashMap<Key, (u64, WeakShared<Search>)>>,
    next_id: AtomicU64,
}

impl Solver {
    pub fn new(cache: Arc<Cache>, lane: Lane, metrics: Arc<Metrics>) -> Self {
        Self { cache, lane, metrics, under_way: Mutex::default(), next_id: AtomicU64::new(0) }
    }

    /// Not an `async fn`, whose future would carry the whole problem through every cached call.
    pub fn solve(
        self: &Arc<Self>,
        problem: Problem,
    ) -> impl Future<Output = Result<Answer, Status>> + use<> {
        if let Some(solution) = self.cache.recall(problem.key()) {
            return Either::Left(future::ready(Ok(Answer { solution, cached: true })));
        }
        let (search, joined) = self.join_or_start(problem);
        Either::Right(
            search.map_ok(move |answer| Answer { cached: answer.cached || joined, ..answer }),
        )
    }

    fn under_way(&self) -> MutexGuard<'_, HashMap<Key, (u64, WeakShared<Search>)>> {
        self.under_way.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn join_or_start(self: &Arc<Self>, problem: Problem) -> (Shared<Search>, bool) {
        let key = *problem.key();
        let mut under_way = self.under_way();
        if let Some(search) = under_way.get(&key).and_then(|(_, search)| search.upgrade()) {
            return (search, true);
        }
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let listing = Listing { solver: self.clone(), key, id };
        let search = async move { listing.solver().load_or_search(problem).await }.boxed().shared();
        under_way.extend(search.downgrade().map(|weak| (key, (id, weak))));
        (search, false)
    }

    async fn load_or_search(&self, problem: Problem) -> Result<Answer, Status> {
        let key = *problem.key();
        if let Some(solution) = self.cache.get(&key).await {
            return Ok(Answer { solution, cached: true });
        }
        let solved = if problem.size() <= INLINE_SQUARES {
            problem.solve(&AtomicBool::new(false))
        } else {
            let running = self.metrics.running_searches.clone();
            let search = move |stop: &AtomicBool| {
                running.inc();
                let solved = problem.solve(stop);
                running.dec();
                solved
            };
            self.lane.try_run(1, search).await?
        };
        let solution = Arc::new(solved.map_err(|Stopped| Status::cancelled("the search stopped"))?);
        self.metrics.searches.inc();
        self.cache.insert(key, solution.clone());
        Ok(Answer { solution, cached: false })
    }
}

/// Takes a search off the list when it ends or is dropped, unless a later one has its place.
struct Listing {
    solver: Arc<Solver>,
    key: Key,
    id: u64,
}

impl Listing {
    fn solver(&self) -> &Solver {
        &self.solver
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        let mut under_way = self.solver.under_way();
        if under_way.get(&self.key).is_some_and(|(id, _)| *id == self.id) {
            under_way.remove(&self.key);
        }
    }
}
