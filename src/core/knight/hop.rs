//! Displacements, and the eight that a knight makes.

use std::ops::{Add, Sub};

use crate::core::square::Square;

/// A displacement in files (`x`) and ranks (`y`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// A sort key with the same order as `Offset`'s `Ord`, for coordinates that fit in 16 bits.
    pub(super) fn order(self) -> i32 {
        (self.x << 16) + self.y
    }

    pub(super) fn length_squared(self) -> i32 {
        self.x * self.x + self.y * self.y
    }
}

impl Add for Offset {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Offset {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Add<Offset> for Square {
    type Output = Self;
    fn add(self, offset: Offset) -> Self {
        Self::new(self.file + offset.x, self.rank + offset.y)
    }
}

impl Sub for Square {
    type Output = Offset;
    fn sub(self, other: Self) -> Offset {
        Offset::new(self.file - other.file, self.rank - other.rank)
    }
}

/// One knight move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hop(i8, i8);

impl Hop {
    pub(super) const ALL: [Self; 8] = [
        Self(2, 1),
        Self(1, 2),
        Self(2, -1),
        Self(1, -2),
        Self(-1, 2),
        Self(-2, 1),
        Self(-1, -2),
        Self(-2, -1),
    ];

    /// The move that makes `offset`, if a knight has one.
    pub fn new(offset: Offset) -> Option<Self> {
        Self::ALL.into_iter().find(|hop| hop.offset() == offset)
    }

    pub fn offset(self) -> Offset {
        Offset::new(self.0.into(), self.1.into())
    }

    pub(super) fn reversed(self) -> Self {
        Self(-self.0, -self.1)
    }
}
