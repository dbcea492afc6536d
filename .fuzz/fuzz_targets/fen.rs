//! In every variant, any text is refused with a located fault, or is a position that reads back
//! and in which every listed move can be played.

#![no_main]

use chess_arbiter::internals::Voice;
use chess_arbiter::internals::core::{
    play::State,
    rules::{Game, Variant},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::ALL {
        match Game::new(variant, text) {
            Ok(game) => {
                assert_eq!(
                    State::of(&Game::new(variant, &game.position().fen()).unwrap()),
                    State::of(&game)
                );
                for legal in game.position().legal_moves() {
                    let mut next = game.clone();
                    next.replay(&legal.san).unwrap();
                    Game::new(variant, &next.position().fen()).unwrap();
                }
            }
            Err(error) => {
                let message = Voice::english().phrase(&error);
                assert!(message.len() < 1000, "{message}");
            }
        }
    }
});
