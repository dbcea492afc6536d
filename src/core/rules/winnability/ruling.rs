//! What follows from the prospects, when a flag falls, a player resigns or someone asks whether a
//! position is dead.

use std::sync::atomic::AtomicBool;

use super::prospect::{Prospect, surely_cannot_win};
use crate::core::{
    facts::{Statement, statements},
    outcome::Outcome,
    piece::Side,
    rules::position::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    FlagFall(Side),
    Resignation(Side),
}

statements! {
    /// What a ruling says besides its outcome and its grounds for "cannot win".
    pub enum Remark {
        AlreadyOver = "ruling-already-over",
        PlayGoesOn = "ruling-play-goes-on",
        CanMate = "ruling-can-mate" { side: Side },
        CanWin = "ruling-can-win" { side: Side },
        Undecided = "ruling-undecided" { side: Side },
    }
}

pub struct Ruling {
    pub outcome: Option<Outcome>,
    pub prospects: Vec<(Side, Prospect)>,
}

impl Ruling {
    /// `max_nodes` is the budget for each prospect. The game's own outcome is not considered.
    pub fn of(
        position: &Position,
        event: Option<Event>,
        max_nodes: u64,
        stop: &AtomicBool,
    ) -> Self {
        let loser = event.map(|(Event::FlagFall(side) | Event::Resignation(side))| side);
        let sides = [Side::White, Side::Black].into_iter().filter(|&side| Some(side) != loser);
        let prospects: Vec<_> =
            sides.map(|side| (side, Prospect::of(position, side, max_nodes, stop))).collect();
        let is_drawn = prospects.iter().all(|(_, it)| matches!(it, Prospect::CannotWin(_)));
        let winner = prospects[0].0;
        let outcome = match (event, is_drawn) {
            (Some(Event::FlagFall(side)), true) => Some(Outcome::TimeDraw { side }),
            (Some(Event::FlagFall(_)), false) => Some(Outcome::TimeForfeit { side: winner }),
            (Some(Event::Resignation(side)), true) => Some(Outcome::ResignationDraw { side }),
            (Some(Event::Resignation(_)), false) => Some(Outcome::Resignation { side: winner }),
            (None, _) => is_drawn.then_some(Outcome::DeadPosition),
        };
        Self { outcome, prospects }
    }

    /// A sentence for each prospect, after one that play goes on if it does.
    pub fn grounds(&self) -> Vec<Box<dyn Statement>> {
        let ground = |&(side, ref prospect): &(Side, Prospect)| -> Box<dyn Statement> {
            match prospect {
                Prospect::CanWin(_, Outcome::Checkmate { .. }) => {
                    Box::new(Remark::CanMate { side })
                }
                Prospect::CanWin(..) => Box::new(Remark::CanWin { side }),
                Prospect::CannotWin(ground) => Box::new(ground.clone()),
                Prospect::Undecided => Box::new(Remark::Undecided { side }),
            }
        };
        let goes_on = self.outcome.is_none().then(|| Box::new(Remark::PlayGoesOn) as _);
        goes_on.into_iter().chain(self.prospects.iter().map(ground)).collect()
    }
}

/// Makes a position's `outcome` a dead position, if the small analysis proves that and nothing outranks it.
pub fn mark_if_dead(position: &Position, outcome: &mut Option<Outcome>) {
    if matches!(outcome, None | Some(Outcome::SeventyFiveMoves | Outcome::FivefoldRepetition))
        && [Side::White, Side::Black].into_iter().all(|side| surely_cannot_win(position, side))
    {
        *outcome = Some(Outcome::DeadPosition);
    }
}
