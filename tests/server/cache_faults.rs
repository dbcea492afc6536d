//! Whatever happens to the cache file, the answers are those of a server without one.

use std::{
    fs::{self, OpenOptions},
    path::Path,
    thread,
    time::Duration,
};

use rusqlite::Connection;

use crate::{
    harness::{Server, arbiter, wait_until},
    puzzles::{answers, reference, scratch},
};

/// Fills a cache file with the answers to puzzles 0 to 39.
pub async fn fill(cache: &Path) {
    let mut server = Server::on(cache, &[]);
    answers(&server, 0..40).await;
    server.stop();
}

#[track_caller]
fn assert_warned_once(server: &Server, kind: &str, says: &str) {
    wait_until(|| !server.warnings().is_empty());
    let warnings = server.warnings();
    assert!(warnings.len() == 1 && warnings[0].contains(says), "{warnings:?}");
    assert!(server.metric("arbiter_cache_faults_total", &[kind]) > 0);
}

pub fn wait_for_recovery(server: &Server) {
    wait_until(|| {
        server.log().iter().any(|line| line["message"] == "the cache file is being written again")
    });
}

/// Kills `server`, and expects a new one to find all of `seeds` in a sound file.
pub async fn assert_persisted(server: Server, cache: &Path, seeds: std::ops::Range<u64>) {
    tokio::time::sleep(Duration::from_secs(1)).await;
    drop(server);
    let server = Server::on(cache, &[]);
    answers(&server, seeds).await;
    assert_eq!((server.searches(), server.warnings()), (0, vec![]));
    assert_eq!(arbiter(&["cache", "verify", "--cache", cache.to_str().unwrap()]).0, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_rounds_of_flipped_bits() {
    let (_directory, cache) = scratch();
    fill(&cache).await;
    let (sound, expected) = (fs::read(&cache).unwrap(), reference(0..50).await);
    let (mut rng, mut noticed) = (fastrand::Rng::with_seed(12), 0);
    let in_use: Vec<usize> =
        (0..sound.len()).filter(|&at| sound[at] != 0 || at % 4096 < 100).collect();
    for round in 0..120 {
        let mut bytes = sound.clone();
        for _ in 0..1 << (round % 6) {
            bytes[*rng.choice(&in_use).unwrap()] ^= 1 << rng.u8(..8);
        }
        let (_directory, cache) = scratch();
        fs::write(&cache, bytes).unwrap();
        let mut server = Server::on(&cache, &[]);
        assert_eq!(answers(&server, 0..50).await, expected, "round {round}");
        server.stop();
        noticed += usize::from(!server.warnings().is_empty());
        assert!(server.log().iter().all(|line| line["level"] != "ERROR"), "{:?}", server.log());
    }
    assert!(noticed > 60, "the flips should hit something: {noticed}");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_edited_row_is_searched_for_again_and_replaced() {
    let (_directory, cache) = scratch();
    fill(&cache).await;
    let lie = "UPDATE routes SET moves = NULL, hops = NULL WHERE blocked != ''";
    Connection::open(&cache).unwrap().execute(lie, []).unwrap();
    let server = Server::on(&cache, &[]);
    assert_eq!(answers(&server, 0..40).await, reference(0..40).await);
    assert_warned_once(&server, "bad_row", "checksum");
    assert_persisted(server, &cache, 0..40).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_truncated_file_heals() {
    for length in [10, 80, 4096, 9000] {
        let (_directory, cache) = scratch();
        fill(&cache).await;
        OpenOptions::new().write(true).open(&cache).unwrap().set_len(length).unwrap();
        let server = Server::on(&cache, &[]);
        assert_eq!(answers(&server, 0..40).await, reference(0..40).await);
        assert_warned_once(&server, "damaged", "starting a new one");
        assert_persisted(server, &cache, 0..40).await;
    }
}

/// Windows lets nobody delete a file that SQLite has open.
#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn files_deleted_or_emptied_under_a_server_are_made_again_from_memory() {
    use crate::harness::system::Signal;
    let all = ["", "-wal", "-shm"];
    for (suffixes, delete) in
        [(&all[..], true), (&all[..1], true), (&all[1..2], true), (&all[..], false)]
    {
        let (_directory, cache) = scratch();
        let server = Server::on(&cache, &[]);
        answers(&server, 0..20).await;
        tokio::time::sleep(Duration::from_millis(400)).await;
        // The server must not see some of the files gone and the rest still there.
        server.signal(Signal::STOP);
        for path in suffixes.iter().map(|suffix| format!("{}{suffix}", cache.display())) {
            if delete { fs::remove_file(path) } else { fs::write(path, "") }.unwrap();
        }
        server.signal(Signal::CONT);
        assert_eq!(answers(&server, 20..40).await, reference(20..40).await);
        assert_warned_once(&server, if delete { "gone" } else { "damaged" }, "starting a new one");
        assert_persisted(server, &cache, 0..40).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lock_held_by_another_process_delays_only_the_writing() {
    for lock in ["BEGIN IMMEDIATE", "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"] {
        let (_directory, cache) = scratch();
        fill(&cache).await;
        let holder = Connection::open(&cache).unwrap();
        holder.execute_batch(lock).unwrap();
        let server = Server::on(&cache, &[]);
        assert_eq!(answers(&server, 0..60).await, reference(0..60).await);
        wait_until(|| server.metric("arbiter_cache_faults_total", &["locked"]) >= 2);
        assert_warned_once(&server, "locked", "holds a lock");
        assert_eq!(server.metric("arbiter_cache_persisting", &[]), 0);
        drop(holder);
        wait_for_recovery(&server);
        assert_persisted(server, &cache, 0..60).await;
    }
}

/// A limit on file size fails writes as a full disk does, and needs no privileges. Only Linux can set
/// one on another process.
#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn writing_resumes_when_there_is_room_again() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
    let (_directory, cache) = scratch();
    let server = Server::on(&cache, &[]);
    let (pid, unlimited) = (Pid::from_raw(server.pid() as i32), getrlimit(Resource::Fsize));
    wait_until(|| server.metric("arbiter_cache_persisting", &[]) == 1);
    prlimit(pid, Resource::Fsize, Rlimit { current: Some(40_000), ..unlimited }).unwrap();
    assert_eq!(answers(&server, 0..300).await, reference(0..300).await);
    wait_until(|| server.metric("arbiter_cache_faults_total", &[]) >= 2);
    assert_warned_once(&server, "io", "serving from memory");
    prlimit(pid, Resource::Fsize, unlimited).unwrap();
    wait_for_recovery(&server);
    assert_persisted(server, &cache, 0..300).await;
}

/// Windows has no permission bits, and writes into a directory that is marked read-only.
#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn writing_begins_when_a_read_only_directory_opens_up() {
    use std::{
        fs::Permissions,
        os::unix::{fs::PermissionsExt, process::CommandExt},
    };

    use rustix::process::geteuid;

    use crate::harness::{BINARY, command};
    let (directory, cache) = scratch();
    fill(&cache).await;
    let chmod =
        |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    let mut server = command(BINARY);
    if geteuid().is_root() {
        // Root ignores permissions, and another user may not be able to reach the build directory.
        let copy = directory.path().join("arbiter");
        assert!(command("cp").arg(BINARY).arg(&copy).status().unwrap().success());
        server = command(copy);
        server.uid(65_534).gid(65_534);
    }
    chmod(&cache, 0o666);
    chmod(directory.path(), 0o555);
    let server = Server::spawn(server.arg("--cache").arg(&cache));
    assert_eq!(answers(&server, 0..60).await, reference(0..60).await);
    wait_until(|| server.metric("arbiter_cache_faults_total", &["io"]) >= 2);
    assert_warned_once(&server, "io", "permissions");
    chmod(directory.path(), 0o777);
    wait_for_recovery(&server);
    assert_persisted(server, &cache, 0..60).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_file_that_is_not_ours_or_is_newer_is_left_byte_for_byte() {
    let sql = |path: &Path, sql| Connection::open(path).unwrap().execute_batch(sql).unwrap();
    let (directory, newer) = scratch();
    let path = |name| directory.path().join(name);
    fill(&newer).await;
    sql(&newer, "PRAGMA user_version = 1000");
    fs::write(path("notes"), "some notes\n").unwrap();
    sql(&path("other"), "PRAGMA journal_mode = WAL; CREATE TABLE routes (name)");
    sql(&path("empty"), "VACUUM");
    let snapshot = || {
        let files = fs::read_dir(directory.path()).unwrap().map(|entry| entry.unwrap().path());
        files
            .map(|path| (fs::read(&path).unwrap(), path))
            .collect::<std::collections::BTreeSet<_>>()
    };
    let before = snapshot();
    for (file, kind) in [
        (newer, "newer"),
        (path("notes"), "foreign"),
        (path("other"), "foreign"),
        (path("empty"), "foreign"),
    ] {
        let mut server = Server::on(&file, &[]);
        assert_eq!(answers(&server, 0..10).await, reference(0..10).await);
        assert_warned_once(&server, kind, "give --cache another path");
        server.stop();
        assert_eq!(arbiter(&["cache", "clear", "--cache", file.to_str().unwrap()]).0, 2);
        assert!(snapshot() == before, "{file:?} changed");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_newer_version_that_is_still_in_the_log_is_respected() {
    let (_directory, cache) = scratch();
    fill(&cache).await;
    let newer = Connection::open(&cache).unwrap();
    newer
        .set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
        .unwrap();
    newer.execute_batch("PRAGMA user_version = 1000").unwrap();
    drop(newer);
    let contents =
        || [fs::read(&cache).unwrap(), fs::read(cache.with_extension("db-wal")).unwrap()];
    let before = contents();
    let mut server = Server::on(&cache, &[]);
    answers(&server, 40..50).await;
    assert_warned_once(&server, "newer", "newer release");
    server.stop();
    assert!(contents() == before);
}

#[tokio::test(flavor = "multi_thread")]
async fn several_servers_start_on_one_new_file_at_once() {
    for _ in 0..8 {
        let (_directory, cache) = scratch();
        let mut servers = thread::scope(|scope| {
            [(); 6]
                .map(|()| scope.spawn(|| Server::on(&cache, &[])))
                .map(|start| start.join().unwrap())
        });
        for (server, first) in servers.iter().zip((0..).step_by(5)) {
            answers(server, first..first + 5).await;
        }
        for server in &mut servers {
            server.stop();
            assert_eq!(server.warnings(), [""; 0]);
        }
        let server = Server::on(&cache, &[]);
        answers(&server, 0..30).await;
        assert_eq!(server.searches(), 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn sigkill_in_mid_write_loses_nothing_older_than_a_second() {
    let (_directory, cache) = scratch();
    for round in 0..3 {
        let (server, first) = (Server::on(&cache, &[]), round * 1_000_000);
        answers(&server, first..first + 500).await;
        let more = answers(&server, first + 500..first + 1_000_000);
        assert!(tokio::time::timeout(Duration::from_secs(1), more).await.is_err());
        drop(server);

        let server = Server::on(&cache, &[]);
        answers(&server, first..first + 500).await;
        assert_eq!((server.searches(), server.warnings()), (0, vec![]));
    }
    assert_eq!(arbiter(&["cache", "verify", "--cache", cache.to_str().unwrap()]).0, 0);
}
