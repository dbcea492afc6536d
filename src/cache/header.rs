//! Identifies an Arbiter cache from a file's first bytes. SQLite is not used for this, because
//! merely opening a database can recover its journal or checkpoint its log, and so modify it.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::Path,
};

use super::fault::Fault;

/// SQLite's `application_id` for an Arbiter cache: "ARBT" in ASCII.
pub const APPLICATION_ID: u32 = 0x4152_4254;

const MAGIC: &[u8] = b"SQLite format 3\0";

#[derive(Debug, PartialEq, Eq)]
pub enum Header {
    /// No file, or one with nothing in it yet.
    Blank,
    Ours {
        version: u32,
    },
    /// An Arbiter cache that is too damaged to open, or a truncated SQLite header.
    Broken,
    Foreign,
}

/// Closing any descriptor of a file drops this process's locks on it, so this must not be called
/// while a connection to `path` is open.
pub fn read(path: &Path) -> Result<Header, Fault> {
    let length = match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => metadata.len(),
        Ok(_) => return Ok(Header::Foreign),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Header::Blank),
        Err(error) => return Err(error.into()),
    };
    let mut bytes = Vec::new();
    File::open(path)?.take(100).read_to_end(&mut bytes)?;
    Ok(classify(&bytes, length))
}

/// The offsets are from <https://sqlite.org/fileformat.html#the_database_header>.
fn classify(bytes: &[u8], length: u64) -> Header {
    let word = |at: usize| bytes.get(at..)?.first_chunk().copied().map(u32::from_be_bytes);
    let is_sqlite = bytes.iter().zip(MAGIC).all(|(a, b)| a == b);
    let (schema_changes, version, incremental_vacuum) = (word(40), word(60), word(64));
    match word(68) {
        _ if bytes.is_empty() => Header::Blank,
        // The file ends before the application ID, so it cannot hold any application's data.
        None if is_sqlite => Header::Broken,
        Some(APPLICATION_ID) if is_sqlite && length > 4096 && bytes[18] <= 2 => {
            Header::Ours { version: version.unwrap_or(0) }
        }
        Some(APPLICATION_ID) => Header::Broken,
        // The empty database left by `PRAGMA auto_vacuum`, before the migration writes the application ID.
        Some(0)
            if is_sqlite
                && (length, bytes[18]) == (4096, 1)
                && [schema_changes, version, incremental_vacuum] == [Some(0), Some(0), Some(1)] =>
        {
            Header::Blank
        }
        _ => Header::Foreign,
    }
}
