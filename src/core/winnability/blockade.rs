//! Proves from locked pawns that a side cannot win, in each variant for which there is an argument.

use shakmaty::{Bitboard, Color, Role, variant::Variant};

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
    let side = convert::side(winner);
    if !is_worth_trying(position) {
        return Ok(None);
    }
    budget.spend(NodeBudget::ANALYSIS)?;
    let Some(reach) = Reach::of(position) else { return Ok(None) };
    let no_mate = || net::rule_out(&reach, winner);
    Ok(match position.variant() {
        Variant::Chess => no_mate(),
        // The moves are orthodox, and the only other win is to bring the king to the centre.
        Variant::KingOfTheHill
            if net::king(&reach, winner).region.is_disjoint(Bitboard::CENTER) =>
        {
            no_mate().map(|_| Ground::NeverReachesCentre { side })
        }
        // The moves are orthodox, and either win takes a check.
        Variant::ThreeCheck => no_mate().filter(|ground| *ground != Ground::AlwaysAFlight { side }),
        // The other variants differ from chess mainly in what follows a capture.
        _ if reach.allows_a_capture() => None,
        Variant::Crazyhouse if position.pockets() == Some(&Default::default()) => no_mate(),
        Variant::Atomic if !position.is_check() && position.castles().is_empty() => {
            no_mate().map(|_| Ground::NothingExplodes { side })
        }
        Variant::Antichess => {
            always_has_a_move(&reach, winner).then_some(Ground::AlwaysAMove { side })
        }
        _ => None,
    })
}

/// Without two pawns head to head the analysis seldom succeeds, unless there are only bishops that could explode.
pub fn is_worth_trying(position: &impl Searched) -> bool {
    let board = position.board();
    let white_pawns = board.by_piece(Color::White.pawn());
    let is_locked = white_pawns.shift(8).intersects(board.by_piece(Color::Black.pawn()));
    let is_promising = match position.variant() {
        Variant::Horde | Variant::RacingKings => false,
        Variant::Atomic => is_locked || board.occupied() == board.kings() | board.bishops(),
        _ => is_locked,
    };
    is_promising && !position.is_variant_end()
}

/// In Antichess with no capture to come, a side wins only by having no move. If its pawns never move and
/// some piece can, the piece that moved last can always go back: nothing may come where it could be taken.
fn always_has_a_move(reach: &Reach, color: Color) -> bool {
    let movers = || reach.units.iter().filter(|unit| unit.piece.color == color && !unit.is_wall());
    movers().next().is_some() && movers().all(|unit| unit.piece.role != Role::Pawn)
}
