//! What follows from the prospects, when a flag falls, a player resigns or someone asks whether a
//! position is dead.

use super::prospect::{DEFAULT_NODES, Prospect, is_surely_dead};
use crate::core::{
    facts::{Statement, statements},
    notation::moment::Moment,
    outcome::Outcome,
    piece::Side,
    rules::game::Game,
    stop::{Stop, Stopped},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    FlagFall(Side),
    Resignation(Side),
}

impl Event {
    /// What it comes to, if it is known whether the `opponent_can_win`.
    pub fn outcome(self, opponent_can_win: Option<bool>) -> Outcome {
        match (self, opponent_can_win) {
            (_, None) => Outcome::Undecided,
            (Self::FlagFall(loser), Some(true)) => Outcome::TimeForfeit { side: loser.opponent() },
            (Self::FlagFall(side), Some(false)) => Outcome::TimeDraw { side },
            (Self::Resignation(loser), Some(true)) => {
                Outcome::Resignation { side: loser.opponent() }
            }
            (Self::Resignation(side), Some(false)) => Outcome::ResignationDraw { side },
        }
    }
}

statements! {
    /// What a ruling says besides its outcome and its grounds for "cannot win".
    pub enum Remark {
        AlreadyOver = "ruling-already-over" { moment: Moment },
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
        game: &Game,
        event: Option<Event>,
        max_nodes: u64,
        stop: &Stop,
    ) -> Result<Self, Stopped> {
        // No budget is too small for what a state already shows.
        let is_dead = is_surely_dead(game.position(), stop);
        let max_nodes = if is_dead { max_nodes.max(DEFAULT_NODES) } else { max_nodes };
        let Some(event @ (Event::FlagFall(loser) | Event::Resignation(loser))) = event else {
            let prospect = |side| (side, Prospect::of(game, side, max_nodes, stop));
            let prospects = vec![prospect(Side::White), prospect(Side::Black)];
            let is_dead = prospects.iter().all(|(_, it)| matches!(it, Prospect::CannotWin(_)));
            stop.unless_told()?;
            return Ok(Self { outcome: is_dead.then_some(Outcome::DeadPosition), prospects });
        };
        let opponent = loser.opponent();
        let prospect = Prospect::in_time(game, opponent, max_nodes, stop);
        stop.unless_told()?;
        let outcome = event.outcome(match prospect {
            Prospect::CanWin(..) => Some(true),
            Prospect::CannotWin(_) => Some(false),
            Prospect::Undecided => None,
        });
        Ok(Self { outcome: Some(outcome), prospects: vec![(opponent, prospect)] })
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
