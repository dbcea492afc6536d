//! The sixteen transformations ("views") of a query: the board's eight symmetries, with either end as the origin.

use super::hop::{Hop, Offset};
use crate::core::square::Square;

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The square that this view puts at the origin.
    origin: Square,
    /// Whether `origin` is the query's end rather than its start.
    reversed: bool,
    flip_x: bool,
    flip_y: bool,
    transpose: bool,
}

impl View {
    /// The displacement between two squares, normalized by symmetry so that `x >= y >= 0`.
    pub fn shape(start: Square, end: Square) -> Offset {
        let Offset { x, y } = end - start;
        Offset::new(x.abs().max(y.abs()), x.abs().min(y.abs()))
    }

    /// The views that put one square at the origin and the other at their [`shape`](Self::shape),
    /// in a fixed order. There are at least two.
    pub fn canonical(start: Square, end: Square) -> impl Iterator<Item = Self> {
        let shape = Self::shape(start, end);
        (0..16u8).filter_map(move |bits| {
            let reversed = bits & 8 != 0;
            let (origin, target) = if reversed { (end, start) } else { (start, end) };
            let view = Self {
                origin,
                reversed,
                flip_x: bits & 1 != 0,
                flip_y: bits & 2 != 0,
                transpose: bits & 4 != 0,
            };
            (view.see(target) == shape).then_some(view)
        })
    }

    /// Where `square` lies in this view.
    pub fn see(self, square: Square) -> Offset {
        self.transposed(self.flipped(square - self.origin))
    }

    /// Maps a route from this view's coordinates back to board squares, ordered from the query's start to its end.
    pub fn place(self, route: &[Hop]) -> Vec<Square> {
        let mut path = Vec::with_capacity(route.len() + 1);
        let mut here = self.origin;
        path.push(here);
        for hop in route {
            here = here + self.flipped(self.transposed(hop.offset()));
            path.push(here);
        }
        if self.reversed {
            path.reverse();
        }
        path
    }

    fn flipped(self, Offset { x, y }: Offset) -> Offset {
        Offset::new(if self.flip_x { -x } else { x }, if self.flip_y { -y } else { y })
    }

    fn transposed(self, offset: Offset) -> Offset {
        if self.transpose { Offset::new(offset.y, offset.x) } else { offset }
    }
}
