//! How well faulty records are mended: `cargo bench --bench mending`, with `REFERENCE_DATA`.
//!
//! `-- seeded` and `-- real` print one table each, and `-- fit` fits the weights of the prior again. The costs
//! were tuned with `SEED=1`, so the manual's figures use the default seed. `RECORDS` is the number for each row.

mod faults;
mod fit;

use std::{env, fs, path::PathBuf, time::Instant};

use chess_arbiter::internals::core::{
    letters::Letters,
    mend::{Case, MendOptions},
    notation::Ply,
    pgn::{self, Written},
    record::{self, FindingKind, Options},
    rules::Game,
    sheet,
    stop::Stop,
};
use fastrand::Rng;
use serde_json::Value;

/// The piece letters of the row that is not in English. Mending is not told which a sheet is in.
const LANGUAGES: [&str; 5] = ["de", "es", "fr", "nl", "ru"];

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let wants = |part: &str| env::args().any(|argument| argument == part);
    if wants("fit") {
        return fit::run();
    }
    if !wants("real") {
        seeded();
    }
    if !wants("seeded") {
        real();
    }
}

fn data(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("REFERENCE_DATA").expect("REFERENCE_DATA should name a directory"))
        .join(name)
}

fn lines(name: &str) -> Vec<Value> {
    fs::read_to_string(data(name))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The games that the figures come from, in SAN. No weight is fitted on them.
fn held_out() -> Vec<Vec<String>> {
    let games = lines("games.jsonl")
        .into_iter()
        .filter(|game| game["variant"] == "STANDARD" && game["fen"] == "");
    games
        .map(|game| game["san"].as_str().unwrap().split_whitespace().map(String::from).collect())
        .collect()
}

fn sans(game: &Game) -> Vec<String> {
    Ply::all(game).into_iter().map(|ply| ply.played.unwrap().san.to_string()).collect()
}

struct Trial {
    moves: Vec<String>,
    is_complete: bool,
    doubts: Vec<usize>,
    seconds: f64,
}

fn mend(texts: &[String]) -> Trial {
    let began = Instant::now();
    let games: Vec<Written> = texts.iter().map(|text| sheet::games(text).next().unwrap()).collect();
    let case = Case::new(&games, &MendOptions::default(), &Stop::never()).unwrap();
    let nothing_settled = case.start.clone().into();
    let mended = case.mend(&nothing_settled, &|note| note.id().into(), &Stop::never()).unwrap();
    let (doubts, seconds) =
        (mended.doubts.iter().map(|it| it.ply).collect(), began.elapsed().as_secs_f64());
    Trial { moves: sans(&mended.game), is_complete: mended.is_complete, doubts, seconds }
}

fn share(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole as f64)
}

fn median_ms<'a>(trials: impl Iterator<Item = &'a Trial>) -> String {
    let mut seconds: Vec<_> = trials.map(|trial| trial.seconds).collect();
    seconds.sort_by(f64::total_cmp);
    format!("{:.0} ms", 1e3 * seconds[seconds.len() / 2])
}

