//! Finds the material in a setup that no game could produce.

use shakmaty::{Bitboard, Board, Color, Role, Setup};

use super::fault::{FenFault::*, SetupFault, count};
use crate::core::rules::{
    convert,
    variant::{Rules, Variant},
};

pub fn surplus(rules: Rules, setup: &Setup) -> Vec<SetupFault> {
    match rules.variant {
        Variant::Crazyhouse => in_both_sets(setup),
        _ => {
            Color::ALL.into_iter().filter_map(|color| of_side(rules, &setup.board, color)).collect()
        }
    }
}

pub fn is_horde(variant: Variant, board: &Board, color: Color) -> bool {
    variant == Variant::Horde && board.by_piece(color.king()).is_empty()
}

fn of_side(rules: Rules, board: &Board, color: Color) -> Option<SetupFault> {
    let (variant, side, own) = (rules.variant, convert::side(color), board.by_color(color));
    let too_many_men = |most| {
        (count(own.count()) > most)
            .then(|| TooManyMen { side, count: count(own.count()), most }.at(own))
    };
    if is_horde(variant, board, color) {
        return too_many_men(36);
    }
    // Each kind of piece, and how many of it a side starts with.
    let (light, dark) =
        (board.bishops() & Bitboard::LIGHT_SQUARES, board.bishops() & Bitboard::DARK_SQUARES);
    let kinds =
        [(board.queens(), 1), (board.rooks(), 2), (board.knights(), 2), (light, 1), (dark, 1)];
    let kinds = kinds.map(|(set, usual): (_, usize)| (set & own, usual));
    let beyond = |kinds: &[(Bitboard, usize)]| {
        let over = kinds.iter().filter(|(set, usual)| set.count() > *usual);
        over.fold((0, Bitboard::EMPTY), |(sum, all), &(set, usual)| {
            (sum + count(set.count() - usual), all | set)
        })
    };
    let (pawns, (extra, promoted)) = (board.pawns() & own, beyond(&kinds));
    let in_race = beyond(&[kinds[0], kinds[1], kinds[2], (board.bishops() & own, 2)]);
    let fault = match count(pawns.count()) {
        9.. => return Some(TooManyPawns { side, count: count(pawns.count()) }.at(pawns)),
        _ if variant == Variant::RacingKings && in_race.0 > 0 => {
            TooManyForRace { side, count: in_race.0 }.at(in_race.1)
        }
        number if number + extra > 8 => {
            TooManyPromoted { side, pawns: number, count: extra }.at(promoted)
        }
        _ => return None,
    };
    // Within these limits, the generator's list of moves is long enough.
    match rules.composed && variant != Variant::Horde {
        true => too_many_men(16).or(Some(SetupFault { is_error: false, ..fault })),
        false => Some(fault),
    }
}

/// Pieces change sides in Crazyhouse, so the two sets are counted together.
fn in_both_sets(setup: &Setup) -> Vec<SetupFault> {
    let pockets = setup.pockets.unwrap_or_default();
    let surplus = |(role, most): (Role, i32)| {
        let on_board = match role {
            Role::Pawn => setup.board.pawns() | setup.promoted,
            _ => setup.board.by_role(role) & !setup.promoted,
        };
        let count = count(on_board.count())
            + i32::from(pockets.white[role])
            + i32::from(pockets.black[role]);
        (count > most)
            .then(|| TooManyForSets { piece: convert::piece(role), count, most }.at(on_board))
    };
    let sets =
        [(Role::Pawn, 16), (Role::Knight, 4), (Role::Bishop, 4), (Role::Rook, 4), (Role::Queen, 2)];
    sets.into_iter().filter_map(surplus).collect()
}
