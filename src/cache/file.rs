//! Creates, opens and removes the cache file, and detects when it is deleted or replaced.

use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    path::{self, Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{
    fault::Fault,
    format::{VERSION, migrate, version},
    header::{self, Header},
};
use crate::system::{self, FileId, is_in_use};

/// The database, its write-ahead log and the log's index.
#[derive(Clone)]
pub struct Files([PathBuf; 3]);

/// The IDs of the database, log and index at the time they were opened.
#[derive(PartialEq, Eq)]
pub struct Identity([FileId; 3]);

/// The ID of the file at `path`, if there is one.
pub fn id_at(path: &Path) -> Result<Option<FileId>, Fault> {
    match fs::metadata(path).and_then(|metadata| FileId::of(path, &metadata)) {
        Ok(id) => Ok(Some(id)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

impl Files {
    pub fn at(path: &Path) -> Result<Self, Fault> {
        // Use an absolute path: SQLite puts the log beside a symlink's target, and treats names
        // like `:memory:` specially.
        let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
        Ok(Self(["", "-wal", "-shm"].map(|suffix| {
            let mut name = path.clone().into_os_string();
            name.push(suffix);
            name.into()
        })))
    }

    pub fn database(&self) -> &Path {
        &self.0[0]
    }

    pub fn log(&self) -> &Path {
        &self.0[1]
    }

    pub fn index(&self) -> &Path {
        &self.0[2]
    }

    pub fn header(&self) -> Result<Header, Fault> {
        header::read(self.database())
    }

    pub fn bytes(&self) -> u64 {
        self.0.iter().map(|path| length(path)).sum()
    }

    pub fn database_bytes(&self) -> u64 {
        length(self.database())
    }

    pub fn log_bytes(&self) -> u64 {
        length(self.log())
    }

    /// Returns the files' IDs, or fails if `database` was replaced or a file is missing or truncated. SQLite would keep
    /// writing to a deleted file, and would crash the process on a truncated index, which it maps into memory.
    pub fn identity(&self, database: FileId) -> Result<Identity, Fault> {
        let [found, log, index] = self.0.each_ref().map(fs::metadata);
        let (Ok(found), Ok(log), Ok(index)) = (found, log, index) else { return Err(Fault::Gone) };
        if FileId::of(self.database(), &found)? != database {
            return Err(Fault::Gone);
        }
        if found.len() < 4096 || index.len() < 32_768 {
            return Err(Fault::Damaged("it was truncated".into()));
        }
        Ok(Identity([database, FileId::of(self.log(), &log)?, FileId::of(self.index(), &index)?]))
    }

    /// Opens the file for serving, and creates or migrates it as needed.
    pub fn open(&self, patience: Duration) -> Result<(Connection, FileId), Fault> {
        let _turn = self.take_turn();
        if length(self.database()) == 0 && self.header()? == Header::Blank {
            // A log left by a deleted file must not be paired with a new one.
            remove(&[self.log(), self.index()])?;
        }
        let (mut connection, database) = self.connect(OpenFlags::SQLITE_OPEN_CREATE, patience)?;
        if version(&connection)? < VERSION {
            // Takes effect only before the first table, and before the switch to WAL.
            connection.pragma_update(None, "auto_vacuum", "INCREMENTAL")?;
            migrate(&mut connection)?;
        }
        let mode: String =
            connection.pragma_update_and_check(None, "journal_mode", "WAL", |row| row.get(0))?;
        if mode != "wal" {
            return Err(Fault::Io("this file system does not support SQLite's WAL mode".into()));
        }
        connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0")?;
        // The first read in WAL mode creates the log and its index.
        version(&connection)?;
        Ok((connection, database))
    }

    /// Opens the file without migrating it, and returns its ID. Fails unless it is blank or a usable Arbiter cache.
    pub fn connect(
        &self,
        flags: OpenFlags,
        patience: Duration,
    ) -> Result<(Connection, FileId), Fault> {
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let deadline = Instant::now() + patience;
        let (connection, database) = loop {
            let before = id_at(self.database())?;
            if self.own_header()? == Header::Broken {
                return Err(Fault::Damaged("its header is broken".into()));
            }
            if serves_another_database(self) {
                if Instant::now() > deadline {
                    return Err(Fault::Locked);
                }
                thread::sleep(Duration::from_millis(5));
                continue;
            }
            // Opening does not read the log yet. The file opened must be the one whose header was
            // just checked, so if this call creates it, the loop runs again.
            let connection = Connection::open_with_flags(self.database(), flags)?;
            match id_at(self.database())? {
                Some(database) if before == Some(database) => break (connection, database),
                Some(_) => {}
                None => return Err(Fault::Gone),
            }
        };
        // Closing would otherwise write to a file that turned out to be newer, or delete the log
        // of the file that replaced this one.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.busy_timeout(patience)?;
        version(&connection)?;
        Ok((connection, database))
    }

    /// Deletes a damaged cache, unless a foreign or newer file has replaced it.
    pub fn discard(&self) -> Result<(), Fault> {
        let _turn = self.take_turn();
        self.own_header()?;
        remove(&[self.database(), self.log(), self.index()])
    }

    /// Reads the header, and fails for a foreign or newer file, which this release must not modify.
    fn own_header(&self) -> Result<Header, Fault> {
        match self.header()? {
            Header::Foreign => Err(Fault::Foreign),
            Header::Ours { version } if version > VERSION => Err(Fault::Newer(version)),
            header => Ok(header),
        }
    }

    /// Takes a best-effort lock, so that servers sharing the file do not create or delete it concurrently. SQLite's own
    /// locks do not cover that.
    pub fn take_turn(&self) -> Option<File> {
        let deadline = Instant::now() + Duration::from_millis(500);
        loop {
            match system::try_lock_name(self.database()) {
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(2));
                }
                locked => return locked.ok(),
            }
        }
    }
}

/// Closes a healthy file. The last process to do so checkpoints the log and removes it.
pub fn close(connection: Connection) -> Result<(), Fault> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.close().map_err(|(_, error)| error.into())
}

fn length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

pub fn remove(paths: &[&Path]) -> Result<(), Fault> {
    paths.iter().try_for_each(|path| match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    })
}

/// Whether the log is in use by a process that has yet to notice that its database was replaced.
/// A connection locks its database before the log's index, and holds both until it closes.
fn serves_another_database(files: &Files) -> bool {
    !is_in_use(files.database()) && is_in_use(files.index()) && !is_in_use(files.database())
}
