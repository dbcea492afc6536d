//! Searches the positions that can be reached, the most promising first.
//!
//! No position is left out unless the winner provably cannot mate from it. So a search that runs
//! out of positions is a proof that there is no mate, whatever its guide.

use shakmaty::{Chess, Color, Move, Position};

use super::{
    budget::{NodeBudget, Spent},
    graph::Graph,
    guide::Guide,
    quick,
};
use crate::core::rules::key::PositionKey;

/// At some 55 bytes each, these keep a search under 64 MB.
const MAX_POSITIONS: u64 = 690_000;

pub enum Found {
    Mate(Vec<Move>),
    NoMate,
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

/// `nodes` is what the search is sized for.
pub fn search(
    root: &Chess,
    winner: Color,
    guide: Guide,
    nodes: u64,
    budget: &mut NodeBudget,
) -> Result<Found, Spent> {
    let most = nodes.min(MAX_POSITIONS) as usize;
    let (mut graph, mut queue) = (Graph::new(root, most), Frontier::default());
    let mut habits = Habits(vec![0; most.next_power_of_two()]);
    queue.push(0, 0, false);
    while let Some((index, is_changed)) = queue.pop() {
        if graph.is_full() {
            return Err(Spent);
        }
        let position = graph.position(index);
        if is_changed && quick::blockaded(&position, winner, budget)?.is_some() {
            continue;
        }
        let (moves, was_check) = (position.legal_moves(), position.is_check());
        budget.spend(1 + moves.len() as u64)?;
        for m in moves {
            let mut next = position.clone();
            next.play_unchecked(m);
            let Some(child) = graph.insert(PositionKey::of(&next), index) else { continue };
            if quick::is_won(&next, winner) {
                return graph.line_to(child).map(Found::Mate).ok_or(Spent);
            } else if m.is_zeroing() && next.has_insufficient_material(winner) {
                continue;
            }
            let (board, estimate) = (next.board(), guide.estimate(&next, winner));
            let arrival = (m.role() as u64) << 8 | (next.turn() as u64) << 6 | m.to() as u64;
            let (king, pawns) = (board.by_piece((!winner).king()).0, board.pawns().0);
            let [at_this_distance, beside_this_king] = [estimate.into(), king]
                .map(|context| habits.count([arrival, context, pawns]).ilog2());
            let priority = estimate + at_this_distance + beside_this_king;
            queue.push(priority as usize, child, m.is_zeroing() || was_check);
        }
    }
    Ok(Found::NoMate)
}
