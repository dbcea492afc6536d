//! The service's metrics. Every label value is fixed here, so callers cannot create one.

use prometheus_client::{
    metrics::{counter::Counter, family::Family},
    registry::Registry,
};
use tonic::Status;

use super::status;
use crate::{
    api::shared::{BadInput, Cause, enums::reason_name},
    pb,
};

type ByReason = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    /// Counters of illegal moves, indexed by the number of the `Reason` minus one.
    refusals: Vec<Counter>,
    /// Indexed by `Cause`. The last of those is a cancelled call, which is no bad request and has no counter.
    bad_requests: Vec<Counter>,
    pub searches: Counter,
}

impl Metrics {
    pub fn new(registry: &mut Registry) -> Self {
        let (refusals, bad_requests) = (ByReason::default(), ByReason::default());
        let reasons = (1..).map_while(|number| pb::Reason::try_from(number).ok());
        let names = reasons.map(reason_name);
        let metrics = Self {
            refusals: names.map(|name| refusals.get_or_create_owned(&[("reason", name)])).collect(),
            bad_requests: Cause::NAMES[..Cause::Cancelled as usize]
                .iter()
                .map(|&name| bad_requests.get_or_create_owned(&[("reason", name)]))
                .collect(),
            searches: Counter::default(),
        };
        let registry = registry.sub_registry_with_prefix("arbiter");
        registry.register("refusals", "Moves judged illegal", refusals);
        registry.register("bad_requests", "Requests and items with bad input", bad_requests);
        registry.register("searches", "Knight problems solved", metrics.searches.clone());
        metrics
    }

    pub fn count_verdict(&self, verdict: &pb::ValidateMoveResponse) {
        if let Some(objection) = &verdict.objection {
            self.refusals[objection.reason as usize - 1].inc();
        }
    }

    pub fn count_bad_input(&self, bad: &BadInput) {
        if let Some(counter) = self.bad_requests.get(bad.cause as usize) {
            counter.inc();
        }
    }

    /// Counts bad input, and gives the status for it.
    pub fn reject(&self, bad: BadInput) -> Status {
        self.count_bad_input(&bad);
        status::of(&bad)
    }
}
