//! Reads and writes rows of an open cache file, and keeps the file within its size.
//!
//! Eviction is GreedyDual-Size. A row's worth is the effort that it saves for each byte, on top of
//! a floor that rises to the worth of each evicted row, so costly answers stay longest and unused
//! ones still age out.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use super::key::Key;
use super::{
    disk::Disk,
    fault::Fault,
    file::{self, Files, Identity},
    format,
    memory::Entry,
    row::{Row, RowKey},
    wal::Claim,
};
use crate::{core::knight::Solution, system::FileId};

const PAGE: u64 = 4096;

/// How long to wait for another process's lock. Lookups queue behind the wait.
const PATIENCE: Duration = Duration::from_millis(100);

/// How the size limit is shared between the database and its log.
struct DiskBudget {
    /// Rows are evicted while their pages take more than this.
    rows: u64,
    /// The log is checkpointed and truncated once it is longer than this.
    log: u64,
    /// The most that one transaction inserts. A larger row stays in memory only.
    write: u64,
}

impl DiskBudget {
    fn new(max_bytes: u64) -> Self {
        let spare = (max_bytes / 10 * 3).min(24 << 20);
        Self { rows: max_bytes - spare, log: spare / 6, write: spare / 8 }
    }

    /// How many rows a transaction may change and still log at most `bytes`, assuming three pages per row.
    fn rows_within(bytes: u64) -> usize {
        (bytes / (3 * PAGE)).clamp(1, 512) as usize
    }
}

pub struct Hit {
    pub solution: Solution,
    /// The eviction floor has risen since the row was written, so rewriting the row would raise its worth.
    pub has_aged: bool,
}

pub struct Store {
    connection: Connection,
    files: Files,
    database: FileId,
    identity: Identity,
    budget: DiskBudget,
    floor: i64,
}

impl Store {
    /// Opens the store. `claim` is set as soon as the log exists, and stays set even if a later step fails.
    pub fn open(disk: &Disk, claim: &mut Option<Claim>) -> Result<Self, Fault> {
        let files = Files::at(&disk.path)?;
        let (connection, database) = files.open(PATIENCE)?;
        *claim = Some(Claim::new(files.clone(), database)?);
        let floor =
            connection
                .query_row("SELECT coalesce(min(worth), 0) FROM routes", [], |row| row.get(0))?;
        let identity = files.identity(database)?;
        Ok(Self {
            connection,
            files,
            database,
            identity,
            budget: DiskBudget::new(disk.max_bytes),
            floor,
        })
    }

    pub fn bytes(&self) -> u64 {
        self.files.bytes()
    }

    /// Fails if the files are no longer the ones that were opened.
    pub fn verify_identity(&self) -> Result<(), Fault> {
        if self.files.identity(self.database)? == self.identity { Ok(()) } else { Err(Fault::Gone) }
    }

    pub fn load(&self, key: &Key) -> Result<Option<Hit>, Fault> {
        self.verify_identity()?;
        let key = RowKey::from(key);
        let sql = format!(
            "SELECT {}, worth FROM routes WHERE dx = ? AND dy = ? AND edges = ? AND blocked = ?",
            Row::COLUMNS
        );
        let found = (self.connection.prepare_cached(&sql)?)
            .query_row(params![key.dx, key.dy, key.edges, key.blocked], |row| {
                Ok((Row::from_sql(row), row.get("worth").unwrap_or(0)))
            })
            .optional()?;
        let Some((row, stored_worth)) = found else { return Ok(None) };
        // A damaged index can return a valid row that belongs to another key.
        let row = row.filter(|row| row.key == key).ok_or(Fault::BadRow)?;
        let solution = row.decode().ok_or(Fault::BadRow)?;
        Ok(Some(Hit { solution, has_aged: self.worth(&row) > stored_worth }))
    }

    /// Runs one short transaction, and returns false if there was nothing to do. Evicting and shrinking come first;
    /// then entries are written from the end of `waiting` and removed from it.
    pub fn work(&mut self, waiting: &mut Vec<Entry>) -> Result<bool, Fault> {
        self.verify_identity()?;
        let (total, free) = (self.pages("page_count")?, self.pages("freelist_count")?);
        // The file shrinks only at a checkpoint, so run one after pages were released, even if the log is short.
        if self.files.log_bytes() > self.budget.log || self.files.database_bytes() > total {
            self.empty_log()?;
        }
        if total.saturating_sub(free) > self.budget.rows {
            // A file far above a lowered limit is evicted in steps proportional to its size.
            self.evict(DiskBudget::rows_within(self.budget.write.max(total / 32)))?;
        } else if total > self.budget.rows + 2 * self.budget.write {
            self.release(total)?;
        } else if waiting.is_empty() {
            return Ok(false);
        } else {
            let written = self.insert(waiting)?;
            waiting.truncate(waiting.len() - written);
        }
        Ok(true)
    }

