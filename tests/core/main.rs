//! The pure core, against independent rules and searches.

#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../../benches/mending/faults.rs"]
mod faults;
mod fen;
mod finishing;
mod game;
mod knight;
#[path = "../oracle/mailbox.rs"]
mod mailbox;
mod material;
mod mending;
mod notation;
mod objections;
#[path = "../oracle/mod.rs"]
mod oracle;
#[path = "../oracle/perft.rs"]
mod perft;
mod positions;
mod published;
mod records;
mod sentences;
mod sheets;
mod typing;
mod variant_wins;
mod winnability;
