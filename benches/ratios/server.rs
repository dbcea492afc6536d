//! Large searches through the real server: cold, and again after a restart.

use std::time::Instant;

use crate::{
    harness::{Server, pb, requests::*},
    heading, median, shown,
};

/// A line of the unbounded board, two squares thick and `2 * reach + 1` long.
fn line(reach: i32, at: impl Fn(i32, i32) -> Point) -> Vec<Point> {
    (-reach..=reach).flat_map(|along| [at(along, 0), at(along, 1)]).collect()
}

/// Walls from edge to edge of the allowed coordinates, which a route must go round.
fn fenced(reach: i32) -> pb::KnightPathRequest {
    let walls = [line(reach, |n, side| (side, n)), line(reach, |n, side| (n, side))].concat();
    route(UNBOUNDED, (-reach / 2, -reach / 2), (reach / 2, reach / 2), &walls)
}

/// A ring that holds half of the board, so that both searches sweep their whole side.
fn ringed(reach: i32) -> pb::KnightPathRequest {
    let inner = reach * 7 / 10;
    let sides = [-inner, inner - 1].into_iter().flat_map(|at| {
        [line(inner, |n, side| (at + side, n)), line(inner, |n, side| (n, at + side))].concat()
    });
    let walls: Vec<Point> = sides.chain([(reach, reach)]).collect();
    route(UNBOUNDED, (-reach, -reach), (0, 0), &walls)
}

/// Two pockets back to back, each open only at its far side.
fn pocketed(reach: i32) -> pb::KnightPathRequest {
    let lids = [-reach, reach - 1].map(|at| line(reach, |n, side| (n, at + side))).concat();
    route(UNBOUNDED, (-9, 0), (9, 0), &[lids, line(reach, |n, side| (side, n))].concat())
}

/// The seconds that `request` takes on a fresh server, and the MB that it adds to the peak.
async fn ask(cache: &std::path::Path, request: &pb::KnightPathRequest, cached: bool) -> (f64, f64) {
    let mut server = Server::on(cache, &[]);
    let (mut client, request) = (server.client().await, request.clone());
    client.check_color(color("a1")).await.unwrap();
    let (before, began) = (server.memory("VmHWM"), Instant::now());
    let reply = client.knight_path(request).await.unwrap();
    let cost = (began.elapsed().as_secs_f64(), server.memory("VmHWM") - before);
    assert_eq!(reply.get_ref().cached, Some(cached));
    server.stop();
    cost
}

#[tokio::main(worker_threads = 1)]
pub async fn run() {
    let cases = [
        ("1295×1295 sealed", sealed(1295, 0)),
        ("4096×4096 sealed (10× the squares)", sealed(4096, 0)),
        ("unbounded, a cross of walls to ±4096", fenced(4096)),
        ("unbounded, a ring round the end", ringed(4096)),
        ("unbounded, two pockets to ±1295", pocketed(1295)),
        ("unbounded, two pockets to ±4096 (10×)", pocketed(4096)),
    ];
    heading(&["request", "search", "added memory", "after a restart", "search ÷ repeat"]);
    let mut samples = cases.each_ref().map(|_| [(); 3].map(|()| Vec::new()));
    for _ in 0..7 {
        for ((_, request), [searches, memory, repeats]) in cases.iter().zip(&mut samples) {
            let directory = tempfile::tempdir().unwrap();
            let cache = directory.path().join("cache.db");
            let (seconds, megabytes) = ask(&cache, request, false).await;
            searches.push(seconds);
            memory.push(megabytes);
            repeats.push(ask(&cache, request, true).await.0);
        }
    }
    for ((name, _), samples) in cases.iter().zip(samples) {
        let [search, memory, repeat] = samples.map(median);
        println!(
            "| {name} | {} | {memory:.0} MB | {} | {:.0} |",
            shown(search),
            shown(repeat),
            search / repeat
        );
    }
}
