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
    process::{Contender, Contender::*, Process},
    work::{BATCH, Kind},
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A shared machine's speed drifts, so turns are short and compared rows stand close together.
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

const WARM_UP: Duration = Duration::from_secs(1);
const TURN: Duration = Duration::from_millis(120);

struct Row<'a> {
    server: Process,
    kind: Kind,
    exchanges: work::Exchanges<'a>,
    samples: Samples,
}

#[derive(Default)]
struct Samples {
    /// For each round: server µs a move, and moves a second.
    cpu: Vec<f64>,
    rate: Vec<f64>,
    /// For each request of every round.
    alone: Vec<Duration>,
    loaded: Vec<Duration>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let argument = env::args().nth(1).expect("start this with benches/compare/run");
    if argument == "do-nothing" {
        return do_nothing::serve(env::var("ARBITER_LISTEN").unwrap().parse().unwrap()).await;
    }
    let (binaries, questions) = (Path::new(&argument), games::questions());
    let rounds = env::var("ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    let mut rows = ROWS.map(|(contender, kind)| Row {
        server: Process::start(contender, binaries, "0"),
        kind,
        exchanges: work::exchanges(kind, &questions),
        samples: Samples::default(),
    });
    for row in &mut rows {
        row.measure(WARM_UP).await;
        row.samples = Samples::default();
    }
    for _ in 0..rounds {
        for row in &mut rows {
            row.measure(TURN).await;
        }
    }
    let refusals = questions.iter().filter(|question| question.answer.is_none()).count();
    println!(
        "{} moves from {}, {refusals} of them illegal; medians of {rounds} rounds.\n",
        questions.len(),
        games::source()
    );
    print_figures(&rows);
    print_ratios(&rows);

    let server = Process::start(Arbiter, binaries, "0,1");
    let exchanges = work::exchanges(Kind::Unary, &questions);
    load::generate(server.address, Kind::Unary, &exchanges, (32, 4), Duration::from_secs(4)).await;
    let serving =
        server.cpu_by_thread().into_values().filter(|(name, _)| name.starts_with("serve-"));
    let (threads, peak): (Vec<_>, _) =
        (serving.map(|(_, seconds)| seconds).collect(), server.peak_megabytes());
    println!(
        "\nOn two cores with 32 connections, the threads took {threads:.2?} CPU seconds; peak {peak:.0} MB."
    );
}

impl Row<'_> {
    async fn measure(&mut self, turn: Duration) {
        let Self { server, kind, exchanges, samples } = self;
        let (shape, moves_each) = match kind {
            Kind::Batch => ((4, 2), BATCH),
            Kind::Stream => ((4, 256), 1),
            _ => ((4, 32), 1),
        };
        samples
            .alone
            .extend(load::generate(server.address, *kind, exchanges, (1, 1), turn / 4).await);
        let (cpu, began) = (server.cpu_by_thread(), Instant::now());
        let latencies = load::generate(server.address, *kind, exchanges, shape, turn).await;
        let moves = (latencies.len() * moves_each) as f64;
        samples.rate.push(moves / began.elapsed().as_secs_f64());
        samples.cpu.push(server.cpu_since(&cpu) / moves * 1e6);
        samples.loaded.extend(latencies);
    }
}

/// The lower quartile, the median and the upper quartile.
fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

fn percentiles(latencies: &[Duration]) -> String {
    let mut latencies = latencies.to_vec();
    latencies.sort();
    let [median, tail] = [50, 99].map(|rank| latencies[latencies.len() * rank / 100].as_micros());
    format!("{median} / {tail}")
}

fn print_figures(rows: &[Row]) {
    println!(
        "| server | work | CPU µs a move | moves a second | p50 / p99 µs, alone | p50 / p99 µs, under load | peak MB |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|");
    for ((contender, kind), Row { server, samples, .. }) in ROWS.iter().zip(rows) {
        let [cpu, rate] =
            [&samples.cpu, &samples.rate].map(|all| quartiles(all.iter().copied())[1]);
        let (alone, loaded) = (percentiles(&samples.alone), percentiles(&samples.loaded));
        let (name, work, peak) = (contender.name(), kind.name(), server.peak_megabytes());
        println!("| {name} | {work} | {cpu:.2} | {rate:.0} | {alone} | {loaded} | {peak:.0} |");
    }
}

/// Each ratio is taken within a round.
fn print_ratios(rows: &[Row]) {
    let rounds = |row| &rows[ROWS.iter().position(|&other| other == row).unwrap()].samples.cpu;
    let ratio = |a, b| quartiles(rounds(a).iter().zip(rounds(b)).map(|(a, b)| a / b));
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
