//! A legal move, as a reply gives it.

use arrayvec::ArrayString;

use super::{piece::Piece, square::Square};

/// A move in UCI or SAN. The longest is such as `Qa1xb2#`.
pub type Spelling = ArrayString<7>;

/// A legal move in a position, spelled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegalMove {
    pub uci: Spelling,
    pub san: Spelling,
    pub piece: Piece,
    /// Absent for a drop.
    pub start: Option<Square>,
    /// In castling, where the king lands.
    pub end: Square,
    /// Where a player drags to, which in Chess960's castling is the rook.
    pub target: Square,
    /// What a capture in Atomic empties besides `start`.
    pub exploded: Vec<Square>,
    pub captured: Option<(Piece, Square)>,
    pub promotion: Option<Piece>,
    /// The rook's start and end in castling.
    pub rook: Option<(Square, Square)>,
}
