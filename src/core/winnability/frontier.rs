//! The positions that a search has still to look at, in the order that one guide prefers.

use shakmaty::{Color, Move, Position};

use super::guide::Guide;

pub struct Frontier {
    guide: Guide,
    /// The nodes' indices by priority. Of equals the newest comes first.
    levels: Vec<Vec<u32>>,
    lowest: usize,
    /// How often each piece has come to each square in like circumstances, by a hash of those. Putting off
    /// what is familiar keeps a search from shuffling idle pieces for ever beside a false hope.
    habits: Vec<u16>,
}

impl Frontier {
    /// It holds the root, and is sized for `positions`.
    pub fn new(guide: Guide, positions: usize) -> Self {
        let habits = vec![0; positions.next_power_of_two()];
        Self { guide, levels: vec![vec![0]], lowest: 0, habits }
    }

    /// Adds the node of `position`, which `m` led to. `delay` is added to its priority.
    pub fn push(
        &mut self,
        node: u32,
        position: &impl Position,
        m: Move,
        winner: Color,
        delay: u32,
    ) {
        let board = position.board();
        let estimate = self.guide.estimate(position, winner);
        let arrival = (m.role() as u64) << 8 | (position.turn() as u64) << 6 | m.to() as u64;
        let hunted_king = board.by_piece((!winner).king()).0;
        let at_this_distance = self.familiarity([arrival, estimate.into(), board.pawns().0]);
        let beside_this_king = self.familiarity([arrival, hunted_king, board.pawns().0]);
        let priority = (estimate + at_this_distance + beside_this_king + delay) as usize;
        if self.levels.len() <= priority {
            self.levels.resize(priority + 1, Vec::new());
        }
        self.levels[priority].push(node);
        self.lowest = self.lowest.min(priority);
    }

    pub fn pop(&mut self) -> Option<u32> {
        loop {
            match self.levels.get_mut(self.lowest)?.pop() {
                Some(node) => return Some(node),
                None => self.lowest += 1,
            }
        }
    }

    /// Counts these circumstances once more, and gives the logarithm of their count.
    fn familiarity(&mut self, circumstances: [u64; 3]) -> u32 {
        let hash = circumstances.iter().fold(0_u64, |all, &part| {
            (all.rotate_left(26) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let slot = (hash >> (64 - self.habits.len().ilog2())) as usize;
        self.habits[slot] = self.habits[slot].saturating_add(1);
        self.habits[slot].ilog2()
    }
}
