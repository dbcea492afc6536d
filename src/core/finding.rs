//! What can be wrong with the record of a game.

use super::{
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
    /// Any finding but an illegal move.
    pub enum Remark, by kind: FindingKind {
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    IllegalMove(Box<Refusal>),
    Other(Remark),
}

impl Trouble {
    pub fn kind(&self) -> FindingKind {
        match self {
            Self::IllegalMove(_) => FindingKind::IllegalMove,
            Self::Other(remark) => remark.kind(),
        }
    }

    /// Otherwise it is a warning. Text between two games spoils neither.
    pub fn is_error(&self) -> bool {
        use FindingKind::*;
        matches!(self.kind(), IllegalMove | BadSetup | Syntax)
            && !matches!(self, Self::Other(Remark::Litter { .. }))
    }
}
