//! The positions that a search has seen. They are kept whole, since a clash of hashes could hide a
//! mate.

use shakmaty::{Chess, Move, Position};

use crate::core::rules::key::PositionKey;

pub struct Graph {
    /// Each with the index of the one that led to it.
    nodes: Vec<(PositionKey, u32)>,
    /// An open table of indices, each plus one.
    table: Vec<u32>,
    most: usize,
}

impl Graph {
    pub fn new(root: &Chess, most: usize) -> Self {
        let table = vec![0; (most * 3 / 2).next_power_of_two()];
        let mut graph = Self { nodes: Vec::with_capacity(most + 256), table, most };
        graph.insert(PositionKey::of(root), 0);
        graph
    }

    /// There is room for one more position's moves, and no more.
    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.most
    }

    /// The new node's index, unless the position is known.
    pub fn insert(&mut self, key: PositionKey, parent: u32) -> Option<u32> {
        let mut slot = (key.digest() >> (64 - self.table.len().ilog2())) as usize;
        while let Some(index) = self.table[slot].checked_sub(1) {
            if self.nodes[index as usize].0 == key {
                return None;
            }
            slot = (slot + 1) & (self.table.len() - 1);
        }
        self.nodes.push((key, parent));
        self.table[slot] = self.nodes.len() as u32;
        Some(self.table[slot] - 1)
    }

    pub fn position(&self, index: u32) -> Chess {
        self.nodes[index as usize].0.position()
    }

    /// The moves from the root to a node, with any that lead to a later point taken as short cuts.
    /// `None` if they are too many to show.
    pub fn line_to(&self, mut index: u32) -> Option<Vec<Move>> {
        let mut way = Vec::new();
        while index > 0 {
            way.push(self.nodes[index as usize].0);
            index = self.nodes[index as usize].1;
        }
        if way.len() > 2000 {
            return None;
        }
        let (mut position, mut line) = (self.position(0), Vec::new());
        while !way.is_empty() {
            let step = |m: Move| {
                let mut next = position.clone();
                next.play_unchecked(m);
                let key = PositionKey::of(&next);
                Some((way.iter().position(|&other| other == key)?, m, next))
            };
            let best =
                position.legal_moves().into_iter().filter_map(step).min_by_key(|step| step.0);
            let (left, m, next) = best.expect("each node follows from its parent");
            way.truncate(left);
            line.push(m);
            position = next;
        }
        Some(line)
    }
}
