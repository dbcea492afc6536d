//! A gauge of things that are under way.

use prometheus_client::metrics::gauge::Gauge;

/// Adds one to a gauge for as long as it lives, even if its owner panics.
pub struct Counted(Gauge);

impl Counted {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
