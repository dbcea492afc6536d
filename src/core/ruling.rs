//! What a referee says about a flag fall or a dead position.

use super::{
    facts::statements,
    piece::{Piece, Side},
};

statements! {
    /// `side` is the winner.
    pub enum Ruling {
        AlreadyWon = "ruling-already-won" { side: Side },
        AlreadyDrawn = "ruling-already-drawn",
        TimeForfeit = "ruling-time-forfeit" { side: Side },
        TimeForfeitUnproved = "ruling-time-forfeit-unproved" { side: Side },
        TimeDraw = "ruling-time-draw",
        DeadPosition = "ruling-dead-position",
        Alive = "ruling-alive",
        NotProvedDead = "ruling-not-proved-dead",
    }
}

statements! {
    /// Why `side` cannot win.
    pub enum Ground {
        Material = "cannot-material" { side: Side },
        PieceNeverChecks = "cannot-check-with-piece" { side: Side, piece: Piece },
        NeverChecks = "cannot-check" { side: Side },
        AlwaysAFlight = "cannot-trap" { side: Side },
        EveryLineFails = "cannot-in-any-line" { side: Side },
    }
}
