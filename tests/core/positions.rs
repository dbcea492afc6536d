//! Seeded random games in every rule set.

use chess_arbiter::internals::core::{
    play::Proposal,
    rules::{Game, Variant},
};
use fastrand::Rng;

/// Starts in which castling, promotion and en passant are near.
fn starts(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::Chess960 => &[
            "1r2k1r1/pp1p1ppp/2n2b2/2p1P3/1q6/2N2B2/PP1P1PPP/1RK1Q1R1 w KQkq - 0 1",
            "rk5r/2p2pp1/8/3b4/4B3/8/2P2PP1/RK5R w HAha - 0 1",
            "r1r3kr/8/8/8/8/8/8/R1R3KR w HChc - 0 1",
        ],
        Variant::Antichess => &["", "8/1P2k1p1/8/2p4P/3P4/8/1p3K2/8 w - - 0 1"],
        Variant::Horde => &["", "r3k2r/1P3ppp/8/2P1P3/8/8/1p6/P1PP3P w kq - 0 1"],
        Variant::RacingKings => &[""],
        _ => &[
            "",
            "r3k2r/1P1p1ppp/1b3n2/2P1P3/2p1p3/1B3N2/1p1P1PPP/R3K2R w KQkq - 0 1",
            "r3k2r/8/8/3b4/4B3/8/8/R3K2R b KQkq - 0 1",
        ],
    }
}

/// About `count` positions from random games, each game's last included.
pub fn sample(variant: Variant, count: usize, seed: u64) -> Vec<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut games = Vec::new();
    while games.len() < count {
        let mut game = Game::new(variant, rng.choice(starts(variant)).unwrap()).unwrap();
        for ply in 0..rng.usize(4..160) {
            if rng.usize(..2 + ply / 3) == 0 {
                games.push(game.clone());
            }
            let Some(next) = rng.choice(game.position().legal_moves()) else { break };
            game.play(Proposal::Notation(&next.uci), None).unwrap();
        }
        games.push(game);
    }
    games
}
