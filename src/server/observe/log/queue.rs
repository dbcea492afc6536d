//! A queue of log lines for standard error. One thread does the writing, so a full pipe blocks only that thread.
//!
//! tracing-appender has such a queue, but it bounds lines and not bytes, and if it is full at exit
//! it prints to standard output, which may be the same unread pipe.

use std::{
    collections::VecDeque,
    io::{self, Write},
    mem,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tracing::warn;

const MAX_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct LogQueue {
    state: Mutex<Pending>,
    filled: Condvar,
    emptied: Condvar,
}

#[derive(Default)]
struct Pending {
    lines: VecDeque<Vec<u8>>,
    /// The size of the queued lines, plus the line that is being written.
    bytes: usize,
    dropped: u64,
}

impl LogQueue {
    pub fn start() -> io::Result<Arc<Self>> {
        let queue = Arc::new(Self::default());
        let writer = queue.clone();
        thread::Builder::new().name("log".into()).spawn(move || writer.write_forever())?;
        Ok(queue)
    }

    /// Drops the line if there is no room for it.
    pub fn push(&self, line: &[u8]) {
        let mut state = self.lock();
        if state.bytes + line.len() > MAX_BYTES {
            state.dropped += 1;
        } else {
            state.bytes += line.len();
            state.lines.push_back(line.into());
            self.filled.notify_one();
        }
    }

    /// Waits until every line is written, for at most `patience`.
    pub fn drain(&self, patience: Duration) {
        drop(self.emptied.wait_timeout_while(self.lock(), patience, |state| state.bytes > 0));
    }

    fn write_forever(&self) {
        loop {
            let state = self.filled.wait_while(self.lock(), |state| state.lines.is_empty());
            let line = state.unwrap_or_else(PoisonError::into_inner).lines.pop_front();
            let line = line.unwrap_or_default();
            // Write one line per call, so that lines do not interleave with those of a process
            // sharing the pipe. There is nowhere to report a failure.
            io::stderr().write_all(&line).unwrap_or(());
            self.report_dropped();
            let mut state = self.lock();
            state.bytes -= line.len();
            if state.bytes == 0 {
                self.emptied.notify_all();
            }
        }
    }

    /// Logs the number of dropped lines, but only once the queue is under half full, so that the warning fits.
    fn report_dropped(&self) {
        let mut state = self.lock();
        if state.dropped > 0 && state.bytes < MAX_BYTES / 2 {
            let lines = mem::take(&mut state.dropped);
            drop(state);
            warn!(lines, "log lines were dropped, because standard error was not read in time");
        }
    }

    fn lock(&self) -> MutexGuard<'_, Pending> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The formatter writes each line with one call.
impl Write for &LogQueue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.push(line);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
