use std::{collections::HashMap, fs};

use crate::{
    harness::{Server, arbiter, pb, requests::*},
    oracle::Field,
    puzzles::{answers, assert_shortest, puzzle, scratch},
};

/// Asks for every pair on 8x8 in a seeded order. Returns the paths, and how many were not cached.
async fn every_pair(server: &Server, seed: u64) -> (HashMap<(Point, Point), Vec<String>>, usize) {
    let (mut client, field) = (server.client().await, Field::open(8, 8));
    let mut pairs: Vec<_> =
        field.squares().flat_map(|a| field.squares().map(move |b| (a, b))).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut pairs);
    let (mut paths, mut searched) = (HashMap::new(), 0);
    for (start, end) in pairs {
        let reply = client.knight_path(route(None, start, end, &[])).await.unwrap().into_inner();
        assert_shortest(&field, start, end, &reply);
        searched += usize::from(!reply.cached.unwrap());
        paths.insert((start, end), reply.path);
    }
    (paths, searched)
}

#[tokio::test(flavor = "multi_thread")]
async fn every_pair_is_shortest_and_the_same_cold_warm_and_after_a_restart() {
    let (_directory, cache) = scratch();
    let mut server = Server::on(&cache, &[]);
    let (cold, searched) = every_pair(&server, 1).await;
    assert!((36..=37).contains(&searched), "{searched}");
    assert_eq!(server.searches(), 37);
    assert_eq!(every_pair(&server, 2).await, (cold.clone(), 0));
    server.stop();

    let restarted = Server::on(&cache, &[]);
    assert_eq!(every_pair(&restarted, 3).await, (cold.clone(), 0));
    assert_eq!(restarted.searches(), 0);
    assert_eq!(restarted.metric("arbiter_cache_hits_total", &["disk"]), 37);
    assert_eq!(every_pair(&Server::start(&[]), 4).await.0, cold);
}

#[tokio::test]
async fn well_known_distances() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let cases = [
        ("g2", "a8", 4),
        ("G2", " h2 ", 3),
        ("a1", "h8", 6),
        ("a1", "b2", 4),
        ("d4", "e5", 2),
        ("c3", "c3", 0),
    ];
    for (start, end, moves) in cases {
        let reply = client.knight_path(path(start, end)).await.unwrap().into_inner();
        assert_eq!(reply.move_count, Some(moves));
        assert_eq!(reply.path[0], start.to_lowercase());
        assert_eq!(reply.path[moves as usize], end.trim());
    }
}

#[tokio::test]
async fn no_route_is_an_ordinary_reply_and_is_cached() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut ask = async |request| client.knight_path(request).await.unwrap().into_inner();
    let none = |cached| pb::KnightPathResponse {
        reachable: Some(false),
        cached: Some(cached),
        ..Default::default()
    };
    assert_eq!(ask(route(board(3, 3), (1, 1), (2, 2), &[])).await, none(false));
    assert_eq!(ask(route(board(3, 3), (2, 2), (3, 1), &[])).await, none(true));
    assert_eq!(ask(route(None, (1, 1), (2, 3), &[(2, 3)])).await, none(true));
    assert_eq!(ask(route(None, (1, 1), (2, 3), &[(1, 1)])).await.move_count, Some(1));
    assert_eq!(ask(route(None, (1, 1), (1, 1), &[(1, 1)])).await.path, ["1,1"]);
}

#[tokio::test]
async fn a_path_that_leaves_the_named_squares_is_all_pairs() {
    let server = Server::start(&[]);
    let request = pb::KnightPathRequest { board: UNBOUNDED, ..path("a1", "b2") };
    let reply = server.client().await.knight_path(request).await.unwrap().into_inner();
    assert_eq!((reply.move_count, &*reply.path[0], &*reply.path[2]), (Some(2), "1,1", "2,2"));
}

#[tokio::test]
async fn the_limit_of_the_unbounded_board_is_no_edge() {
    let server = Server::start(&[]);
    let request = route(UNBOUNDED, (4096, 4096), (4095, 4095), &[]);
    let reply = server.client().await.knight_path(request).await.unwrap().into_inner();
    assert_eq!(reply.move_count, Some(2));
}

#[tokio::test]
async fn all_16_images_cause_one_problems_searches() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let (field, start, end) = puzzle(1);
    for image in 0..16 {
        let map = |&(file, rank): &Point| {
            let file = if image & 1 == 0 { file } else { field.files + 1 - file };
            let rank = if image & 2 == 0 { rank } else { field.ranks + 1 - rank };
            if image & 4 == 0 { (file, rank) } else { (rank, file) }
        };
        let (files, ranks) =
            if image & 4 == 0 { (field.files, field.ranks) } else { (field.ranks, field.files) };
        let seen = Field { files, ranks, blocked: field.blocked.iter().map(map).collect() };
        let (start, end) =
            if image & 8 == 0 { (map(&start), map(&end)) } else { (map(&end), map(&start)) };
        let reply = client
            .knight_path(route(board(files, ranks), start, end, &seen.blocked))
            .await
            .unwrap();
        assert_shortest(&seen, start, end, reply.get_ref());
        assert_eq!(reply.get_ref().cached, Some(image > 0));
    }
    assert_eq!(server.searches(), 2);
}

/// The fixture holds the answers to every pair on 8x8, to puzzles 0 to 39, and to the unbounded
/// problem below. It is never regenerated: a new format adds a fixture of its own.
#[tokio::test(flavor = "multi_thread")]
async fn a_file_in_format_1_opens_whole() {
    let (_directory, cache) = scratch();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");
    fs::copy(fixture, &cache).unwrap();
    let mut server = Server::on(&cache, &[]);
    every_pair(&server, 5).await;
    answers(&server, 0..40).await;
    let request = route(UNBOUNDED, (0, 0), (4, 2), &[(2, 1)]);
    let reply = server.client().await.knight_path(request).await.unwrap().into_inner();
    assert_eq!(reply.move_count, Some(4));
    assert_eq!((server.searches(), server.warnings()), (0, vec![]));
    server.stop();
    assert_eq!(
        arbiter(&["cache", "verify", "--cache", cache.to_str().unwrap()]).1,
        "ok: 106 rows\n"
    );
}
