//! One side's prospect, from the cheapest analysis to the dearest.

use std::sync::atomic::AtomicBool;

use shakmaty::{Chess, Color, Move, Position as _, variant::VariantPosition};

use super::{
    budget::{NodeBudget, Spent},
    ground::Ground,
    guide::Guide,
    quick,
    search::{self, Found},
};
use crate::core::{
    piece::Side,
    rules::{convert, ending::ending, material, ply::Ply, position::Position},
};

/// For each side.
pub const DEFAULT_NODES: u64 = 3_000_000;

/// The small fixed budget.
const QUICK_NODES: u64 = 2000;

/// No guide suits every position, so each gets a short try before any gets a long one.
const ROUNDS: [u64; 5] = [2000, 16_000, 128_000, 400_000, u64::MAX];

pub enum Prospect {
    /// With a line that ends in the mate.
    CanWin(Vec<Ply>),
    CannotWin(Ground),
    Undecided,
}

/// The small analysis of standard chess or Chess960. In any other variant it says no.
pub fn surely_cannot_win(position: &Position, side: Side) -> bool {
    let VariantPosition::Chess(chess) = &position.inner else { return false };
    let mut budget = NodeBudget { left: QUICK_NODES, stop: &AtomicBool::new(false) };
    matches!(quick::prove(chess, convert::color(side), &mut budget), Ok(Some(_)))
}

impl Prospect {
    /// What a smaller budget decides, a larger one decides alike.
    pub fn of(position: &Position, side: Side, max_nodes: u64, stop: &AtomicBool) -> Self {
        let color = convert::color(side);
        let found = match (ending(&position.inner), &position.inner) {
            (Some(end), _) if end.winner() == Some(side) => return Self::CanWin(Vec::new()),
            (Some(_), _) => return Self::CannotWin(Ground::EveryLineFails { side }),
            (_, any) if material::cannot_win(any, color) => Ok(Err(Ground::Material { side })),
            (_, VariantPosition::Chess(chess)) => {
                analyse(chess, color, &mut NodeBudget { left: max_nodes, stop })
            }
            _ => Err(Spent),
        };
        match found {
            Ok(Ok(line)) if is_mate(position, color, &line) => {
                Self::CanWin(Ply::line(position, line.into_iter()))
            }
            Ok(Err(ground)) => Self::CannotWin(ground),
            _ => Self::Undecided,
        }
    }
}

fn analyse(
    position: &Chess,
    winner: Color,
    budget: &mut NodeBudget,
) -> Result<Result<Vec<Move>, Ground>, Spent> {
    if let Some(blockade) = quick::blockaded(position, winner, budget)? {
        return Ok(Err(blockade));
    }
    if let Ok(Some(ground)) =
        budget.within(QUICK_NODES, |budget| quick::prove(position, winner, budget))
    {
        return Ok(Err(ground));
    }
    for nodes in ROUNDS {
        for guide in [Guide::Force, Guide::Corner, Guide::Net] {
            budget.spend(1)?;
            match budget
                .within(nodes, |budget| search::search(position, winner, guide, nodes, budget))
            {
                Ok(Found::Mate(line)) => return Ok(Ok(line)),
                Ok(Found::NoMate) => {
                    return Ok(Err(Ground::EveryLineFails { side: convert::side(winner) }));
                }
                Err(Spent) => {}
            }
        }
    }
    Err(Spent)
}

/// Replays a proof from the caller's own position.
fn is_mate(start: &Position, winner: Color, line: &[Move]) -> bool {
    let end = line.iter().try_fold(start.inner.clone(), |position, &m| position.play(m).ok());
    end.is_some_and(|end| end.is_checkmate() && end.turn() != winner)
}
