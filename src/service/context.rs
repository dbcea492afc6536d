//! What the methods share: the scheduler, the solver and the metrics.

use std::sync::Arc;

use futures_util::FutureExt;
use prometheus_client::registry::Registry;
use tonic::{Request, Status};

use super::{
    metrics::Metrics,
    solver::Solver,
    wire::Encoded,
    work::{Caller, Charge, Halt, Limits, Meter, Purpose, Scheduler},
};
use crate::{api::BadInput, cache::Cache};

/// The scheduler, solver and metrics that all connections share.
pub struct Resources {
    pub(crate) scheduler: Arc<Scheduler>,
    solver: Arc<Solver>,
    metrics: Arc<Metrics>,
}

impl Resources {
    pub fn new(cache: Arc<Cache>, limits: Limits, registry: &mut Registry) -> Self {
        let metrics = Arc::new(Metrics::new(registry));
        let solver = Arc::new(Solver::new(cache, metrics.clone()));
        Self { scheduler: Scheduler::new(limits, registry), solver, metrics }
    }

    /// Creates the service for a new connection.
    pub fn service(&self) -> Service {
        Service {
            caller: Arc::new(self.scheduler.caller()),
            solver: self.solver.clone(),
            metrics: self.metrics.clone(),
        }
    }

    /// The status for bytes that are not framed as their protocol demands.
    pub fn reject_malformed(&self, problem: &str) -> Status {
        self.metrics.reject(BadInput::malformed(problem))
    }
}

/// One connection's instance of the service.
#[derive(Clone)]
pub struct Service {
    pub caller: Arc<Caller>,
    pub(super) solver: Arc<Solver>,
    pub(super) metrics: Arc<Metrics>,
}

impl Service {
    /// Charges a request's decompressed size to the budget. Up to 1 KiB is covered by the call's fixed charge.
    pub(super) fn hold(&self, purpose: Purpose, bytes: usize) -> Option<Charge> {
        (bytes > 1024).then(|| self.caller.account.charge(purpose, bytes))
    }

    /// Unwraps a unary request and charges it to the budget, or refuses it if its connection holds too much memory.
    pub(super) fn admit<T>(
        &self,
        request: Request<Encoded<T>>,
    ) -> Result<(Encoded<T>, Option<Charge>), Status> {
        let bytes = request.get_ref().bytes.len();
        self.caller.account.admit(bytes)?;
        Ok((request.into_inner(), self.hold(Purpose::Request, bytes)))
    }

    /// Runs a job. Bad input that it reports is counted and becomes `INVALID_ARGUMENT`.
    pub(super) fn run<T: Send + 'static>(
        &self,
        mut job: impl FnMut(&mut Meter) -> Result<T, Halt> + Send + 'static,
    ) -> impl Future<Output = Result<T, Status>> {
        let done = self.caller.run(move |meter| Halt::split(job(meter)));
        done.map(|done| done?.map_err(|bad| self.metrics.reject(bad)))
    }
}
