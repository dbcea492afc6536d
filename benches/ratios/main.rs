//! Arbiter beside plainer ways to get the same answers, in one run: `cargo bench --bench ratios`.
//! It prints Markdown tables. `-- NAME` runs one of the parts in `main`.

mod fairness;
mod game;
#[path = "../games.rs"]
mod games;
#[path = "../../tests/harness/mod.rs"]
mod harness;
mod hostile;
mod knight;
mod mates;
mod options;
#[path = "../../tests/oracle/mod.rs"]
mod oracle;
mod pgn;
mod rules;
mod server;
mod wins;

use std::{
    env,
    hint::black_box,
    time::{Duration, Instant},
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    if let [_, flag, path] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--pgn-reader"
    {
        return pgn::read_with_the_peer(path);
    }
    let chosen: Vec<String> = env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 11] = [
        ("game", game::run),
        ("rules", rules::run),
        ("mates", mates::run),
        ("proofs", wins::proofs),
        ("variants", wins::variants),
        ("pgn", pgn::run),
        ("options", options::run),
        ("knight", knight::run),
        ("server", server::run),
        ("fairness", fairness::run),
        ("hostile", hostile::run),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|part| part == name) {
            run();
        }
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median seconds that each of `contenders` takes, over interleaved rounds.
fn race<const N: usize>(mut contenders: [&mut dyn FnMut() -> usize; N]) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..15 {
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            let (began, mut runs) = (Instant::now(), 0.0);
            while runs == 0.0 || began.elapsed() < Duration::from_millis(20) {
                black_box(contender());
                runs += 1.0;
            }
            times.push(began.elapsed().as_secs_f64() / runs);
        }
    }
    times.map(median)
}

fn shown(seconds: f64) -> String {
    let (value, unit) = if seconds < 1e-3 { (seconds * 1e6, "µs") } else { (seconds * 1e3, "ms") };
    format!("{value:.*} {unit}", if value < 10.0 { 2 } else { usize::from(value < 100.0) })
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
