//! Each line is played in a game. It is a move that the position lists, or it is explained.

#![no_main]

use chess_arbiter::internals::{
    Voice,
    core::{
        letters,
        play::Proposal,
        rules::{Game, Variant},
    },
};

/// Castling, promotion, en passant and ambiguity are all a move away.
const BUSY: &str = "r3k2r/1P4P1/8/3pP3/8/2N3N1/1B4p1/R3K2R w KQkq d6 0 1";

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let variant = Variant::ALL[usize::from(input.0) % Variant::ALL.len()];
    let mut game = Game::new(variant, BUSY).or_else(|_| Game::new(variant, "")).unwrap();
    let letters = &letters::ALL[usize::from(input.0) / Variant::ALL.len() % letters::ALL.len()];
    let language = letters.code;
    for text in input.1.lines().take(16) {
        let before = game.clone();
        match game.play(Proposal::Localised(text, letters), None) {
            Ok(played) => assert!(before.position().legal_moves().contains(&played)),
            Err(refusal) => {
                let sentence = Voice::new(language, None).say(&refusal.objection);
                assert!(sentence.ends_with('.') && sentence.len() < 1000, "{sentence}");
            }
        }
    }
});
