//! Keeps a write-ahead log from being paired with a database that it was not written for.
//!
//! SQLite replays a `-wal` file into whichever database has the matching name, and so corrupts a database that is moved
//! onto the cache's path. See <https://sqlite.org/howtocorrupt.html>, 1.4 and 2.5.

use super::{
    fault::Fault,
    file::{self, Files, id_at},
};
use crate::system::{FileId, ReservedId, is_in_use};

/// The log that this process opened, and the database that it belongs to. This outlives the
/// connection, because a fault closes that and leaves the log behind.
pub struct Claim {
    files: Files,
    database: FileId,
    log: ReservedId,
}

impl Claim {
    pub fn new(files: Files, database: FileId) -> Result<Self, Fault> {
        let log = ReservedId::at(files.log()).map_err(|_| Fault::Gone)?;
        Ok(Self { files, database, log })
    }

    /// If the database was deleted or replaced, removes its log and returns true, which ends the
    /// claim. The connection must already be closed.
    pub fn remove_if_orphaned(&self) -> Result<bool, Fault> {
        let Self { files, database, log } = self;
        if id_at(files.database())? == Some(*database) {
            return Ok(false);
        }
        let _turn = files.take_turn();
        // Another server that shares the file may already have removed this log and started a new one.
        let is_ours = id_at(files.log())? == Some(log.id);
        // A process that has already opened the new database may have written its own commits to this log.
        let is_adopted = is_in_use(files.database()) && is_in_use(files.index());
        if is_ours && !is_adopted {
            file::remove(&[files.log(), files.index()])?;
        }
        Ok(true)
    }
}
