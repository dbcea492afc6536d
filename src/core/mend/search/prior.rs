//! How likely each legal move is to be played, before anything is known of what was written.
//!
//! A move's score is the sum of the weights of its features, and its probability is in proportion to the
//! score's exponential. `cargo bench --bench mending -- fit` writes `weights.txt` anew.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Move, Position, variant::VariantPosition};

use super::features::{Recent, Surroundings, WEIGHT_COUNT};
use crate::core::rules::moves;

/// The file has them in hundredths.
static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let words = include_str!("weights.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace);
    let weights: Vec<_> =
        words.map(|word| word.parse::<f32>().expect("the file has numbers") / 100.0).collect();
    assert_eq!(weights.len(), WEIGHT_COUNT, "the weights must be fitted again");
    weights
});

/// A legal move, with what its spelling depends on.
pub struct Choice {
    pub m: Move,
    /// The negative logarithm of its probability.
    pub surprise: f32,
    pub gives_check: bool,
    /// The other pieces of its kind that can go to its end.
    pub twins: Bitboard,
}

/// Replaces `all` with the legal moves.
pub fn choices(position: &VariantPosition, recent: Recent, all: &mut Vec<Choice>) {
    let surroundings = Surroundings::new(position, recent);
    let weights = &*WEIGHTS;
    // For each square, where the moves that end there begin.
    let mut starts = [Bitboard::EMPTY; 64];
    all.clear();
    moves::for_each(position, |m| {
        let gives_check = surroundings.gives_check(m);
        let score: f32 =
            surroundings.features(m, gives_check).iter().map(|&feature| weights[feature]).sum();
        starts[m.to() as usize].extend(m.from().filter(|_| !m.is_castle()));
        // What was learned from standard chess is wrong in Antichess.
        let score = if matches!(position, VariantPosition::Antichess(_)) { 0.0 } else { score };
        all.push(Choice { m, surprise: -score, gives_check, twins: Bitboard::EMPTY });
    });
    let sum = libm::logf(all.iter().map(|choice| libm::expf(-choice.surprise)).sum());
    for choice in all {
        let m = choice.m;
        choice.surprise += sum;
        choice.twins =
            starts[m.to() as usize] & position.our(m.role()) & !Bitboard::from_iter(m.from());
    }
}
