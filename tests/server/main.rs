//! The real binary, over a socket, with real files.
//!
//! Tests that need more than Rust, or that repeat a slow one in another protocol, are marked `ignore`, and `.ci/run` runs them.

#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../../benches/mending/faults.rs"]
mod faults;
#[path = "../harness/mod.rs"]
mod harness;
#[allow(dead_code, reason = "the core's tests use the rest")]
#[path = "../oracle/mailbox.rs"]
mod mailbox;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../oracle/perft.rs"]
mod perft;

mod adjudicate;
mod bad_input;
mod batches;
mod budget;
mod cache_admin;
mod cache_faults;
// Windows lets nobody replace a file that SQLite has open. `windows` tests what can happen there.
#[cfg(unix)]
mod cache_replaced;
mod cache_size;
mod cases;
mod check;
mod claims;
mod color;
mod command_line;
mod connections;
mod costly;
mod damage;
mod docs;
mod ends;
mod fairness;
mod framing;
mod game_server;
mod games;
mod http;
mod library;
mod log;
mod lone_piece;
// It reads `/proc`.
#[cfg(target_os = "linux")]
mod memory;
mod mending;
mod observability;
mod paths;
mod puzzles;
mod referee;
mod reference_data;
mod refusals;
mod repairs;
mod searches;
mod setups;
mod shutdown;
mod startup;
mod tls;
mod traces;
mod trees;
#[cfg(windows)]
mod windows;
