//! What a referee says about a move.

use super::{
    board::Board,
    piece::Piece,
    square::{Square, Style},
    text::listed,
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

/// Why a move is illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub reason: Reason,
    /// One sentence for the player.
    pub explanation: String,
    pub squares: Vec<Square>,
    pub candidates: Vec<LegalMove>,
}

impl Objection {
    pub fn new(reason: Reason, explanation: impl Into<String>) -> Self {
        Self {
            reason,
            explanation: explanation.into(),
            squares: Vec::new(),
            candidates: Vec::new(),
        }
    }

    pub fn pointing_at(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { squares: squares.into_iter().collect(), ..self }
    }

    pub fn no_movement() -> Self {
        Self::new(Reason::NoMovement, "A move must take a piece to another square.")
    }

    /// The objection to a move with one or both ends off `board`.
    pub fn off_board(board: Board, start: Square, end: Square, style: Style) -> Self {
        let mut outside = vec![start, end];
        outside.retain(|&square| !board.contains(square));
        outside.dedup();
        let names = listed(outside.iter().map(|square| square.name(style)), "or");
        let explanation = format!("The {board} has no square {names}.");
        Self::new(Reason::OffBoard, explanation).pointing_at(outside)
    }
}

/// A legal move in a position, spelled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegalMove {
    pub uci: String,
    pub san: String,
    pub piece: Piece,
    /// Absent for a drop.
    pub start: Option<Square>,
    /// In castling, where the king lands.
    pub end: Square,
    pub captured: Option<(Piece, Square)>,
    pub promotion: Option<Piece>,
    /// The rook's start and end in castling.
    pub rook: Option<(Square, Square)>,
}
