//! What only Windows does with files and arguments.

use std::fs;

use rusqlite::Connection;

use crate::{
    cache_faults::{assert_persisted, fill, wait_for_recovery},
    harness::{Server, arbiter, wait_until},
    puzzles::{answers, reference, scratch},
};

#[tokio::test(flavor = "multi_thread")]
async fn a_cache_that_is_open_cannot_be_deleted_or_replaced() {
    let (directory, cache) = scratch();
    let (server, other) = (Server::on(&cache, &[]), directory.path().join("other.db"));
    fill(&other).await;
    wait_until(|| server.metric("arbiter_cache_persisting", &[]) == 1);
    assert!(fs::rename(&other, &cache).is_err());
    for extension in ["db", "db-wal", "db-shm"] {
        assert!(fs::remove_file(cache.with_extension(extension)).is_err(), "{extension}");
    }
    answers(&server, 100..120).await;
    assert_persisted(server, &cache, 100..120).await;
}

/// The server closes a file that it cannot use, and Windows then lets another take its place.
#[tokio::test(flavor = "multi_thread")]
async fn a_file_that_replaces_a_closed_cache_never_meets_the_old_log() {
    let (directory, cache) = scratch();
    let (server, warm) = (Server::on(&cache, &[]), directory.path().join("warm.db"));
    fill(&warm).await;
    wait_until(|| server.metric("arbiter_cache_persisting", &[]) == 1);
    // This commit stays in the log. Replayed into the new file, it would make that unusable too.
    Connection::open(&cache).unwrap().execute_batch("PRAGMA user_version = 1000").unwrap();
    assert_eq!(answers(&server, 100..120).await, reference(100..120).await);
    wait_until(|| server.metric("arbiter_cache_faults_total", &["newer"]) > 0);

    wait_until(|| fs::rename(&warm, &cache).is_ok());
    wait_for_recovery(&server);
    let searches = server.searches();
    answers(&server, 0..40).await;
    assert_eq!(server.searches(), searches);
    assert_persisted(server, &cache, 100..120).await;
}

#[test]
fn check_expands_wildcards_itself() {
    let (directory, _) = scratch();
    let round = directory.path().join("round [1]");
    fs::create_dir(&round).unwrap();
    for name in ["a.pgn", "B.PGN", "notes.txt"] {
        fs::write(round.join(name), "1. e4 e5 *\n").unwrap();
    }
    let check = |pattern| arbiter(&["check", round.join(pattern).to_str().unwrap()]);
    for (pattern, games) in [("*.pgn", "2 games"), ("?.pgn", "2 games"), ("a.pgn", "1 game")] {
        let (status, output, errors) = check(pattern);
        assert!(status == 0 && (output + &errors).contains(games), "{pattern}: {errors}");
    }
    let (status, _, errors) = check("*.zst");
    assert!(status == 2 && errors.contains("*.zst"), "{errors}");
}
