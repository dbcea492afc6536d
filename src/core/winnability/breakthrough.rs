//! Guesses how far a side with blocked pawns is from promoting one.
//!
//! Such a side often has few moves left, so it must save them while the other side opens a way.

use shakmaty::{Bitboard, Board, Color, Square, attacks};

use super::distance::gap;

pub fn estimate(board: &Board, winner: Color) -> u32 {
    let steps = passage(board, winner).min(7 + gift(board, winner));
    3 * steps + 2 * 16_u32.saturating_sub(spare_pawn_moves(board, winner))
}

/// The steps until the other side has a piece where one of the winner's pawns can take it.
fn gift(board: &Board, winner: Color) -> u32 {
    let pieces = board.by_color(!winner) & (board.rooks_and_queens() | board.knights());
    let is_offered = |pawn| attacks::pawn_attacks(winner, pawn).intersects(pieces);
    match pieces.any() {
        true => u32::from(!board.by_piece(winner.pawn()).into_iter().any(is_offered)),
        false => 2 + passage(board, !winner),
    }
}

/// The steps that a side's best pawn needs, with those that it takes to clear its way.
fn passage(board: &Board, color: Color) -> u32 {
    let helpers = board.by_color(color) & !board.pawns() & !board.bishops();
    let steps = |pawn: Square| {
        let way = ahead(pawn, color);
        let pawns_in_the_way = (way & board.pawns()).into_iter();
        let clearing: u32 = pawns_in_the_way.map(|it| 6 + gap(helpers, it.into())).sum();
        let king_in_the_way = way.intersects(board.by_piece((!color).king()));
        way.count() as u32 + clearing + 12 * u32::from(king_in_the_way)
    };
    board.by_piece(color.pawn()).into_iter().map(steps).min().unwrap_or(30)
}

fn spare_pawn_moves(board: &Board, color: Color) -> u32 {
    let free_steps = |pawn: Square| {
        let blockers = (ahead(pawn, color) & board.occupied()).into_iter();
        blockers.map(|it| it.distance(pawn) - 1).min().unwrap_or(5)
    };
    board.by_piece(color.pawn()).into_iter().map(free_steps).sum()
}

/// The squares in front of a pawn.
fn ahead(pawn: Square, color: Color) -> Bitboard {
    let last = Square::from_coords(pawn.file(), (!color).backrank());
    attacks::between(pawn, last).with(last)
}
