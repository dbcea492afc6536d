//! The positions that a search has seen. They are kept whole, since a clash of hashes could hide a win.

use shakmaty::Move;

use super::searched::Searched;

/// A longer line is no proof that anyone would read.
const MAX_LINE: usize = 2000;

/// How a position was reached.
#[derive(Clone, Copy, Default)]
pub struct Arrival {
    /// The index of the node before it.
    pub parent: u32,
    /// From the root.
    pub plies: u16,
    /// Since the last capture or pawn move, if the search counts them.
    pub quiet_plies: u8,
    /// Something has changed that could make a blockade hold.
    pub may_be_blockaded: bool,
}

pub struct Graph<'a, P: Searched> {
    root: &'a P,
    nodes: Vec<(P::Key, Arrival)>,
    is_visited: Vec<bool>,
    /// An open table of indices, each plus one.
    table: Vec<u32>,
    most: usize,
}

impl<'a, P: Searched> Graph<'a, P> {
    pub fn new(root: &'a P, quiet_plies: u32, most: usize) -> Self {
        let room = most + 1024;
        let table = vec![0; (room * 3 / 2).next_power_of_two()];
        let nodes = Vec::with_capacity(room);
        let mut graph = Self { root, nodes, is_visited: vec![false; room], table, most };
        let quiet_plies = quiet_plies.try_into().unwrap_or(u8::MAX);
        graph.insert(root.key(), Arrival { quiet_plies, ..Arrival::default() });
        graph
    }

    /// There is room for one more position's moves, and no more.
    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.most
    }

    /// The index of a node to visit, unless the position is known. One that is now reached with a lower
    /// count of quiet plies has more time left, and must be visited again.
    pub fn insert(&mut self, key: P::Key, arrival: Arrival) -> Option<u32> {
        let mut slot = (P::digest(&key) >> (64 - self.table.len().ilog2())) as usize;
        while let Some(index) = self.table[slot].checked_sub(1) {
            let (known, earlier) = &mut self.nodes[index as usize];
            if *known != key {
                slot = (slot + 1) & (self.table.len() - 1);
            } else if arrival.quiet_plies < earlier.quiet_plies {
                *earlier = arrival;
                self.is_visited[index as usize] = false;
                return Some(index);
            } else {
                return None;
            }
        }
        self.nodes.push((key, arrival));
        self.table[slot] = self.nodes.len() as u32;
        Some(self.table[slot] - 1)
    }

    /// How a node was reached, unless it has been visited already.
    pub fn visit(&mut self, index: u32) -> Option<Arrival> {
        let was_visited = std::mem::replace(&mut self.is_visited[index as usize], true);
        (!was_visited).then(|| self.nodes[index as usize].1)
    }

    pub fn position(&self, index: u32) -> Option<P> {
        self.root.revive(&self.nodes[index as usize].0)
    }

    /// The moves from the root to a node, with any that lead to a later point taken as short cuts.
    pub fn line_to(&self, mut index: u32) -> Option<Vec<Move>> {
        let mut way = Vec::new();
        while index > 0 {
            way.push(self.nodes[index as usize].0);
            index = self.nodes[index as usize].1.parent;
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
