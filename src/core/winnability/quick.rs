//! The small analysis: proves that a side cannot win if every line soon ends, or is blockaded.

use shakmaty::Color;

use super::{
    blockade,
    budget::{NodeBudget, Spent},
    ground::Ground,
    searched::Searched,
};
use crate::core::rules::convert;

const DEPTH: u32 = 9;

/// Lines are not forced where the two sides' counts of moves multiply to more than this.
const BREADTH: usize = 120;

/// Gives up at the first line that lives to `DEPTH` or is wider than `BREADTH`. An ordinary position costs no node.
pub fn prove(
    position: &impl Searched,
    winner: Color,
    budget: &mut NodeBudget,
) -> Result<Option<Ground>, Spent> {
    let side = convert::side(winner);
    if position.lacks_material(winner) && !position.is_won(winner) {
        return Ok(Some(Ground::Material { side }));
    } else if let Some(blockade) = plainly_blockaded(position, winner, budget)? {
        return Ok(Some(blockade));
    }
    // A shuffle never ends, and leads to no blockade that is not there now. A capture en passant may be all that
    // keeps one from being there, however.
    if position.can_shuffle() && position.legal_ep_square().is_none() {
        return Ok(None);
    }
    Ok(all_lines_end(position, winner, DEPTH, 1, budget)?
        .then_some(Ground::EveryLineFails { side }))
}

/// Spares ordinary positions the analysis: a knight, rook or queen with room nearly always breaks in.
fn plainly_blockaded(
    position: &impl Searched,
    winner: Color,
    budget: &mut NodeBudget,
) -> Result<Option<Ground>, Spent> {
    let board = position.board();
    let has_room = |square| (board.attacks_from(square) & !board.occupied()).count() > 2;
    let mut roamers = board.knights().into_iter().chain(board.rooks_and_queens());
    match blockade::is_worth_trying(position) && !roamers.any(has_room) {
        true => blockade::prove(position, winner, budget),
        false => Ok(None),
    }
}

fn all_lines_end(
    position: &impl Searched,
    winner: Color,
    depth: u32,
    moves_before: usize,
    budget: &mut NodeBudget,
) -> Result<bool, Spent> {
    let mut moves = Vec::new();
    position.moves(&mut moves);
    if moves.is_empty() || depth == 0 || moves.len() * moves_before > BREADTH {
        return Ok(moves.is_empty() && !position.is_won(winner));
    }
    for &m in &moves {
        budget.spend(1)?;
        let next = position.after(m);
        // A check can be the one thing that keeps a blockade from holding.
        let may_settle = depth + 3 > DEPTH && position.is_check() || depth == 1;
        let is_over = (next.lacks_material(winner) && !next.is_won(winner))
            || (may_settle && plainly_blockaded(&next, winner, budget)?.is_some());
        if !is_over && !all_lines_end(&next, winner, depth - 1, moves.len(), budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}
