//! Shortest routes on the empty plane, from the closed form of the distance.

use std::collections::HashSet;

use super::{
    edges::Edges,
    hop::{Hop, Offset},
};

/// The fewest knight moves that make `offset` (OEIS A065775).
pub fn distance(offset: Offset) -> i32 {
    let (a, b) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    let moves = match (a.max(b), a.min(b)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            // A move gains at most 2 along an axis and 3 along both, and changes the colour.
            let bound = long.div_ceil(2).max((long + short).div_ceil(3));
            bound + (bound + long + short) % 2
        }
    };
    moves as i32
}

/// A shortest route to `end`, where `end.x >= end.y >= 0`, in time linear in its length.
///
/// The less a route overhangs the bounding box of its ends, the more boards it fits and the fewer
/// queries need their own cache entry. An overhang on one side only can be mirrored to the other.
pub fn route(end: Offset) -> Vec<Hop> {
    const OVERHANGS: [(i32, i32); 7] = [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, 2), (2, 2)];
    let one_sided =
        OVERHANGS.map(|(x, y)| Edges { low: Offset::ZERO, high: end + Offset::new(x, y) });
    one_sided
        .into_iter()
        .chain([Edges::around([end], 4)])
        .find_map(|window| route_within(window, end))
        .expect("by the Steinitz lemma, some shortest route stays within 4 of the straight line")
}

/// Follows hops that reduce [`distance`], backtracking from dead ends. Those occur only near `end`
/// or in a window a few squares high, so they add no more than a constant factor.
fn route_within(window: Edges, end: Offset) -> Option<Vec<Hop>> {
    let length = distance(end) as usize;
    let mut route: Vec<Hop> = Vec::with_capacity(length);
    let mut dead_ends = HashSet::new();
    let mut here = Offset::ZERO;
    while here != end {
        let remaining = (length - route.len() - 1) as i32;
        let best = Hop::ALL
            .into_iter()
            .map(|hop| (hop, here + hop.offset()))
            .filter(|&(_, next)| distance(end - next) == remaining)
            .filter(|(_, next)| window.contains(*next) && !dead_ends.contains(next))
            .min_by_key(|&(_, next)| (end - next).length_squared());
        if let Some((hop, next)) = best {
            route.push(hop);
            here = next;
        } else {
            dead_ends.insert(here);
            here = here - route.pop()?.offset();
        }
    }
    Some(route)
}
