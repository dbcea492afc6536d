//! The rectangle in which a route must stay.

use super::hop::Offset;

/// A rectangle that contains the origin, given by its minimum and maximum corners (inclusive).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edges {
    pub low: Offset,
    pub high: Offset,
}

impl Edges {
    /// The bounding box of the origin and `points`, extended by `margin` on every side.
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
