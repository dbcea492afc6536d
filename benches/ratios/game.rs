//! Whether the library's `Game` slows down as it grows, and what its games hold in memory.

use std::{hint::black_box, process, time::Instant};

use chess_arbiter::{Game, GameOptions, pb};

use crate::{harness::memory, heading, median, shown};

/// Each position comes again and again, which is the worst case for counting repetitions.
fn shuffle(variant: pb::Variant) -> [&'static str; 4] {
    match variant {
        pb::Variant::RacingKings => ["Kh3", "Ka3", "Kh2", "Ka2"],
        _ => ["Nf3", "Nf6", "Ng1", "Ng8"],
    }
}

pub fn run() {
    let before = memory(process::id(), "VmRSS");
    let opened = |_| {
        let mut game = Game::new();
        ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"].into_iter().for_each(|san| _ = game.play(san));
        game
    };
    let games = Vec::from_iter((0..100_000).map(opened));
    println!(
        "100,000 games of six plies take {:.0} MB.\n",
        memory(process::id(), "VmRSS") - before
    );
    drop(black_box(games));

    heading(&["a move and its undo, after", "12 plies", "20,012 plies", "ratio"]);
    for variant in (1..=9).flat_map(pb::Variant::try_from) {
        let moves = shuffle(variant);
        let fen = if variant == pb::Variant::Horde {
            "rnbqkbnr/8/8/8/8/8/PPPPPPPP/6N1 w kq -"
        } else {
            ""
        };
        let mut games = [12, 20_012].map(|plies| {
            let moves = moves.iter().cycle().take(plies).map(|&san| san.into()).collect();
            let position = pb::Position {
                variant: variant.into(),
                fen: fen.into(),
                moves,
                ..Default::default()
            };
            let options = GameOptions { automatic_draws: false, ..Default::default() };
            (Game::from_position(&position, &options).unwrap(), Vec::new())
        });
        for _ in 0..21 {
            for (game, seconds) in &mut games {
                let began = Instant::now();
                (0..1000)
                    .for_each(|_| assert!(game.play(moves[0]).legal() && game.undo().is_some()));
                seconds.push(began.elapsed().as_secs_f64() / 1000.0);
            }
        }
        let [short, long] = games.map(|(_, seconds)| median(seconds));
        println!("| {variant:?} | {} | {} | {:.2} |", shown(short), shown(long), long / short);
    }
}
