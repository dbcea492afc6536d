//! Measures Arbiter and three baselines in interleaved rounds. Start it with `benches/compare/run`.

mod do_nothing;
#[path = "../games.rs"]
mod games;
mod load;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/oracle/mod.rs"]
mod oracle;
mod process;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/harness/requests.rs"]
mod requests;
mod work;

use std::{
    env,
    path::Path,
    time::{Duration, Instant},
};

use chess_arbiter::internals::proto as pb;

use crate::{
    games::Question,
    process::{Contender, Contender::*, Process},
    work::{BATCH, Kind},
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROWS: [(Contender, Kind); 13] = [
    (Arbiter, Kind::Unary),
    (DoNothing, Kind::Nothing),
    (Arbiter, Kind::Color),
    (Arbiter, Kind::LonePiece),
    (Arbiter, Kind::Path),
    (Stock, Kind::Unary),
    (Python, Kind::Unary),
    (Arbiter, Kind::Batch),
    (Stock, Kind::Batch),
    (Python, Kind::Batch),
    (Arbiter, Kind::Stream),
    (Stock, Kind::Stream),
    (Python, Kind::Stream),
];

/// Server µs a move, moves a second, p50 and p99 in µs alone and under load, and peak MB.
type Figures = [f64; 7];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let argument = env::args().nth(1).expect("start this with benches/compare/run");
    if argument == "do-nothing" {
        return do_nothing::serve(env::var("ARBITER_LISTEN").unwrap().parse().unwrap()).await;
    }
    let (binaries, questions) = (Path::new(&argument), games::questions());
    let rounds = env::var("ROUNDS").map_or(5, |rounds| rounds.parse().unwrap());
    let mut samples = ROWS.map(|_| Vec::new());
    for round in 1..=rounds {
        eprintln!("round {round} of {rounds}");
        for (&(contender, kind), samples) in ROWS.iter().zip(&mut samples) {
            samples
                .push(measure(&Process::start(contender, binaries, "0"), kind, &questions).await);
        }
    }
    let refusals = questions.iter().filter(|question| question.answer.is_none()).count();
    println!(
        "{} moves from {}, {refusals} of them illegal; medians of {rounds} rounds.\n",
        questions.len(),
        games::source()
    );
    print_tables(&samples.map(|samples| medians(&samples)));

    let server = Process::start(Arbiter, binaries, "0,1");
    let exchanges = work::exchanges(Kind::Unary, &questions);
    load::generate(server.address, Kind::Unary, &exchanges, (32, 4), Duration::from_secs(4)).await;
    let (threads, peak) = (server.serving_threads(), server.peak_megabytes());
    println!(
        "\nOn two cores with 32 connections, the threads took {threads:.2?} CPU seconds; peak {peak:.0} MB."
    );
}

async fn measure(server: &Process, kind: Kind, questions: &[Question]) -> Figures {
    let exchanges = work::exchanges(kind, questions);
    let run = async |shape, seconds| {
        load::generate(server.address, kind, &exchanges, shape, Duration::from_secs_f64(seconds))
            .await
    };
    let (shape, moves_each) = match kind {
        Kind::Batch => ((4, 2), BATCH),
        Kind::Stream => ((4, 256), 1),
        _ => ((4, 32), 1),
    };
    run(shape, 0.4).await;
    let (cpu, began) = (server.cpu_seconds(), Instant::now());
    let loaded = run(shape, 2.0).await;
    let (cpu, elapsed) = (server.cpu_seconds() - cpu, began.elapsed().as_secs_f64());
    let moves = (loaded.len() * moves_each) as f64;
    let [[a, b], [c, d]] = [run((1, 1), 0.6).await, loaded].map(|mut latencies| {
        latencies.sort();
        [50, 99].map(|percent| latencies[latencies.len() * percent / 100].as_secs_f64() * 1e6)
    });
    [cpu / moves * 1e6, moves / elapsed, a, b, c, d, server.peak_megabytes()]
}

fn medians(samples: &[Figures]) -> Figures {
    std::array::from_fn(|column| {
        let mut values: Vec<f64> = samples.iter().map(|figures| figures[column]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    })
}

fn print_tables(figures: &[Figures; ROWS.len()]) {
    println!(
        "| server | work | CPU µs a move | moves a second | p50 / p99 µs, alone | p50 / p99 µs, under load | peak MB |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|");
    for ((contender, kind), [cpu, rate, a, b, c, d, peak]) in ROWS.iter().zip(figures) {
        let (server, work) = (contender.name(), kind.name());
        println!(
            "| {server} | {work} | {cpu:.2} | {rate:.0} | {a:.0} / {b:.0} | {c:.0} / {d:.0} | {peak:.0} |"
        );
    }
    let cpu = |row| figures[ROWS.iter().position(|&other| other == row).unwrap()][0];
    println!("\n| Arbiter's CPU | against | ratio | goal |\n|---|---|--:|--:|");
    for (kind, baseline, goal) in [
        (Kind::Unary, Kind::Unary, 50),
        (Kind::Batch, Kind::Batch, 100),
        (Kind::Stream, Kind::Batch, 100),
    ] {
        let ratio = cpu((Python, baseline)) / cpu((Arbiter, kind));
        println!("| {} | Python's {} | 1/{ratio:.0} | 1/{goal} |", kind.name(), baseline.name());
    }
    for (kind, goal) in
        [(Kind::Unary, 1.4), (Kind::Color, 1.2), (Kind::LonePiece, 1.2), (Kind::Path, 1.2)]
    {
        let ratio = cpu((Arbiter, kind)) / cpu((DoNothing, Kind::Nothing));
        println!("| {} | the do-nothing call | {ratio:.2} | {goal} |", kind.name());
    }
}
