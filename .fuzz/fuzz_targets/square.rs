//! Any text is refused, or is a square whose names read back as itself.

#![no_main]

use chess_arbiter::internals::core::square::{Square, Style};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((square, _)) = Square::parse(text) {
        for style in [Style::Algebraic, Style::Pair] {
            assert_eq!(Square::parse(&square.name(style)).unwrap().0, square);
        }
    }
});
