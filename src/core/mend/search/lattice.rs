//! All the readings that a search kept, from which the best is taken, with its doubts.

use shakmaty::Move;

use super::{
    alignment::{Bookmark, Stride},
    cost,
};

/// A position, with a bookmark in each sheet.
#[derive(Clone, Copy)]
pub struct Vertex {
    pub bookmarks: [Bookmark; 2],
    /// A hash of the position.
    pub digest: u64,
    /// What the cheapest way here costs.
    pub cost: f32,
    /// What it costs to say that the game ended here.
    pub finish: f32,
}

/// A ply, from a vertex of one layer to a vertex of the next.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub m: Move,
    pub cost: f32,
    /// The part of `cost` that is for faults in the sheets.
    pub faults: f32,
    /// One for each sheet.
    pub strides: [Stride; 2],
}

pub struct BestReading {
    pub plies: Vec<Edge>,
    /// For each ply, the moves that nearly as likely readings have there, best first.
    pub rivals: Vec<Vec<Move>>,
    pub cost: f32,
    pub faults: f32,
}

pub struct Lattice {
    /// The vertices after each number of plies, and the edges that leave them.
    layers: Vec<Vec<Vertex>>,
    edges: Vec<Vec<Edge>>,
    least_cost: f32,
}

impl Lattice {
    pub fn new(start: Vertex) -> Self {
        Self { layers: vec![vec![start]], edges: Vec::new(), least_cost: start.finish }
    }

    pub fn push(&mut self, mut edges: Vec<Edge>, layer: Vec<Vertex>) {
        self.least_cost =
            layer.iter().map(|it| it.cost + it.finish).fold(self.least_cost, f32::min);
        edges.shrink_to_fit();
        self.edges.push(edges);
        self.layers.push(layer);
    }

    /// What the cheapest whole reading that has been found so far costs.
    pub fn least_cost(&self) -> f32 {
        self.least_cost
    }

    pub fn best_reading(&self) -> BestReading {
        // For each vertex, the least that the rest of the game costs.
        let mut rests: Vec<Vec<f32>> =
            self.layers.iter().map(|layer| layer.iter().map(|it| it.finish).collect()).collect();
        for (ply, edges) in self.edges.iter().enumerate().rev() {
            for edge in edges {
                rests[ply][edge.from] =
                    rests[ply][edge.from].min(edge.cost + rests[ply + 1][edge.to]);
            }
        }
        let mut reading =
            BestReading { plies: Vec::new(), rivals: Vec::new(), cost: rests[0][0], faults: 0.0 };
        let mut at = 0;
        for (ply, edges) in self.edges.iter().enumerate() {
            let (layer, rest) =
                (&self.layers[ply], |edge: &Edge| edge.cost + rests[ply + 1][edge.to]);
            let onward = edges
                .iter()
                .filter(|edge| edge.from == at)
                .min_by(|a, b| rest(a).total_cmp(&rest(b)));
            let Some(best) = onward.filter(|best| rest(best) <= layer[at].finish) else { break };
            // A reading that is out of step with the best one differs at every ply, so it counts only where it parts.
            let is_in_step = |other: &Vertex| {
                other.bookmarks == layer[at].bookmarks || other.digest == layer[at].digest
            };
            let total = |edge: &Edge| layer[edge.from].cost + rest(edge);
            let mut near: Vec<_> = edges
                .iter()
                .filter(|edge| {
                    edge.m != best.m
                        && total(edge) < reading.cost + cost::DOUBT
                        && is_in_step(&layer[edge.from])
                })
                .collect();
            near.sort_by(|a, b| total(a).total_cmp(&total(b)));
            reading.rivals.push(near.iter().map(|edge| edge.m).collect());
            reading.plies.push(*best);
            (reading.faults, at) = (reading.faults + best.faults, best.to);
        }
        reading.faults += self.layers[reading.plies.len()][at].finish;
        reading
    }
}
