//! A file that is moved onto a live cache's path never meets the old file's log.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, config::DbConfig};

use crate::{
    cache_faults::fill,
    harness::{BINARY, Server, arbiter, command, system::Signal, wait_until},
    puzzles::{answers, scratch},
};

fn log_bytes(cache: &Path) -> Option<u64> {
    fs::metadata(cache.with_extension("db-wal")).ok().map(|log| log.len())
}

fn count(path: &Path, table: &str) -> i64 {
    let connection = Connection::open(path).unwrap();
    let verdict: String =
        connection.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
    connection.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

/// Someone's database beside `cache`, with 500 invoices.
fn foreign(cache: &Path, journal: &str) -> PathBuf {
    let path = cache.with_file_name("theirs.db");
    let sql = format!(
        "PRAGMA journal_mode = {journal}; CREATE TABLE invoices AS
         WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 500)
         SELECT i, hex(randomblob(50)) FROM n"
    );
    Connection::open(&path).unwrap().execute_batch(&sql).unwrap();
    path
}

/// A cache beside `cache`, with the answers to puzzles 0 to 39.
async fn warm(cache: &Path) -> PathBuf {
    let path = cache.with_file_name("warm.db");
    fill(&path).await;
    path
}

/// Stops `server` with SIGSTOP, at a moment when its log holds rows.
async fn freeze_while_writing(server: &Server, cache: &Path) {
    // A reader keeps the log from being emptied.
    wait_until(|| server.metric("arbiter_cache_persisting", &[]) == 1);
    let reader = Connection::open(cache).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM routes").unwrap();
    answers(server, 1000..1005).await;
    wait_until(|| log_bytes(cache) > Some(4096));
    server.signal(Signal::STOP);
}

async fn assert_knows(cache: &Path, seeds: std::ops::Range<u64>) {
    let mut server = Server::on(cache, &[]);
    answers(&server, seeds).await;
    assert_eq!((server.searches(), server.warnings()), (0, vec![]));
    server.stop();
    assert_eq!(arbiter(&["cache", "verify", "--cache", cache.to_str().unwrap()]).0, 0);
}

#[derive(Clone, Copy, Debug)]
enum Then {
    Idle,
    Busy,
    Stop,
}

/// Moves `file` onto the path of a server whose log holds rows, and stops the server in the end.
async fn replace(cache: &Path, file: &Path, then: Then) {
    let mut server = Server::on(cache, &[]);
    freeze_while_writing(&server, cache).await;
    fs::rename(file, cache).unwrap();
    if let Then::Stop = then {
        server.terminate();
    }
    server.signal(Signal::CONT);
    match then {
        Then::Idle => wait_until(|| server.metric("arbiter_cache_faults_total", &["gone"]) > 0),
        Then::Busy => drop(answers(&server, 2000..2100).await),
        Then::Stop => return assert!(server.wait().success()),
    }
    server.stop();
}

