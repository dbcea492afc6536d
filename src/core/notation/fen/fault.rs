//! What can be wrong with a FEN.

use shakmaty::Bitboard;

use crate::core::{
    facts::{Fact, Typed, statements},
    piece::{Piece, Placed, Side, Wing},
    rules::convert,
    square::Square,
};

statements! {
    /// `field` is a key for the catalogues to select on, and `letter` a castling right as it is written.
    pub enum FenFault {
        // What the FEN came wrapped in.
        LinkForVariant = "fen-link-variant" { variant: String },
        EmptyLink = "fen-link-empty",
        MovesFollow = "fen-moves-follow",
        NoOperation = "fen-no-operation" { text: Typed },
        CountersTwice = "fen-counters-twice",
        // The text of the board.
        RankCount = "fen-rank-count" { count: i32 },
        RankWidth = "fen-rank-width" { rank: i32, count: i32 },
        RankSymbol = "fen-rank-symbol" { rank: i32, symbol: String },
        TwoDigits = "fen-two-digits" { rank: i32, text: Typed },
        LoneTilde = "fen-lone-tilde" { rank: i32 },
        PromotedMark = "fen-promoted-mark" { square: Square },
        PocketNotInVariant = "fen-pocket-variant",
        PocketUnclosed = "fen-pocket-unclosed",
        PocketSymbol = "fen-pocket-symbol" { symbol: String },
        // The other fields.
        MissingField = "fen-missing-field" { field: String },
        Turn = "fen-turn" { text: Typed },
        CastlingSymbol = "fen-castling-symbol" { symbol: String },
        EnPassantField = "fen-en-passant-field" { text: Typed },
        Counter = "fen-counter" { field: String, text: Typed },
        CheckCounter = "fen-check-counter" { text: Typed },
        CheckCounterNotInVariant = "fen-check-counter-variant" { text: Typed },
        Trailing = "fen-trailing" { text: Typed },
        // Castling rights.
        CastlingNotInVariant = "fen-castling-variant" { letter: String, variant: String },
        NoneToCastle = "fen-castling-no-piece" { letter: String, side: Side, piece: Piece, square: Square },
        NoKingOnRank = "fen-castling-no-king" { letter: String, side: Side, rank: i32 },
        NoRookOnWing = "fen-castling-no-rook" { letter: String, side: Side, rank: i32, wing: Wing },
        RookNotInCorner = "fen-castling-corner" { letter: String, square: Square },
        SecondRight = "fen-castling-twice" { letter: String, side: Side },
        PromotedRook = "fen-castling-promoted" { square: Square },
        FitsChess960 = "fen-castling-chess960" { fault: Box<FenFault> },
        // The position.
        EmptyBoard = "fen-empty-board",
        NoKing = "fen-no-king" { side: Side },
        SeveralKings = "fen-several-kings" { side: Side, count: i32, squares: Vec<Square> },
        KingsTouch = "fen-kings-touch",
        HordeKings = "fen-horde-kings" { count: i32 },
        PawnOnEndRank = "fen-pawn-on-end-rank" { square: Square },
        PawnInRace = "fen-pawn-in-race" { square: Square },
        EnPassantRank = "fen-en-passant-rank" { square: Square, side: Side, rank: i32 },
        EnPassantWithoutPawn = "fen-en-passant-no-pawn" { square: Square, side: Side, end: Square },
        EnPassantBlocked = "fen-en-passant-blocked" { square: Square, occupied: Square, start: Square, end: Square },
        TooManyMen = "fen-too-many-men" { side: Side, count: i32, most: i32 },
        TooManyPawns = "fen-too-many-pawns" { side: Side, count: i32 },
        TooManyPromoted = "fen-too-many-promoted" { side: Side, pawns: i32, count: i32 },
        TooManyForRace = "fen-too-many-for-race" { side: Side, count: i32 },
        TooManyForSets = "fen-too-many-for-sets" { piece: Piece, count: i32, most: i32 },
        WaitingSideInCheck = "fen-waiting-side-in-check" { side: Side, others: Vec<Placed> },
        CheckInRace = "fen-check-in-race" { side: Side, others: Vec<Placed> },
        ImpossibleCheck = "fen-impossible-check" { side: Side, others: Vec<Placed> },
        BothGaveThreeChecks = "fen-both-three-checks",
        RaceOver = "fen-race-over",
    }
}

impl<'a> From<&'a FenFault> for Fact<'a> {
    fn from(fault: &'a FenFault) -> Self {
        Self::Phrase(fault)
    }
}

impl<'a> From<&'a Box<FenFault>> for Fact<'a> {
    fn from(fault: &'a Box<FenFault>) -> Self {
        Self::Phrase(&**fault)
    }
}

/// A fault with the squares to point at.
#[derive(Clone, Debug)]
pub struct SetupFault {
    pub fault: FenFault,
    pub squares: Vec<Square>,
    /// Otherwise no game could lead to the position, but it can be played.
    pub is_error: bool,
}

impl FenFault {
    pub(super) fn at(self, squares: impl Into<Bitboard>) -> SetupFault {
        SetupFault { fault: self, squares: convert::squares(squares.into()), is_error: true }
    }
}

/// A character that may be invisible, in quotes.
pub(super) fn shown(symbol: char) -> String {
    format!("{symbol:?}")
}

pub(super) fn count(number: usize) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}
