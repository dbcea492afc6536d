//! What can go wrong with the cache file.

use std::io;

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(
        "it is not an Arbiter cache and is left untouched; move it, or give --cache another path"
    )]
    Foreign,
    #[error(
        "its format version {0} is from a newer release and it is left untouched; \
         upgrade Arbiter, or give --cache another path"
    )]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("a row fails its checksum")]
    BadRow,
    #[error("it was deleted or replaced")]
    Gone,
    #[error("another process holds a lock on it")]
    Locked,
    #[error("the disk is full")]
    Full,
    #[error("it does not keep up with requests")]
    Slow,
    #[error("it cannot be opened or written ({0}); check its directory, permissions and space")]
    Io(String),
}

impl Fault {
    /// Every metric label that [`kind`](Self::kind) gives.
    pub const KINDS: [&str; 9] =
        ["foreign", "newer", "damaged", "bad_row", "gone", "locked", "full", "slow", "io"];

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Foreign => "foreign",
            Self::Newer(_) => "newer",
            Self::Damaged(_) => "damaged",
            Self::BadRow => "bad_row",
            Self::Gone => "gone",
            Self::Locked => "locked",
            Self::Full => "full",
            Self::Slow => "slow",
            Self::Io(_) => "io",
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked | FileLockingProtocolFailed) => Self::Locked,
            Some(DiskFull) => Self::Full,
            // The SQL is fixed, so a missing column or a value of the wrong type means that the file is damaged.
            Some(
                DatabaseCorrupt | NotADatabase | Unknown | ConstraintViolation | TypeMismatch
                | TooBig,
            )
            | None => Self::Damaged(summary(&error)),
            Some(_) => Self::Io(summary(&error)),
        }
    }
}

/// Cuts SQLite's message to one short line, since it may quote a damaged schema.
fn summary(error: &rusqlite::Error) -> String {
    error.to_string().chars().take_while(|c| !c.is_control()).take(200).collect()
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}
