//! Guesses how far a position is from a mate. A bad guess only makes a search longer.

use shakmaty::{Bitboard, Board, Chess, Color, Position, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    /// Get a queen or a rook, clear the defenders away, and close in.
    Force,
    /// Walk the king to a corner, and let its own pieces shut it in there.
    Corner,
    /// Take squares from the king wherever it is, for boards on which distance means little.
    Net,
}

impl Guide {
    pub fn estimate(self, position: &Chess, winner: Color) -> u32 {
        let board = position.board();
        let king = board.king_of(!winner).unwrap_or(Square::A1);
        let (ours, theirs) = (board.by_color(winner), board.by_color(!winner));
        let nearest = |set: Bitboard| set.into_iter().map(|at| at.distance(king)).min();
        let flights = flights(board, winner, king);
        let escort = nearest(ours & board.kings()).unwrap_or(0);
        let (heavy, defenders) =
            (ours & board.rooks_and_queens(), theirs & !board.pawns() & !board.kings());
        match self {
            Self::Force => {
                let force = match nearest(heavy) {
                    Some(distance) => distance + 4 * u32::from((heavy & board.queens()).is_empty()),
                    None => 24 + 4 * promotion(board, winner),
                };
                let edge = |coordinate: u32| coordinate.min(7 - coordinate);
                let centrality = edge(king.file().into()).min(edge(king.rank().into()));
                force + 2 * flights + 2 * centrality + escort + 3 * defenders.count() as u32
            }
            Self::Corner => {
                let bishops = ours & board.bishops();
                let is_lit = |corner: &Square| {
                    bishops.is_empty()
                        || bishops.into_iter().any(|at| at.is_light() == corner.is_light())
                };
                let corners = Bitboard::CORNERS.into_iter().filter(is_lit);
                let corner = corners
                    .map(|at| at.file().distance(king.file()) + at.rank().distance(king.rank()))
                    .min()
                    .unwrap_or(0);
                // A queen beside her king nearly always takes the checker, and a rook blocks a bishop.
                let has_knight = (ours & board.knights()).any();
                let mut fit = defenders & !board.queens();
                if !has_knight {
                    let shade = if (bishops & Bitboard::LIGHT_SQUARES).any() {
                        Bitboard::LIGHT_SQUARES
                    } else {
                        Bitboard::DARK_SQUARES
                    };
                    fit &= !board.rooks() & !(board.bishops() & shade);
                }
                let blocker = nearest(fit).unwrap_or_else(|| 10 + 3 * promotion(board, !winner));
                let knight = nearest(ours & board.knights()).unwrap_or(0);
                let lost = 4
                    * u32::from((ours & !board.pawns()).count() < 2)
                    * (4 + promotion(board, winner));
                2 * corner
                    + blocker
                    + knight
                    + 2 * escort
                    + 2 * flights
                    + 3 * (defenders & !fit).count() as u32
                    + lost
            }
            Self::Net => 4 * flights + 2 * u32::from(!position.is_check()),
        }
    }
}

/// The squares that the king could step to.
fn flights(board: &Board, winner: Color, king: Square) -> u32 {
    let occupied = board.occupied().without(king);
    let around = attacks::king_attacks(king) & !board.by_color(!winner);
    around
        .into_iter()
        .filter(|&flight| board.attacks_to(flight, winner, occupied).is_empty())
        .count() as u32
}

/// The steps that a side's best pawn needs, with more for each pawn in its way.
fn promotion(board: &Board, color: Color) -> u32 {
    let steps = |pawn: Square| {
        let goal = Square::from_coords(pawn.file(), (!color).backrank());
        let ahead = attacks::between(pawn, goal) & board.pawns();
        pawn.distance(goal) + 3 * ahead.count() as u32
    };
    board.by_piece(Role::Pawn.of(color)).into_iter().map(steps).min().unwrap_or(12)
}
