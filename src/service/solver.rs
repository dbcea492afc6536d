//! Solves each canonical knight problem once: from the cache, by joining a search that is under
//! way, or by starting one.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use futures_util::{
    FutureExt, TryFutureExt,
    future::{self, BoxFuture, Either, Shared, WeakShared},
};
use tonic::Status;

use super::{
    metrics::Metrics,
    status,
    work::{Caller, Meter, cost},
};
use crate::{
    api::knight_path::Solved,
    cache::{Cache, Key},
    core::knight::Problem,
};

type SharedSearch = BoxFuture<'static, Result<Solved, Status>>;

pub struct Solver {
    cache: Arc<Cache>,
    metrics: Arc<Metrics>,
    /// Searches in progress. The references are weak, so a search stops when its last caller is dropped.
    under_way: Mutex<HashMap<Key, (u64, WeakShared<SharedSearch>)>>,
    next_id: AtomicU64,
}

impl Solver {
    pub fn new(cache: Arc<Cache>, metrics: Arc<Metrics>) -> Self {
        Self { cache, metrics, under_way: Mutex::default(), next_id: AtomicU64::new(0) }
    }

    /// Not an `async fn`, whose future would carry the whole problem through every cached call.
    pub fn solve(
        self: &Arc<Self>,
        key: Key,
        problem: Problem,
        caller: &Arc<Caller>,
    ) -> impl Future<Output = Result<Solved, Status>> + use<> {
        if let Some(solution) = self.cache.recall(&key) {
            return Either::Left(future::ready(Ok(Solved { solution, cached: true })));
        }
        let (search, joined) = self.join_or_start(key, problem, caller.clone());
        Either::Right(
            search.map_ok(move |answer| Solved { cached: answer.cached || joined, ..answer }),
        )
    }

    fn under_way(&self) -> MutexGuard<'_, HashMap<Key, (u64, WeakShared<SharedSearch>)>> {
        self.under_way.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn join_or_start(
        self: &Arc<Self>,
        key: Key,
        problem: Problem,
        caller: Arc<Caller>,
    ) -> (Shared<SharedSearch>, bool) {
        let mut under_way = self.under_way();
        if let Some(search) = under_way.get(&key).and_then(|(_, search)| search.upgrade()) {
            return (search, true);
        }
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let listing = Listing { solver: self.clone(), key, id };
        let search = async move { listing.solver().load_or_search(key, problem, &caller).await }
            .boxed()
            .shared();
        under_way.extend(search.downgrade().map(|weak| (key, (id, weak))));
        (search, false)
    }

    async fn load_or_search(
        &self,
        key: Key,
        problem: Problem,
        caller: &Caller,
    ) -> Result<Solved, Status> {
        if let Some(solution) = self.cache.get(&key).await {
            return Ok(Solved { solution, cached: true });
        }
        let cost = (problem.size() as usize).saturating_mul(cost::SEARCHED_SQUARE);
        let search = move |meter: &mut Meter| problem.solve(&meter.referee().stop());
        let solved = caller.search(cost, search).await?;
        let solution = Arc::new(solved.map_err(|stopped| status::of(&stopped.into()))?);
        self.metrics.searches.inc();
        self.cache.insert(key, solution.clone());
        Ok(Solved { solution, cached: false })
    }
}

/// Removes a search from `under_way` when it ends or is dropped, unless a later search has replaced its entry.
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
