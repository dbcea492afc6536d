//! Who can still win in the variants, against labels and a plain search for counter-examples.
//!
//! `CLAIMS=20000 cargo test --release --test core variant_wins -- --nocapture` is the long run.

use std::{
    collections::{BTreeMap, HashSet},
    env,
};

use chess_arbiter::internals::core::{
    facts::Statement,
    piece::Side,
    rules::{Game, Rules, Variant},
    stop::Stop,
    winnability::{self, DEFAULT_NODES, Prospect},
};
use fastrand::Rng;
use serde_json::Value;
use shakmaty::{
    Bitboard, ByColor, CastlingMode, Color, Position, RemainingChecks, Setup, fen::Fen,
    uci::UciMove, variant::VariantPosition,
};

use crate::{
    positions::sample,
    winnability::{BLOCKED, edited, plain_search},
};

const SIDES: [(Side, Color); 2] = [(Side::White, Color::White), (Side::Black, Color::Black)];

fn cases() -> impl Iterator<Item = (Variant, Value)> {
    let lines = include_str!("../cases/variant-flags.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.map(|case| (Rules::from_name(case["variant"].as_str().unwrap()).unwrap().variant, case))
}

fn twin(variant: Variant, setup: Setup) -> Option<VariantPosition> {
    VariantPosition::from_setup(variant.to_string().parse().unwrap(), setup, CastlingMode::Standard)
        .ok()
}

fn setup(fen: &str) -> Setup {
    fen.parse::<Fen>().unwrap().into_setup()
}

/// Whether the side can win, if that is decided. shakmaty alone replays any proof.
fn can_win(
    game: &Game,
    (side, color): (Side, Color),
    nodes: u64,
) -> Option<Result<(), &'static str>> {
    let (position, variant) = (game.position(), game.position().rules.variant);
    match Prospect::of(game, side, nodes, &Stop::never()) {
        Prospect::CanWin(proof, _) => {
            let play = |position: VariantPosition, uci: UciMove| {
                position.clone().play(uci.to_move(&position).unwrap()).unwrap()
            };
            let moves = proof.iter().map(|ply| ply.played.as_ref().unwrap().uci.parse().unwrap());
            let end = moves.fold(twin(variant, setup(&position.fen())).unwrap(), play);
            assert_eq!(end.outcome().winner(), Some(color), "{variant} {}", position.fen());
            assert!(
                !winnability::surely_cannot_win(position, side),
                "{variant} {}",
                position.fen()
            );
            Some(Ok(()))
        }
        Prospect::CannotWin(ground) => Some(Err(ground.id())),
        Prospect::Undecided => None,
    }
}

#[test]
fn every_label_is_decided_rightly() {
    for (variant, case) in cases() {
        let game = Game::new(variant, case["fen"].as_str().unwrap()).unwrap();
        for (side, label) in SIDES.into_iter().zip(["white_can_win", "black_can_win"]) {
            if let Some(expected) = case[label].as_bool() {
                assert_eq!(
                    can_win(&game, side, DEFAULT_NODES).map(|it| it.is_ok()),
                    Some(expected),
                    "{label} in {case}"
                );
            }
        }
    }
}

#[test]
fn nearly_every_position_of_a_random_game_is_decided() {
    for &variant in &Variant::ALL[2..] {
        let games = sample(variant, 60, 25);
        let questions =
            games.iter().flat_map(|game| SIDES.map(|side| can_win(game, side, 300_000)));
        assert!(questions.flatten().count() * 100 >= 95 * 2 * games.len(), "{variant}");
    }
}

/// Locked pawns on one colour for White, with bishops that can never meet anything: White's alone in
/// Atomic, and both sides' in Antichess. Lichess draws these at once.
fn closed_ending(variant: Variant, rng: &mut Rng) -> Option<VariantPosition> {
    let mut setup = Setup { turn: Color::from_white(rng.bool()), ..Setup::empty() };
    let board = &mut setup.board;
    let shade = if rng.bool() { Bitboard::LIGHT_SQUARES } else { Bitboard::DARK_SQUARES };
    for _ in 0..rng.usize(1..=5) {
        let square = rng.choice(shade & Bitboard(0x0000_ffff_ffff_ff00))?;
        board.set_piece_at(square, Color::White.pawn());
        board.set_piece_at(square.offset(8)?, Color::Black.pawn());
    }
    let mut men = vec![(Color::White.bishop(), shade); rng.usize(..=3)];
    match variant {
        Variant::Atomic => men.extend(Color::ALL.map(|color| (color.king(), Bitboard::FULL))),
        _ => men.extend(vec![(Color::Black.bishop(), !shade); rng.usize(..=3)]),
    }
    for (piece, squares) in men {
        board.set_piece_at(rng.choice(squares & !board.occupied())?, piece);
    }
    twin(variant, if rng.bool() { setup } else { setup.into_mirrored() })
}

