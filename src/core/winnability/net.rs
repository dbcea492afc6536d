//! Whether a mate fits within the pieces' regions.
//!
//! In any mate the loser's king is in its region, a piece other than the king checks it from within
//! its own, and each square beside the king is attacked or holds another of the loser's pieces. If
//! no choice of squares meets those conditions, there is no mate. Only the checker and the winner's
//! king are held to one square; the rest count as attacking from everywhere at once.
//!
//! In Atomic a king takes nothing, so any piece shuts it in, and the other king guards nothing. A piece that
//! never moves gives check there only when its king leaves the other's side, where that one stood attacked but
//! immune. Unless it castled, the square that it left touches both kings, and so is a flight.

use shakmaty::{Bitboard, Color, Role, attacks, variant::Variant};

use super::{
    ground::Ground,
    reach::{Reach, Unit},
};
use crate::core::rules::convert;

/// Why `winner` cannot mate, if it cannot.
pub fn rule_out(reach: &Reach, winner: Color) -> Option<Ground> {
    if has_net(reach, winner) {
        return None;
    }
    let hunters = || {
        reach
            .units
            .iter()
            .filter(|unit| unit.piece.color == winner && unit.piece.role != Role::King)
    };
    let (side, haunt) = (convert::side(winner), king(reach, !winner).region);
    if hunters().any(|unit| (unit.attacks & haunt).any()) {
        return Some(Ground::AlwaysAFlight { side });
    }
    let mut movers =
        hunters().filter(|unit| unit.piece.role != Role::Pawn && unit.region.more_than_one());
    Some(match (movers.next(), movers.next()) {
        (Some(only), None) => {
            Ground::PieceNeverChecks { side, piece: convert::piece(only.piece.role) }
        }
        _ => Ground::NeverChecks { side },
    })
}

pub fn king(reach: &Reach, color: Color) -> &Unit {
    reach.units.iter().find(|unit| unit.piece == color.king()).expect("each side has a king")
}

fn has_net(reach: &Reach, winner: Color) -> bool {
    let of = |color: Color| {
        reach
            .units
            .iter()
            .filter(move |unit| unit.piece.color == color && unit.piece.role != Role::King)
    };
    let blockers: Vec<Bitboard> =
        of(!winner).filter(|unit| !unit.is_wall()).map(|unit| unit.region).collect();
    let is_atomic = reach.variant == Variant::Atomic;
    let shut: Bitboard = match is_atomic {
        true => reach.walls,
        false => of(!winner).filter(|unit| unit.is_wall()).map(|unit| unit.home).collect(),
    };
    let (hunted, guard) = (king(reach, !winner), king(reach, winner));
    // A line runs on through the king that it checks, even one that never moves.
    let walls = reach.walls.without(hunted.home);
    let may_mate =
        |unit: &&Unit| unit.attacks.intersects(hunted.region) && !(is_atomic && unit.is_wall());
    for checker in of(winner).filter(may_mate) {
        let others = of(winner).filter(|unit| unit.home != checker.home);
        let covered = others.fold(shut, |all, unit| {
            let is_through = hunted.is_wall() && unit.attacks.contains(hunted.home);
            all | unit.attacks
                | if is_atomic { unit.region } else { Bitboard::EMPTY }
                | if is_through { attacks::king_attacks(hunted.home) } else { Bitboard::EMPTY }
        });
        for king in hunted.region & checker.attacks {
            let flights = attacks::king_attacks(king);
            let seen_from = attacks::attacks(king, checker.piece.role.of(!winner), walls);
            for from in checker.region & seen_from {
                let open = flights & !covered & !attacks::attacks(from, checker.piece, walls);
                if is_atomic {
                    if can_fill(open.without(from), &blockers, 0) {
                        return true;
                    }
                    continue;
                }
                let posts = guard
                    .region
                    .into_iter()
                    .filter(|&post| post.distance(king) == 2 && post != from);
                for guard in [None].into_iter().chain(posts.map(Some)) {
                    let blocks = open & !guard.map_or(Bitboard::EMPTY, attacks::king_attacks);
                    if !blocks.contains(from) && can_fill(blocks, &blockers, 0) {
                        return true;
                    }
                }
            }
        }
    }
    false
}

/// Whether each of `squares` can have a piece of its own, from those not in `used`.
fn can_fill(squares: Bitboard, regions: &[Bitboard], used: u32) -> bool {
    let Some(square) = squares.first() else { return true };
    let free = || (0..regions.len()).filter(|index| used >> index & 1 == 0);
    let within = free().fold(Bitboard::EMPTY, |all, index| all | regions[index]);
    // Pieces with the same region are interchangeable, so only the first of them is tried.
    let is_first =
        |&index: &usize| free().find(|&other| regions[other] == regions[index]) == Some(index);
    squares.is_subset(within)
        && free()
            .filter(|&index| regions[index].contains(square))
            .filter(is_first)
            .any(|index| can_fill(squares.without(square), regions, used | 1 << index))
}
