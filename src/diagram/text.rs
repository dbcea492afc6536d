//! A position as text.

use std::collections::HashMap;

use super::drawing::{Cell, Drawing, Mark, Paint};
use crate::{
    core::square::{Square, Style},
    pb,
};

pub fn square(name: &str) -> Option<Square> {
    Square::parse(name).ok().map(|(square, _)| square)
}

pub fn side(side: pb::Side) -> &'static str {
    if side == pb::Side::Black { "Black" } else { "White" }
}

fn letter(piece: pb::Piece, side: pb::Side) -> char {
    let letter = char::from(b"?PNBRQK"[piece as usize]);
    if side == pb::Side::White { letter } else { letter.to_ascii_lowercase() }
}

pub fn cells(pieces: &[pb::PlacedPiece]) -> HashMap<Square, Cell> {
    let cell = |placed: &pb::PlacedPiece| {
        let label = letter(placed.piece(), placed.side()).into();
        Some((square(&placed.square)?, Cell { label, mark: Mark::None }))
    };
    pieces.iter().filter_map(cell).collect()
}

/// The board, with any pockets and check counters. A later mark on a square replaces an earlier one.
pub fn board<'a>(
    state: &pb::PositionState,
    marks: impl IntoIterator<Item = (&'a String, Mark)>,
    paint: Paint,
) -> String {
    let mut cells = cells(&state.pieces);
    for (square, mark) in marks.into_iter().filter_map(|(name, mark)| Some((square(name)?, mark))) {
        cells.entry(square).or_default().mark = mark;
    }
    let drawing = Drawing { files: 1..=8, ranks: 1..=8, style: Style::Algebraic, cells };
    let mut text = drawing.render(paint).unwrap_or_default();
    for owner in [pb::Side::White, pb::Side::Black] {
        let pocket = state.pockets.iter().filter(|held| held.side() == owner);
        let letters = pocket.flat_map(|held| (0..held.count).map(|_| letter(held.piece(), owner)));
        let in_hand: String = letters.flat_map(|letter| [' ', letter]).collect();
        if !in_hand.is_empty() {
            text += &format!("{} has in hand:{in_hand}\n", side(owner));
        }
    }
    for left in &state.checks_left {
        text += &format!("checks that {} still needs: {}\n", side(left.side()), left.count());
    }
    text
}
