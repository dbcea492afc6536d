//! A FEN's castling field.

use shakmaty::{Bitboard, Board, ByColor, CastlingSide, Color, File, Square};

use super::error::{FenError, refuse};
use crate::core::rules::variant::{Rules, Variant};

/// The squares of the rooks that may castle, from X-FEN or Shredder letters in any order.
pub fn rights(rules: Rules, board: &Board, field: &str) -> Result<Bitboard, FenError> {
    let Rules { variant, chess960, .. } = rules;
    let mut rights = Bitboard::EMPTY;
    if field == "-" {
        return Ok(rights);
    }
    let mut wings = ByColor::<[bool; 2]>::default();
    for letter in field.chars() {
        if !matches!(letter.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h') {
            refuse!("the castling field has {letter:?}; expected \"-\", or KQkq or file letters");
        }
        if matches!(variant, Variant::Antichess | Variant::RacingKings) {
            refuse!("castling right {letter}, but {variant} has no castling");
        }
        let color = Color::from_white(letter.is_ascii_uppercase());
        let (wing, square) = match rook(board, color, letter, chess960) {
            Ok(found) => found,
            Err(lack) if rook(board, color, letter, true).is_ok() => {
                refuse!("castling right {letter}, but {lack} (it would fit Chess960's castling)")
            }
            Err(lack) => refuse!("castling right {letter}, but {lack}"),
        };
        if std::mem::replace(&mut wings[color][usize::from(wing.is_king_side())], true) {
            refuse!("castling right {letter} is {color}'s second on that side of the king");
        }
        rights.add(square);
    }
    Ok(rights)
}

/// The rook that a castling letter names, or what the board lacks.
fn rook(
    board: &Board,
    color: Color,
    letter: char,
    chess960: bool,
) -> Result<(CastlingSide, Square), String> {
    let rank = color.backrank();
    let on = |file| Square::from_coords(file, rank);
    let kings = board.by_piece(color.king()) & rank;
    let king = match kings.first() {
        Some(king) if chess960 => king,
        None if chess960 => return Err(format!("no {color} king on rank {rank}")),
        _ if kings.contains(on(File::E)) => on(File::E),
        _ => return Err(format!("no {color} king on {}", on(File::E))),
    };
    let rooks = board.by_piece(color.rook()) & rank;
    let lone = |way| format!("no {color} rook on rank {rank} to the {way} of the king");
    let rook = match letter.to_ascii_lowercase() {
        'k' if chess960 => {
            rooks.last().filter(|&rook| rook > king).ok_or_else(|| lone("h-side"))?
        }
        'q' if chess960 => {
            rooks.first().filter(|&rook| rook < king).ok_or_else(|| lone("a-side"))?
        }
        'k' => on(File::H),
        'q' => on(File::A),
        file => on(File::new(file as u32 - 'a' as u32)),
    };
    if !rooks.contains(rook) {
        Err(format!("no {color} rook on {rook}"))
    } else if !chess960 && !Bitboard::CORNERS.contains(rook) {
        Err(format!("the rook on {rook} is not in a corner"))
    } else {
        Ok((CastlingSide::from_king_side(rook > king), rook))
    }
}
