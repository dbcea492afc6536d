//! What can be wrong with the record of a game.

use crate::core::{
    facts::{Fact, San, Typed, statements},
    notation::fen::FenFault,
    objection::Refusal,
    pgn::{
        tokens::MAX_TOKENS,
        written::{Close, Written},
    },
    piece::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    Unconfirmed,
}

impl FindingKind {
    pub const ALL: [Self; 11] = {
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
            Unconfirmed,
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
            KingMoveForCastling = "king-move-for-castling" { refusal: Box<Refusal>, meant: San },
            Stood = "illegal-move-stood" { refusal: Box<Refusal> },
            SureDoesNotFit = "sure-does-not-fit" { text: Typed },
        }
        BadSetup => {
            UnknownVariant = "unknown-variant" { text: Typed },
            BadFen = "bad-fen" { fault: FenFault },
            StartsDiffer = "starts-differ",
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
            TooManyWords = "too-many-words" { limit: i32 },
            LoneKnight = "lone-knight" { text: Typed },
            Litter = "text-after-game" { text: Typed },
            BraceInComment = "brace-in-comment",
            MovesAfterSemicolon = "moves-after-semicolon",
            SwallowedByBrace = "swallowed-by-brace",
            SwallowedBySemicolon = "swallowed-by-semicolon",
            RepeatedTag = "repeated-tag" { text: Typed },
            VariationsLeftOut = "variations-left-out",
            NothingRead = "nothing-read",
            StoodIsLegal = "stood-is-legal" { text: Typed },
            MarkWithoutMove = "mark-without-move" { text: Typed },
            NearlyAMark = "nearly-a-mark" { text: Typed },
        }
        ResultMismatch => {
            UnknownResult = "unknown-result" { text: Typed },
            ResultsDiffer = "results-differ" { tag: Typed, result: String },
            ResultNotTagged = "result-not-tagged" { tag: Typed, result: String },
            SecondResult = "second-result" { result: String, other: String },
            RecordsDiffer = "records-differ" { result: String, other: String },
            ResultAgainstBoard = "result-against-board" { result: String, board: String },
            WinAfterDraw = "win-after-draw" { result: String },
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
            NumbersRunAhead = "numbers-run-ahead" { text: Typed, side: Side, number: i32 },
            NumbersFallBehind = "numbers-fall-behind" { text: Typed, side: Side, number: i32 },
        }
        FalseMark => {
            FalseCapture = "false-capture",
            FalseCheck = "false-check",
            FalseDoubleCheck = "false-double-check",
            FalseMate = "false-mate",
        }
        CutShort => {
            CutShort = "cut-short",
            NoResult = "no-result",
            NoMoves = "no-moves",
        }
        Unconfirmed => {
            Unconfirmed = "unconfirmed",
            NoteLeft = "note-left",
        }
    }
}

impl<'a> From<&'a Flaw> for Fact<'a> {
    fn from(flaw: &'a Flaw) -> Self {
        Self::Statement(flaw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    /// The record can be read, but disagrees with itself. That is an error, unless its kind is allowed.
    Damage,
    Error,
}

impl Flaw {
    /// The limit that kept `record` from being read to its end, if one did.
    pub fn of_length(record: &Written) -> Option<Self> {
        (record.close == Close::Unread).then_some(match record.tokens.len() {
            ..=MAX_TOKENS => Self::GameTooLong,
            _ => Self::TooManyWords { limit: MAX_TOKENS as i32 },
        })
    }

    /// As it is in the main line.
    #[rustfmt::skip]
    pub(super) fn severity(&self) -> Severity {
        use Flaw::*;
        match self {
            IllegalMove { .. } | IllegalAfterGap { .. } | IllegalInTheseLetters { .. }
            | KingMoveForCastling { .. } | UnknownVariant { .. } | BadFen { .. } | StartsDiffer | UnclosedComment
            | UnclosedVariation | VariationWithoutMove | BadTag { .. } | Stray { .. }
            | TooManyPlies { .. } | NestedTooDeeply { .. } | GameTooLong | TooManyWords { .. }
            | LoneKnight { .. } | SureDoesNotFit { .. } | StoodIsLegal { .. }
            | MarkWithoutMove { .. } | NoteLeft => Severity::Error,

            SwallowedByBrace | SwallowedBySemicolon | ResultsDiffer { .. } | RecordsDiffer { .. }
            | ResultAgainstBoard { .. } | NumbersRunAhead { .. } | NumbersFallBehind { .. }
            | FalseCapture | FalseCheck | FalseDoubleCheck | FalseMate | NoResult | NoMoves
            | NothingRead | SecondResult { .. } => Severity::Damage,

            NoPosition | Chess960Implied | StaleCastling { .. } | Litter { .. } | BraceInComment
            | MovesAfterSemicolon | RepeatedTag { .. } | VariationsLeftOut | UnknownResult { .. }
            | ResultNotTagged { .. } | WinAfterDraw { .. } | PlayedOnAfterFivefold | PlayedOnAfter75Moves
            | PlayedOnWithoutMaterial | Undecoded | WinnerCannotWin { .. } | MoveNumber { .. }
            | CutShort | Stood { .. } | NearlyAMark { .. } | Unconfirmed => Severity::Warning,
        }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::IllegalMove { refusal }
            | Self::Stood { refusal }
            | Self::IllegalAfterGap { refusal, .. }
            | Self::IllegalInTheseLetters { refusal, .. }
            | Self::KingMoveForCastling { refusal, .. } => Some(refusal),
            _ => None,
        }
    }
}
