//! `arbiter cache`

use std::{fs, path::Path};

use rusqlite::Connection;

use crate::{
    cache_faults::fill,
    harness::{Server, arbiter, requests::*, wait_until},
    puzzles::{answers, scratch},
};

fn cache_command(action: &str, cache: &Path) -> (i32, String, String) {
    arbiter(&["cache", action, "--cache", cache.to_str().unwrap()])
}

#[tokio::test(flavor = "multi_thread")]
async fn stats_verify_and_clear_work_beside_a_server() {
    let (_directory, cache) = scratch();
    let mut server = Server::on(&cache, &[]);
    let mut client = server.client().await;
    client.knight_path(path("a1", "b2")).await.unwrap();
    client.knight_path(route(board(3, 3), (1, 1), (2, 2), &[])).await.unwrap();
    let counts = "format:   1\nrows:     3\nshapes:   1\nexact:    2\nno route: 1\nbytes:";
    wait_until(|| cache_command("stats", &cache).1.starts_with(counts));
    assert_eq!(cache_command("verify", &cache), (0, "ok: 3 rows\n".into(), "".into()));

    assert_eq!(cache_command("clear", &cache), (0, "cleared\n".into(), "".into()));
    assert_eq!(cache_command("verify", &cache).1, "ok: 0 rows\n");
    client.knight_path(path("a1", "b3")).await.unwrap();
    wait_until(|| cache_command("verify", &cache).1 == "ok: 1 row\n");
    server.stop();
    assert_eq!(server.warnings(), [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn verify_finds_damage_and_clear_removes_it() {
    let (_directory, cache) = scratch();
    fill(&cache).await;
    Connection::open(&cache)
        .unwrap()
        .execute("UPDATE routes SET effort = 0 WHERE rowid <= 2", [])
        .unwrap();
    let (status, report, _) = cache_command("verify", &cache);
    assert!(status == 1 && report.starts_with("damaged: 2 of"), "{report}");

    let bytes = fs::read(&cache).unwrap();
    fs::write(&cache, &bytes[..9000]).unwrap();
    let (status, _, error) = cache_command("verify", &cache);
    assert!(status == 1 && error.contains("damaged"), "{error}");
    assert_eq!(cache_command("clear", &cache).0, 0);
    let server = Server::on(&cache, &[]);
    answers(&server, 0..5).await;
    assert_eq!(server.warnings(), [""; 0]);
}

#[test]
fn a_missing_file_is_an_error_and_is_not_created() {
    let (_directory, cache) = scratch();
    for action in ["stats", "verify", "clear"] {
        let (status, _, error) = cache_command(action, &cache);
        assert!(status == 2 && error.contains("no cache file"), "{error}");
    }
    assert!(!cache.exists());
}