#[tokio::test(flavor = "multi_thread")]
async fn a_foreign_file_keeps_its_bytes_and_its_tables() {
    for journal in ["DELETE", "WAL"] {
        for then in [Then::Idle, Then::Busy, Then::Stop] {
            let (directory, cache) = scratch();
            let theirs = foreign(&cache, journal);
            let before = fs::read(&theirs).unwrap();
            replace(&cache, &theirs, then).await;
            assert_eq!(directory.path().read_dir().unwrap().count(), 1, "{journal} {then:?}");
            assert_eq!(count(&cache, "invoices"), 500);
            assert!(fs::read(&cache).unwrap() == before, "{journal} {then:?}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_warm_cache_keeps_its_rows_and_gains_those_in_memory() {
    for then in [Then::Idle, Then::Busy, Then::Stop] {
        let (_directory, cache) = scratch();
        replace(&cache, &warm(&cache).await, then).await;
        assert_knows(&cache, 0..40).await;
        assert_knows(&cache, 1000..1005).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_idle_server_leaves_nothing_to_replay_even_if_it_is_killed() {
    let (_directory, cache) = scratch();
    let (server, theirs) = (Server::on(&cache, &[]), foreign(&cache, "DELETE"));
    freeze_while_writing(&server, &cache).await;
    server.signal(Signal::CONT);
    wait_until(|| log_bytes(&cache) == Some(0));
    drop(server);
    fs::rename(theirs, &cache).unwrap();
    assert_eq!(count(&cache, "invoices"), 500);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_notices_late_leaves_the_new_log_of_another() {
    let (_directory, cache) = scratch();
    let (mut early, mut late) = (Server::on(&cache, &[]), Server::on(&cache, &[]));
    let warm = warm(&cache).await;
    wait_until(|| early.metric("arbiter_cache_persisting", &[]) == 1);
    freeze_while_writing(&late, &cache).await;
    fs::rename(warm, &cache).unwrap();
    answers(&early, 40..60).await;
    wait_until(|| {
        early.log().iter().any(|line| line["message"] == "the cache file is being written again")
    });

    late.signal(Signal::CONT);
    wait_until(|| late.metric("arbiter_cache_faults_total", &["gone"]) > 0);
    late.stop();
    answers(&early, 60..80).await;
    assert_eq!(early.metric("arbiter_cache_faults_total", &["gone"]), 1);
    early.stop();
    assert_knows(&cache, 0..80).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_starts_meanwhile_waits_for_the_old_log_to_go() {
    let (_directory, cache) = scratch();
    let (mut old, warm) = (Server::on(&cache, &[]), warm(&cache).await);
    freeze_while_writing(&old, &cache).await;
    fs::rename(warm, &cache).unwrap();
    let mut new = Server::on(&cache, &[]);
    wait_until(|| new.metric("arbiter_cache_faults_total", &["locked"]) > 0);
    old.signal(Signal::CONT);
    wait_until(|| new.metric("arbiter_cache_persisting", &[]) == 1);
    old.stop();
    new.stop();
    assert_knows(&cache, 0..40).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_that_arrives_with_its_own_log_keeps_it() {
    let (_directory, cache) = scratch();
    let (mut server, theirs) = (Server::on(&cache, &[]), foreign(&cache, "WAL"));
    let owner = Connection::open(&theirs).unwrap();
    owner.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    owner.execute_batch("INSERT INTO invoices VALUES (501, '')").unwrap();
    drop(owner);
    freeze_while_writing(&server, &cache).await;
    for extension in ["db", "db-wal"] {
        fs::rename(theirs.with_extension(extension), cache.with_extension(extension)).unwrap();
    }
    server.signal(Signal::CONT);
    server.stop();
    assert_eq!(count(&cache, "invoices"), 501);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_owner_who_writes_before_the_server_notices_keeps_the_commit() {
    let (_directory, cache) = scratch();
    let (mut server, theirs) = (Server::on(&cache, &[]), cache.with_file_name("theirs.db"));
    let sql = "PRAGMA journal_mode = WAL; CREATE TABLE invoices (i)";
    Connection::open(&theirs).unwrap().execute_batch(sql).unwrap();
    wait_until(|| server.metric("arbiter_cache_persisting", &[]) == 1);
    server.signal(Signal::STOP);
    fs::rename(theirs, &cache).unwrap();
    let owner = Connection::open(&cache).unwrap();
    owner.execute_batch("INSERT INTO invoices VALUES (1)").unwrap();
    server.signal(Signal::CONT);
    wait_until(|| server.metric("arbiter_cache_faults_total", &["foreign"]) > 0);
    // As after a crash, the commit is in the log alone.
    owner.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    drop(owner);
    server.stop();
    assert_eq!(count(&cache, "invoices"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn the_manuals_steps_restore_a_backup_after_a_crash() {
    let (directory, _) = scratch();
    let cache = directory.path().join("arbiter.db");
    fill(&directory.path().join("backup.db")).await;
    let server = Server::on(&cache, &[]);
    freeze_while_writing(&server, &cache).await;
    drop(server);
    let manual = include_str!("../../docs/path-cache.md");
    let steps = manual.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let script = format!("arbiter() {{ \"$0\" \"$@\"; }}\n{steps}");
    let mut shell = command("sh");
    let output = shell.args(["-ec", &script, BINARY]).current_dir(&directory).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_knows(&cache, 0..40).await;
}
