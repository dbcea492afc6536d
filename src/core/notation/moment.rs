//! A place in a game, as a sentence names it.

use shakmaty::Move;

use super::spelling;
use crate::core::{
    facts::{Fact, San, Statement, statements},
    piece::Side,
    rules::{game::Game, position::Position},
};

statements! {
    /// A place in a game. `number` has its dots, as in `12...`.
    pub enum Moment {
        Start = "at-the-start",
        Before = "before-move" { side: Side, number: String },
        After = "after-move" { number: String, played: San },
    }
}

impl Moment {
    /// The moment after this many of the game's plies.
    pub fn after(game: &Game, plies: usize) -> Self {
        let last = plies.checked_sub(1).and_then(|ply| game.after(ply).zip(game.moves().nth(ply)));
        match last {
            Some((before, m)) => Self::of_move(before.position(), m),
            None => Self::of_start(game.start()),
        }
    }

    pub(in crate::core) fn of_start(start: &Position) -> Self {
        match (start.turn(), start.move_number()) {
            (Side::White, 1) => Self::Start,
            (side, number) => Self::Before { side, number: number.to_string() },
        }
    }

    pub(in crate::core) fn of_move(before: &Position, m: Move) -> Self {
        let played = San(spelling::spell(&before.inner, m).san.to_string());
        Self::After { number: before.due().to_string(), played }
    }
}

impl<'a> From<&'a Moment> for Fact<'a> {
    fn from(moment: &'a Moment) -> Self {
        Self::Phrase(moment)
    }
}

/// Several moments, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moments(pub Vec<Moment>);

impl<'a> From<&'a Moments> for Fact<'a> {
    fn from(moments: &'a Moments) -> Self {
        Self::Phrases(moments.0.iter().map(|moment| moment as &dyn Statement).collect())
    }
}
