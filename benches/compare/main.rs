//! Measures Arbiter and its baselines in interleaved rounds. Start it with `benches/compare/run`.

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

type Subject = (Contender, Kind);

/// What is measured against what, in groups that can be asked for by name.
const COMPARISONS: &[(&str, Subject, Subject)] = &[
    ("nothing", (Arbiter, Kind::Path), (DoNothing, Kind::Nothing)),
    ("nothing", (Arbiter, Kind::LonePiece), (DoNothing, Kind::Nothing)),
    ("nothing", (Arbiter, Kind::Color), (DoNothing, Kind::Nothing)),
    ("nothing", (Arbiter, Kind::Unary), (DoNothing, Kind::Nothing)),
    ("earlier", (Arbiter, Kind::Unary), (Earlier, Kind::Unary)),
    ("earlier", (Arbiter, Kind::Json), (Earlier, Kind::Json)),
    ("earlier", (Arbiter, Kind::LegalMoves), (Earlier, Kind::LegalMoves)),
    ("earlier", (Arbiter, Kind::Plies), (Earlier, Kind::Plies)),
    ("web", (Tls, Kind::Unary), (Arbiter, Kind::Unary)),
    ("web", (Arbiter, Kind::Json), (Arbiter, Kind::Unary)),
    ("python", (Arbiter, Kind::Unary), (Python, Kind::Unary)),
    ("python", (Arbiter, Kind::Json), (Python, Kind::Unary)),
    ("stock", (Arbiter, Kind::Unary), (Stock, Kind::Unary)),
    ("earlier", (Arbiter, Kind::Batch), (Earlier, Kind::Batch)),
    ("python", (Arbiter, Kind::Batch), (Python, Kind::Batch)),
    ("earlier", (Arbiter, Kind::Stream), (Earlier, Kind::Stream)),
    ("python", (Arbiter, Kind::Stream), (Python, Kind::Batch)),
];

const WARM_UP: Duration = Duration::from_secs(1);
const TURN: Duration = Duration::from_millis(120);

struct Row<'a> {
    server: Process,
    contender: Contender,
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
    let groups: Vec<String> = env::args().skip(2).collect();
    let is_chosen = |group: &str| match groups.is_empty() {
        true => group != "earlier" || env::var_os("EARLIER").is_some(),
        false => groups.iter().any(|chosen| chosen == group),
    };
    let comparisons: Vec<_> = COMPARISONS
        .iter()
        .filter(|(group, ..)| is_chosen(group))
        .map(|&(_, a, b)| [a, b])
        .collect();
    // A shared machine's speed drifts, so turns are short and compared rows stand close together.
    let mut rows: Vec<Row> = Vec::new();
    for &(contender, kind) in comparisons.as_flattened() {
        if rows.iter().all(|row| (row.contender, row.kind) != (contender, kind)) {
            let server = Process::start(contender, binaries, "0");
            let exchanges = work::exchanges(kind, &questions);
            rows.push(Row { server, contender, kind, exchanges, samples: Samples::default() });
        }
    }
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
        "{} moves from {}, {refusals} of them illegal; means of {rounds} rounds.\n",
        questions.len(),
        games::source()
    );
    print_figures(&rows);
    print_ratios(&rows, &comparisons);
}

impl Row<'_> {
    async fn measure(&mut self, turn: Duration) {
        let Self { server, kind, exchanges, samples, .. } = self;
        let (shape, moves_each) = match kind {
            Kind::Batch => ((4, 2), BATCH),
            Kind::Stream => ((4, 256), 1),
            _ => ((4, 32), 1),
        };
        samples.alone.extend(load::generate(server, *kind, exchanges, (1, 1), turn / 4).await);
        let (cpu, began) = (server.cpu_by_thread(), Instant::now());
        let latencies = load::generate(server, *kind, exchanges, shape, turn).await;
        let moves = (latencies.len() * moves_each) as f64;
        samples.rate.push(moves / began.elapsed().as_secs_f64());
        samples.cpu.push(server.cpu_since(&cpu) / moves * 1e6);
        samples.loaded.extend(latencies);
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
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
    for Row { server, contender, kind, samples, .. } in rows {
        let (cpu, rate) = (mean(&samples.cpu), mean(&samples.rate));
        let (alone, loaded) = (percentiles(&samples.alone), percentiles(&samples.loaded));
        let (name, work, peak) = (contender.name(), kind.name(), server.peak_megabytes());
        println!("| {name} | {work} | {cpu:.2} | {rate:.0} | {alone} | {loaded} | {peak:.0} |");
    }
}

/// Each ratio is that of the two rows' CPU. Its spread is that of the same ratio within a round.
fn print_ratios(rows: &[Row], comparisons: &[[Subject; 2]]) {
    let shown = |ratio: f64| match ratio {
        ..0.2 => format!("1/{:.0}", 1.0 / ratio),
        _ => format!("{ratio:.2}"),
    };
    println!("\n| CPU for | against | ratio | quartiles |\n|---|---|--:|--:|");
    for pair in comparisons {
        let [ours, theirs] = pair.map(|subject| {
            &rows.iter().find(|row| (row.contender, row.kind) == subject).unwrap().samples.cpu
        });
        let [low, _, high] = quartiles(ours.iter().zip(theirs).map(|(a, b)| a / b)).map(shown);
        let [a, b] = pair.map(|(contender, kind)| format!("{}, {}", contender.name(), kind.name()));
        println!("| {a} | {b} | {} | {low} to {high} |", shown(mean(ours) / mean(theirs)));
    }
}