    /// Checkpoints and truncates the log, unless that would wait for a lock. An empty log cannot corrupt a database
    /// that replaces this one, even if this process is killed or another opens that database first.
    pub fn rest(&self) -> Result<(), Fault> {
        if self.files.log_bytes() == 0 {
            return Ok(());
        }
        format::version(&self.connection)?;
        // A passive checkpoint does the slow copying without the write lock, which other servers may need.
        self.connection.pragma(None, "wal_checkpoint", "PASSIVE", |_| Ok(()))?;
        self.connection.busy_timeout(Duration::ZERO)?;
        let emptied = self.empty_log();
        self.connection.busy_timeout(PATIENCE)?;
        emptied
    }

    pub fn close(self) -> Result<(), Fault> {
        self.verify_identity()?;
        file::close(self.connection)
    }

    fn worth(&self, row: &Row) -> i64 {
        let saved = row.effort.saturating_add(64).saturating_mul(256);
        self.floor.saturating_add(saved / row.bytes().cast_signed())
    }

    /// The bytes in the pages that `pragma` counts.
    fn pages(&self, pragma: &str) -> Result<u64, Fault> {
        let count: u32 = self.connection.pragma_query_value(None, pragma, |row| row.get(0))?;
        Ok(u64::from(count) * PAGE)
    }

    /// Begins a transaction with the write lock held, since upgrading a read lock ignores the busy timeout.
    fn begin(&self) -> Result<Transaction<'_>, Fault> {
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        // A newer server may have migrated the file since it was opened.
        format::version(&transaction)?;
        Ok(transaction)
    }

    fn insert(&self, waiting: &[Entry]) -> Result<usize, Fault> {
        let transaction = self.begin()?;
        let sql = format!(
            "INSERT OR REPLACE INTO routes ({}, worth) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            Row::COLUMNS
        );
        let mut insert = self.connection.prepare_cached(&sql)?;
        let (mut taken, mut room) = (0, self.budget.write);
        for (key, solution) in waiting.iter().rev().take(DiskBudget::rows_within(self.budget.write))
        {
            let row = Row::encode(key, solution);
            if row.bytes() <= self.budget.write {
                let Some(left) = room.checked_sub(row.bytes()) else { break };
                room = left;
                let Row { key, moves, hops, effort, checksum } = &row;
                let RowKey { dx, dy, edges, blocked } = key;
                let worth = self.worth(&row);
                insert.execute(params![
                    dx, dy, edges, blocked, moves, hops, effort, checksum, worth
                ])?;
            }
            taken += 1;
        }
        transaction.commit()?;
        Ok(taken)
    }

    fn evict(&mut self, count: usize) -> Result<(), Fault> {
        let transaction = self.begin()?;
        let sql = "DELETE FROM routes WHERE rowid IN \
                   (SELECT rowid FROM routes ORDER BY worth LIMIT ?) RETURNING worth";
        let worths: Vec<i64> = (transaction.prepare_cached(sql)?)
            .query_map([count as i64], |row| row.get(0))?
            .collect::<Result<_, _>>()?;
        transaction.commit()?;
        let highest = worths.into_iter().max();
        self.floor = highest.ok_or_else(|| Fault::Damaged("it is full with no rows".into()))?;
        Ok(())
    }

    /// Gives free pages back to the file system.
    fn release(&self, total: u64) -> Result<(), Fault> {
        let transaction = self.begin()?;
        let free = self.pages("freelist_count")?;
        let pages = self.budget.write.max(total / 32) / PAGE;
        transaction.pragma(None, "incremental_vacuum", pages as i64, |_| Ok(()))?;
        if free > 0 && self.pages("freelist_count")? >= free {
            return Err(Fault::Damaged("it cannot shrink".into()));
        }
        Ok(transaction.commit()?)
    }

    /// Checkpoints and truncates the log. Fails with `Locked` while another process reads it, which
    /// stops further writes.
    fn empty_log(&self) -> Result<(), Fault> {
        let sql = "PRAGMA wal_checkpoint(TRUNCATE)";
        let is_busy: bool = self.connection.query_row(sql, [], |row| row.get(0))?;
        if is_busy { Err(Fault::Locked) } else { Ok(()) }
    }
}
