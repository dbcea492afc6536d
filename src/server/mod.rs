//! The process around the service: listening, threads, limits on connections, and shutdown.

mod call;
mod codes;
mod config;
mod cors;
mod error;
mod health;
mod net;
mod observe;
#[cfg(test)]
mod panics;
mod protocol;
mod router;
mod shutdown;

use std::sync::Arc;

use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

pub use self::{config::Config, observe::log};
use self::{
    error::StartError,
    net::{
        accept::{self, Workers},
        closing::Closings,
        connection::Endpoint,
        rotation::Certificates,
    },
    observe::{metrics, monitor},
    router::Router,
    shutdown::Shutdown,
};
use crate::{cache::Cache, service::Resources};

/// Serves until it is told to stop. Everything that can make startup fail is checked before the cache file is touched.
pub async fn serve(config: Config) -> Result<(), StartError> {
    let mut registry = Registry::default();
    let tls = Certificates::watch(&config.tls, &mut registry)?;
    let shutdown = Shutdown::new(&config)?;
    let listener = accept::listen("--listen", config.listen)?;
    let monitored = config.metrics_listen.map(|at| accept::listen("--metrics-listen", at));
    let monitored: Option<TcpListener> = monitored.transpose()?;
    let threads = config.threads();
    let workers = Workers::start(threads)?;
    // The usual limit on open files is below `--max-connections`. If it stays, the accept loop backs off at it.
    _ = rlimit::increase_nofile_limit(u64::MAX);

    let cache = Arc::new(Cache::new(config.disk(), &mut registry));
    let resources = Resources::new(cache.clone(), config.work_limits(threads), &mut registry);
    tokio::spawn(resources.scheduler.enforce_budget());
    let router = Arc::new(Router::new(resources, &config, &shutdown, &mut registry));
    let closings = Closings::new(&mut registry);
    let connection_metrics = metrics::Connections::new(threads, &mut registry);

    if let Some(listener) = monitored {
        info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(monitor::serve(listener, registry, shutdown.unhealthy.clone()));
    }
    let address = listener.local_addr()?;
    if tls.is_none() && !address.ip().to_canonical().is_loopback() {
        warn!(%address, "reachable from other machines without TLS; see --tls-cert");
    }
    let cache_file = config.disk().map_or("none".into(), |disk| disk.path.display().to_string());
    info!(%address, tls = config.tls.mode(), threads, cache = cache_file, "listening");
    if env!("BUILD_PROFILE") != "release" {
        info!(
            "this is a development build, which is slower; for production or measuring, build with --release"
        );
    }
    if !config.no_playground {
        let host = if address.ip().is_unspecified() {
            format!("localhost:{}", address.port())
        } else {
            address.to_string()
        };
        info!("the playground is at {}://{host}/", if tls.is_some() { "https" } else { "http" });
    }

    let endpoint = Endpoint { router, tls, limits: config.limits, closings };
    let connections = TaskTracker::new();
    let accepting =
        accept::accept(listener, workers, endpoint, connection_metrics, connections.clone());
    shutdown.run(accepting, connections, &cache).await;
    Ok(())
}
