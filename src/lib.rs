//! Arbiter, a gRPC chess referee.
//!
//! This crate is the `arbiter` program. Its supported interfaces are the gRPC API in
//! `proto/arbiter/v1/chess.proto`, the command line, and [`run`]. To call the service from Rust,
//! generate a client from the proto file: linking this crate brings in a GPL dependency.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]

use std::process::ExitCode;

mod api;
mod cache;
mod cli;
mod core;
mod messages;
mod proto;
mod server;
mod service;

/// For this repository's tests, benchmarks and fuzz targets. None of it is supported.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        api::{
            shared::{Meter, Writes},
            validate_move::judge,
        },
        cache::{Cache, Disk, Row, RowKey},
        messages::{LANGUAGES, Voice},
        service::{Limits, Resources},
    };

    pub mod core {
        pub use crate::core::*;
    }

    pub mod proto {
        pub use crate::proto::*;

        include!(concat!(env!("OUT_DIR"), "/client.rs"));
    }
}

/// Runs the `arbiter` command line on this process's arguments, and returns its exit status.
///
/// It is meant to be the whole of `main`: it may install signal handlers and a logger, start
/// threads that last as long as the process, and exit the process on a usage error.
pub fn run() -> ExitCode {
    cli::run()
}
