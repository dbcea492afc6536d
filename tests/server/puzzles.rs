//! Seeded knight problems, for comparing one server's answers with another's.

use std::{ops::Range, path::PathBuf};

use tempfile::TempDir;

use crate::{
    harness::{Server, pb, requests::*},
    oracle::Field,
};

/// A path for a cache file, in a directory that lasts as long as the guard.
pub fn scratch() -> (TempDir, PathBuf) {
    let directory = TempDir::new().unwrap();
    let path = directory.path().join("cache.db");
    (directory, path)
}

/// Nearly every one needs a row of its own, and some have no route.
pub fn puzzle(seed: u64) -> (Field, Point, Point) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (files, ranks) = (rng.i32(8..=16), rng.i32(8..=16));
    let mut field = Field::random(&mut rng, files, ranks, 0.45);
    let (start, end) = ((1, rng.i32(1..=ranks)), (files, rng.i32(1..=ranks)));
    field.blocked.retain(|&square| square != start && square != end);
    (field, start, end)
}

/// The paths that `server` gives, each checked against BFS.
pub async fn answers(server: &Server, seeds: Range<u64>) -> Vec<Vec<String>> {
    let mut client = server.client().await;
    let mut paths = Vec::new();
    for (field, start, end) in seeds.map(puzzle) {
        let request = route(board(field.files, field.ranks), start, end, &field.blocked);
        let reply = client.knight_path(request).await.unwrap().into_inner();
        assert_shortest(&field, start, end, &reply);
        paths.push(reply.path);
    }
    paths
}

/// What a server without a cache file answers.
pub async fn reference(seeds: Range<u64>) -> Vec<Vec<String>> {
    answers(&Server::start(&[]), seeds).await
}

pub fn assert_shortest(field: &Field, start: Point, end: Point, reply: &pb::KnightPathResponse) {
    let path: Vec<Point> = reply.path.iter().map(|name| point(name)).collect();
    field.assert_shortest(start, end, reply.reachable.unwrap().then_some(&path));
    assert_eq!(reply.move_count, path.len().checked_sub(1).map(|moves| moves as i32));
}
