//! A knight problem in canonical form.

use super::{edges::Edges, hop::Offset, plane, search, solution::Solution};
use crate::core::stop::{Stop, Stopped};

/// A route to find from the origin. Equivalent queries have equal problems.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub end: Offset,
    /// The board's edges. `None` on the unbounded board, and for a shape (a problem on the empty plane).
    pub edges: Option<Edges>,
    /// The obstacles, sorted and distinct.
    pub blocked: Vec<Offset>,
}

/// How far outside the ends and obstacles a search of the unbounded board need look.
///
/// Outside the bounding box there are no obstacles, so the hops of an excursion can be taken in any order, and by the
/// Steinitz lemma some order keeps within 4 of the straight line between its ends. Straightening every excursion that
/// is 5 or more out, above and below and then left and right, leaves a route of the same length within 6 + 4 + 4.
const UNBOUNDED_MARGIN: i32 = 14;

impl Problem {
    /// An upper bound on the squares that solving could visit.
    pub fn size(&self) -> u64 {
        match self.arena() {
            Some(arena) => arena.area(),
            None => plane::distance(self.end) as u64,
        }
    }

    /// Solves the problem, the same way every time.
    pub fn solve(&self, stop: &Stop) -> Result<Solution, Stopped> {
        match self.arena() {
            Some(arena) => search::solve(arena, &self.blocked, self.end, stop),
            None => {
                let route = plane::route(self.end);
                Ok(Solution { effort: route.len() as u64, route: Some(route) })
            }
        }
    }

    /// The rectangle to search, or `None` on the empty plane, which needs no search.
    fn arena(&self) -> Option<Edges> {
        self.edges.or_else(|| {
            let points = self.blocked.iter().copied().chain([self.end]);
            (!self.blocked.is_empty()).then(|| Edges::around(points, UNBOUNDED_MARGIN))
        })
    }
}
