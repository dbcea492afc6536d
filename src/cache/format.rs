//! The file's format version, and the migrations that lead to it.

use rusqlite::{Connection, TransactionBehavior};

use super::{fault::Fault, header::APPLICATION_ID};

/// A released migration is never edited. The format version is the number of migrations applied.
const MIGRATIONS: &[&str] = &[include_str!("../../migrations/0001_routes.sql")];

pub const VERSION: u32 = MIGRATIONS.len() as u32;

/// Reads the format version through SQLite, since the log may hold a later one than the header. Fails if too new.
pub fn version(connection: &Connection) -> Result<u32, Fault> {
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match version.cast_unsigned() {
        newer if newer > VERSION => Err(Fault::Newer(newer)),
        version => Ok(version),
    }
}

pub fn migrate(connection: &mut Connection) -> Result<(), Fault> {
    // The version is read under the write lock, so that only one server applies each step.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version(&transaction)? as usize..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}
