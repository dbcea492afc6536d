//! Sockets, TLS, HTTP/1.1 and HTTP/2.

pub mod accept;
pub mod closing;
pub mod connection;
pub mod exchange;
mod http1;
pub mod http2;
pub mod rotation;
pub mod socket;
pub mod tls;
pub mod transport;
