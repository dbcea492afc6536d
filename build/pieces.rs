//! The pieces' outlines, for the playground and for `Game::svg`.

use icondata_mdi::{
    MdiChessBishop, MdiChessKing, MdiChessKnight, MdiChessPawn, MdiChessQueen, MdiChessRook,
};

/// Each piece's name, and its SVG within a square of 24 units.
pub fn all() -> [(&'static str, &'static str); 6] {
    [
        ("pawn", MdiChessPawn),
        ("knight", MdiChessKnight),
        ("bishop", MdiChessBishop),
        ("rook", MdiChessRook),
        ("queen", MdiChessQueen),
        ("king", MdiChessKing),
    ]
    .map(|(name, icon)| (name, icon.data))
}
