//! A knight problem in canonical form, and its cache key.

use std::sync::atomic::AtomicBool;

use super::{
    edges::Edges,
    hop::Offset,
    plane, search,
    solution::{Solution, Stopped},
};

/// A problem's cache key. Equivalent queries have equal keys. Keys are stored on disk, so their meaning is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    /// Where the route ends; it starts at the origin.
    pub end: Offset,
    /// The board's edges. `None` on the unbounded board, and for a shape (a problem on the empty plane).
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

/// How far outside the ends and obstacles a search of the unbounded board need look.
///
/// Outside the bounding box there are no obstacles, so the hops of an excursion can be taken in any order, and by the
/// Steinitz lemma some order keeps within 4 of the straight line between its ends. Straightening every excursion that
/// is 5 or more out, above and below and then left and right, leaves a route of the same length within 6 + 4 + 4.
const UNBOUNDED_MARGIN: i32 = 14;

impl Problem {
    pub(super) fn new(end: Offset, edges: Option<Edges>, blocked: Vec<Offset>) -> Self {
        let digest = (!blocked.is_empty()).then(|| {
            let bytes: Vec<_> =
                blocked.iter().map(|point| [point.x, point.y].map(i32::to_le_bytes)).collect();
            blake3::hash(bytes.as_flattened().as_flattened()).into()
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
