//! A beam search for the cheapest reading of a game's sheets.
//!
//! A node is a position, with a bookmark in each sheet. The search goes a ply at a time:
//!
//! 1. `expand` pairs each legal move of each node with each way to go on through the sheets, and prices the pair.
//! 2. `play` makes the best of those moves, and joins the ones that reach the same node.
//! 3. The best of the new nodes are the next beam.
//!
//! The `Lattice` keeps every beam, so that the best reading and those near it can be traced at the end.
//! "Words" in `docs/architecture.md` explains the terms.

use std::collections::HashMap;

use arrayvec::ArrayVec;
use shakmaty::{Color, Move, Position as _, variant::VariantPosition};

use super::{
    alignment::{Bookmark, MAX_STRIDES, Stride},
    cost,
    features::Recent,
    lattice::{BestReading, Edge, Lattice, Vertex},
    lookahead,
    prior::{self, Choice},
    rank::{Rank, keep_best},
    slots::{Slot, Slots},
};
use crate::core::{
    pgn::result::GameResult,
    rules::{ending::ending, game::Game, key::RepetitionKey, moves},
    stop::{Stop, Stopped},
};

/// The nodes in the beam of the first search.
const NARROW: usize = 44;
/// The same for the second search, which only a record with several faults gets.
const WIDE: usize = 400;
/// What the faults of a first reading must cost for there to be a second search.
const SEVERAL_FAULTS: f32 = 10.5;
/// The positions that one search may expand. A long record has a narrower beam.
const MAX_NODES: usize = 60_000;
/// How many moves are played for each place in the beam.
const MOVES_PER_PLACE: usize = 4;

/// The most languages' letters that one sheet is tried in. Each takes a search to tell it from the others.
pub const MAX_TRIALS: usize = 4;

pub struct Task<'t> {
    start: &'t VariantPosition,
    /// The first moves, which a person has decided.
    settled: Vec<Move>,
    pub result: GameResult,
}

impl<'t> Task<'t> {
    pub fn new(settled: &'t Game, result: GameResult) -> Self {
        Self { start: &settled.start().inner, settled: settled.moves().collect(), result }
    }

    /// The side that moves after `plies`.
    pub fn turn(&self, plies: usize) -> Color {
        self.start.turn() ^ (plies % 2 == 1)
    }

    /// The likeliest reading of one sheet or two. Its cost is infinite if none keeps what is pinned.
    pub fn solve(&self, sheets: &[Slots], stop: &Stop) -> Result<BestReading, Stopped> {
        let beam = self.beam(sheets, stop);
        let narrow = NARROW.min(beam.width);
        let wide = WIDE.min(beam.width);

        let quick = Beam { width: narrow, ..beam }.search()?;
        if quick.faults < SEVERAL_FAULTS || wide < 2 * narrow {
            return Ok(quick);
        }
        // If unread words seemed cheaper than they are, readings would put them off by inserting moves.
        let each = Some(quick.cost / beam.plies as f32).filter(|each| each.is_finite());
        let unread_word = each.map_or(cost::UNREAD, |each| each.clamp(cost::UNREAD, cost::MISSING));
        let thorough = Beam { width: wide, unread_word, ..beam }.search()?;
        // On a tie, but for rounding, the wider search knows more of the doubts.
        Ok(if thorough.cost < quick.cost + 0.01 { thorough } else { quick })
    }

    /// A reading that is good enough to choose the sheets' letters by. All the trials of a game together take no
    /// more than one search may.
    pub fn try_out(&self, sheets: &[Slots], stop: &Stop) -> Result<BestReading, Stopped> {
        let beam = self.beam(sheets, stop);
        Beam { width: (beam.width / (2 * MAX_TRIALS)).clamp(1, NARROW), ..beam }.search()
    }

