//! Move counts, for comparing with published ones.

use chess_arbiter::internals::core::rules::Game;

/// The leaves of the game tree, each move played through the referee by its notation.
pub fn perft(game: &Game, depth: u32) -> usize {
    let moves = game.position().legal_moves();
    if depth == 1 {
        return moves.len();
    }
    let below = moves.iter().map(|m| {
        let mut game = game.clone();
        game.replay(&m.uci).unwrap();
        perft(&game, depth - 1)
    });
    below.sum()
}
