//! Arbiter, a chess referee.
//!
//! [`Game`] keeps a game from its start to its PGN.
//!
//! ```
//! let mut game = chess_arbiter::Game::new();
//! assert!(game.play("e4").legal());
//! let objection = game.play("Ke6").objection.unwrap();
//! assert_eq!(objection.explanation, "A king moves one square at a time, so it cannot go from e8 to e6.");
//! ```
//!
//! [`Referee`] has a method for each unary call of the gRPC service, and gives the same replies, with no
//! server to run. The messages are in [`pb`].
//!
//! ```
//! use chess_arbiter::{BadInput, Referee, pb};
//!
//! let request = pb::KnightPathRequest { start: "g2".into(), end: "a8".into(), ..Default::default() };
//! let reply: Result<pb::KnightPathResponse, BadInput> = Referee::new().knight_path(&request);
//! assert_eq!(reply?.move_count(), 4);
//! # Ok::<(), BadInput>(())
//! ```
//!
//! The default feature, `server`, is the `arbiter` program. With `default-features = false` the crate has no
//! runtime, no SQLite and no C code. Linking it brings in shakmaty, which is GPL-3.0-or-later; calling the
//! server does not.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
#![cfg_attr(
    not(feature = "server"),
    allow(
        dead_code,
        unused_imports,
        reason = "the program uses more of the core than the library"
    )
)]

mod api;
#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod bindings;
#[cfg(feature = "server")]
mod cache;
#[cfg(feature = "server")]
mod cli;
mod core;
mod diagram;
#[cfg(feature = "json")]
mod json;
mod messages;
pub mod pb;
#[cfg(feature = "json")]
mod schema;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "server")]
mod service;
#[cfg(feature = "server")]
mod system;

pub use api::{BadInput, Game, GameOptions, Referee};

/// For this repository's tests, benchmarks and fuzz targets. None of it is supported.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        cache::{Cache, Disk, Key, Row, RowKey},
        messages::{LANGUAGES, Voice},
        service::{Limits, Resources},
    };

    pub mod core {
        pub use crate::core::*;
    }

    /// The messages, with tonic's client.
    pub mod proto {
        pub use crate::{pb::*, schema::POOL};

        include!(concat!(env!("OUT_DIR"), "/client.rs"));
    }
}

/// Runs the `arbiter` command line on this process's arguments, and returns its exit status.
///
/// It is meant to be the whole of `main`: it may install signal handlers and a logger, start
/// threads that last as long as the process, and exit the process on a usage error.
#[cfg(feature = "server")]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