#[test]
fn the_endings_that_lichess_draws_at_once_are_decided() {
    let mut rng = Rng::with_seed(30);
    for variant in [Variant::Atomic, Variant::Antichess] {
        let mut hopeless = 0;
        for _ in 0..150 {
            let Some(position) = closed_ending(variant, &mut rng) else { continue };
            let fen = Fen::from_position(&position, shakmaty::EnPassantMode::Legal).to_string();
            for side in SIDES {
                let answer = can_win(&Game::new(variant, &fen).unwrap(), side, DEFAULT_NODES);
                if answer.expect(&fen).is_err() {
                    hopeless += 1;
                    assert_eq!(plain_search(&position, side.1, &mut rng), None, "{variant} {fen}");
                }
            }
        }
        assert!(hopeless > 150, "{variant} {hopeless}");
    }
}

/// An edit of a locked position, or of one with few men.
fn candidate(variant: Variant, seeds: &[Setup], rng: &mut Rng) -> Option<VariantPosition> {
    let mut setup = rng.choice(seeds)?.clone();
    let board = &mut setup.board;
    let kept = match rng.u8(..3) {
        0 => Bitboard(rng.u64(..) & rng.u64(..)) | board.kings(),
        _ => Bitboard::FULL,
    };
    let unwanted = match variant {
        Variant::Horde => board.by_piece(Color::White.king()),
        Variant::Antichess if rng.bool() => board.kings(),
        Variant::RacingKings => board.pawns(),
        _ => Bitboard::EMPTY,
    };
    (unwanted | !kept).into_iter().for_each(|square| board.discard_piece_at(square));
    setup.remaining_checks = Some(ByColor::new_with(|_| RemainingChecks::new(rng.u32(1..=3))));
    let setup = edited(setup, rng)?;
    twin(variant, setup.clone())
        .or_else(|| twin(variant, Setup { castling_rights: Bitboard::EMPTY, ..setup }))
}

#[test]
fn a_search_for_counter_examples_finds_none() {
    let wanted: usize = env::var("CLAIMS").map_or(150, |count| count.parse().unwrap());
    let others = [
        "1K6/k7/8/8/8/8/8/r6N b - -",
        "7K/2k5/8/8/8/8/8/1n4R1 w - -",
        "8/k6K/8/8/8/8/8/8 b - -",
        "6r1/k6K/8/8/8/8/8/8 w - -",
    ];
    let labelled = cases().map(|(_, case)| setup(case["fen"].as_str().unwrap()));
    let seeds: Vec<_> = BLOCKED.into_iter().chain(others).map(setup).chain(labelled).collect();
    for &variant in &Variant::ALL[2..] {
        let (mut rng, mut grounds, mut wins) = (Rng::with_seed(25), BTreeMap::new(), 0);
        let (mut seeds, mut asked) = (seeds.clone(), HashSet::new());
        let closed = (0..20).filter_map(|_| closed_ending(variant, &mut rng));
        seeds.extend(closed.map(|it| it.to_setup(shakmaty::EnPassantMode::Legal)));
        // The plain search must also show that it can find a win.
        while grounds.values().sum::<usize>() < wanted || wins == 0 {
            let Some(position) = candidate(variant, &seeds, &mut rng)
                .filter(|it| !it.is_game_over() || it.is_insufficient_material())
            else {
                continue;
            };
            let fen = Fen::from_position(&position, shakmaty::EnPassantMode::Legal).to_string();
            let game = Game::new(variant, &fen).unwrap();
            // Some are searched until their positions run out, and the rest only if they look hopeless.
            let is_searched = rng.u8(..) < 2;
            for side in SIDES {
                let is_wanted =
                    is_searched || winnability::surely_cannot_win(game.position(), side.0);
                if !is_wanted || !asked.insert((fen.clone(), side.1)) {
                    continue;
                }
                match can_win(&game, side, 60_000) {
                    // A bare king is no test.
                    Some(Err(_))
                        if position.board().by_color(side.1)
                            == position.board().by_piece(side.1.king())
                            && !matches!(
                                variant,
                                Variant::KingOfTheHill | Variant::RacingKings
                            ) => {}
                    Some(Err(ground)) => {
                        *grounds.entry(ground).or_insert(0) += 1;
                        // Edits of a hopeless position are the likeliest to fool a rule.
                        seeds.extend((ground != "cannot-material").then(|| setup(&fen)));
                        assert_eq!(
                            plain_search(&position, side.1, &mut rng),
                            None,
                            "{side:?} in {variant} {fen}"
                        );
                    }
                    Some(Ok(())) if wins == 0 => {
                        wins += usize::from(plain_search(&position, side.1, &mut rng).is_some())
                    }
                    _ => {}
                }
            }
        }
        println!("{variant}: these claims stood: {grounds:?}");
    }
}
