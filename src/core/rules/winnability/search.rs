//! Searches the positions that can be reached, the most promising first.
//!
//! No position is left out unless the winner provably cannot win from it. So a search that runs
//! out of positions is a proof that there is no win, whatever its guide.

use shakmaty::{Color, Move};

use super::{
    blockade,
    budget::{NodeBudget, Spent},
    graph::Graph,
    guide::Guide,
    searched::Searched,
};

#[derive(Clone, Copy)]
pub struct Plan {
    pub guide: Guide,
    /// What the search is sized for.
    pub nodes: u64,
    /// What each ply of a line adds to its estimate. With 0 a search is greedy, and its lines are long.
    pub haste: u32,
    /// A line must be shorter than this. If any is too long, finding none proves nothing.
    pub plies: u32,
}

/// Nodes by priority, and of equals the newest first. Each notes whether to analyse it statically.
#[derive(Default)]
struct Frontier {
    levels: Vec<Vec<u32>>,
    lowest: usize,
}

impl Frontier {
    fn push(&mut self, priority: usize, index: u32, is_changed: bool) {
        if self.levels.len() <= priority {
            self.levels.resize(priority + 1, Vec::new());
        }
        self.levels[priority].push(index << 1 | u32::from(is_changed));
        self.lowest = self.lowest.min(priority);
    }

    fn pop(&mut self) -> Option<(u32, bool)> {
        loop {
            match self.levels.get_mut(self.lowest)?.pop() {
                Some(entry) => return Some((entry >> 1, entry & 1 == 1)),
                None => self.lowest += 1,
            }
        }
    }
}

/// Counts how often each piece has come to each square in like circumstances. Putting off what is
/// familiar keeps a search from shuffling idle pieces for ever beside a false hope.
struct Habits(Vec<u16>);

impl Habits {
    fn count(&mut self, parts: [u64; 3]) -> u32 {
        let hash = parts.iter().fold(0_u64, |all, &part| {
            (all.rotate_left(26) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let slot = (hash >> (64 - self.0.len().ilog2())) as usize;
        self.0[slot] = self.0[slot].saturating_add(1);
        u32::from(self.0[slot])
    }
}

/// A line that ends in `winner`'s win, or `None` if there is none.
pub fn search<P: Searched>(
    root: &P,
    winner: Color,
    plan: Plan,
    budget: &mut NodeBudget,
) -> Result<Option<Vec<Move>>, Spent> {
    let most = (plan.nodes / P::NODES).clamp(2, P::MAX_POSITIONS) as usize;
    let (mut graph, mut queue) = (Graph::new(root, most), Frontier::default());
    let (mut habits, mut moves) = (Habits(vec![0; most.next_power_of_two()]), Vec::new());
    queue.push(0, 0, false);
    while let Some((index, is_changed)) = queue.pop() {
        let (position, plies) = graph.position(index).filter(|_| !graph.is_full()).ok_or(Spent)?;
        if is_changed && blockade::prove(&position, winner, budget)?.is_some() {
            continue;
        }
        position.moves(&mut moves);
        budget.spend(P::NODES * (1 + moves.len() as u64))?;
        let was_check = position.is_check();
        for &m in &moves {
            let next = position.after(m);
            let Some(child) = graph.insert(next.key(), index, plies + 1) else { continue };
            if next.is_won(winner) {
                return graph.line_to(child).map(Some).ok_or(Spent);
            } else if next.is_variant_end()
                || plies + 2 >= plan.plies
                || (m.is_zeroing() && next.lacks_material(winner))
            {
                continue;
            }
            let (board, estimate) = (next.board(), plan.guide.estimate(&next, winner));
            let arrival = (m.role() as u64) << 8 | (next.turn() as u64) << 6 | m.to() as u64;
            let (king, pawns) = (board.by_piece((!winner).king()).0, board.pawns().0);
            let [at_this_distance, beside_this_king] = [estimate.into(), king]
                .map(|context| habits.count([arrival, context, pawns]).ilog2());
            let priority = estimate + at_this_distance + beside_this_king + plan.haste * plies;
            queue.push(priority as usize, child, plan.haste == 0 && (m.is_zeroing() || was_check));
        }
    }
    Ok(None)
}
