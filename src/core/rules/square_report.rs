//! What stands on a square and bears on it.

use shakmaty::{Color, Position as _};

use super::{convert, position::Position};
use crate::core::{
    piece::{Piece, Side},
    square::Square,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareReport {
    pub occupant: Option<(Side, Piece)>,
    /// Attackers and defenders alike, pinned or not.
    pub white_attackers: Vec<Square>,
    pub black_attackers: Vec<Square>,
    /// The piece that would give check if the occupant were lifted.
    pub pinner: Option<Square>,
}

impl SquareReport {
    /// A square off the board is empty, and nothing bears on it.
    pub fn of(position: &Position, square: Square) -> Self {
        let (position, Some(square)) = (&position.inner, convert::on_board(square)) else {
            return Self::default();
        };
        let (board, occupied) = (position.board(), position.board().occupied());
        let occupant = board.piece_at(square);
        let pinner = occupant.and_then(|piece| {
            let king = board.king_of(piece.color)?;
            let checkers = |occupied| position.king_attackers(king, !piece.color, occupied);
            (checkers(occupied.without(square)) & !checkers(occupied)).first()
        });
        Self {
            occupant: occupant
                .map(|piece| (convert::side(piece.color), convert::piece(piece.role))),
            white_attackers: convert::squares(board.attacks_to(square, Color::White, occupied)),
            black_attackers: convert::squares(board.attacks_to(square, Color::Black, occupied)),
            pinner: pinner.map(convert::square),
        }
    }
}
