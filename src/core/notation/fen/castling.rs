//! A FEN's castling field.

use shakmaty::{Bitboard, Board, ByColor, CastlingSide, Color, File, Role, Setup, Square};

use super::fault::{
    FenFault::{self, *},
    SetupFault, shown,
};
use crate::core::rules::{
    convert,
    variant::{Rules, Variant},
};

/// The squares of the rooks that may castle, from X-FEN or Shredder letters in any order. A letter that
/// does not fit the board gives no right, and goes into `faults`.
pub fn rights(
    rules: Rules,
    setup: &Setup,
    field: &str,
    faults: &mut Vec<SetupFault>,
) -> Result<Bitboard, FenFault> {
    let Rules { variant, chess960, .. } = rules;
    let (mut rights, mut wings) = (Bitboard::EMPTY, ByColor::<[bool; 2]>::default());
    for letter in field.chars().filter(|_| field != "-") {
        if !matches!(letter.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h') {
            return Err(CastlingSymbol { symbol: shown(letter) });
        }
        let color = Color::from_white(letter.is_ascii_uppercase());
        let misfit = match rook(&setup.board, color, letter, chess960) {
            _ if matches!(variant, Variant::Antichess | Variant::RacingKings) => {
                CastlingNotInVariant { letter: letter.into(), variant: variant.to_string() }
                    .at(Bitboard::EMPTY)
            }
            Err(misfit) if rook(&setup.board, color, letter, true).is_ok() => {
                SetupFault { fault: FitsChess960 { fault: misfit.fault.into() }, ..misfit }
            }
            Err(misfit) => misfit,
            Ok((wing, rook)) if std::mem::replace(&mut wings[color][wing as usize], true) => {
                SecondRight { letter: letter.into(), side: convert::side(color) }.at(rook)
            }
            Ok((_, rook)) if setup.promoted.contains(rook) => {
                PromotedRook { square: convert::square(rook) }.at(rook)
            }
            Ok((_, rook)) => {
                rights.add(rook);
                continue;
            }
        };
        // No true field has more than four letters.
        faults.extend(
            Some(misfit)
                .filter(|new| faults.len() < 4 && faults.iter().all(|it| it.fault != new.fault)),
        );
    }
    Ok(rights)
}

/// The rook that a castling letter names, or what the board lacks.
#[inline(always)]
fn rook(
    board: &Board,
    color: Color,
    letter: char,
    chess960: bool,
) -> Result<(CastlingSide, Square), SetupFault> {
    let (back, side) = (color.backrank(), convert::side(color));
    let (on, rank) = (|file| Square::from_coords(file, back), i32::from(back) + 1);
    let none_on = |role, at| {
        let (piece, square) = (convert::piece(role), convert::square(at));
        NoneToCastle { letter: letter.into(), side, piece, square }.at(at)
    };
    let kings = board.by_piece(color.king()) & back;
    let king = match kings.first() {
        Some(king) if chess960 => king,
        None if chess960 => {
            return Err(
                NoKingOnRank { letter: letter.into(), side, rank }.at(board.by_piece(color.king()))
            );
        }
        _ if kings.contains(on(File::E)) => on(File::E),
        _ => return Err(none_on(Role::King, on(File::E))),
    };
    let rooks = board.by_piece(color.rook()) & back;
    let lone = |wing| {
        NoRookOnWing { letter: letter.into(), side, rank, wing: convert::wing(wing) }.at(king)
    };
    let rook = match letter.to_ascii_lowercase() {
        'k' if chess960 => {
            rooks.last().filter(|&rook| rook > king).ok_or_else(|| lone(CastlingSide::KingSide))?
        }
        'q' if chess960 => rooks
            .first()
            .filter(|&rook| rook < king)
            .ok_or_else(|| lone(CastlingSide::QueenSide))?,
        'k' => on(File::H),
        'q' => on(File::A),
        file => on(File::new(file as u32 - 'a' as u32)),
    };
    if !rooks.contains(rook) {
        Err(none_on(Role::Rook, rook))
    } else if !chess960 && !Bitboard::CORNERS.contains(rook) {
        Err(RookNotInCorner { letter: letter.into(), square: convert::square(rook) }.at(rook))
    } else {
        Ok((CastlingSide::from_king_side(rook > king), rook))
    }
}
