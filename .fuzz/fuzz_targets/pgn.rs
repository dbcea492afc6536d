//! Any text gives the same games whole and in parts, and a valid one is written in a form that reads
//! back as itself.

#![no_main]

use chess_arbiter::internals::core::{
    pgn::{self, Cursor, Written},
    record::{self, Options},
    stop::Stop,
};

fn export(game: &Written) -> Option<String> {
    let report =
        record::check(game, &Options { with_tree: true, ..Options::default() }, &Stop::never())
            .unwrap();
    report.lines(true);
    report.pgn(game)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let whole: Vec<_> = pgn::games(text).collect();
    for size in [1, 1 + text.len() / 3, text.len()] {
        let (mut cursor, mut parted) = (Cursor::START, Vec::new());
        while cursor.offset < text.len() {
            let start = cursor;
            cursor.skip_games(text, text.len().min(start.offset + size));
            parted.extend(start.games(text, cursor.offset));
        }
        assert_eq!(parted, whole);
    }
    assert!(whole.is_empty() || whole.iter().map(|game| game.text).collect::<String>() == text);
    for written in whole.iter().filter_map(export) {
        let again: Vec<_> = pgn::games(&written).map(|game| export(&game)).collect();
        assert_eq!(again, [Some(written.clone())]);
    }
});
