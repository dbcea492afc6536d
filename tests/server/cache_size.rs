//! `--cache-max-mb` bounds the files, log included.

use std::{fs, path::Path};

use rusqlite::Connection;

use crate::{
    harness::{Client, Server, requests::*, wait_until},
    oracle::Field,
    puzzles::{answers, assert_shortest, scratch},
};

const MB: u64 = 1 << 20;

fn bytes(directory: &Path) -> u64 {
    let files = fs::read_dir(directory).unwrap();
    files.filter_map(|entry| entry.unwrap().metadata().ok()).map(|metadata| metadata.len()).sum()
}

/// Asks for a route whose row takes over 5,000 bytes and is cheap to find again.
async fn long_route(client: &mut Client, index: i32) {
    let (field, end) = (Field::open(4096, 4), (2100 + index % 1990, 1 + index / 1990));
    let reply = client.knight_path(route(board(4096, 4), (1, 1), end, &[])).await.unwrap();
    assert_shortest(&field, (1, 1), end, reply.get_ref());
}

#[tokio::test(flavor = "multi_thread")]
async fn ten_times_the_limit_stays_within_it_and_keeps_what_was_costly() {
    let (directory, cache) = scratch();
    let mut server = Server::on(&cache, &["--cache-max-mb", "1"]);
    let mut client = server.client().await;
    client.knight_path(sealed(1000, 0)).await.unwrap();
    let mut peak = 0;
    for index in 0..2100 {
        long_route(&mut client, index).await;
        if index % 20 == 0 {
            answers(&server, index as u64..index as u64 + 20).await;
        }
        peak = peak.max(bytes(directory.path()));
    }
    server.stop();
    println!("peak: {peak} bytes");
    assert!((MB / 2..=MB * 5 / 4).contains(&peak), "{peak}");
    assert_eq!(server.warnings(), [""; 0]);

    let server = Server::on(&cache, &["--cache-max-mb", "1"]);
    let mut client = server.client().await;
    client.knight_path(sealed(1000, 0)).await.unwrap();
    assert!(server.searches() <= 1, "at most the shape is solved again");
    answers(&server, 1900..2100).await;
    for index in 2000..2100 {
        long_route(&mut client, index).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lowered_limit_shrinks_the_file() {
    let (directory, cache) = scratch();
    let mut server = Server::on(&cache, &[]);
    let mut client = server.client().await;
    for index in 0..600 {
        long_route(&mut client, index).await;
    }
    server.stop();
    assert!(bytes(directory.path()) > 3 * MB);

    let server = Server::on(&cache, &["--cache-max-mb", "1"]);
    wait_until(|| bytes(directory.path()) <= MB);
    long_route(&mut server.client().await, 0).await;
    assert_eq!(server.warnings(), [""; 0]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_reader_that_pins_the_log_does_not_let_it_grow() {
    let (directory, cache) = scratch();
    let server = Server::on(&cache, &["--cache-max-mb", "1"]);
    wait_until(|| server.metric("arbiter_cache_persisting", &[]) == 1);
    let reader = Connection::open(&cache).unwrap();
    reader.execute_batch("BEGIN").unwrap();
    reader.query_row("SELECT count(*) FROM routes", [], |_| Ok(())).unwrap();
    let mut client = server.client().await;
    for index in 0..400 {
        long_route(&mut client, index).await;
    }
    wait_until(|| server.metric("arbiter_cache_faults_total", &["locked"]) > 0);
    assert!(bytes(directory.path()) <= MB);
}
