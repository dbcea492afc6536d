//! The extent of a board.

use std::fmt;

use super::square::Square;

/// The longest side of a board, and the largest coordinate accepted on the unbounded one.
pub const MAX_SIDE: i32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// Each count is between 1 and [`MAX_SIDE`].
    Bounded {
        files: i32,
        ranks: i32,
    },
    Unbounded,
}

impl Board {
    pub const STANDARD: Self = Self::Bounded { files: 8, ranks: 8 };

    pub fn contains(self, square: Square) -> bool {
        match self {
            Self::Bounded { files, ranks } => {
                (1..=files).contains(&square.file) && (1..=ranks).contains(&square.rank)
            }
            Self::Unbounded => true,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bounded { files, ranks } => write!(f, "{files}x{ranks} board"),
            Self::Unbounded => f.write_str("unbounded board"),
        }
    }
}
