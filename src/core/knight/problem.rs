//! A canonical problem, the key that names it, and its solution.

use std::sync::atomic::AtomicBool;

use super::{
    hop::{Hop, Offset},
    plane, search,
};

/// A rectangle that holds the origin, by its least and greatest corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edges {
    pub low: Offset,
    pub high: Offset,
}

impl Edges {
    /// The least rectangle that holds the origin and `points`, with `margin` to spare.
    pub(super) fn around(points: impl IntoIterator<Item = Offset>, margin: i32) -> Self {
        let (mut low, mut high) = (Offset::ZERO, Offset::ZERO);
        for point in points {
            low = Offset::new(low.x.min(point.x), low.y.min(point.y));
            high = Offset::new(high.x.max(point.x), high.y.max(point.y));
        }
        let margin = Offset::new(margin, margin);
        Self { low: low - margin, high: high + margin }
    }

    pub(super) fn contains(self, point: Offset) -> bool {
        (self.low.x..=self.high.x).contains(&point.x)
            && (self.low.y..=self.high.y).contains(&point.y)
    }

    pub(super) fn area(self) -> u64 {
        let size = self.high - self.low;
        (size.x as u64 + 1) * (size.y as u64 + 1)
    }
}

/// Names a problem. Equivalent queries have equal keys. Keys are stored, so their meaning is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    /// Where the route ends; it starts at the origin.
    pub end: Offset,
    /// Absent on the unbounded board and for a shape.
    pub edges: Option<Edges>,
    /// BLAKE3 of the sorted obstacles, each as `x` then `y` in 32 little-endian bits.
    pub blocked: Option<[u8; 32]>,
}

/// A route to find from the origin.
#[derive(Clone, Debug)]
pub struct Problem {
    key: Key,
    blocked: Vec<Offset>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A shortest route, or `None` if there is none.
    pub route: Option<Vec<Hop>>,
    /// Roughly the squares examined to find it.
    pub effort: u64,
}

/// The search was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// How far outside the ends and obstacles a search of the unbounded board need look.
///
/// Out there the hops of an excursion can be taken in any order, and by the Steinitz lemma some
/// order keeps within 4 of the straight line between its ends. Straightening every excursion
/// that is 5 or more out, above and below and then left and right, leaves a route of the same
/// length within 6 + 4 + 4.
const UNBOUNDED_MARGIN: i32 = 14;

impl Problem {
    pub(super) fn new(end: Offset, edges: Option<Edges>, blocked: Vec<Offset>) -> Self {
        let digest = (!blocked.is_empty()).then(|| {
            let coordinates = blocked.iter().flat_map(|point| [point.x, point.y]);
            let bytes: Vec<u8> = coordinates.flat_map(i32::to_le_bytes).collect();
            blake3::hash(&bytes).into()
        });
        Self { key: Key { end, edges, blocked: digest }, blocked }
    }

    pub fn key(&self) -> &Key {
        &self.key
    }

    /// An upper bound on the squares that solving could visit.
    pub fn size(&self) -> u64 {
        match self.arena() {
            Some(arena) => arena.area(),
            None => plane::distance(self.key.end) as u64,
        }
    }

    /// Solves the problem, the same way every time, unless `stop` becomes true first.
    pub fn solve(&self, stop: &AtomicBool) -> Result<Solution, Stopped> {
        match self.arena() {
            Some(arena) => search::solve(arena, &self.blocked, self.key.end, stop),
            None => {
                let route = plane::route(self.key.end);
                Ok(Solution { effort: route.len() as u64, route: Some(route) })
            }
        }
    }

    /// The rectangle to search, or `None` on the empty plane, which needs no search.
    fn arena(&self) -> Option<Edges> {
        self.key.edges.or_else(|| {
            let points = self.blocked.iter().copied().chain([self.key.end]);
            (!self.blocked.is_empty()).then(|| Edges::around(points, UNBOUNDED_MARGIN))
        })
    }
}
