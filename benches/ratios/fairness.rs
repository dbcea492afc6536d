//! How long one connection waits while others flood the server.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::{
    harness::{
        Server,
        protocols::{GRPC, JSON, Peer, Protocol},
        raw::{Raw, framed},
        requests::*,
    },
    heading, median, shown,
};

/// The seconds that the burst takes, and the longest that a move and a batch of moves wait in it.
async fn round() -> [f64; 3] {
    let server = Server::start(&["--threads", "1"]);
    let (mut heavy, mut light) = (Raw::connect(&server, 4 << 20).await, server.client().await);
    let (queens, mut calls) = (framed(&batch(vec![long_queen_move(); 32])), Vec::new());
    let began = Instant::now();
    for _ in 0..100 {
        calls.push(heavy.call("BatchValidateMoves", &[], queens.clone(), true).await.finish());
    }
    let burst = tokio::spawn(async move {
        for finished in join_all(calls).await {
            assert_eq!(finished.unwrap().1.code(), tonic::Code::Ok);
        }
        began.elapsed()
    });
    let (e4, mut worst) = (play(standard(""), "e4"), [Duration::ZERO; 2]);
    while !burst.is_finished() {
        let began = Instant::now();
        light.validate_move(e4.clone()).await.unwrap();
        worst[0] = worst[0].max(began.elapsed());
        let began = Instant::now();
        light.batch_validate_moves(batch(vec![e4.clone(); 256])).await.unwrap();
        worst[1] = worst[1].max(began.elapsed());
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    [burst.await.unwrap(), worst[0], worst[1]].map(|time| time.as_secs_f64())
}

/// The longest that a move waits during eight full replies at once, and the peak memory.
async fn full_replies(protocol: Protocol, budget: &str) -> [f64; 2] {
    let server = Server::start(&["--threads", "8", "--max-in-flight-mb", budget]);
    let (games, mut light, mut calls) =
        (protocol.question(&many_games()), server.client().await, Vec::new());
    for _ in 0..8 {
        calls.push(Peer::prompt(&server, protocol).begin(&games).await.finish());
    }
    let (burst, mut worst) = (tokio::spawn(join_all(calls)), Duration::ZERO);
    while !burst.is_finished() {
        let began = Instant::now();
        light.validate_move(play(standard(""), "e4")).await.unwrap();
        worst = worst.max(began.elapsed());
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    [worst.as_secs_f64(), server.memory("VmHWM")]
}

#[tokio::main(worker_threads = 1)]
pub async fn run() {
    let mut rounds = Vec::new();
    for _ in 0..5 {
        rounds.push(round().await);
    }
    let [burst, alone, batched] =
        [0, 1, 2].map(|at| median(rounds.iter().map(|r| r[at]).collect()));
    heading(&["the other connection's", "worst wait", "the burst", "share"]);
    for (name, wait) in [("move", alone), ("batch of 256 moves", batched)] {
        println!("| {name} | {} | {} | 1/{:.0} |", shown(wait), shown(burst), burst / wait);
    }

    heading(&["budget, MiB", "worst wait, gRPC", "JSON", "JSON ÷ gRPC", "peak MB, gRPC", "JSON"]);
    for budget in ["32", "256"] {
        let mut rounds = Vec::new();
        for _ in 0..15 {
            rounds.push([full_replies(GRPC, budget).await, full_replies(JSON, budget).await]);
        }
        let [grpc, json] = [0, 1].map(|at| median(rounds.iter().map(|r| r[at][0]).collect()));
        let [a, b] = [0, 1].map(|at| rounds.iter().map(|r| r[at][1]).fold(0.0, f64::max));
        let ratio = json / grpc;
        println!("| {budget} | {} | {} | {ratio:.2} | {a:.0} | {b:.0} |", shown(grpc), shown(json));
    }
}
