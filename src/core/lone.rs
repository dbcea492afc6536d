//! One piece on an empty board: geometry alone.

use super::{
    board::Board,
    piece::{Piece, Side},
    square::{Square, Style},
    verdict::{Objection, Reason},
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

    /// Judges a move. Squares in the explanation are named in `style`.
    pub fn judge(
        self,
        board: Board,
        start: Square,
        end: Square,
        style: Style,
    ) -> Result<(), Objection> {
        if !board.contains(start) || !board.contains(end) {
            Err(Objection::off_board(board, start, end, style))
        } else if start == end {
            Err(Objection::no_movement())
        } else if self.joins(board, start, end) {
            Ok(())
        } else {
            Err(self.wrong_shape(start, end, style))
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
    pub fn wrong_shape(self, start: Square, end: Square, style: Style) -> Objection {
        let rule = match self {
            Self::Pawn { capture: true, .. } => "A pawn captures one square diagonally forward",
            Self::Pawn { .. } => {
                "A pawn moves straight forward, one square or two from its starting rank"
            }
            Self::Knight => "A knight moves two squares one way and one across",
            Self::Bishop => "A bishop moves along diagonals",
            Self::Rook => "A rook moves along ranks and files",
            Self::Queen => "A queen moves along ranks, files and diagonals",
            Self::King => "A king moves one square at a time",
        };
        let (start, end) = (start.name(style), end.name(style));
        let explanation = [rule, ", so it cannot go from ", &start, " to ", &end, "."].concat();
        Objection::new(Reason::WrongShape, explanation)
    }
}
