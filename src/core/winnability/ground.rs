//! Why a side cannot win.

use crate::core::{
    facts::statements,
    piece::{Piece, Side},
};

statements! {
    /// How it was proved that `side` cannot win.
    pub enum Ground {
        Material = "cannot-material" { side: Side },
        PieceNeverChecks = "cannot-check-with-piece" { side: Side, piece: Piece },
        NeverChecks = "cannot-check" { side: Side },
        AlwaysAFlight = "cannot-trap" { side: Side },
        NeverReachesCentre = "cannot-reach-centre" { side: Side },
        NothingExplodes = "cannot-explode" { side: Side },
        AlwaysAMove = "cannot-run-out" { side: Side },
        NotInTime = "cannot-in-time" { side: Side },
        EveryLineFails = "cannot-in-any-line" { side: Side },
    }
}
