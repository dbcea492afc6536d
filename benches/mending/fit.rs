//! Fits the weights of the prior to the real games in `pgn/`, less any that the figures come from.

use std::{collections::HashSet, fs};

use chess_arbiter::internals::core::{
    mend::{Recent, Surroundings, WEIGHT_COUNT},
    pgn,
    record::{self, Options},
    rules::Variant,
    stop::Stop,
};
use fastrand::Rng;
use shakmaty::{Position, san::SanPlus, variant::VariantPosition};

use crate::{data, held_out, sans};

const EPOCHS: usize = 12;
const RATE: f32 = 0.06;
/// Pulls each weight toward 0, which keeps those of rare features small.
const DECAY: f32 = 3.0;

/// The features of each legal move, with the one that was played first.
type Example = Vec<Vec<usize>>;

fn examples(game: &[String]) -> Vec<Example> {
    let mut position = VariantPosition::default();
    let mut recent = Recent::default();
    let example = |san: &String| {
        let played = san.parse::<SanPlus>().unwrap().san.to_move(&position).unwrap();
        let (surroundings, mut legal) =
            (Surroundings::new(&position, recent), position.legal_moves());
        legal.sort_by_key(|&m| m != played);
        let example = legal
            .iter()
            .map(|&m| surroundings.features(m, surroundings.gives_check(m)).to_vec())
            .collect();
        position.play_unchecked(played);
        recent = recent.then(played);
        example
    };
    game.iter().map(example).collect()
}

fn probabilities(example: &Example, weights: &[f32]) -> Vec<f32> {
    let odds: Vec<f32> = example
        .iter()
        .map(|features| features.iter().map(|&it| weights[it]).sum::<f32>().exp())
        .collect();
    let sum: f32 = odds.iter().sum();
    odds.iter().map(|odds| odds / sum).collect()
}

/// A game is left out if its first 30 plies are those of a held-out one.
fn training_games(held_out: &[Vec<String>]) -> Vec<Vec<String>> {
    let opening = |game: &[String]| game[..game.len().min(30)].to_vec();
    let mut seen: HashSet<_> = held_out.iter().map(|game| opening(game)).collect();
    let mut paths: Vec<_> =
        fs::read_dir(data("pgn")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "pgn"));
    paths.sort();
    let mut games = Vec::new();
    for path in paths {
        let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        let usual = pgn::games(&text).filter(|game| game.tag("FEN").is_none());
        let played = usual.filter_map(|game| {
            record::check(&game, &Options::default(), &Stop::never()).unwrap().game
        });
        let standard = played.filter(|game| game.start().rules.variant == Variant::Standard);
        games.extend(standard.map(|game| sans(&game)).filter(|game| seen.insert(opening(game))));
    }
    games
}

pub fn run() {
    let held_out = held_out();
    let games = training_games(&held_out);
    let [mut training, testing] =
        [&games, &held_out].map(|games| Vec::from_iter(games.iter().flat_map(|it| examples(it))));
    let (mut weights, mut rng) = (vec![0.0_f32; WEIGHT_COUNT], Rng::with_seed(1));
    // AdaGrad, on batches of a hundred positions.
    let mut squares = vec![1e-2_f32; WEIGHT_COUNT];
    for _ in 0..EPOCHS {
        rng.shuffle(&mut training);
        for batch in training.chunks(100) {
            let pull = DECAY * batch.len() as f32 / training.len() as f32;
            let mut slopes: Vec<f32> = weights.iter().map(|weight| pull * weight).collect();
            for example in batch {
                for (index, (features, probability)) in
                    example.iter().zip(probabilities(example, &weights)).enumerate()
                {
                    features
                        .iter()
                        .for_each(|&it| slopes[it] += probability - f32::from(index == 0));
                }
            }
            for ((weight, square), slope) in weights.iter_mut().zip(&mut squares).zip(slopes) {
                *square += slope * slope;
                *weight -= RATE * slope / square.sqrt();
            }
        }
    }
    let surprise = |weights: &[f32]| {
        testing.iter().map(|it| -probabilities(it, weights)[0].ln()).sum::<f32>()
            / testing.len() as f32
    };
    println!("Fitted on {} plies of {} games.", training.len(), games.len());
    println!(
        "A held-out move costs {:.2} nats, and {:.2} with no weights.",
        surprise(&weights),
        surprise(&vec![0.0; WEIGHT_COUNT])
    );
    let line = |row: &[f32]| {
        Vec::from_iter(row.iter().map(|weight| ((weight * 100.0).round() as i32).to_string()))
            .join(" ")
            + "\n"
    };
    let text: String = weights.chunks(32).map(line).collect();
    let heading =
        "# Written by `cargo bench --bench mending -- fit`. features.rs says what each is.\n";
    fs::write("src/core/mend/search/weights.txt", heading.to_owned() + &text).unwrap();
}
