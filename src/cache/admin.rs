//! Inspects, verifies and clears a cache file. These are safe while servers are using it.

use std::{path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags};

use super::{
    fault::Fault,
    file::{self, Files},
    format,
    header::Header,
    row::Row,
};

const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub struct Stats {
    pub version: u32,
    pub rows: i64,
    /// Rows for the empty plane, which serve every board.
    pub shapes: i64,
    pub unreachable: i64,
    pub bytes: u64,
}

#[derive(Debug, Default)]
pub struct Verification {
    pub rows: usize,
    pub bad_rows: usize,
}

pub fn stats(path: &Path) -> Result<Stats, Fault> {
    let stats = inspect(path, |connection| {
        let version = format::version(connection)?;
        let sql = "SELECT count(*), count(*) FILTER (WHERE edges = '' AND blocked = ''), \
                   count(*) - count(moves) FROM routes";
        let (rows, shapes, unreachable) = connection.query_row(sql, [], |row| row.try_into())?;
        Ok(Stats { version, rows, shapes, unreachable, bytes: 0 })
    })?;
    Ok(Stats { bytes: Files::at(path)?.bytes(), ..stats })
}

/// Checks SQLite's own structure and every row, and repairs nothing.
pub fn verify(path: &Path) -> Result<Verification, Fault> {
    inspect(path, |connection| {
        let verdict: String =
            connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Fault::Damaged(verdict.escape_debug().to_string()));
        }
        let mut select = connection.prepare(&format!("SELECT {} FROM routes", Row::COLUMNS))?;
        let (mut rows, mut found) = (select.query([])?, Verification::default());
        while let Some(row) = rows.next()? {
            found.rows += 1;
            found.bad_rows +=
                usize::from(Row::from_sql(row).and_then(|row| row.decode()).is_none());
        }
        Ok(found)
    })
}

/// Removes every row and gives the space back. A damaged file is deleted.
pub fn clear(path: &Path) -> Result<(), Fault> {
    let cleared = inspect(path, |connection| {
        connection.execute_batch("BEGIN IMMEDIATE; DELETE FROM routes")?;
        connection.pragma_query(None, "incremental_vacuum", |_| Ok(()))?;
        connection.execute_batch("COMMIT")?;
        Ok(connection.pragma(None, "wal_checkpoint", "TRUNCATE", |_| Ok(()))?)
    });
    match cleared {
        Err(Fault::Damaged(_)) => Files::at(path)?.discard(),
        other => other,
    }
}

fn inspect<T: Default>(
    path: &Path,
    look: impl FnOnce(&Connection) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let files = Files::at(path)?;
    if files.header()? == Header::Blank {
        return path.metadata().map(|_| T::default()).map_err(Fault::from);
    }
    let (connection, _) = files.connect(OpenFlags::empty(), PATIENCE)?;
    let seen = look(&connection)?;
    file::close(connection)?;
    Ok(seen)
}
