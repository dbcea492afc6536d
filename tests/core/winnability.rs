//! Who can still mate, against known mates and a plain search for counter-examples.
//!
//! `CLAIMS=500000 cargo test --release --test core counter_example -- --nocapture` is the long run.

use std::{
    collections::{HashSet, VecDeque},
    env, fs,
    hash::Hash,
};

use chess_arbiter::internals::core::{
    piece::Side,
    rules::{Game, Variant},
    stop::Stop,
    winnability::{self, Prospect},
};
use fastrand::Rng;
use serde_json::Value;
use shakmaty::{
    Bitboard, CastlingMode, Chess, Color, EnPassantMode, Position, Role, Setup, fen::Fen,
};

/// Each holds at least one side for good.
pub const BLOCKED: [&str; 10] = [
    "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -",
    "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 b - -",
    "3k4/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/3R4/4K3 w - -",
    "5b1k/4p1p1/4P1P1/8/8/4p1p1/4P1P1/5B1K w - -",
    "k1b5/1p1p4/1P1P4/8/8/8/5K2/8 w - -",
    "8/1p6/1p6/kPp5/2P5/1pP5/1P1K4/8 b - -",
    "7k/8/8/6p1/5pP1/4pP2/4P1B1/5BK1 w - -",
    "r3k3/1p1p4/pP1Pp1p1/P3P1P1/8/8/8/4K2R w Kq -",
    "8/8/8/8/2k5/1p4p1/1P4P1/K5RB w - -",
    "8/8/7p/5p1P/5p1K/5Pp1/6P1/1k6 w - -",
];

fn prospect(fen: &str, side: Side, nodes: u64) -> Prospect {
    let game = Game::new(Variant::Chess960, fen).unwrap();
    Prospect::in_time(&game, side, nodes, &Stop::never())
}

fn chess(setup: Setup) -> Option<Chess> {
    let position = |setup: Setup| setup.position(CastlingMode::Chess960).ok();
    position(setup.clone())
        .or_else(|| position(Setup { castling_rights: Bitboard::EMPTY, ..setup }))
}

/// Checks a label, with the colours as they are and swapped, and says whether it was decided.
fn is_decided(fen: &str, is_white: bool, can_mate: bool, nodes: u64) -> bool {
    let swapped = Fen::try_from_setup(fen.parse::<Fen>().unwrap().into_setup().into_mirrored())
        .unwrap()
        .to_string();
    let decided = [(fen, is_white), (&swapped, !is_white)].map(|(fen, is_white)| {
        let (side, mut game) = (
            if is_white { Side::White } else { Side::Black },
            Game::new(Variant::Chess960, fen).unwrap(),
        );
        assert!(!can_mate || !winnability::surely_cannot_win(game.position(), side), "{fen}");
        match prospect(fen, side, nodes) {
            Prospect::Undecided => return false,
            Prospect::CannotWin(_) => assert!(!can_mate, "{side:?} can mate in {fen}"),
            Prospect::CanWin(proof, _) => {
                proof
                    .iter()
                    .for_each(|ply| game.replay(&ply.played.as_ref().unwrap().san).unwrap());
                let end = game.position();
                assert!(
                    can_mate && end.legal_moves().is_empty() && end.turn() != side,
                    "{side:?} in {fen}"
                );
            }
        }
        true
    });
    decided[0]
}