fn seeded() {
    let setting = |name, default| env::var(name).map_or(default, |it| it.parse().unwrap());
    let mut games = held_out();
    games.retain(|game| (40..=120).contains(&game.len()));
    let row = |name: &str, trials: &[(Trial, bool)]| {
        let count = |holds: fn(&&(Trial, bool)) -> bool| trials.iter().filter(holds).count();
        let (exact, sure) = (count(|it| it.1), count(|it| it.0.doubts.is_empty()));
        let (all, wrong) = (trials.len(), count(|it| it.0.doubts.is_empty() && !it.1));
        let time = median_ms(trials.iter().map(|it| &it.0));
        println!(
            "| {name} | {all} | {} | {} | {wrong} of {sure} | {time} |",
            share(exact, all),
            share(sure, all)
        );
    };
    println!(
        "| faults | records | exactly the true game | no doubt | of those, wrong | median CPU |\n|---|--:|--:|--:|--:|--:|"
    );
    let (mut rng, mut all) = (Rng::with_seed(setting("SEED", 2024)), Vec::new());
    for (name, sheets, damage) in faults::ROWS {
        let mut trials = Vec::new();
        for _ in 0..setting("RECORDS", 200) {
            let game = rng.choice(&games).unwrap();
            let texts: Vec<_> =
                (0..sheets).map(|_| faults::record(game, damage, &mut rng)).collect();
            if !texts.iter().all(|text| is_legal(text)) {
                trials.push(judged(&texts, game));
            }
        }
        row(name, &trials);
        all.extend(trials);
    }
    row("all those rows", &all);

    let (mut english, mut translated) = (Vec::new(), Vec::new());
    for code in LANGUAGES.iter().cycle().take(setting("RECORDS", 200) as usize) {
        let game = rng.choice(&games).unwrap();
        let text = faults::record(game, faults::mixed, &mut rng);
        if !is_legal(&text) {
            translated.push(judged(&[Letters::of(code).unwrap().spell(&text)], game));
            english.push(judged(&[text], game));
        }
    }
    row("a mix, each sheet in one of five languages", &translated);
    row("the same sheets in English", &english);
}

fn is_legal(text: &str) -> bool {
    let options = Options { allowed: FindingKind::ALL.into(), ..Options::default() };
    record::check(&pgn::games(text).next().unwrap(), &options, &Stop::never()).unwrap().is_valid()
}

/// The trial, and whether it gives exactly `game`.
fn judged(texts: &[String], game: &[String]) -> (Trial, bool) {
    let trial = mend(texts);
    let is_exact = trial.moves == game;
    (trial, is_exact)
}

fn real() {
    let (mut singles, mut pairs, mut agreements) = (Vec::new(), Vec::new(), Vec::new());
    for game in lines("scoresheets/sheets.jsonl") {
        let texts: Vec<String> = game["sheets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_str().unwrap().into())
            .collect();
        let alone: Vec<_> = texts.chunks(1).map(mend).collect();
        if texts.len() == 2 {
            let both = mend(&texts);
            for one in &alone {
                let same = one
                    .moves
                    .iter()
                    .zip(&both.moves)
                    .map(|(a, b)| a.trim_end_matches('+') == b.trim_end_matches('+'));
                let same: Vec<_> = same.collect();
                let first = same.iter().position(|same| !same);
                let is_flagged = first.is_some_and(|ply| one.doubts.contains(&ply));
                agreements.push((same, one.doubts.is_empty(), is_flagged));
            }
            pairs.push(both);
        }
        singles.extend(alone);
    }
    println!(
        "\n| real sheets | count | read to their end | no doubt | median CPU |\n|---|--:|--:|--:|--:|"
    );
    for (name, trials) in [("one sheet", &singles), ("both sheets", &pairs)] {
        let [complete, sure] = [|it: &&Trial| it.is_complete, |it: &&Trial| it.doubts.is_empty()]
            .map(|holds| share(trials.iter().filter(holds).count(), trials.len()));
        println!(
            "| {name} | {} | {complete} | {sure} | {} |",
            trials.len(),
            median_ms(trials.iter())
        );
    }
    let plies: Vec<_> = agreements.iter().flat_map(|it| &it.0).collect();
    let differing: Vec<_> = agreements.iter().filter(|it| it.0.contains(&false)).collect();
    println!(
        "\nOf {} sheets with a partner, {} alone give the moves that both give, as far as they go; {} of their plies agree.",
        agreements.len(),
        share(agreements.len() - differing.len(), agreements.len()),
        share(plies.iter().filter(|same| ***same).count(), plies.len()),
    );
    println!(
        "Of the {} that differ, {} have a doubt at the first difference, and {} no doubt at all.",
        differing.len(),
        differing.iter().filter(|it| it.2).count(),
        differing.iter().filter(|it| it.1).count(),
    );
}
