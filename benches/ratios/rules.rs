//! The core beside bare shakmaty, and the cost of a history.

use std::hint::black_box;

use chess_arbiter::internals::core::{
    play::{Proposal, State},
    rules::{Game, Variant},
};
use shakmaty::{
    CastlingMode, Chess, Color, EnPassantMode, Position, fen::Fen, san::SanPlus, uci::UciMove,
};

use crate::{
    games::{self, Question},
    heading, race, shown,
};

fn through_the_core(question: &Question) -> Option<(String, String)> {
    let mut game = Game::new(Variant::Standard, &question.fen).unwrap();
    let played = black_box(game.play(Proposal::Notation(&question.notation), None)).ok()?;
    black_box(State::of(&game));
    Some((played.san.to_string(), game.position().fen()))
}

/// As much of the same answer as shakmaty gives. It has no reason for a refusal.
fn bare(question: &Question) -> Option<(String, String)> {
    let fen: Fen = question.fen.parse().unwrap();
    let mut position: Chess = fen.into_position(CastlingMode::Standard).unwrap();
    let m = match question.notation.parse::<UciMove>() {
        Ok(uci) => uci.to_move(&position).ok()?,
        Err(_) => question.notation.parse::<SanPlus>().ok()?.san.to_move(&position).ok()?,
    };
    let [mut uci, mut san, mut fen] = [8, 8, 96].map(String::with_capacity);
    m.to_uci(CastlingMode::Standard).append_to_string(&mut uci);
    SanPlus::from_move_and_play_unchecked(&mut position, m).append_to_string(&mut san);
    Fen::from_position(&position, EnPassantMode::Legal).append_to_string(&mut fen);
    let lacking = Color::ALL.map(|color| position.has_insufficient_material(color));
    black_box((uci, position.checkers(), position.outcome(), lacking));
    Some((san, fen))
}

pub fn run() {
    let questions = games::questions();
    for question in &questions {
        assert!(through_the_core(question) == question.answer && bare(question) == question.answer);
    }
    let count = |judge: fn(&Question) -> Option<_>| questions.iter().filter_map(judge).count();
    let times = race([&mut || count(through_the_core), &mut || count(bare)]);
    let [core, bare] = times.map(|seconds| seconds / questions.len() as f64);
    heading(&["moves", "core", "bare shakmaty", "core ÷ bare"]);
    let moves = format!("{} from {}", questions.len(), games::source());
    println!("| {moves} | {} | {} | {:.2} |", shown(core), shown(bare), core / bare);

    heading(&["history", "200 moves", "2,000", "20,000"]);
    for variant in [Variant::Standard, Variant::Crazyhouse, Variant::Atomic] {
        let replay = |plies: usize| {
            let mut game = Game::new(variant, "").unwrap();
            let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(plies);
            moves.for_each(|m| game.replay(m).unwrap());
            State::of(&game).draw_claims.len()
        };
        let times = race([&mut || replay(200), &mut || replay(2000), &mut || replay(20_000)]);
        let each: Vec<_> =
            times.iter().zip([200.0, 2e3, 2e4]).map(|(time, plies)| shown(time / plies)).collect();
        println!("| {variant}, for each move | {} |", each.join(" | "));
    }
}