#[test]
fn positions_that_look_dead_are_not_called_so_at_any_budget() {
    let cases = include_str!("../cases/helpmates.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let castling =
        serde_json::json!({ "fen": "8/8/8/8/8/6p1/3k2P1/5KRB w G -", "can_mate": "white" });
    for case in cases.chain([castling]) {
        let decide = |nodes| {
            is_decided(case["fen"].as_str().unwrap(), case["can_mate"] == "white", true, nodes)
        };
        let decided = [1, 13, 100, 2100, 20_000, 3_000_000].map(decide);
        assert!(decided.is_sorted() && decided[5], "{case} {decided:?}");
    }
}

/// The labelled positions of one file, if the reference data is there.
fn labelled(file: &str) -> Option<Vec<Value>> {
    let text = fs::read_to_string(format!(
        "{}/winnability/{file}.jsonl",
        env::var("REFERENCE_DATA").ok()?
    ))
    .unwrap();
    Some(text.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn no_label_is_contradicted_and_nearly_all_are_decided() {
    let step = env::var("EVERY").map_or(10, |step| step.parse().unwrap());
    // Real games are quick enough to take whole.
    for (file, step, least) in [("lichess", 1, 0.999), ("vectors", step, 0.98)] {
        let (mut decided, mut quick) = (Vec::new(), Vec::new());
        for line in labelled(file).unwrap().iter().step_by(step) {
            let fen = line["fen"].as_str().unwrap();
            for (side, label) in [(Side::White, "white_can_mate"), (Side::Black, "black_can_mate")]
            {
                for nodes in [2000, 60_000] {
                    is_decided(fen, side == Side::White, line[label] == true, nodes);
                }
                decided.push(is_decided(fen, side == Side::White, line[label] == true, 3_000_000));
                let position = Game::new(Variant::Chess960, fen).unwrap();
                quick.extend(
                    (line[label] == false)
                        .then(|| winnability::surely_cannot_win(position.position(), side)),
                );
            }
        }
        let [decided, quick] = [decided, quick]
            .map(|all| all.iter().filter(|&&it| it).count() as f64 / all.len() as f64);
        println!("{file}: {decided:.4} decided; the small budget proves {quick:.4} of \"cannot\"");
        assert!(decided >= least && (file == "vectors" || quick >= 0.99));
    }
}

/// One to three pieces are added, removed or moved, or the turn is changed.
pub fn edited(mut setup: Setup, rng: &mut Rng) -> Option<Setup> {
    for _ in 0..rng.usize(1..=3) {
        let (taken, free) =
            (rng.choice(setup.board.occupied())?, rng.choice(!setup.board.occupied())?);
        let any = rng.choice([
            Role::Pawn,
            Role::Pawn,
            Role::Bishop,
            Role::Bishop,
            Role::Knight,
            Role::Rook,
            Role::Queen,
        ])?;
        let near = rng
            .choice(shakmaty::attacks::king_attacks(taken) & !setup.board.occupied())
            .unwrap_or(free);
        match rng.u8(..6) {
            0 => setup.board.set_piece_at(free, any.of(Color::from_white(rng.bool()))),
            1 => setup.board.set_piece_at(near, any.of(Color::from_white(rng.bool()))),
            2 => setup.board.discard_piece_at(taken),
            3 => setup.swap_turn(),
            kind => {
                let piece = setup.board.remove_piece_at(taken)?;
                setup.board.set_piece_at(if kind == 4 { near } else { free }, piece);
            }
        }
    }
    setup.castling_rights = setup.board.rooks() & Bitboard::BACKRANKS & Bitboard(rng.u64(..));
    Some(setup)
}

/// Breadth first, and then by random games that favour moves which cannot be undone.
pub fn plain_search<P: Position + Clone + Eq + Hash>(
    start: &P,
    winner: Color,
    rng: &mut Rng,
) -> Option<P> {
    let is_won = |position: &P| position.outcome().winner() == Some(winner);
    let after = |position: &P, m| {
        let mut next = position.clone();
        next.play_unchecked(m);
        next
    };
    let (mut seen, mut queue) = (HashSet::from([start.clone()]), VecDeque::from([start.clone()]));
    while seen.len() < 400 {
        let position = queue.pop_front()?;
        if is_won(&position) {
            return Some(position);
        }
        queue.extend(
            position
                .legal_moves()
                .into_iter()
                .map(|m| after(&position, m))
                .filter(|next| seen.insert(next.clone())),
        );
    }
    let mut position = start.clone();
    for ply in 1..1200 {
        let moves = position.legal_moves();
        let lasting = rng
            .choice(moves.iter().filter(|m| m.is_zeroing()).collect::<Vec<_>>())
            .filter(|_| rng.bool());
        position = match lasting.or(rng.choice(&moves)).filter(|_| ply % 300 > 0) {
            Some(&m) => after(&position, m),
            None => start.clone(),
        };
        queue.extend(is_won(&position).then(|| position.clone()));
    }
    queue.into_iter().find(is_won)
}

#[test]
fn a_search_for_counter_examples_finds_none() {
    let wanted: usize = env::var("CLAIMS").map_or(1500, |count| count.parse().unwrap());
    let mut seeds: Vec<String> = BLOCKED.map(String::from).into();
    let hard = labelled("vectors").unwrap_or_default().into_iter();
    seeds.extend(
        hard.filter(|it| it["white_can_mate"] == false || it["black_can_mate"] == false)
            .map(|it| it["fen"].as_str().unwrap().into()),
    );
    let (mut rng, mut claims, mut refuted_others) = (Rng::with_seed(14), 0, 0);
    while claims < wanted {
        let seed = rng.choice(&seeds).unwrap().parse::<Fen>().unwrap().into_setup();
        let Some(position) =
            edited(seed, &mut rng).and_then(chess).filter(|it| it.board().pawns().any())
        else {
            continue;
        };
        let fen = Fen::from_position(&position, EnPassantMode::Legal).to_string();
        for (side, color) in [(Side::White, Color::White), (Side::Black, Color::Black)] {
            if position.has_insufficient_material(color) {
                continue;
            } else if let Prospect::CannotWin(_) = prospect(&fen, side, 600) {
                claims += 1;
                assert_eq!(plain_search(&position, color, &mut rng), None, "{side:?} in {fen}");
            } else if refuted_others < 20 {
                refuted_others += usize::from(plain_search(&position, color, &mut rng).is_some());
            }
        }
    }
    println!("{claims} claims stood");
    assert_eq!(refuted_others, 20, "the plain search finds no mates at all");
}

#[test]
fn a_side_whose_pawns_need_help_to_get_through_can_win() {
    let fen = "5k2/p1p1p3/8/8/8/6p1/P1P1P1Pp/7K w - -";
    assert!(is_decided(fen, true, true, winnability::DEFAULT_NODES));
}

/// Whether some line mates within `plies`, or `None` if one sets the counter back before that.
fn mates_within(start: &Chess, winner: Color, plies: u32) -> Option<bool> {
    let mut layer = HashSet::from([start.clone()]);
    let mut is_open = false;
    for _ in 0..plies {
        let mut next_layer = HashSet::new();
        for position in &layer {
            for m in position.legal_moves() {
                let next = position.clone().play(m).unwrap();
                if next.outcome().winner() == Some(winner) {
                    return Some(true);
                } else if m.is_zeroing() {
                    is_open |= !next.has_insufficient_material(winner);
                } else {
                    next_layer.insert(next);
                }
            }
        }
        layer = next_layer;
    }
    (!is_open).then_some(false)
}

#[test]
fn near_the_75th_move_the_answer_is_that_of_a_plain_search() {
    let mut rng = Rng::with_seed(30);
    let mut answers = [0; 2];
    while answers.iter().any(|&count| count < 25) {
        let plies = rng.u32(1..=5);
        let mut setup = Setup { halfmoves: 150 - plies, ..Setup::empty() };
        setup.turn = Color::from_white(rng.bool());
        let attacker = rng.choice([Role::Rook, Role::Queen, Role::Knight]).unwrap();
        let men = [
            Color::White.king(),
            Color::Black.king(),
            attacker.of(Color::White),
            Color::Black.bishop(),
        ];
        for piece in &men[..rng.usize(3..=4)] {
            setup.board.set_piece_at(rng.choice(!setup.board.occupied()).unwrap(), *piece);
        }
        let Some(position) = chess(setup).filter(|it| !it.is_game_over()) else { continue };
        let Some(expected) = mates_within(&position, Color::White, plies) else { continue };
        let fen = Fen::from_position(&position, EnPassantMode::Legal).to_string();
        assert!(is_decided(&fen, true, expected, winnability::DEFAULT_NODES), "{fen}");
        answers[usize::from(expected)] += 1;
    }
}

#[test]
fn a_win_that_must_pass_through_a_fifth_repetition_is_none() {
    for (rounds, can_win) in [(3, true), (4, false)] {
        // With the rook on g1, Black's only move from h8 is to h7, where the game began.
        let mut game = Game::new(Variant::Standard, "8/7k/8/8/8/8/8/K5R1 w - -").unwrap();
        let moves = "Kb1 Kh6 Ka1 Kh7 ".repeat(rounds - 1) + "Kb2 Kh8 Ka1";
        moves.split_whitespace().for_each(|m| game.replay(m).unwrap());
        match Prospect::in_time(&game, Side::White, 100_000, &Stop::never()) {
            Prospect::CanWin(..) => assert!(can_win),
            Prospect::CannotWin(_) => assert!(!can_win),
            Prospect::Undecided => panic!("{rounds}"),
        }
    }
}

#[test]
fn a_proof_does_not_dawdle() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";
    for side in [Side::White, Side::Black] {
        let Prospect::CanWin(proof, _) = prospect(fen, side, 3_000_000) else { panic!("{side:?}") };
        assert!(proof.len() <= 12, "{side:?} takes {}", proof.len());
    }
}
