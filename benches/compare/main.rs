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

/// Rows that are compared stand close together, since a shared machine's speed drifts.
const ROWS: [(Contender, Kind); 13] = [
    (Arbiter, Kind::Path),
    (Arbiter, Kind::LonePiece),
    (Arbiter, Kind::Color),
    (DoNothing, Kind::Nothing),
    (Arbiter, Kind::Unary),
    (Python, Kind::Unary),
    (Stock, Kind::Unary),
    (Stock, Kind::Batch),
    (Arbiter, Kind::Batch),
    (Python, Kind::Batch),
    (Arbiter, Kind::Stream),
    (Python, Kind::Stream),
    (Stock, Kind::Stream),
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
    let rounds = env::var("ROUNDS").map_or(15, |rounds| rounds.parse().unwrap());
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
    print_figures(&samples);
    print_ratios(&samples);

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
    run(shape, 0.3).await;
    let (cpu, began) = (server.cpu_seconds(), Instant::now());
    let loaded = run(shape, 1.0).await;
    let (cpu, elapsed) = (server.cpu_seconds() - cpu, began.elapsed().as_secs_f64());
    let moves = (loaded.len() * moves_each) as f64;
    let [[a, b], [c, d]] = [run((1, 1), 0.3).await, loaded].map(|mut latencies| {
        latencies.sort();
        [50, 99].map(|percent| latencies[latencies.len() * percent / 100].as_secs_f64() * 1e6)
    });
    [cpu / moves * 1e6, moves / elapsed, a, b, c, d, server.peak_megabytes()]
}

/// The lower quartile, the median and the upper quartile.
fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

fn print_figures(samples: &[Vec<Figures>]) {
    println!(
        "| server | work | CPU µs a move | moves a second | p50 / p99 µs, alone | p50 / p99 µs, under load | peak MB |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|");
    for ((contender, kind), rounds) in ROWS.iter().zip(samples) {
        let [cpu, rate, a, b, c, d, peak]: Figures =
            std::array::from_fn(|column| quartiles(rounds.iter().map(|round| round[column]))[1]);
        let (server, work) = (contender.name(), kind.name());
        println!(
            "| {server} | {work} | {cpu:.2} | {rate:.0} | {a:.0} / {b:.0} | {c:.0} / {d:.0} | {peak:.0} |"
        );
    }
}

/// Each ratio is taken within a round.
fn print_ratios(samples: &[Vec<Figures>]) {
    let rounds = |row| &samples[ROWS.iter().position(|&other| other == row).unwrap()];
    let ratio = |a, b| quartiles(rounds(a).iter().zip(rounds(b)).map(|(a, b)| a[0] / b[0]));
    println!(
        "\n| Arbiter's CPU for | against | median | quartiles | goal |\n|---|---|--:|--:|--:|"
    );
    for (kind, baseline, goal) in [
        (Kind::Unary, Kind::Unary, 50),
        (Kind::Batch, Kind::Batch, 100),
        (Kind::Stream, Kind::Batch, 100),
    ] {
        let [low, median, high] = ratio((Python, baseline), (Arbiter, kind));
        let (work, other) = (kind.name(), baseline.name());
        println!(
            "| {work} | Python's {other} | 1/{median:.0} | 1/{high:.0} to 1/{low:.0} | 1/{goal} |"
        );
    }
    for (kind, goal) in
        [(Kind::Unary, 1.4), (Kind::Color, 1.2), (Kind::LonePiece, 1.2), (Kind::Path, 1.2)]
    {
        let [low, median, high] = ratio((Arbiter, kind), (DoNothing, Kind::Nothing));
        println!(
            "| {} | the do-nothing call | {median:.2} | {low:.2} to {high:.2} | {goal} |",
            kind.name()
        );
    }
}
