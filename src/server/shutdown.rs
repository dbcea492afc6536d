//! Graceful shutdown: on a signal, report unhealthy, drain the connections and close the cache.

use std::{io, time::Duration};

use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tonic::Status;
use tracing::{info, warn};

use super::config::{Config, seconds};
use crate::{cache::Cache, system::StopSignals};

/// The shutdown delay is shortened to leave calls this long to finish, or half of `patience` if that is less.
const LEAST_DRAIN: Duration = Duration::from_secs(3);

pub fn shutting_down() -> Status {
    Status::unavailable("the server is shutting down")
}

pub struct Shutdown {
    pub unhealthy: CancellationToken,
    pub drain: CancellationToken,
    signals: StopSignals,
    delay: Duration,
    /// How long after the signal connections may stay open, including the delay.
    patience: Duration,
    /// The last part of the grace period. Three quarters of it are for closing the cache, and the rest for exiting.
    reserve: Duration,
}

impl Shutdown {
    pub fn new(config: &Config) -> io::Result<Self> {
        let (grace, asked) =
            (seconds(config.shutdown_grace_secs), seconds(config.shutdown_delay_secs));
        let reserve = (grace / 4).clamp(Duration::from_millis(200), Duration::from_secs(1));
        let patience = grace.saturating_sub(reserve);
        let delay = asked.min(patience - LEAST_DRAIN.min(patience / 2));
        if delay < asked {
            warn!(
                "--shutdown-delay-secs leaves calls no time to finish, and is cut to {delay:?}; \
                 raise --shutdown-grace-secs"
            );
        }
        Ok(Self {
            unhealthy: CancellationToken::new(),
            drain: CancellationToken::new(),
            signals: StopSignals::new()?,
            delay,
            patience,
            reserve,
        })
    }

    /// Accepts connections until a signal, and then stops the server. A second signal cuts the
    /// drain short.
    pub async fn run(mut self, accepting: impl Future, connections: TaskTracker, cache: &Cache) {
        let mut accepting = Box::pin(accepting);
        tokio::select! {
            biased;
            _ = &mut accepting => {}
            () = self.signals.next() => info!("shutting down"),
        }
        let (deadline, delay) = (Instant::now() + self.patience, self.delay);
        let (unhealthy, drain) = (self.unhealthy.clone(), self.drain.clone());
        let drained = async {
            if !delay.is_zero() {
                unhealthy.cancel();
                drop(timeout(delay, &mut accepting).await);
            }
            // Close the port before telling clients to reconnect, so that a new connection is
            // refused outright instead of being reset after it has sent a request.
            drop(accepting);
            unhealthy.cancel();
            drain.cancel();
            connections.close();
            connections.wait().await;
        };
        let is_drained = tokio::select! {
            drained = timeout_at(deadline, drained) => drained.is_ok(),
            () = self.signals.next() => false,
        };
        if !is_drained && !connections.is_empty() {
            warn!(connections = connections.len(), "closing the connections that are still open");
        }
        let left = deadline.saturating_duration_since(Instant::now());
        cache.close(left + self.reserve * 3 / 4).await;
        info!("stopped");
    }
}
