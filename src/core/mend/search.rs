//! A beam search, ply by ply, over a position and a bookmark in each sheet.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use arrayvec::ArrayVec;
use shakmaty::{Move, Position as _, variant::VariantPosition};

use super::{
    alignment::{Bookmark, Stride},
    cost,
    lattice::{BestReading, Edge, Lattice, Vertex},
    lookahead,
    prior::{self, Choice},
    sheet::Sheet,
};
use crate::core::{
    pgn::result::GameResult,
    rules::{ending::ending, key::RepetitionKey, moves},
};

/// The beam of the first search, and of the second, which only a record with several faults gets.
const WIDTHS: [usize; 2] = [44, 400];
/// What the faults of a first reading must cost for there to be a second search.
const STRAINED: f32 = 10.5;
/// The positions that one search may expand. A long record has a narrower beam.
pub const MAX_NODES: usize = 60_000;
/// How many moves are tried for each place in the beam.
const TRIED: usize = 4;
/// A reading that costs this much more than the best, both with the lookahead and without, is dropped.
const REACH: f32 = 16.0;

pub struct Task<'t> {
    pub start: &'t VariantPosition,
    /// One or two.
    pub sheets: &'t [Sheet<'t>],
    pub settled: &'t [Move],
    pub result: GameResult,
}

struct BeamNode {
    position: VariantPosition,
    recent: [Option<Move>; 2],
    vertex: Vertex,
    /// The cost so far, with that of the words still unread; and that with the lookahead's too.
    ranks: [f32; 2],
}

impl Task<'_> {
    /// The likeliest reading. If `stop` is set, it is soon returned, and worthless.
    pub fn solve(&self, stop: &AtomicBool) -> BestReading {
        let plies = self
            .sheets
            .iter()
            .map(|sheet| sheet.slots.len())
            .fold(self.settled.len().max(1), usize::max);
        let [narrow, wide] = WIDTHS.map(|width| width.min(MAX_NODES / plies));
        let first = Beam { task: self, width: narrow, plies, unread: cost::UNREAD }.search(stop);
        if first.faults < STRAINED || wide < 2 * narrow {
            return first;
        }
        // If unread words seemed cheaper than they are, readings would put them off by inserting moves.
        let unread = (first.cost / plies as f32).clamp(cost::UNREAD, cost::MISSING);
        let second = Beam { task: self, width: wide, plies, unread }.search(stop);
        if second.cost < first.cost + 0.01 { second } else { first }
    }
}

struct Beam<'b> {
    task: &'b Task<'b>,
    width: usize,
    /// The length of the longest sheet.
    plies: usize,
    /// What a word that is still to be read is expected to cost.
    unread: f32,
}

