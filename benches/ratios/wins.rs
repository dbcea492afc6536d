//! How long the proofs of a win are, and how many questions are decided in each variant.

use std::{env, fs, time::Instant};

use chess_arbiter::internals::core::{
    piece::Side,
    play::{Proposal, State},
    rules::{Game, Variant},
    stop::Stop,
    winnability::{DEFAULT_NODES, Prospect},
};

use crate::{heading, median, shown};

/// Each side's prospect, and the seconds that it took.
fn ask(game: &Game) -> [(Prospect, f64); 2] {
    [Side::White, Side::Black].map(|side| {
        let began = Instant::now();
        (
            Prospect::in_time(game, side, DEFAULT_NODES, &Stop::never()),
            began.elapsed().as_secs_f64(),
        )
    })
}

/// The median and the ninth decile of the proofs' plies, as two cells.
fn lengths(answers: &[(Prospect, f64)]) -> String {
    let length = |(prospect, _): &(Prospect, f64)| match prospect {
        Prospect::CanWin(proof, _) => Some(proof.len()),
        _ => None,
    };
    let mut plies: Vec<_> = answers.iter().filter_map(length).collect();
    plies.sort();
    format!("{} | {}", plies[plies.len() / 2], plies[plies.len() * 9 / 10])
}

/// It needs `REFERENCE_DATA`.
pub fn proofs() {
    let read = |name| {
        let text =
            fs::read_to_string(format!("{}/{name}", env::var("REFERENCE_DATA").unwrap())).unwrap();
        Vec::from_iter(
            text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()),
        )
    };
    let mut rng = fastrand::Rng::with_seed(25);
    let (mut middles, mut ends) = (Vec::new(), Vec::new());
    for record in
        read("games.jsonl").iter().filter(|it| it["variant"] == "STANDARD" && it["fen"] == "")
    {
        let mut game = Game::new(Variant::Standard, "").unwrap();
        record["san"]
            .as_str()
            .unwrap()
            .split_whitespace()
            .for_each(|san| game.replay(san).unwrap());
        middles.extend(game.after(rng.usize(30..game.ply_count().max(31))));
        ends.extend(State::of(&game).outcome.is_none().then_some(game));
    }
    let timeouts = read("winnability/lichess.jsonl")
        .into_iter()
        .map(|it| Game::new(Variant::Chess960, it["fen"].as_str().unwrap()).unwrap());
    heading(&["positions", "median plies", "ninth decile", "median time"]);
    for (name, games) in [
        ("from real games, after move 15", middles),
        ("at the end of those games", ends),
        ("of `lichess`", timeouts.collect()),
    ] {
        let mut answers: Vec<_> = games.iter().flat_map(ask).collect();
        answers.retain(|(prospect, _)| matches!(prospect, Prospect::CanWin(..)));
        let time = shown(median(answers.iter().map(|it| it.1).collect()));
        println!("| {} {name} | {} | {time} |", games.len(), lengths(&answers));
    }
}

pub fn variants() {
    heading(&[
        "variant",
        "decided",
        "cannot win",
        "median plies",
        "ninth decile",
        "median time",
        "worst",
    ]);
    let mut rng = fastrand::Rng::with_seed(25);
    for variant in &Variant::ALL[2..] {
        let mut answers = Vec::new();
        while answers.len() < 1000 {
            let mut game = Game::new(*variant, "").unwrap();
            while State::of(&game).outcome.is_none() && game.ply_count() < 400 {
                let m = rng.choice(game.position().legal_moves()).unwrap();
                game.play(Proposal::Notation(&m.uci), None).unwrap();
            }
            answers.extend(ask(&game.after(rng.usize(..game.ply_count())).unwrap()));
        }
        let share = |holds: fn(&Prospect) -> bool| {
            format!("{:.1}%", answers.iter().filter(|it| holds(&it.0)).count() as f64 / 10.0)
        };
        let (decided, cannot) = (
            share(|it| !matches!(it, Prospect::Undecided)),
            share(|it| matches!(it, Prospect::CannotWin(_))),
        );
        let times: Vec<_> = answers.iter().map(|it| it.1).collect();
        let worst = shown(times.iter().copied().fold(0.0, f64::max));
        println!(
            "| {variant} | {decided} | {cannot} | {} | {} | {worst} |",
            lengths(&answers),
            shown(median(times))
        );
    }
}
