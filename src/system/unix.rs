//! Signals, sockets and files on Linux and macOS.

use std::{
    fs::{File, Metadata, TryLockError},
    io,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use rustix::process::{self, Flock, FlockType, fcntl_getlk};
use tokio::{
    net::TcpSocket,
    signal::unix::{Signal, SignalKind, signal},
};

/// SIGINT and SIGTERM.
pub struct StopSignals {
    interrupt: Signal,
    terminate: Signal,
}

impl StopSignals {
    pub fn new() -> io::Result<Self> {
        // Catch SIGXFSZ, so that exceeding `ulimit -f` fails the cache's write instead of killing the process.
        drop(signal(SignalKind::from_raw(process::Signal::XFSZ.as_raw()))?);
        Ok(Self {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
        })
    }

    pub async fn next(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.terminate.recv() => {}
        }
    }
}

/// Lets a restarted server take its port while the old connections are still closing.
pub fn prepare_to_listen(socket: &TcpSocket, _is_ipv6: bool) -> io::Result<()> {
    socket.set_reuseaddr(true)
}

/// The files that an argument names. The shell has already expanded any wildcard.
pub fn files_named(argument: PathBuf) -> Vec<PathBuf> {
    vec![argument]
}

/// Identifies a file by device, inode and creation time. The time distinguishes files that reuse an inode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileId(u64, u64, Option<SystemTime>);

impl FileId {
    pub fn of(_path: &Path, metadata: &Metadata) -> io::Result<Self> {
        Ok(Self(metadata.dev(), metadata.ino(), metadata.created().ok()))
    }
}

/// A file's ID, which no later file can have while this lasts.
pub struct ReservedId {
    pub id: FileId,
    /// An inode is not reused while it is open.
    _file: File,
}

impl ReservedId {
    pub fn at(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        Ok(Self { id: FileId::of(path, &file.metadata()?)?, _file: file })
    }
}

/// Tries for a lock on the name `path`, whether or not a file has it. Dropping the result releases it. The lock is
/// on the directory, which outlives the file.
pub fn try_lock_name(path: &Path) -> Result<File, TryLockError> {
    let directory = File::open(path.parent().unwrap_or(path)).map_err(TryLockError::Error)?;
    directory.try_lock().map(|()| directory)
}

/// Whether SQLite has the file open in another process. This drops any POSIX locks that this process has on it.
pub fn is_in_use(path: &Path) -> bool {
    // Opening a named pipe would block.
    path.is_file()
        && File::open(path).is_ok_and(|file| {
            matches!(fcntl_getlk(&file, &Flock::from(FlockType::WriteLock)), Ok(Some(_)))
        })
}
