//! Metrics for calls and connections. The call metrics use the names that gRPC dashboards expect.

use std::time::Duration;

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::Registry,
};
use tonic::Code;

use crate::server::codes::METRIC_CODES;

type Label = (&'static str, String);

/// Latency buckets in seconds, spanning a move validation (microseconds) to the longest search.
const BUCKETS: [f64; 14] =
    [25e-6, 100e-6, 250e-6, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0];

pub struct Calls {
    started: Family<[Label; 3], Counter>,
    handled: Family<[Label; 4], Counter>,
    seconds: Family<[Label; 3], Histogram>,
    panics: Counter,
}

/// One method's time series, looked up at startup so that calls do not hash labels.
pub struct MethodMetrics {
    started: Counter,
    handled: [Counter; METRIC_CODES.len()],
    seconds: Histogram,
    pub panics: Counter,
}

impl Calls {
    pub fn new(registry: &mut Registry) -> Self {
        let calls = Self {
            started: Family::default(),
            handled: Family::default(),
            seconds: Family::new_with_constructor(|| Histogram::new(BUCKETS)),
            panics: Counter::default(),
        };
        registry.register("arbiter_panics", "Calls that met a bug", calls.panics.clone());
        let registry = registry.sub_registry_with_prefix("grpc_server");
        registry.register("started", "Calls begun", calls.started.clone());
        registry.register("handled", "Calls ended, by status", calls.handled.clone());
        registry.register("handling_seconds", "The time that calls took", calls.seconds.clone());
        calls
    }

    pub fn for_method(&self, kind: &str, service: &str, method: &str) -> MethodMetrics {
        let labels = [("grpc_method", method), ("grpc_service", service), ("grpc_type", kind)]
            .map(|(name, value)| (name, value.to_owned()));
        let with_code = |code: &str| {
            let [a, b, c] = labels.clone();
            [("grpc_code", code.into()), a, b, c]
        };
        MethodMetrics {
            started: self.started.get_or_create_owned(&labels),
            handled: METRIC_CODES.map(|code| self.handled.get_or_create_owned(&with_code(code))),
            seconds: self.seconds.get_or_create_owned(&labels),
            panics: self.panics.clone(),
        }
    }
}

impl MethodMetrics {
    pub fn start(&self) {
        self.started.inc();
    }

    pub fn finish(&self, code: Code, elapsed: Duration) {
        self.handled[code as usize].inc();
        self.seconds.observe(elapsed.as_secs_f64());
    }
}

pub struct Connections {
    /// The number of open connections on each serving thread.
    pub open: Vec<Gauge>,
    pub refused: Counter,
}

impl Connections {
    pub fn new(threads: usize, registry: &mut Registry) -> Self {
        let by_thread = Family::<[(&str, usize); 1], Gauge>::default();
        let open = (0..threads).map(|index| by_thread.get_or_create_owned(&[("thread", index)]));
        let metrics = Self { open: open.collect(), refused: Counter::default() };
        registry.register("arbiter_connections", "Open connections", by_thread);
        let help = "Connections closed because there were too many";
        registry.register("arbiter_connections_refused", help, metrics.refused.clone());
        metrics
    }
}
