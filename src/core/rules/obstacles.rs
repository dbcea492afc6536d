//! Where a knight may not land, while the other pieces stand still.

use shakmaty::{Bitboard, Position as _, Role};

use super::{convert, position::Position};
use crate::core::square::Square;

/// `None` unless a knight stands on `start`. Both squares are on the board.
pub fn obstacles(
    position: &Position,
    start: Square,
    end: Square,
    avoid_attacked: bool,
) -> Option<Vec<Square>> {
    let (board, start, end) =
        (position.inner.board(), convert::on_board(start)?, convert::on_board(end)?);
    let other = !board.piece_at(start).filter(|piece| piece.role == Role::Knight)?.color;
    let standing = board.occupied().without(start);
    let prey = board.by_color(other) & !board.kings() & end;
    let is_attacked =
        |&square: &_| avoid_attacked && board.attacks_to(square, other, standing).any();
    let attacked: Bitboard = Bitboard::FULL.into_iter().filter(is_attacked).collect();
    Some(convert::squares(standing & !prey | attacked))
}
