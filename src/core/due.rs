//! Which move is to be made.

use std::fmt;

use super::piece::Side;

/// A ply's number and side, which is shown as `12.` or `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Due {
    pub number: u32,
    pub side: Side,
}

impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.side == Side::White { "." } else { "..." })
    }
}
