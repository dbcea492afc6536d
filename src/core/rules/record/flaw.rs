//! What can be wrong with the record of a game.

use crate::core::{
    facts::{Typed, statements},
    objection::Refusal,
    piece::Side,
    rules::format::fen::FenFault,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    IllegalMove,
    BadSetup,
    Syntax,
    ResultMismatch,
    PlayedOn,
    Encoding,
    WinnerCannotWin,
    MoveNumber,
    FalseMark,
    CutShort,
}

impl FindingKind {
    pub const ALL: [Self; 10] = {
        use FindingKind::*;
        [
            IllegalMove,
            BadSetup,
            Syntax,
            ResultMismatch,
            PlayedOn,
            Encoding,
            WinnerCannotWin,
            MoveNumber,
            FalseMark,
            CutShort,
        ]
    };
}

statements! {
    /// What a finding says.
    pub enum Flaw, by kind: FindingKind {
        IllegalMove => {
            IllegalMove = "illegal-move" { refusal: Box<Refusal> },
            IllegalAfterGap = "illegal-after-gap" { refusal: Box<Refusal>, side: Side, number: i32 },
            IllegalInTheseLetters = "illegal-in-these-letters" { refusal: Box<Refusal>, codes: String },
        }
        BadSetup => {
            UnknownVariant = "unknown-variant" { text: Typed },
            BadFen = "bad-fen" { fault: FenFault },
            NoPosition = "no-position",
            Chess960Implied = "chess960-implied",
            StaleCastling = "stale-castling" { text: Typed },
        }
        Syntax => {
            UnclosedComment = "unclosed-comment",
            UnclosedVariation = "unclosed-variation",
            VariationWithoutMove = "variation-without-move",
            BadTag = "bad-tag" { text: Typed },
            Stray = "stray-symbol" { text: Typed },
            TooManyPlies = "too-many-plies" { limit: i32 },
            NestedTooDeeply = "nested-too-deeply" { limit: i32 },
            GameTooLong = "game-too-long",
            LoneKnight = "lone-knight" { text: Typed },
            Litter = "text-after-game" { text: Typed },
            BraceInComment = "brace-in-comment",
            MovesAfterSemicolon = "moves-after-semicolon",
            RepeatedTag = "repeated-tag" { text: Typed },
            NoResult = "no-result",
            VariationsLeftOut = "variations-left-out",
        }
        ResultMismatch => {
            UnknownResult = "unknown-result" { text: Typed },
            ResultsDiffer = "results-differ" { tag: Typed, result: String },
            ResultAgainstBoard = "result-against-board" { result: String, board: String },
        }
        PlayedOn => {
            PlayedOnAfterFivefold = "played-on-fivefold",
            PlayedOnAfter75Moves = "played-on-75-moves",
            PlayedOnWithoutMaterial = "played-on-material",
        }
        Encoding => {
            Undecoded = "undecoded-bytes",
        }
        WinnerCannotWin => {
            WinnerCannotWin = "winner-cannot-win" { side: Side },
        }
        MoveNumber => {
            MoveNumber = "move-number" { text: Typed, side: Side, number: i32 },
        }
        FalseMark => {
            FalseCapture = "false-capture",
            FalseCheck = "false-check",
            FalseDoubleCheck = "false-double-check",
            FalseMate = "false-mate",
        }
        CutShort => {
            CutShort = "cut-short",
        }
    }
}

impl Flaw {
    /// An error makes the game invalid, and a warning does not.
    pub fn is_error(&self) -> bool {
        use Flaw::*;
        match self {
            NoPosition | Chess960Implied | StaleCastling { .. } => false,
            Litter { .. } | BraceInComment | MovesAfterSemicolon | RepeatedTag { .. } => false,
            NoResult | VariationsLeftOut => false,
            _ => matches!(
                self.kind(),
                FindingKind::IllegalMove | FindingKind::BadSetup | FindingKind::Syntax
            ),
        }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::IllegalMove { refusal }
            | Self::IllegalAfterGap { refusal, .. }
            | Self::IllegalInTheseLetters { refusal, .. } => Some(refusal),
            _ => None,
        }
    }
}
