//! Between shakmaty's small types and the core's own.

use shakmaty::{
    Bitboard, CastlingSide, Color, File, Position, Rank, Role, variant::VariantPosition,
};

use crate::core::{
    piece::{Piece, Placed, Side, Wing},
    square::Square,
};

pub fn piece(role: Role) -> Piece {
    match role {
        Role::Pawn => Piece::Pawn,
        Role::Knight => Piece::Knight,
        Role::Bishop => Piece::Bishop,
        Role::Rook => Piece::Rook,
        Role::Queen => Piece::Queen,
        Role::King => Piece::King,
    }
}

pub fn role(piece: Piece) -> Role {
    match piece {
        Piece::Pawn => Role::Pawn,
        Piece::Knight => Role::Knight,
        Piece::Bishop => Role::Bishop,
        Piece::Rook => Role::Rook,
        Piece::Queen => Role::Queen,
        Piece::King => Role::King,
    }
}

pub fn side(color: Color) -> Side {
    color.fold_wb(Side::White, Side::Black)
}

pub fn color(side: Side) -> Color {
    Color::from_white(side == Side::White)
}

pub fn wing(side: CastlingSide) -> Wing {
    if side.is_king_side() { Wing::King } else { Wing::Queen }
}

/// The pieces on those of `set` that hold one.
pub fn placed(position: &VariantPosition, set: Bitboard) -> Vec<Placed> {
    on(position.board(), position.promoted(), set)
}

/// The same, for a board that may be no position.
pub fn on(board: &shakmaty::Board, promoted: Bitboard, set: Bitboard) -> Vec<Placed> {
    let on = |at| {
        let (found, promoted) = (board.piece_at(at)?, promoted.contains(at));
        Some(Placed {
            square: square(at),
            piece: piece(found.role),
            side: side(found.color),
            promoted,
        })
    };
    set.into_iter().filter_map(on).collect()
}

pub fn square(square: shakmaty::Square) -> Square {
    Square::new(i32::from(square.file()) + 1, i32::from(square.rank()) + 1)
}

pub fn squares(set: Bitboard) -> Vec<Square> {
    set.into_iter().map(square).collect()
}

/// `None` for a square off the 8x8 board.
pub fn on_board(square: Square) -> Option<shakmaty::Square> {
    let file = File::try_from(square.file.checked_sub(1)?).ok()?;
    let rank = Rank::try_from(square.rank.checked_sub(1)?).ok()?;
    Some(shakmaty::Square::from_coords(file, rank))
}
