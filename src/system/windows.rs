//! Signals, sockets and files on Windows.

use std::{
    fs::{File, Metadata, TryLockError},
    io::{self, ErrorKind},
    os::windows::fs::OpenOptionsExt,
    path::{Path, PathBuf},
};

use socket2::SockRef;
use tokio::{
    net::TcpSocket,
    signal::windows::{self, CtrlBreak, CtrlC, CtrlClose, CtrlShutdown},
};
use windows_sys::Win32::{
    Foundation::ERROR_SHARING_VIOLATION,
    Storage::FileSystem::{DELETE, FILE_FLAG_DELETE_ON_CLOSE},
};

/// Ctrl-C, Ctrl-Break, and the closing of the console or of Windows.
pub struct StopSignals {
    interrupt: CtrlC,
    break_key: CtrlBreak,
    close: CtrlClose,
    shutdown: CtrlShutdown,
}

impl StopSignals {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            interrupt: windows::ctrl_c()?,
            break_key: windows::ctrl_break()?,
            close: windows::ctrl_close()?,
            shutdown: windows::ctrl_shutdown()?,
        })
    }

    pub async fn next(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.break_key.recv() => {}
            _ = self.close.recv() => {}
            _ = self.shutdown.recv() => {}
        }
    }
}

/// Makes `[::]` take IPv4 too, as it does elsewhere. A restart needs no `SO_REUSEADDR`, which here would let a second
/// server take the port of one that is running.
pub fn prepare_to_listen(socket: &TcpSocket, is_ipv6: bool) -> io::Result<()> {
    if is_ipv6 { SockRef::from(socket).set_only_v6(false) } else { Ok(()) }
}

/// The files that an argument names, since Windows's shells leave `*` and `?` to the program. A pattern that matches
/// nothing is returned as it is.
pub fn files_named(argument: PathBuf) -> Vec<PathBuf> {
    // On Windows a bracket is an ordinary character of a name.
    let pattern = argument.to_string_lossy().replace('[', "[[]");
    let any_case = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let matches = glob::glob_with(&pattern, any_case).ok().filter(|_| pattern.contains(['*', '?']));
    // A folder that cannot be read is returned too, so that it is reported.
    let or_folder = |found: glob::GlobResult| found.unwrap_or_else(|error| error.path().into());
    let files = Vec::from_iter(matches.into_iter().flatten().map(or_folder));
    if files.is_empty() { vec![argument] } else { files }
}

/// Identifies a file by its volume and its number there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FileId(file_id::FileId);

impl FileId {
    pub fn of(path: &Path, _metadata: &Metadata) -> io::Result<Self> {
        file_id::get_file_id(path).map(Self)
    }
}

/// A file's ID, which no later file can have. NTFS sees to that, so the file is not held open, which could keep its
/// name from being used again.
pub struct ReservedId {
    pub id: FileId,
}

impl ReservedId {
    pub fn at(path: &Path) -> io::Result<Self> {
        Ok(Self { id: FileId::of(path, &path.metadata()?)? })
    }
}

/// Tries for a lock on the name `path`, whether or not a file has it. Dropping the result releases it. A directory
/// cannot be locked, so the lock is a file, which Windows deletes when it is closed or its process dies.
pub fn try_lock_name(path: &Path) -> Result<File, TryLockError> {
    let mut options = File::options();
    options.write(true).create_new(true).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    options.open(path.with_added_extension("lock")).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}

/// Whether SQLite has the file open. While it does, nobody has the right to delete the file.
pub fn is_in_use(path: &Path) -> bool {
    let opened = File::options().access_mode(DELETE).open(path);
    opened.is_err_and(|error| error.raw_os_error() == Some(ERROR_SHARING_VIOLATION.cast_signed()))
}
