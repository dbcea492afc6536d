//! What a referee says about a move or a game.

use arrayvec::ArrayString;

use super::{
    piece::{Piece, Side},
    square::Square,
};

/// The causes of a refusal, in order of precedence: a move gets the first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Unreadable,
    OffBoard,
    GameOver,
    NotYourTurn,
    NoMovement,
    NoSuchPiece,
    Ambiguous,
    WrongShape,
    NoCastlingRight,
    PathBlocked,
    OwnPieceOnEnd,
    NothingToCapture,
    CastlingOutOfCheck,
    CastlingThroughCheck,
    KingIntoCheck,
    Pinned,
    CheckNotAnswered,
    CaptureRequired,
    OwnKingExplodes,
    CheckForbidden,
    DropNotAllowed,
    PromotionRequired,
    PromotionNotAllowed,
}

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
