//! Any text is cut into games, whole or in parts alike, and a valid one is written in a form that
//! reads back as itself.

#![no_main]

use chess_arbiter::internals::core::{
    letters::ENGLISH,
    rules::{
        Variant,
        pgn::{self, Place},
        record::{self, Options},
    },
};

fn games(text: &str) -> Vec<(bool, usize, Option<String>)> {
    let rules = Variant::Standard.into();
    let options = Options {
        rules,
        letters: ENGLISH,
        with_comments: true,
        with_pgn: true,
        with_repairs: false,
    };
    let reports = pgn::games(text, Place::START).map(|game| record::check(&game, options));
    reports.map(|report| (report.is_valid(), report.plies().len(), report.pgn)).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let whole = games(text);
    if let Some(cut) = pgn::last_beginning(text) {
        assert_eq!([games(&text[..cut]), games(&text[cut..])].concat(), whole);
    }
    for game in whole {
        if let Some(written) = &game.2 {
            assert_eq!(games(written), std::slice::from_ref(&game));
        }
    }
});