impl Beam<'_> {
    /// The most plies that one sheet may lack.
    fn slack(&self) -> usize {
        8 + self.plies / 8
    }

    fn search(&self, stop: &AtomicBool) -> BestReading {
        let start = self.node(self.task.start.clone(), [None; 2], Default::default(), 0.0, 0);
        let (mut lattice, mut beam) = (Lattice::new(start.vertex), vec![start]);
        for ply in 0..self.plies + self.slack() + 2 {
            let mut edges = self.expand(&beam, ply, lattice.least_cost() + cost::DOUBT);
            keep_best(&mut edges, TRIED * self.width, |(_, ranks)| *ranks);
            if edges.is_empty() || stop.load(Relaxed) {
                break;
            }
            let mut edges: Vec<_> = edges.into_iter().map(|(edge, _)| edge).collect();
            let mut next = self.merge(&beam, &mut edges, ply + 1);
            let mut places = vec![None; next.len()];
            keep_best(&mut next, self.width, |(_, node)| node.ranks);
            next.iter().enumerate().for_each(|(place, &(index, _))| places[index] = Some(place));
            edges.retain_mut(|edge| places[edge.to].map(|place| edge.to = place).is_some());
            beam = next.into_iter().map(|(_, node)| node).collect();
            lattice.push(edges, beam.iter().map(|node| node.vertex).collect());
        }
        lattice.best_reading()
    }

    fn unread(&self, bookmarks: [Bookmark; 2]) -> f32 {
        let left = self
            .task
            .sheets
            .iter()
            .zip(bookmarks)
            .map(|(sheet, mark)| sheet.slots.len() - usize::from(mark.at));
        left.max().unwrap_or(0) as f32 * self.unread
    }

    fn node(
        &self,
        position: VariantPosition,
        recent: [Option<Move>; 2],
        bookmarks: [Bookmark; 2],
        cost: f32,
        plies: usize,
    ) -> BeamNode {
        let marked = || self.task.sheets.iter().zip(bookmarks);
        let ahead: f32 = marked()
            .map(|(sheet, mark)| lookahead::cost(position.board(), position.turn(), sheet, mark))
            .sum();
        let is_mate = (position.is_check() || position.is_variant_end()) && !moves::any(&position);
        let mut finish: f32 =
            marked().map(|(sheet, mark)| mark.finish(sheet, self.task.result, is_mate).0).sum();
        if plies < self.task.settled.len() {
            finish = f32::INFINITY;
        } else if finish < cost::GIVEN_UP
            && self.task.result != GameResult::Unknown
            && ending(&position).is_some_and(|end| self.task.result != end.into())
        {
            finish += cost::WRONG_RESULT;
        }
        let (rank, digest) = (cost + self.unread(bookmarks), RepetitionKey::of(&position).digest());
        let vertex = Vertex { bookmarks, digest, cost, finish };
        BeamNode {
            position,
            recent,
            vertex,
            ranks: [rank, rank + ahead / self.task.sheets.len() as f32],
        }
    }

    /// The plies that could follow the beam's, each with its ranks. None costs more than `ceiling` in all.
    fn expand(&self, beam: &[BeamNode], ply: usize, ceiling: f32) -> Vec<(Edge, [f32; 2])> {
        let (mut edges, mut best) = (Vec::new(), [f32::INFINITY; 2]);
        let (mut choices, mut costs) =
            (Vec::new(), [(); 2].map(|()| [(); 10].map(|()| Vec::new())));
        let settled = self.task.settled.get(ply);
        for (from, node) in beam.iter().enumerate() {
            let (Vertex { bookmarks, cost: so_far, .. }, ahead) =
                (node.vertex, node.ranks[1] - node.ranks[0]);
            if self.unread(bookmarks) == 0.0 && settled.is_none() {
                continue;
            }
            prior::choices(&node.position, node.recent, &mut choices);
            choices.retain(|choice| settled.is_none_or(|&m| m == choice.m));
            let [first, second] = [0, 1].map(|index| match self.task.sheets.get(index) {
                Some(sheet) => bookmarks[index].strides(
                    sheet,
                    self.task.result,
                    ply < usize::from(bookmarks[index].at) + self.slack(),
                ),
                None => ArrayVec::from_iter([Stride::default()]),
            });
            costs.as_flattened_mut().iter_mut().for_each(Vec::clear);
            for (a, b) in (0..first.len()).flat_map(|a| (0..second.len()).map(move |b| (a, b))) {
                let strides = [first[a], second[b]];
                let (faults, unread) =
                    (strides[0].cost + strides[1].cost, self.unread(strides.map(|it| it.next)));
                // What the move itself may still cost.
                let room = |best: [f32; 2]| {
                    (best[0].max(best[1] - ahead) + REACH - unread).min(ceiling) - so_far - faults
                };
                if room(best) < 0.0
                    || (unread == 0.0
                        && settled.is_none()
                        && strides.iter().all(|it| it.slots.is_none()))
                {
                    continue;
                }
                for (index, stride) in [a, b].into_iter().enumerate() {
                    self.price(&mut costs[index][stride], index, strides[index], node, &choices);
                }
                for ((choice, a), b) in choices.iter().zip(&costs[0][a]).zip(&costs[1][b]) {
                    let cost = cost::PRIOR_WEIGHT * choice.surprise + a + b;
                    if cost < room(best) {
                        let rank = so_far + faults + cost + unread;
                        best = [best[0].min(rank), best[1].min(rank + ahead)];
                        let edge = Edge {
                            from,
                            to: 0,
                            m: choice.m,
                            cost: faults + cost,
                            faults: faults + a + b,
                            strides,
                        };
                        edges.push((edge, [rank, rank + ahead]));
                    }
                }
            }
        }
        edges
    }

    /// Fills `costs`, if it is empty, with what the word that `stride` reads costs for each move.
    fn price(
        &self,
        costs: &mut Vec<f32>,
        sheet: usize,
        stride: Stride,
        node: &BeamNode,
        choices: &[Choice],
    ) {
        match stride.slots {
            Some((_, source)) if costs.is_empty() => {
                let (sheet, turn) = (&self.task.sheets[sheet], node.position.turn());
                let word = &sheet.slots[usize::from(source)].word;
                costs.extend(choices.iter().map(|choice| word.cost(choice, turn, sheet.marking)));
            }
            _ => costs.resize(choices.len(), 0.0),
        }
    }

    /// Plays `edges`, and makes one node for those that meet. Each node has its index, which they now name.
    fn merge(&self, beam: &[BeamNode], edges: &mut [Edge], plies: usize) -> Vec<(usize, BeamNode)> {
        let total = |edge: &Edge| beam[edge.from].vertex.cost + edge.cost;
        edges.sort_by(|a, b| total(a).total_cmp(&total(b)));
        let (mut nodes, mut known) =
            (Vec::with_capacity(edges.len()), HashMap::with_capacity(edges.len()));
        for edge in edges {
            let (parent, bookmarks) = (&beam[edge.from], edge.strides.map(|stride| stride.next));
            let position = moves::after(&parent.position, edge.m);
            edge.to =
                *known.entry((RepetitionKey::of(&position), bookmarks)).or_insert_with(|| {
                    let recent = [Some(edge.m), parent.recent[0]];
                    nodes.push((
                        nodes.len(),
                        self.node(position, recent, bookmarks, total(edge), plies),
                    ));
                    nodes.len() - 1
                });
        }
        nodes
    }
}

/// Keeps at most `count` items, best first by their second rank. A third of the places go by the first rank,
/// since the lookahead misleads near a missing move.
fn keep_best<T>(items: &mut Vec<T>, count: usize, ranks: impl Fn(&T) -> [f32; 2]) {
    let all: Vec<_> = items.iter().map(&ranks).collect();
    let best =
        all.iter().fold([f32::INFINITY; 2], |best, it| [best[0].min(it[0]), best[1].min(it[1])]);
    let is_near = |&index: &usize| (0..2).any(|rank| all[index][rank] < best[rank] + REACH);
    let mut kept: Vec<usize> = (0..all.len()).filter(is_near).collect();
    let by = |rank: usize| {
        let all = &all;
        move |a: &usize, b: &usize| all[*a][rank].total_cmp(&all[*b][rank]).then(a.cmp(b))
    };
    if kept.len() > count {
        kept.select_nth_unstable_by(count / 3, by(0));
        kept[count / 3..].select_nth_unstable_by(count - count / 3, by(1));
        kept.truncate(count);
    }
    kept.sort_unstable_by(by(1));
    let mut left: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(kept.into_iter().filter_map(|index| left[index].take()));
}
