//! Baseline: Arbiter's service as tonic's examples would run it, on the multi-thread runtime and
//! the system allocator.

use std::{env, error::Error, sync::Arc};

use chess_arbiter::internals::{Cache, Limits, Service};
use prometheus_client::registry::Registry;
use tonic::transport::Server;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let registry = &mut Registry::default();
    let limits = Limits { threads: 1, searches: 1, search_queue: 0 };
    let service = Service::new(Arc::new(Cache::new(None, registry)), limits, registry);
    let address = env::var("ARBITER_LISTEN")?.parse()?;
    Ok(Server::builder().add_service(service.into_server()).serve(address).await?)
}
