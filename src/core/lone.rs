//! One piece on an empty board: geometry alone.

use super::{
    board::Board,
    objection::Objection,
    piece::{Piece, Side},
    square::Square,
};

/// A way of moving. Only a pawn's depends on its side and on whether it captures.
#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    Pawn { side: Side, capture: bool },
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Pattern {
    pub fn of(piece: Piece, side: Side, capture: bool) -> Self {
        match piece {
            Piece::Pawn => Self::Pawn { side, capture },
            Piece::Knight => Self::Knight,
            Piece::Bishop => Self::Bishop,
            Piece::Rook => Self::Rook,
            Piece::Queen => Self::Queen,
            Piece::King => Self::King,
        }
    }

    pub fn judge(self, board: Board, start: Square, end: Square) -> Result<(), Objection> {
        match board {
            Board::Bounded { files, ranks } if !board.contains(start) || !board.contains(end) => {
                Err(off_board((files, ranks), start, end))
            }
            _ if start == end => Err(Objection::NoMovement),
            _ if self.joins(board, start, end) => Ok(()),
            _ => Err(self.wrong_shape(start, end)),
        }
    }

    fn joins(self, board: Board, start: Square, end: Square) -> bool {
        let rise = end.rank - start.rank;
        let (files, ranks) = ((end.file - start.file).abs(), rise.abs());
        match self {
            Self::Knight => files * ranks == 2,
            Self::Bishop => files == ranks,
            Self::Rook => files == 0 || ranks == 0,
            Self::Queen => files == ranks || files == 0 || ranks == 0,
            Self::King => files.max(ranks) == 1,
            Self::Pawn { side, capture } => {
                let (advance, second_rank) = match (side, board) {
                    (Side::White, _) => (rise, 2),
                    (Side::Black, Board::Bounded { ranks, .. }) => (-rise, ranks - 1),
                    (Side::Black, Board::Unbounded) => (-rise, 7),
                };
                match (capture, files, advance) {
                    (true, 1, 1) | (false, 0, 1) => true,
                    (false, 0, 2) => start.rank == second_rank,
                    _ => false,
                }
            }
        }
    }

    /// The objection to a move that does not follow this pattern.
    pub fn wrong_shape(self, start: Square, end: Square) -> Objection {
        match self {
            Self::Pawn { side, .. }
                if start.rank == end.rank || (start.rank < end.rank) != (side == Side::White) =>
            {
                Objection::PawnBackwards { start, end }
            }
            Self::Pawn { capture: false, .. } => Objection::PawnShape { start, end },
            Self::Pawn { .. } if start.file == end.file => {
                Objection::PawnCapturesAhead { start, end }
            }
            Self::Pawn { .. } => Objection::PawnCaptureShape { start, end },
            Self::Knight => Objection::KnightShape { start, end },
            Self::Bishop if start.is_light() != end.is_light() => {
                Objection::BishopColour { start, end }
            }
            Self::Bishop => Objection::BishopShape { start, end },
            Self::Rook => Objection::RookShape { start, end },
            Self::Queen => Objection::QueenShape { start, end },
            Self::King => Objection::KingShape { start, end },
        }
    }
}

/// The objection to a move with one or both ends off a board of that size.
pub fn off_board((files, ranks): (i32, i32), start: Square, end: Square) -> Objection {
    let mut squares = vec![start, end];
    squares.retain(|&square| !Board::Bounded { files, ranks }.contains(square));
    squares.dedup();
    Objection::OffBoard { files, ranks, squares }
}
