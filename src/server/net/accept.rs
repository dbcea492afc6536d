//! Accepts connections and spreads them over the threads that serve calls.
//!
//! Each thread has its own runtime, and a connection never moves between threads. Several replies
//! on one connection can therefore be sent in one write.

use std::{io, net::SocketAddr, sync::Arc, thread, time::Duration};

use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    runtime::{Builder, Handle},
    time::sleep,
};
use tokio_util::task::TaskTracker;
use tracing::warn;

use super::connection::Endpoint;
use crate::{
    server::{
        error::StartError,
        observe::{metrics, throttle::Throttle},
    },
    service::work::Counted,
    system,
};

pub fn listen(flag: &'static str, address: SocketAddr) -> Result<TcpListener, StartError> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        system::prepare_to_listen(&socket, address.is_ipv6())?;
        socket.bind(address)?;
        // The backlog is large enough for every client to reconnect at once after a restart.
        socket.listen(4096)
    };
    bind().map_err(|source| StartError::Listen { flag, address, source })
}

pub struct Workers(Vec<Handle>);

impl Workers {
    /// Starts `count` serving threads, which run until the process ends.
    pub fn start(count: usize) -> io::Result<Self> {
        let start = |index| {
            let runtime = Builder::new_current_thread().enable_all().thread_name("work").build()?;
            let handle = runtime.handle().clone();
            let thread = thread::Builder::new().name(format!("serve-{index}"));
            thread.spawn(move || runtime.block_on(return_memory()))?;
            Ok(handle)
        };
        (0..count).map(start).collect::<io::Result<_>>().map(Self)
    }
}

/// Returns this thread's free pages to the system every second. The allocator does so only while
/// the thread allocates, so an idle server would otherwise stay at its peak memory use.
async fn return_memory() {
    loop {
        sleep(Duration::from_secs(1)).await;
        mimalloc::collect(true);
    }
}

/// Accepts the next connection. It sleeps after an error, since retrying at once would spin when descriptors run out.
pub async fn next(listener: &TcpListener, warnings: &Throttle) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if warnings.allows() {
                    warn!(%error, "cannot accept connections; trying again shortly");
                }
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Accepts connections until the future is dropped, which closes the port.
pub async fn accept(
    listener: TcpListener,
    workers: Workers,
    endpoint: Endpoint,
    metrics: metrics::Connections,
    connections: TaskTracker,
) {
    let endpoint = Arc::new(endpoint);
    let (failures, refusals) = (Throttle::default(), Throttle::default());
    loop {
        let (stream, peer) = next(&listener, &failures).await;
        let limit = endpoint.limits.max_connections;
        if connections.len() >= limit as usize {
            metrics.refused.inc();
            if refusals.allows() {
                warn!(limit, "closing new connections; see --max-connections");
            }
            continue;
        }
        let least_busy = workers.0.iter().zip(&metrics.open).min_by_key(|(_, open)| open.get());
        let (worker, open) = least_busy.expect("there is at least one thread");
        let (counted, endpoint, stream) = (Counted::new(open), endpoint.clone(), stream.into_std());
        worker.spawn(connections.track_future(async move {
            let _counted = counted;
            let served = async { endpoint.serve(TcpStream::from_std(stream?)?).await };
            if let Err(closed) = served.await {
                endpoint.closings.report(peer, &closed);
            }
        }));
    }
}
