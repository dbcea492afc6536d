//! How long one connection waits while another floods a server that has one thread.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::{
    harness::{
        Server,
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
}
