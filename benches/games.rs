//! The moves that the benchmarks ask about: every position of whole games, with what bare shakmaty
//! says the answer is. The games are real ones if `REFERENCE_DATA` is set, and otherwise seeded.

use std::{env, fs, path::Path};

use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position, fen::Fen, san::SanPlus};

pub struct Question {
    pub fen: String,
    /// UCI or SAN, about evenly.
    pub notation: String,
    /// The SAN and the next FEN, or `None` for an illegal move.
    pub answer: Option<(String, String)>,
}

pub fn source() -> &'static str {
    if env::var_os("REFERENCE_DATA").is_some() { "real games" } else { "seeded random games" }
}

pub fn games() -> Vec<Vec<Move>> {
    let play = |next: &mut dyn FnMut(&Chess) -> Option<Move>| {
        let mut position = Chess::new();
        let step = || next(&position).inspect(|&m| position.play_unchecked(m));
        std::iter::from_fn(step).take(160).collect()
    };
    let Some(directory) = env::var_os("REFERENCE_DATA") else {
        let mut rng = fastrand::Rng::with_seed(1);
        return (0..100)
            .map(|_| play(&mut |position| rng.choice(position.legal_moves())))
            .collect();
    };
    let text = fs::read_to_string(Path::new(&directory).join("games.jsonl")).unwrap();
    let records = text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let standard = records.filter(|game| game["variant"] == "STANDARD" && game["fen"] == "");
    let replayed = standard.map(|game| {
        let mut moves = game["san"].as_str().unwrap().split_whitespace();
        play(&mut |position| moves.next()?.parse::<SanPlus>().unwrap().san.to_move(position).ok())
    });
    replayed.collect()
}

fn fen(position: &Chess) -> String {
    Fen::from_position(position, EnPassantMode::Legal).to_string()
}

/// Shuffled. About one in ten is illegal: a move that the same side made later, played too soon.
pub fn questions() -> Vec<Question> {
    let (mut rng, mut questions) = (fastrand::Rng::with_seed(2), Vec::new());
    let uci = |m: &Move| m.to_uci(CastlingMode::Standard);
    for game in games() {
        let mut position = Chess::new();
        for (ply, m) in game.iter().enumerate() {
            let mut later = game[ply..].iter().step_by(2).map(uci);
            if rng.u8(..9) == 0
                && let Some(early) = later.find(|m| m.to_move(&position).is_err())
            {
                questions.push(Question {
                    fen: fen(&position),
                    notation: early.to_string(),
                    answer: None,
                });
            }
            let before = fen(&position);
            let san = SanPlus::from_move_and_play_unchecked(&mut position, *m).to_string();
            let notation = if rng.bool() { san.clone() } else { uci(m).to_string() };
            questions.push(Question { fen: before, notation, answer: Some((san, fen(&position))) });
        }
    }
    assert!(questions.len() > 1000, "too few games of standard chess from the usual start");
    rng.shuffle(&mut questions);
    questions
}
