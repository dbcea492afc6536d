//! How a game can end.

use super::piece::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    VariantEnd,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    DeadPosition,
    SeventyFiveMoves,
    FivefoldRepetition,
    TimeForfeit,
    TimeDraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub termination: Termination,
    /// Absent in a draw.
    pub winner: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawClaim {
    ThreefoldRepetition,
    FiftyMoves,
}
