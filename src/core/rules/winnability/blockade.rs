//! Proves from locked pawns that a side cannot win, in each variant for which there is an argument.

use shakmaty::{Bitboard, Color, Position, attacks, variant::Variant};

use super::{
    budget::{NodeBudget, Spent},
    ground::Ground,
    net,
    reach::Reach,
    searched::Searched,
};
use crate::core::rules::convert;

pub fn prove(
    position: &impl Searched,
    winner: Color,
    budget: &mut NodeBudget,
) -> Result<Option<Ground>, Spent> {
    // Without two pawns head to head, the analysis is seldom worth trying.
    let (board, side) = (position.board(), convert::side(winner));
    if (board.by_piece(Color::White.pawn()).shift(8) & board.by_piece(Color::Black.pawn()))
        .is_empty()
        || position.is_variant_end()
    {
        return Ok(None);
    }
    // Where the moves are orthodox, no piece leaves its region.
    let mut no_mate = || {
        budget.spend(NodeBudget::ANALYSIS)?;
        Ok(Reach::of(position).and_then(|reach| Some((net::rule_out(&reach, winner)?, reach))))
    };
    Ok(match position.variant() {
        Variant::Chess => no_mate()?.map(|(ground, _)| ground),
        // The moves are orthodox, and the only other win is to bring the king to the centre.
        Variant::KingOfTheHill => no_mate()?
            .filter(|(_, reach)| net::king(reach, winner).region.is_disjoint(Bitboard::CENTER))
            .map(|_| Ground::NeverReachesCentre { side }),
        // The moves are orthodox, and either win takes a check.
        Variant::ThreeCheck => no_mate()?
            .map(|(ground, _)| ground)
            .filter(|ground| *ground != Ground::AlwaysAFlight { side }),
        // With nothing in hand, the moves are orthodox until a capture, and none can be made.
        Variant::Crazyhouse if position.pockets() == Some(&Default::default()) => no_mate()?
            .filter(|(_, reach)| reach.units.iter().all(|unit| !unit.may_be_taken))
            .map(|(ground, _)| ground),
        Variant::Atomic => only_kings_move(position).then_some(Ground::OnlyKingsMove { side }),
        _ => None,
    })
}

/// In Atomic a king cannot capture, so if the other men are pawns that can neither move nor take, they never
/// will. No king is then blown up. A move can give check only if the mover's king leaves the other's side, where
/// that king stood attacked but immune. The square that it left is free and touches both kings, so it is a flight.
fn only_kings_move(position: &impl Position) -> bool {
    let board = position.board();
    let is_frozen = |color: Color| {
        let pawns = board.by_piece(color.pawn());
        let prey = board.by_piece((!color).pawn());
        pawns.shift(color.fold_wb(8, -8)).is_subset(board.pawns())
            && pawns.into_iter().all(|pawn| attacks::pawn_attacks(color, pawn).is_disjoint(prey))
    };
    board.occupied() == board.pawns() | board.kings()
        && position.legal_ep_square().is_none()
        && !position.is_check()
        && Color::ALL.into_iter().all(is_frozen)
}
