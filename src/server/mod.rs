//! The process around the service: listening, threads, limits on connections, and shutdown.

mod accept;
mod call;
mod config;
mod connection;
mod deadline;
mod metrics;
mod monitor;
mod preface;
mod router;
mod tls;
mod trace;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use prometheus_client::registry::Registry;
use rustix::process::{self, Resource, Rlimit};
use tokio::{
    net::TcpListener,
    signal::unix::{Signal, SignalKind, signal},
    time::{Instant, sleep, timeout_at},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tracing::{info, warn};

pub use self::config::Config;
use self::{accept::Workers, connection::Endpoint, router::Router};
use crate::{cache::Cache, service::Service};

/// Why the server could not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {address} ({flag}): {source}")]
    Listen { flag: &'static str, address: SocketAddr, source: io::Error },
    #[error(transparent)]
    Tls(#[from] tls::Error),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}

/// Serves until SIGINT or SIGTERM. All that can stop the start is checked before the cache file is
/// touched.
pub async fn serve(config: Config) -> Result<(), StartError> {
    let tls = config.tls.acceptor()?;
    let mut signals = Signals::new()?;
    let listener = accept::listen("--listen", config.listen)?;
    let monitored = config.metrics_listen.map(|at| accept::listen("--metrics-listen", at));
    let monitored: Option<TcpListener> = monitored.transpose()?;
    let threads = config.threads();
    let workers = Workers::start(threads)?;
    raise_descriptor_limit();

    let mut registry = Registry::default();
    let cache = Arc::new(Cache::new(config.disk(), &mut registry));
    let service = Service::new(cache.clone(), config.work_limits(threads), &mut registry);
    let (unhealthy, drain) = (CancellationToken::new(), CancellationToken::new());
    let router = Arc::new(Router::new(service, drain.clone(), &mut registry).await);
    let connection_metrics = metrics::Connections::new(threads, &mut registry);

    if let Some(listener) = monitored {
        info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(monitor::serve(listener, registry, unhealthy.clone()));
    }
    let address = listener.local_addr()?;
    if tls.is_none() && !address.ip().to_canonical().is_loopback() {
        warn!(%address, "reachable from other machines without TLS; see --tls-cert");
    }
    let cache_file = config.disk().map_or("none".into(), |disk| disk.path.display().to_string());
    info!(%address, tls = config.tls.mode(), threads, cache = cache_file, "listening");

    let endpoint = Endpoint { router: router.clone(), tls, limits: config.limits };
    let connections = TaskTracker::new();
    let accepting =
        accept::accept(listener, workers, endpoint, connection_metrics, connections.clone());
    tokio::spawn(accepting);

    signals.next().await;
    info!("shutting down");
    let grace = Duration::from_secs(config.shutdown_grace_secs.into());
    // The end of the grace is kept for the cache, and the last of it for leaving.
    let reserve = (grace / 4).clamp(Duration::from_millis(200), Duration::from_secs(1));
    let deadline = Instant::now() + grace.saturating_sub(reserve);
    unhealthy.cancel();
    router.report_not_serving().await;
    let drained = async {
        sleep(Duration::from_secs(config.shutdown_delay_secs.into())).await;
        drain.cancel();
        connections.close();
        connections.wait().await;
    };
    let is_drained = tokio::select! {
        drained = timeout_at(deadline, drained) => drained.is_ok(),
        () = signals.next() => false,
    };
    if !is_drained && !connections.is_empty() {
        warn!(connections = connections.len(), "closing the connections that are still open");
    }
    cache.close(deadline.saturating_duration_since(Instant::now()) + reserve * 3 / 4).await;
    info!("stopped");
    Ok(())
}

struct Signals {
    interrupt: Signal,
    terminate: Signal,
}

impl Signals {
    fn new() -> io::Result<Self> {
        // Passing `ulimit -f` should fail the cache's write, not end the process.
        drop(signal(SignalKind::from_raw(process::Signal::XFSZ.as_raw()))?);
        Ok(Self {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
        })
    }

    async fn next(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => {}
        }
    }
}

/// The usual soft limit of 1,024 is below `--max-connections`.
fn raise_descriptor_limit() {
    let limit = process::getrlimit(Resource::Nofile);
    // If the system refuses, accepting backs off at the limit that there is.
    process::setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap_or(());
}
