//! The server's flags and their variables.

use std::{
    net::{SocketAddr, ToSocketAddrs},
    num::NonZero,
    path::PathBuf,
    thread,
    time::Duration,
};

use clap::{Args, builder::BoolishValueParser, value_parser};
use http::HeaderValue;

use super::{cors, net::tls};
use crate::{cache::Disk, service};

#[derive(Args, Clone, Debug)]
pub struct Config {
    /// Where to serve gRPC and HTTP. Port 0 picks a free one, which is logged
    #[arg(long, env = "ARBITER_LISTEN", value_name = "ADDR", default_value = Self::DEFAULT_ADDRESS, value_parser = address)]
    pub listen: SocketAddr,

    /// Where to serve /metrics and /healthz over HTTP [default: off]
    #[arg(long, env = "ARBITER_METRICS_LISTEN", value_name = "ADDR", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,

    /// The SQLite file that keeps knight paths
    #[arg(long, env = "ARBITER_CACHE", value_name = "PATH", default_value = Self::DEFAULT_CACHE)]
    cache: PathBuf,

    /// Keep knight paths in memory only, whatever --cache says
    #[arg(long, env = "ARBITER_NO_CACHE", value_parser = BoolishValueParser::new())]
    no_cache: bool,

    /// The most that the cache's files take together, in MiB
    #[arg(long, env = "ARBITER_CACHE_MAX_MB", value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    cache_max_mb: u32,

    /// Threads that serve calls [default: the cores available]
    #[arg(long, env = "ARBITER_THREADS", value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Long searches that run at once [default: --threads, but at most 4]
    #[arg(long, env = "ARBITER_MAX_SEARCHES", value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    max_searches: Option<u16>,

    /// Long searches that may wait; more get RESOURCE_EXHAUSTED
    #[arg(long, env = "ARBITER_SEARCH_QUEUE", value_name = "N", default_value_t = 64)]
    search_queue: u16,

    /// The most memory that requests and replies take together, in MiB
    #[arg(long, env = "ARBITER_MAX_IN_FLIGHT_MB", value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(32..))]
    max_in_flight_mb: u32,

    /// Let pages from this origin, or from any with *, read replies. May be repeated
    #[arg(long, env = "ARBITER_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = cors::origin)]
    pub cors_origin: Vec<HeaderValue>,

    /// Do not serve the playground at /
    #[arg(long, env = "ARBITER_NO_PLAYGROUND", value_parser = BoolishValueParser::new())]
    pub no_playground: bool,

    /// The longest that shutdown takes
    #[arg(long, env = "ARBITER_SHUTDOWN_GRACE_SECS", value_name = "N", default_value_t = 10)]
    pub shutdown_grace_secs: u32,

    /// How much of that to go on serving as NOT_SERVING, so that balancers notice
    #[arg(long, env = "ARBITER_SHUTDOWN_DELAY_SECS", value_name = "N", default_value_t = 0)]
    pub shutdown_delay_secs: u32,

    #[command(flatten)]
    pub limits: ConnectionLimits,

    #[command(flatten)]
    pub tls: tls::TlsFiles,
}

#[derive(Args, Clone, Copy, Debug)]
#[command(next_help_heading = "Connections")]
pub struct ConnectionLimits {
    /// Open connections; more are closed at once
    #[arg(long, env = "ARBITER_MAX_CONNECTIONS", value_name = "N", default_value_t = 4096, value_parser = value_parser!(u32).range(1..))]
    pub max_connections: u32,

    /// Calls at once on a connection; clients queue the rest
    #[arg(long, env = "ARBITER_MAX_STREAMS", value_name = "N", default_value_t = 256, value_parser = value_parser!(u32).range(1..1 << 31))]
    pub max_streams: u32,

    /// How long a new connection has to finish TLS and greet
    #[arg(long, env = "ARBITER_HANDSHAKE_TIMEOUT_SECS", value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    handshake_timeout_secs: u32,

    /// Ping an HTTP/2 connection that is silent this long, and close it after as long again [default: 30].
    /// Close an HTTP/1.1 connection that is idle this long [default: 620]
    #[arg(long, env = "ARBITER_KEEPALIVE_SECS", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    keepalive_secs: Option<u32>,

    /// End a unary call whose request or reply makes no progress for this long
    #[arg(long, env = "ARBITER_STALL_TIMEOUT_SECS", value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    stall_timeout_secs: u32,

    /// Ask clients to reconnect after about this long, to spread load [default: never]
    #[arg(long, env = "ARBITER_MAX_CONNECTION_AGE_SECS", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_connection_age_secs: Option<u32>,
}

pub fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

impl ConnectionLimits {
    pub fn handshake_timeout(&self) -> Duration {
        seconds(self.handshake_timeout_secs)
    }

    pub fn keepalive(&self) -> Duration {
        seconds(self.keepalive_secs.unwrap_or(30))
    }

    /// Load balancers keep an idle connection for up to ten minutes. If the server closed it first, a request that
    /// was just being sent would fail.
    pub fn http1_idle_timeout(&self) -> Duration {
        seconds(self.keepalive_secs.unwrap_or(620))
    }

    pub fn stall_timeout(&self) -> Duration {
        seconds(self.stall_timeout_secs)
    }

    pub fn max_age(&self) -> Option<Duration> {
        self.max_connection_age_secs.map(seconds)
    }
}

impl Config {
    pub const DEFAULT_ADDRESS: &str = "127.0.0.1:50051";
    pub const DEFAULT_CACHE: &str = "arbiter.db";

    pub(super) fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.map_or_else(cores, usize::from)
    }

    pub(super) fn disk(&self) -> Option<Disk> {
        let max_bytes = u64::from(self.cache_max_mb) << 20;
        (!self.no_cache).then(|| Disk { path: self.cache.clone(), max_bytes })
    }

    pub(super) fn work_limits(&self, threads: usize) -> service::Limits {
        service::Limits {
            workers: threads,
            // Each search may hold tens of megabytes, so many cores do not mean many searches.
            searches: self.max_searches.map_or(threads.min(4), usize::from),
            search_queue: self.search_queue.into(),
            in_flight_bytes: (self.max_in_flight_mb as usize) << 20,
        }
    }
}

/// Prefers IPv4 for a name that has both, as `localhost` does.
fn address(text: &str) -> Result<SocketAddr, String> {
    let found = text.to_socket_addrs().map(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok().flatten().ok_or_else(|| "expected a host and a port, such as 0.0.0.0:50051".into())
}
