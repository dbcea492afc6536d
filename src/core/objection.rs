//! Every objection to a move, with its facts. The names are part of the API.

use super::{
    facts::{Fact, San, Typed, statements},
    legal_move::LegalMove,
    outcome::Outcome,
    piece::{Piece, Placed, Side, Wing},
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

statements! {
    /// Why a move is illegal. `others` are the pieces that make it so.
    pub enum Objection, by reason: Reason {
        Unreadable => {
            Unreadable = "unreadable" { text: Typed, example: San },
            NoSquare = "no-square" { text: Typed },
            DescriptiveNotation = "descriptive-notation" { text: Typed, example: San },
            LookAlikeLetter = "look-alike-letter" { text: Typed, letter: String, latin: String },
            LatinLetter = "latin-letter" { text: Typed, letter: String, cyrillic: String },
            UnknownPieceLetter = "unknown-piece-letter" { text: Typed, letter: String, letters: String },
        }
        OffBoard => {
            OffBoard = "off-board" { files: i32, ranks: i32, squares: Vec<Square> },
        }
        GameOver => {
            OverByCheckmate = "game-over-checkmate" { side: Side },
            OverEarlier = "game-over-earlier" { outcome: Outcome },
            OverByStalemate = "game-over-stalemate",
            OverByCentre = "game-over-centre" { side: Side },
            OverByThreeChecks = "game-over-three-checks" { side: Side },
            OverByExplosion = "game-over-explosion" { side: Side },
            OverByLastPiece = "game-over-horde" { side: Side },
            OverByRace = "game-over-race" { side: Side },
            OverByDrawnRace = "game-over-race-drawn",
            OverByNoMove = "game-over-no-move" { side: Side },
        }
        NotYourTurn => {
            NotYourTurn = "not-your-turn" { side: Side },
            OpposingPiece = "opposing-piece" { side: Side, piece: Piece, start: Square },
        }
        NoMovement => {
            NoMovement = "no-movement",
            Pass = "pass",
            AlreadyThere = "already-there" { piece: Piece, end: Square },
        }
        NoSuchPiece => {
            EmptySquare = "empty-square" { start: Square },
            NoSuchPiece = "no-such-piece" { side: Side, piece: Piece },
            NoneOnSquare = "no-such-piece-on-square" { side: Side, piece: Piece, start: Square },
            NoneOnFile = "no-such-piece-on-file" { side: Side, piece: Piece, file: String },
            NoneOnRank = "no-such-piece-on-rank" { side: Side, piece: Piece, rank: i32 },
            OnlyInPocket = "only-in-pocket" { piece: Piece, meant: San },
            NothingToDrop = "nothing-to-drop" { side: Side, piece: Piece },
        }
        Ambiguous => {
            Ambiguous = "ambiguous" { moves: Vec<San> },
        }
        WrongShape => {
            PawnShape = "pawn-shape" { start: Square, end: Square },
            PawnCaptureShape = "pawn-capture-shape" { start: Square, end: Square },
            PawnBackwards = "pawn-backwards" { start: Square, end: Square },
            PawnCapturesAhead = "pawn-captures-ahead" { start: Square, end: Square },
            KnightShape = "knight-shape" { start: Square, end: Square },
            BishopShape = "bishop-shape" { start: Square, end: Square },
            BishopColour = "bishop-colour" { start: Square, end: Square },
            RookShape = "rook-shape" { start: Square, end: Square },
            QueenShape = "queen-shape" { start: Square, end: Square },
            KingShape = "king-shape" { start: Square, end: Square },
            TwinOnEnd = "twin-on-end" { piece: Piece, end: Square },
            PushForCapture = "push-for-capture" { end: Square, meant: San },
            MoveForDrop = "move-for-drop" { piece: Piece, end: Square, meant: San },
        }
        NoCastlingRight => {
            CastlingNotInVariant = "castling-not-in-variant",
            CastlingWithoutKing = "castling-without-king" { side: Side },
            AlreadyCastled = "castling-already-done" { side: Side },
            KingMoved = "castling-king-moved" { side: Side },
            RookMoved = "castling-rook-moved" { side: Side, wing: Wing, rook: Square },
            RookLost = "castling-rook-lost" { side: Side, wing: Wing, rook: Square },
            OtherRook = "castling-other-rook" { side: Side },
            NoCastlingRight = "castling-no-right" { side: Side, wing: Wing },
        }
        PathBlocked => {
            CastlingBlocked = "castling-blocked" { wing: Wing, others: Vec<Placed> },
            PathBlocked = "path-blocked" { piece: Piece, start: Square, others: Vec<Placed> },
            PawnBlocked = "pawn-blocked" { start: Square, others: Vec<Placed> },
        }
        OwnPieceOnEnd => {
            OwnPiece = "own-piece" { side: Side, piece: Piece, end: Square },
        }
        NothingToCapture => {
            NothingToCapture = "nothing-to-capture" { start: Square, end: Square },
            EnPassantTooLate = "en-passant-too-late" { end: Square },
            EnPassantFirstRank = "en-passant-first-rank" { end: Square },
        }
        CastlingOutOfCheck => {
            CastlingOutOfCheck = "castling-out-of-check" { others: Vec<Placed> },
        }
        CastlingThroughCheck => {
            CastlingThroughCheck = "castling-through-check" { squares: Vec<Square>, others: Vec<Placed> },
        }
        KingIntoCheck => {
            CastlingIntoCheck = "castling-into-check" { end: Square, others: Vec<Placed> },
            KingIntoCheck = "king-into-check" { end: Square, others: Vec<Placed> },
        }
        Pinned => {
            Pinned = "pinned" { piece: Piece, start: Square, others: Vec<Placed> },
            EnPassantClearsRank = "en-passant-clears-rank" { others: Vec<Placed> },
            CaptureExposesKing = "capture-exposes-king" { end: Square, others: Vec<Placed> },
        }
        CheckNotAnswered => {
            CheckNotAnswered = "check-not-answered" { others: Vec<Placed> },
        }
        CaptureRequired => {
            CaptureRequired = "capture-required" { moves: Vec<San> },
        }
        OwnKingExplodes => {
            OwnKingExplodes = "own-king-explodes" { end: Square, king: Square },
            KingCannotCapture = "king-cannot-capture",
        }
        CheckForbidden => {
            CheckForbidden = "check-forbidden" { others: Vec<Placed> },
        }
        DropNotAllowed => {
            DropNotInVariant = "drop-not-in-variant",
            DropOnPiece = "drop-on-piece" { others: Vec<Placed> },
            PawnDropOnEndRank = "drop-pawn-on-end-rank",
        }
        PromotionRequired => {
            PromotionRequired = "promotion-required" { end: Square },
        }
        PromotionNotAllowed => {
            PromotionNotDue = "promotion-not-due",
            PromotionToWrongPiece = "promotion-wrong-piece" { piece: Piece },
        }
    }
}

/// A refused move: the first objection that applies, and all that goes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub objection: Objection,
    /// Where to point, and what stands there before the move.
    pub squares: Vec<Square>,
    pub pieces: Vec<Placed>,
    /// The attacked squares that a castling king would cross or land on.
    pub attacked: Vec<Square>,
    /// The moves that fit ambiguous notation, or the captures when one is required.
    pub candidates: Vec<LegalMove>,
    /// What the player most likely meant, best first.
    pub suggestions: Vec<LegalMove>,
    pub outcome: Option<Outcome>,
    pub attempt: Attempt,
}

/// What the request and the board say about a move, legal or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub piece: Option<Piece>,
    pub side: Option<Side>,
    pub start: Option<Square>,
    pub end: Option<Square>,
}

impl<'a> From<&'a Box<Refusal>> for Fact<'a> {
    fn from(refusal: &'a Box<Refusal>) -> Self {
        Self::Statement(&refusal.objection)
    }
}

impl Refusal {
    pub fn new(objection: Objection, attempt: Attempt) -> Box<Self> {
        let squares = match &objection {
            Objection::OffBoard { squares, .. } => squares.clone(),
            _ => Vec::new(),
        };
        Box::new(Self {
            objection,
            squares,
            pieces: Vec::new(),
            attacked: Vec::new(),
            candidates: Vec::new(),
            suggestions: Vec::new(),
            outcome: None,
            attempt,
        })
    }
}
