//! Distances in a king's steps.

use shakmaty::{Bitboard, File};

/// The least distance between two sets, or 8 if one is empty.
pub fn gap(mut from: Bitboard, to: Bitboard) -> u32 {
    let mut steps = 0;
    while steps < 8 && from.is_disjoint(to) {
        let wide = from
            | (from & !Bitboard::from(File::H)).shift(1)
            | (from & !Bitboard::from(File::A)).shift(-1);
        (from, steps) = (wide | wide.shift(8) | wide.shift(-8), steps + 1);
    }
    steps
}
