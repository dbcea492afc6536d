//! The reasons why a connection ends early. Those where the server closed it are counted and logged as warnings.

use std::{io, net::SocketAddr};

use prometheus_client::{
    metrics::{counter::Counter, family::Family},
    registry::Registry,
};
use tracing::{debug, warn};

use crate::server::observe::throttle::Throttle;

#[derive(Debug, thiserror::Error)]
pub enum Closed {
    #[error("it did not finish its handshake in time; see --handshake-timeout-secs")]
    Handshake,
    #[error("its TLS handshake failed: {0}")]
    Tls(io::Error),
    #[error("it broke the protocol: {0}")]
    Protocol(String),
    #[error("it did not answer a ping; see --keepalive-secs")]
    Keepalive,
    #[error("the server ran out of memory for calls, and it held the most; see --max-in-flight-mb")]
    Memory,
    /// The client left, or the server is shutting down.
    #[error("{0}")]
    Ordinary(String),
}

/// The values of the `cause` label, in the order of the variants.
const CAUSES: [&str; 5] = ["handshake", "tls", "protocol", "keepalive", "memory"];

impl From<io::Error> for Closed {
    fn from(error: io::Error) -> Self {
        Self::Ordinary(error.to_string())
    }
}

impl From<h2::Error> for Closed {
    fn from(error: h2::Error) -> Self {
        let kind = if error.is_library() { Self::Protocol } else { Self::Ordinary };
        kind(error.to_string())
    }
}

pub struct Closings([(Counter, Throttle); CAUSES.len()]);

impl Closings {
    pub fn new(registry: &mut Registry) -> Self {
        let family = Family::<[(&str, &str); 1], Counter>::default();
        let counters = CAUSES.map(|cause| family.get_or_create_owned(&[("cause", cause)]));
        registry.register("arbiter_connections_closed", "Connections that were cut off", family);
        Self(counters.map(|counter| (counter, Throttle::default())))
    }

    pub fn report(&self, peer: SocketAddr, closed: &Closed) {
        let (counter, throttle) = &self.0[match closed {
            Closed::Handshake => 0,
            Closed::Tls(_) => 1,
            Closed::Protocol(_) => 2,
            Closed::Keepalive => 3,
            Closed::Memory => 4,
            Closed::Ordinary(error) => return debug!(%peer, error, "a connection ended"),
        }];
        let so_far = counter.inc() + 1;
        if throttle.allows() {
            warn!(%peer, so_far, "closed a connection: {closed}");
        }
    }
}
