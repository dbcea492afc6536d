//! How a game can end.

use super::{
    facts::{Fact, statements},
    piece::Side,
};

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
    Resignation,
    ResignationDraw,
    ThreefoldRepetition,
    FiftyMoves,
    Undecided,
    Agreement,
    Recorded,
}

statements! {
    /// `side` is the winner or, in a draw, the side that would have lost.
    #[derive(Copy)]
    pub enum Outcome, by termination: Termination {
        VariantEnd => {
            Centre = "outcome-centre" { side: Side },
            ThreeChecks = "outcome-three-checks" { side: Side },
            Explosion = "outcome-explosion" { side: Side },
            HordeTaken = "outcome-horde" { side: Side },
            Race = "outcome-race" { side: Side },
            DrawnRace = "outcome-race-drawn",
            NoMove = "outcome-no-move" { side: Side },
            NoPiece = "outcome-no-piece" { side: Side },
        }
        Checkmate => { Checkmate = "outcome-checkmate" { side: Side }, }
        Stalemate => { Stalemate = "outcome-stalemate", }
        InsufficientMaterial => { InsufficientMaterial = "outcome-material", }
        DeadPosition => { DeadPosition = "outcome-dead-position", }
        SeventyFiveMoves => { SeventyFiveMoves = "outcome-75-moves", }
        FivefoldRepetition => { FivefoldRepetition = "outcome-fivefold", }
        TimeForfeit => { TimeForfeit = "outcome-time-forfeit" { side: Side }, }
        TimeDraw => { TimeDraw = "outcome-time-draw" { side: Side }, }
        Resignation => { Resignation = "outcome-resignation" { side: Side }, }
        ResignationDraw => { ResignationDraw = "outcome-resignation-draw" { side: Side }, }
        ThreefoldRepetition => { ThreefoldRepetition = "outcome-threefold", }
        FiftyMoves => { FiftyMoves = "outcome-50-moves", }
        Undecided => { Undecided = "outcome-undecided", }
        Agreement => { Agreement = "outcome-agreement", }
        Recorded => {
            RecordedWin = "outcome-recorded-win" { side: Side },
            RecordedDraw = "outcome-recorded-draw",
        }
    }
}

impl<'a> From<&'a Outcome> for Fact<'a> {
    fn from(outcome: &'a Outcome) -> Self {
        Self::Statement(outcome)
    }
}

impl Outcome {
    /// `None` in a draw, and if it is undecided.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Centre { side }
            | Self::ThreeChecks { side }
            | Self::Explosion { side }
            | Self::HordeTaken { side }
            | Self::Race { side }
            | Self::NoMove { side }
            | Self::NoPiece { side }
            | Self::Checkmate { side }
            | Self::TimeForfeit { side }
            | Self::RecordedWin { side }
            | Self::Resignation { side } => Some(side),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawClaim {
    ThreefoldRepetition,
    FiftyMoves,
}