    /// The widest that the sheets' length allows.
    fn beam<'b>(&'b self, sheets: &'b [Slots<'b>], stop: &'b Stop<'b>) -> Beam<'b> {
        let lengths = sheets.iter().map(|sheet| sheet.slots.len());
        let plies = lengths.fold(self.settled.len().max(1), usize::max);
        let nodes = match self.start {
            // These have far more moves, or moves that are slower to find.
            VariantPosition::Crazyhouse(_)
            | VariantPosition::Atomic(_)
            | VariantPosition::RacingKings(_) => MAX_NODES / 3,
            _ => MAX_NODES,
        };
        Beam { task: self, sheets, width: nodes / plies, plies, unread_word: cost::UNREAD, stop }
    }
}

struct BeamNode {
    position: VariantPosition,
    recent: Recent,
    vertex: Vertex,
    rank: Rank,
}

/// A ply that has been priced, but not yet played.
struct Candidate {
    edge: Edge,
    rank: Rank,
}

#[derive(Clone, Copy)]
struct Beam<'b> {
    task: &'b Task<'b>,
    sheets: &'b [Slots<'b>],
    width: usize,
    /// The length of the longest sheet, or of the settled moves.
    plies: usize,
    /// What a word that is still to be read is expected to cost.
    unread_word: f32,
    stop: &'b Stop<'b>,
}

