//! In every variant, any text is refused with a located fault, or is a position that reads back
//! and in which every listed move can be played.

#![no_main]

use chess_arbiter::internals::core::rules::{Game, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::ALL {
        match Game::new(variant, text) {
            Ok(game) => {
                assert_eq!(Game::new(variant, &game.state().fen).unwrap().state(), game.state());
                for legal in game.legal_moves() {
                    let mut next = game.clone();
                    next.replay(&legal.san).unwrap();
                    Game::new(variant, &next.state().fen).unwrap();
                }
            }
            Err(error) => {
                let message = error.to_string();
                assert!(!message.contains("breaks the rules") && message.len() < 1000, "{message}");
            }
        }
    }
});
