//! The service's metrics. Every label value is fixed here, so callers cannot create one.

use prometheus_client::{
    metrics::{counter::Counter, family::Family},
    registry::Registry,
};
use tonic::Status;

use super::status;
use crate::{
    api::{
        shared::{BadInput, Cause, enums::reason_name},
        validate_move::{Judged, Verdict},
    },
    proto as pb,
};

type ByReason = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    /// Counters of illegal moves, indexed by the number of the `Reason` minus one.
    refusals: Vec<Counter>,
    bad_requests: [Counter; Cause::NAMES.len()],
    pub searches: Counter,
}

impl Metrics {
    pub fn new(registry: &mut Registry) -> Self {
        let (refusals, bad_requests) = (ByReason::default(), ByReason::default());
        let reasons = (1..).map_while(|number| pb::Reason::try_from(number).ok());
        let names = reasons.map(reason_name);
        let metrics = Self {
            refusals: names.map(|name| refusals.get_or_create_owned(&[("reason", name)])).collect(),
            bad_requests: Cause::NAMES
                .map(|name| bad_requests.get_or_create_owned(&[("reason", name)])),
            searches: Counter::default(),
        };
        let registry = registry.sub_registry_with_prefix("arbiter");
        registry.register("refusals", "Moves judged illegal", refusals);
        registry.register("bad_requests", "Requests and items with bad input", bad_requests);
        registry.register("searches", "Knight problems solved", metrics.searches.clone());
        metrics
    }

    pub fn count_verdict(&self, verdict: &Verdict) {
        if let Some(refusal) = &verdict.refusal {
            self.refusals[pb::Reason::from(refusal.objection.reason()) as usize - 1].inc();
        }
    }

    pub fn count_item(&self, item: Judged) {
        match item {
            Ok(verdict) => self.count_verdict(verdict),
            Err(bad) => _ = self.bad_requests[bad.cause as usize].inc(),
        }
    }

    /// Counts bad input, and gives the status for it.
    pub fn reject(&self, bad: BadInput) -> Status {
        self.bad_requests[bad.cause as usize].inc();
        status::invalid_argument(&bad)
    }
}
