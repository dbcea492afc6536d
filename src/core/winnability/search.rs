//! Searches the positions that can be reached, the most promising first.
//!
//! No position is left out unless the winner provably cannot win from it. So a search that runs
//! out of positions is a proof that there is no win, whatever its guides.

use std::iter;

use shakmaty::{Color, Move};

use super::{
    blockade,
    budget::{NodeBudget, Spent},
    deadline::Deadline,
    frontier::Frontier,
    graph::{Arrival, Graph},
    guide::Guide,
    searched::Searched,
};

#[derive(Clone, Copy)]
pub struct Plan<'p> {
    /// They take turns to choose the next position, and none is looked at twice.
    pub guides: &'p [Guide],
    /// What the search may spend.
    pub nodes: u64,
    pub aim: Aim<'p>,
}

#[derive(Clone, Copy)]
pub enum Aim<'p> {
    /// Any win. Such a search is greedy, and its lines are long.
    Any,
    /// A win before the deadline. `haste` is what each of the last plies before it adds to an estimate.
    InTime { deadline: &'p Deadline, haste: u32 },
    /// A win in fewer than `plies`, each of which adds `haste` to an estimate.
    Short { plies: u16, haste: u32 },
}

/// A line that ends in `winner`'s win, or `None` if there is none that meets the plan's aim.
pub fn search<P: Searched>(
    root: &P,
    winner: Color,
    plan: Plan,
    budget: &mut NodeBudget,
) -> Result<Option<Vec<Move>>, Spent> {
    budget.within(plan.nodes, |budget| explore(root, winner, plan, budget))
}

fn explore<P: Searched>(
    root: &P,
    winner: Color,
    Plan { guides, nodes, aim }: Plan,
    budget: &mut NodeBudget,
) -> Result<Option<Vec<Move>>, Spent> {
    let deadline = if let Aim::InTime { deadline, .. } = aim { Some(deadline) } else { None };
    let most = (nodes / P::NODES).clamp(2, P::MAX_POSITIONS) as usize;
    let mut graph = Graph::new(root, deadline.map_or(0, Deadline::quiet_plies), most);
    let mut frontiers = Vec::from_iter(guides.iter().map(|&guide| Frontier::new(guide, most)));
    let mut moves = Vec::new();
    for turn in (0..guides.len()).cycle() {
        // Every frontier has every position, so when one runs out they all have.
        let mut waiting = iter::from_fn(|| frontiers[turn].pop());
        let Some((index, reached)) = waiting.find_map(|index| Some((index, graph.visit(index)?)))
        else {
            break;
        };
        let position = graph.position(index).filter(|_| !graph.is_full()).ok_or(Spent)?;
        if reached.may_be_blockaded && blockade::prove(&position, winner, budget)?.is_some() {
            continue;
        }
        position.moves(&mut moves);
        budget.spend(P::NODES * (1 + moves.len() as u64))?;
        let was_check = position.is_check();
        for &m in &moves {
            let next = position.after(m);
            let quiet_plies = deadline.map_or(0, |it| it.count(reached.quiet_plies.into(), m));
            if deadline.is_some_and(|it| it.draws(&next, quiet_plies)) && !next.is_won(winner) {
                continue;
            }
            let arrival = Arrival {
                parent: index,
                plies: reached.plies.saturating_add(1),
                quiet_plies: quiet_plies as u8,
                may_be_blockaded: (m.is_zeroing() || was_check)
                    && !matches!(aim, Aim::Short { .. }),
            };
            let Some(child) = graph.insert(next.key(), arrival) else { continue };
            if next.is_won(winner) {
                return graph.line_to(child).map(Some).ok_or(Spent);
            } else if next.is_variant_end() || (m.is_zeroing() && next.lacks_material(winner)) {
                continue;
            }
            let delay = match aim {
                Aim::Any => 0,
                Aim::InTime { haste, .. } => haste * Deadline::pressure(quiet_plies),
                Aim::Short { plies, .. } if arrival.plies + 1 >= plies => continue,
                Aim::Short { haste, .. } => haste * u32::from(reached.plies),
            };
            for frontier in &mut frontiers {
                frontier.push(child, &next, m, winner, delay);
            }
        }
    }
    Ok(None)
}
