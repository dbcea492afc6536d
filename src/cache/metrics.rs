//! The cache's metrics.

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge},
    registry::Registry,
};

use super::fault::Fault;

type By<M> = Family<[(&'static str, &'static str); 1], M>;

pub struct CacheMetrics {
    pub memory_hits: Counter,
    pub disk_hits: Counter,
    pub misses: Counter,
    pub memory_bytes: Gauge,
    pub disk_bytes: Gauge,
    pub persisting: Gauge,
    faults: By<Counter>,
}

impl CacheMetrics {
    pub fn new(registry: &mut Registry) -> Self {
        let (hits, sizes) = (By::<Counter>::default(), By::<Gauge>::default());
        let metrics = Self {
            memory_hits: hits.get_or_create_owned(&[("tier", "memory")]),
            disk_hits: hits.get_or_create_owned(&[("tier", "disk")]),
            misses: Counter::default(),
            memory_bytes: sizes.get_or_create_owned(&[("tier", "memory")]),
            disk_bytes: sizes.get_or_create_owned(&[("tier", "disk")]),
            persisting: Gauge::default(),
            faults: By::default(),
        };
        for kind in Fault::KINDS {
            metrics.faults.get_or_create_owned(&[("kind", kind)]);
        }
        let registry = registry.sub_registry_with_prefix("arbiter_cache");
        registry.register("hits", "Lookups that found an answer", hits);
        registry.register("misses", "Lookups that led to a search", metrics.misses.clone());
        registry.register("size_bytes", "The size of each tier", sizes);
        registry.register("faults", "Failed uses of the cache file", metrics.faults.clone());
        registry.register("persisting", "1 while the file is in use", metrics.persisting.clone());
        metrics
    }

    pub fn count(&self, fault: &Fault) {
        self.faults.get_or_create(&[("kind", fault.kind())]).inc();
    }
}
