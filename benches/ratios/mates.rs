//! The share of labelled positions that is decided in a given time, beside chasolver. It needs
//! `REFERENCE_DATA`, and builds `benches/peer`.

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::Instant,
};

use chess_arbiter::internals::core::{
    piece::Side,
    rules::{Game, Variant},
    stop::Stop,
    winnability::{self, DEFAULT_NODES, Prospect},
};
use serde_json::Value;

use crate::{heading, median, shown};

pub fn run() {
    let mut peer = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--release", "--locked", "--example", "chasolver"])
        .args(["--manifest-path", "benches/peer/Cargo.toml", "--target-dir", "target/peer"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(peer.stdout.take().unwrap()).lines();
    heading(&["labels", "solver", "1 ms", "10 ms", "100 ms", "1 s", "in all", "median", "worst"]);
    for file in ["lichess", "vectors"] {
        let path = format!("{}/winnability/{file}.jsonl", env::var("REFERENCE_DATA").unwrap());
        let (mut times, mut quick, mut worst) = ([Vec::new(), Vec::new()], Vec::new(), 0.0_f64);
        for line in fs::read_to_string(path).unwrap().lines() {
            let line: Value = serde_json::from_str(line).unwrap();
            let fen = line["fen"].as_str().unwrap();
            let game = Game::new(Variant::Chess960, fen).unwrap();
            for (side, name) in [(Side::White, "white"), (Side::Black, "black")] {
                let (can_mate, began) = (line[format!("{name}_can_mate")] == true, Instant::now());
                let prospect = Prospect::in_time(&game, side, DEFAULT_NODES, &Stop::never());
                let seconds = began.elapsed().as_secs_f64();
                let is_decided = !matches!(prospect, Prospect::Undecided);
                assert!(
                    !is_decided || matches!(prospect, Prospect::CanWin(..)) == can_mate,
                    "{name} in {fen}"
                );
                times[0].push(if is_decided { seconds } else { f64::INFINITY });
                worst = worst.max(seconds);
                quick.extend(
                    (!can_mate).then(|| winnability::surely_cannot_win(game.position(), side)),
                );
                writeln!(peer.stdin.as_ref().unwrap(), "{} {fen}", &name[..1]).unwrap();
                times[1].push(answers.next().unwrap().unwrap().parse().unwrap());
            }
        }
        let theirs = times[1].iter().copied().filter(|time| time.is_finite()).fold(0.0, f64::max);
        for ((solver, worst), times) in
            [("Arbiter", worst), ("chasolver", theirs)].into_iter().zip(times)
        {
            let share = |limit| {
                format!(
                    "{:.2}%",
                    100.0 * times.iter().filter(|&&time| time <= limit).count() as f64
                        / times.len() as f64
                )
            };
            let shares = [0.001, 0.01, 0.1, 1.0, f64::MAX].map(share).join(" | ");
            println!(
                "| {} of `{file}` | {solver} | {shares} | {} | {} |",
                times.len(),
                shown(median(times)),
                shown(worst)
            );
        }
        eprintln!(
            "the small budget proves {} of {} \"cannot\" labels",
            quick.iter().filter(|&&it| it).count(),
            quick.len()
        );
    }
    drop(peer.stdin.take());
    peer.wait().unwrap();
}
