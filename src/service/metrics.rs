//! What the service counts. Every label value is fixed here, so callers cannot create one.

use prometheus_client::{
    metrics::{counter::Counter, family::Family},
    registry::Registry,
};
use tonic::Status;

use super::{
    enums::reason_name,
    error::{BadInput, Cause},
};
use crate::proto as pb;

type ByReason = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    /// By the number of the `Reason`, less one.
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

    pub fn count_refusal(&self, reason: pb::Reason) {
        self.refusals[reason as usize - 1].inc();
    }

    /// Counts bad input on its way to becoming a call's status.
    pub fn reject(&self, bad: BadInput) -> Status {
        self.bad_requests[bad.cause as usize].inc();
        bad.into()
    }

    /// Counts bad input on its way to becoming one item's error.
    pub fn reject_item(&self, bad: BadInput) -> pb::RequestError {
        self.bad_requests[bad.cause as usize].inc();
        bad.into()
    }
}