impl Beam<'_> {
    fn search(&self) -> Result<BestReading, Stopped> {
        let start =
            self.node(self.task.start.clone(), Recent::default(), Default::default(), 0.0, 0);
        let mut lattice = Lattice::new(start.vertex);
        let mut beam = vec![start];
        // A missing pair that begins at the last ply allowed takes two more.
        for ply in 0..self.plies + self.most_missing() + 2 {
            // A reading that already costs this much can be neither the best nor a doubt.
            let ceiling = lattice.least_cost() + cost::DOUBT;
            let mut candidates = self.expand(&beam, ply, ceiling)?;
            keep_best(&mut candidates, MOVES_PER_PLACE * self.width, |candidate| candidate.rank);
            if candidates.is_empty() {
                break;
            }
            let mut edges: Vec<Edge> = candidates.into_iter().map(|it| it.edge).collect();
            let reached = self.play(&beam, &mut edges, ply + 1);
            beam = self.prune(reached, &mut edges);
            lattice.push(edges, beam.iter().map(|node| node.vertex).collect());
        }
        Ok(lattice.best_reading())
    }

    /// The most plies that one sheet may lack.
    fn most_missing(&self) -> usize {
        8 + self.plies / 8
    }

    /// The sheets, each with its bookmark. If there is one sheet, the second bookmark is unused.
    fn marked(&self, bookmarks: [Bookmark; 2]) -> impl Iterator<Item = (&Slots<'_>, Bookmark)> {
        self.sheets.iter().zip(bookmarks)
    }

    /// What the words after `bookmarks` are expected to cost.
    fn unread(&self, bookmarks: [Bookmark; 2]) -> f32 {
        let binding = self.marked(bookmarks).filter(|(sheet, _)| !sheet.may_outlast_game);
        let left = binding.map(|(sheet, mark)| sheet.slots.len() - usize::from(mark.at));
        left.max().unwrap_or(0) as f32 * self.unread_word
    }

    /// The node that is reached after `plies`, at `cost`.
    fn node(
        &self,
        position: VariantPosition,
        recent: Recent,
        bookmarks: [Bookmark; 2],
        cost: f32,
        plies: usize,
    ) -> BeamNode {
        let misfit =
            |(sheet, mark)| lookahead::cost(position.board(), position.turn(), sheet, mark);
        let lookahead = self.marked(bookmarks).map(misfit).sum::<f32>() / self.sheets.len() as f32;
        let vertex = Vertex {
            bookmarks,
            digest: RepetitionKey::of(&position).digest(),
            cost,
            finish: self.finish(&position, bookmarks, plies),
        };
        BeamNode {
            position,
            recent,
            vertex,
            rank: Rank::new(cost + self.unread(bookmarks), lookahead),
        }
    }

    /// What it costs to say that the game ended here.
    fn finish(&self, position: &VariantPosition, bookmarks: [Bookmark; 2], plies: usize) -> f32 {
        let &Task { ref settled, result, .. } = self.task;
        if plies < settled.len() {
            return f32::INFINITY;
        }
        let is_won = (position.is_check() || position.is_variant_end()) && !moves::any(position);
        let for_sheets: f32 = self
            .marked(bookmarks)
            .map(|(sheet, mark)| mark.finish(sheet, result, is_won).cost)
            .sum();
        let has_wrong_result = for_sheets < cost::GIVEN_UP
            && result != GameResult::Unknown
            && ending(position).is_some_and(|end| result != end.into());
        if has_wrong_result { for_sheets + cost::WRONG_RESULT } else { for_sheets }
    }

    /// The plies that could follow the beam's. None takes its reading's cost to `ceiling`.
    fn expand(
        &self,
        beam: &[BeamNode],
        ply: usize,
        ceiling: f32,
    ) -> Result<Vec<Candidate>, Stopped> {
        let settled = self.task.settled.get(ply);
        let mut candidates = Vec::new();
        let mut best = Rank::WORST;
        // These are reused for every node.
        let mut choices = Vec::new();
        let mut first_costs = WordCosts::default();
        let mut second_costs = WordCosts::default();

        for (from, node) in beam.iter().enumerate() {
            let so_far = node.vertex.cost;
            // A candidate has no position yet, so it is ranked with its parent's lookahead.
            let lookahead = node.rank.lookahead();
            if self.unread(node.vertex.bookmarks) == 0.0 && settled.is_none() {
                continue;
            }
            prior::choices(&node.position, node.recent, &mut choices);
            self.stop.count(choices.len() as u64)?;
            choices.retain(|choice| settled.is_none_or(|&m| m == choice.m));
            first_costs.clear();
            second_costs.clear();

            let second_strides = self.strides(node, 1, ply);
            for (first_index, &first) in self.strides(node, 0, ply).iter().enumerate() {
                for (second_index, &second) in second_strides.iter().enumerate() {
                    let for_strides = first.cost + second.cost;
                    let unread = self.unread([first.next, second.next]);
                    // The most that the move itself may cost.
                    let room = |best: Rank| {
                        (best.limit(lookahead) - unread).min(ceiling) - so_far - for_strides
                    };
                    let is_past_the_sheets =
                        unread == 0.0 && first.slots.is_none() && second.slots.is_none();
                    if room(best) < 0.0 || (is_past_the_sheets && settled.is_none()) {
                        continue;
                    }
                    let sheets = self.sheets;
                    let firsts = first_costs.of(first_index, first, sheets.first(), node, &choices);
                    let seconds =
                        second_costs.of(second_index, second, sheets.get(1), node, &choices);
                    let (first_cap, second_cap) = self.caps(first, second);
                    for ((choice, for_first), for_second) in choices.iter().zip(firsts).zip(seconds)
                    {
                        let (for_first, for_second) =
                            (for_first.min(first_cap), for_second.min(second_cap));
                        let for_move =
                            cost::PRIOR_WEIGHT * choice.surprise + for_first + for_second;
                        if for_move < room(best) {
                            let rank =
                                Rank::new(so_far + for_strides + for_move + unread, lookahead);
                            best = best.best(rank);
                            let edge = Edge {
                                from,
                                // `play` sets this.
                                to: 0,
                                m: choice.m,
                                cost: for_strides + for_move,
                                faults: for_strides + for_first + for_second,
                                strides: [first, second],
                            };
                            candidates.push(Candidate { edge, rank });
                        }
                    }
                }
            }
        }
        Ok(candidates)
    }

    /// The most that the word of each stride may cost.
    fn caps(&self, first: Stride, second: Stride) -> (f32, f32) {
        let is_pinned = |sheet: usize, stride: Stride| {
            self.sheets.get(sheet).is_some_and(|sheet| stride.pinned(sheet).is_some())
        };
        match (is_pinned(0, first), is_pinned(1, second)) {
            (true, false) => (f32::INFINITY, cost::OVERRULED),
            (false, true) => (cost::OVERRULED, f32::INFINITY),
            _ => (f32::INFINITY, f32::INFINITY),
        }
    }

    /// The ways to go on from `node` through one sheet. A sheet that does not exist has one, which is free.
    fn strides(&self, node: &BeamNode, sheet: usize, ply: usize) -> ArrayVec<Stride, MAX_STRIDES> {
        let bookmark = node.vertex.bookmarks[sheet];
        let may_insert = ply < usize::from(bookmark.at) + self.most_missing();
        let Some(sheet) = self.sheets.get(sheet) else {
            return ArrayVec::from_iter([Stride::default()]);
        };
        let mut strides = bookmark.strides(sheet, self.task.result, may_insert);
        strides.retain(|stride| {
            stride.cost += stride.pinned(sheet).map_or(0.0, |slot| slot.cost_at(ply));
            stride.cost.is_finite()
        });
        strides
    }

    /// Plays `edges`, and points each at the node that it reaches. Where several meet, the cheapest makes the node.
    fn play(&self, beam: &[BeamNode], edges: &mut [Edge], plies: usize) -> Vec<BeamNode> {
        let total = |edge: &Edge| beam[edge.from].vertex.cost + edge.cost;
        edges.sort_by(|a, b| total(a).total_cmp(&total(b)));
        let mut nodes = Vec::with_capacity(edges.len());
        let mut indices = HashMap::with_capacity(edges.len());
        for edge in edges {
            let parent = &beam[edge.from];
            let position = moves::after(&parent.position, edge.m);
            let bookmarks = edge.strides.map(|stride| stride.next);
            edge.to =
                *indices.entry((RepetitionKey::of(&position), bookmarks)).or_insert_with(|| {
                    let recent = parent.recent.then(edge.m);
                    nodes.push(self.node(position, recent, bookmarks, total(edge), plies));
                    nodes.len() - 1
                });
        }
        nodes
    }

    /// The best of `nodes`. Edges to the others are dropped, and the rest are pointed at their nodes' new places.
    fn prune(&self, nodes: Vec<BeamNode>, edges: &mut Vec<Edge>) -> Vec<BeamNode> {
        let mut new_places = vec![None; nodes.len()];
        let mut numbered: Vec<(usize, BeamNode)> = nodes.into_iter().enumerate().collect();
        keep_best(&mut numbered, self.width, |(_, node)| node.rank);
        for (new_place, &(old_place, _)) in numbered.iter().enumerate() {
            new_places[old_place] = Some(new_place);
        }
        edges.retain_mut(|edge| {
            let Some(new_place) = new_places[edge.to] else { return false };
            edge.to = new_place;
            true
        });
        numbered.into_iter().map(|(_, node)| node).collect()
    }
}

/// For one node and one sheet: how badly the word that each stride reads fits each legal move. Most strides
/// are out of reach, so a list is made only when it is first needed.
#[derive(Default)]
struct WordCosts {
    by_stride: [Vec<f32>; MAX_STRIDES],
}

impl WordCosts {
    fn clear(&mut self) {
        self.by_stride.iter_mut().for_each(Vec::clear);
    }

    /// A cost for each of `choices`. `index` is the stride's place among the node's.
    fn of(
        &mut self,
        index: usize,
        stride: Stride,
        sheet: Option<&Slots>,
        node: &BeamNode,
        choices: &[Choice],
    ) -> &[f32] {
        let costs = &mut self.by_stride[index];
        if !costs.is_empty() {
            return costs;
        }
        match (sheet, stride.slots) {
            (Some(sheet), Some(slots)) => {
                let Slot { word, is_pinned, .. } = &sheet.slots[usize::from(slots.source)];
                let turn = node.position.turn();
                costs.extend(choices.iter().map(|choice| match *is_pinned {
                    true if !word.describes(choice.m, turn) => f32::INFINITY,
                    _ => word.cost(choice, turn, sheet.marking),
                }));
            }
            _ => costs.resize(choices.len(), 0.0),
        }
        costs
    }
}
