//! What follows from the prospects, when a flag falls or someone asks whether a position is dead.

use std::sync::atomic::AtomicBool;

use super::prospect::{Prospect, surely_cannot_win};
use crate::core::{
    facts::statements,
    outcome::{Outcome, Termination},
    piece::Side,
    rules::position::Position,
};

statements! {
    /// `side` is the winner.
    pub enum Ruling {
        AlreadyWon = "ruling-already-won" { side: Side },
        AlreadyDrawn = "ruling-already-drawn",
        TimeForfeit = "ruling-time-forfeit" { side: Side },
        TimeForfeitUnproved = "ruling-time-forfeit-unproved" { side: Side },
        TimeDraw = "ruling-time-draw",
        DeadPosition = "ruling-dead-position",
        Alive = "ruling-alive",
        NotProvedDead = "ruling-not-proved-dead",
    }
}

pub struct Adjudication {
    pub outcome: Option<Outcome>,
    pub ruling: Ruling,
    pub prospects: Vec<(Side, Prospect)>,
}

/// `ended` is the outcome that the game already has, `flagged` the side whose time ran out, and
/// `max_nodes` the budget for each prospect.
pub fn adjudicate(
    position: &Position,
    ended: Option<Outcome>,
    flagged: Option<Side>,
    max_nodes: u64,
    stop: &AtomicBool,
) -> Adjudication {
    let sides = [Side::White, Side::Black].into_iter().filter(|&side| Some(side) != flagged);
    let prospects: Vec<_> =
        sides.map(|side| (side, Prospect::of(position, side, max_nodes, stop))).collect();
    let drawn = |termination| Some(Outcome { termination, winner: None });
    let (outcome, ruling) = match (ended, &prospects[..]) {
        (Some(own @ Outcome { winner: Some(side), .. }), _) => {
            (Some(own), Ruling::AlreadyWon { side })
        }
        (Some(own), _) => (Some(own), Ruling::AlreadyDrawn),
        (None, [(_, Prospect::CannotWin(_))]) => (drawn(Termination::TimeDraw), Ruling::TimeDraw),
        (None, &[(side, ref prospect)]) => {
            let is_proved = matches!(prospect, Prospect::CanWin(_));
            let ruling = if is_proved {
                Ruling::TimeForfeit { side }
            } else {
                Ruling::TimeForfeitUnproved { side }
            };
            (Some(Outcome { termination: Termination::TimeForfeit, winner: Some(side) }), ruling)
        }
        (None, [(_, Prospect::CannotWin(_)), (_, Prospect::CannotWin(_))]) => {
            (drawn(Termination::DeadPosition), Ruling::DeadPosition)
        }
        (None, both) if both.iter().any(|(_, it)| matches!(it, Prospect::CanWin(_))) => {
            (None, Ruling::Alive)
        }
        (None, _) => (None, Ruling::NotProvedDead),
    };
    Adjudication { outcome, ruling, prospects }
}

/// Makes a position's `outcome` a dead position, if the small analysis proves that and nothing outranks it.
pub fn mark_if_dead(position: &Position, outcome: &mut Option<Outcome>) {
    use Termination::*;
    if outcome.is_none_or(|own| matches!(own.termination, SeventyFiveMoves | FivefoldRepetition))
        && [Side::White, Side::Black].into_iter().all(|side| surely_cannot_win(position, side))
    {
        *outcome = Some(Outcome { termination: DeadPosition, winner: None });
    }
}
