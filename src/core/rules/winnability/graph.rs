//! The positions that a search has seen. They are kept whole, since a clash of hashes could hide a win.

use shakmaty::Move;

use super::searched::Searched;

/// A longer line is no proof that anyone would read.
const MAX_LINE: usize = 2000;

pub struct Graph<'a, P: Searched> {
    root: &'a P,
    /// Each with the index of the one that led to it, and its plies from the root.
    nodes: Vec<(P::Key, u32, u32)>,
    /// An open table of indices, each plus one.
    table: Vec<u32>,
    most: usize,
}

impl<'a, P: Searched> Graph<'a, P> {
    pub fn new(root: &'a P, most: usize) -> Self {
        let room = most + 1024;
        let table = vec![0; (room * 3 / 2).next_power_of_two()];
        let mut graph = Self { root, nodes: Vec::with_capacity(room), table, most };
        graph.insert(root.key(), 0, 0);
        graph
    }

    /// There is room for one more position's moves, and no more.
    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.most
    }

    /// The new node's index, unless the position is known.
    pub fn insert(&mut self, key: P::Key, parent: u32, plies: u32) -> Option<u32> {
        let mut slot = (P::digest(&key) >> (64 - self.table.len().ilog2())) as usize;
        while let Some(index) = self.table[slot].checked_sub(1) {
            if self.nodes[index as usize].0 == key {
                return None;
            }
            slot = (slot + 1) & (self.table.len() - 1);
        }
        self.nodes.push((key, parent, plies));
        self.table[slot] = self.nodes.len() as u32;
        Some(self.table[slot] - 1)
    }

    /// A node's position, and its plies from the root.
    pub fn position(&self, index: u32) -> Option<(P, u32)> {
        let (key, _, plies) = &self.nodes[index as usize];
        Some((self.root.revive(key)?, *plies))
    }

    /// The moves from the root to a node, with any that lead to a later point taken as short cuts.
    pub fn line_to(&self, mut index: u32) -> Option<Vec<Move>> {
        let mut way = Vec::new();
        while index > 0 {
            way.push(self.nodes[index as usize].0);
            index = self.nodes[index as usize].1;
        }
        let (mut position, mut line, mut moves) = (self.root.clone(), Vec::new(), Vec::new());
        while (1..=MAX_LINE).contains(&way.len()) {
            let step = |&m: &Move| {
                let key = position.after(m).key();
                Some((way.iter().position(|&other| other == key)?, m))
            };
            position.moves(&mut moves);
            let (left, m) = moves.iter().filter_map(step).min_by_key(|step| step.0)?;
            way.truncate(left);
            line.push(m);
            position.play_unchecked(m);
        }
        way.is_empty().then_some(line)
    }
}
