//! Baseline: Arbiter's service as tonic's examples would run it, on the multi-thread runtime and
//! the system allocator.

use std::{env, error::Error, sync::Arc};

use chess_arbiter::internals::{Cache, Limits, Resources};
use prometheus_client::registry::Registry;
use tonic::transport::Server;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let registry = &mut Registry::default();
    let cache = Arc::new(Cache::new(None, registry));
    let service = Resources::new(cache, Limits::ALONE, registry).service();
    let address = env::var("ARBITER_LISTEN")?.parse()?;
    Ok(Server::builder().add_service(service.into_server()).serve(address).await?)
}
