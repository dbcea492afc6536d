//! Why the server could not start.

use std::{io, net::SocketAddr};

use super::net::tls;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot listen on {address} ({flag}): {source}")]
    Listen { flag: &'static str, address: SocketAddr, source: io::Error },
    #[error(transparent)]
    Tls(#[from] tls::Error),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}
