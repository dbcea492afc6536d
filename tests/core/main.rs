//! The pure core, against independent rules and searches.

mod knight;
#[path = "../oracle/mod.rs"]
mod oracle;
