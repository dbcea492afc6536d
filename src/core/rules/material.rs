//! Whether a side's material can win at all, with the other side's help.
//!
//! shakmaty's rules, less the mates that they overlook. `tests/core/material.rs` looks for more.

use shakmaty::{Color, Position, variant::VariantPosition};

pub fn cannot_win(position: &VariantPosition, color: Color) -> bool {
    position.has_insufficient_material(color) && !has_overlooked_mate(position, color)
}

fn has_overlooked_mate(position: &VariantPosition, color: Color) -> bool {
    let (board, bishops) =
        (position.board(), |side: Color| position.board().by_piece(side.bishop()));
    match position {
        // A king cannot capture, so two of its own bishops can shut it in a corner.
        VariantPosition::Atomic(_) => bishops(color).any() && bishops(!color).more_than_one(),
        // One bishop checks from beside the corner, the other guards it, and the knight the flights.
        VariantPosition::Horde(_) => {
            bishops(color).more_than_one() && board.by_piece(color.knight()).any()
        }
        _ => false,
    }
}
