//! What can be wrong with the record of a game.

use crate::core::{
    facts::{Typed, statements},
    objection::Refusal,
    piece::Side,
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
}

statements! {
    /// What a finding says.
    pub enum Flaw, by kind: FindingKind {
        IllegalMove => {
            IllegalMove = "illegal-move" { refusal: Box<Refusal> },
        }
        BadSetup => {
            UnknownVariant = "unknown-variant" { text: Typed },
            BadFen = "bad-fen" { fault: String },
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
            Litter = "text-after-game" { text: Typed },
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
    }
}

impl Flaw {
    /// An error makes the game invalid, and a warning does not. Text between games belongs to neither.
    pub fn is_error(&self) -> bool {
        use FindingKind::*;
        matches!(self.kind(), IllegalMove | BadSetup | Syntax)
            && !matches!(self, Self::Litter { .. })
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::IllegalMove { refusal } => Some(refusal),
            _ => None,
        }
    }
}
