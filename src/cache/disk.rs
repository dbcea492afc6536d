//! The settings of the cache file.

use std::path::PathBuf;

/// Where the cache is kept, and how large its files may grow together.
#[derive(Clone, Debug)]
pub struct Disk {
    pub path: PathBuf,
    pub max_bytes: u64,
}
