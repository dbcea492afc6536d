//! One side's prospect, from the cheapest analysis to the dearest.

use std::sync::atomic::AtomicBool;

use shakmaty::{Color, Move, variant::VariantPosition};

use super::{
    blockade,
    budget::{NodeBudget, Spent},
    ground::Ground,
    guide::Guide,
    quick,
    search::{self, Plan},
    searched::Searched,
    shorten,
};
use crate::core::{
    outcome::Outcome,
    piece::Side,
    rules::{
        convert,
        ending::ending,
        moves::{self, specialised},
        ply::Ply,
        position::Position,
    },
};

/// For each side.
pub const DEFAULT_NODES: u64 = 3_000_000;

pub const SHORTENING_NODES: u64 = shorten::NODES;

/// The small fixed budget.
const QUICK_NODES: u64 = 2000;

/// No guide suits every position, so each gets a short try before any gets a long one.
const ROUNDS: [u64; 5] = [2000, 16_000, 128_000, 400_000, u64::MAX];

pub enum Prospect {
    /// With a line that ends in the win, and how it ends.
    CanWin(Vec<Ply>, Outcome),
    CannotWin(Ground),
    Undecided,
}

/// The small analysis.
pub fn surely_cannot_win(position: &Position, side: Side) -> bool {
    let (position, winner) = (&position.inner, convert::color(side));
    let mut budget = NodeBudget { left: QUICK_NODES, stop: &AtomicBool::new(false) };
    matches!(specialised!(position => quick::prove(position, winner, &mut budget)), Ok(Some(_)))
}

impl Prospect {
    /// What a smaller budget decides, a larger one decides alike. Shortening a proof takes up to
    /// [`SHORTENING_NODES`] more.
    pub fn of(position: &Position, side: Side, max_nodes: u64, stop: &AtomicBool) -> Self {
        let (inner, winner) = (&position.inner, convert::color(side));
        let found = match ending(inner) {
            Some(end) if end.winner() == Some(side) => Ok(Ok(Vec::new())),
            Some(_) => Ok(Err(Ground::EveryLineFails { side })),
            None if inner.lacks_material(winner) => Ok(Err(Ground::Material { side })),
            None => {
                specialised!(inner => analyse(inner, winner, &mut NodeBudget { left: max_nodes, stop }))
            }
        };
        match found {
            Ok(Ok(line))
                if let Some(end) =
                    replayed(inner, &line).filter(|end| end.winner() == Some(side)) =>
            {
                Self::CanWin(Ply::line(position, line.into_iter()), end)
            }
            Ok(Err(ground)) => Self::CannotWin(ground),
            _ => Self::Undecided,
        }
    }
}

fn analyse(
    position: &impl Searched,
    winner: Color,
    budget: &mut NodeBudget,
) -> Result<Result<Vec<Move>, Ground>, Spent> {
    if let Some(blockade) = blockade::prove(position, winner, budget)? {
        return Ok(Err(blockade));
    }
    if let Ok(Some(ground)) =
        budget.within(QUICK_NODES, |budget| quick::prove(position, winner, budget))
    {
        return Ok(Err(ground));
    }
    let guides = Guide::all(position.variant(), position.board(), winner);
    for nodes in ROUNDS {
        for &guide in &guides {
            budget.spend(1)?;
            let plan = Plan { guide, nodes, haste: 0, plies: u32::MAX };
            match budget.within(nodes, |budget| search::search(position, winner, plan, budget)) {
                Ok(Some(line)) => {
                    let effort = &mut NodeBudget { left: SHORTENING_NODES, ..*budget };
                    return Ok(Ok(shorten::shorten(position, winner, line, effort)));
                }
                Ok(None) => return Ok(Err(Ground::EveryLineFails { side: convert::side(winner) })),
                Err(Spent) => {}
            }
        }
    }
    Err(Spent)
}

/// How a proof ends, when it is replayed from the caller's own position.
fn replayed(start: &VariantPosition, line: &[Move]) -> Option<Outcome> {
    let play = |position: VariantPosition, m| {
        moves::all(&position).contains(m).then(|| position.after(*m))
    };
    ending(&line.iter().try_fold(start.clone(), play)?)
}
