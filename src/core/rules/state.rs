//! What holds in a game as it stands.

use shakmaty::Position as _;

use super::{
    convert,
    game::Game,
    outcome::{self, DrawClaim, Outcome, Progress},
};
use crate::core::{piece::Side, square::Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub fen: String,
    pub turn: Side,
    pub checkers: Vec<Square>,
    pub outcome: Option<Outcome>,
    pub draw_claims: Vec<DrawClaim>,
    pub insufficient_material: Vec<Side>,
}

impl State {
    pub fn of(game: &Game) -> Self {
        let position = &game.position().0;
        let insufficient_material = outcome::insufficient_material(position);
        let (outcome, draw_claims) = match outcome::ending(position) {
            Some(ending) => (Some(ending), Vec::new()),
            None => {
                let progress = Progress::new(position, game.history().occurrences(position));
                (progress.automatic_draw(insufficient_material.len() == 2), progress.claims())
            }
        };
        Self {
            fen: game.position().fen(),
            turn: game.position().turn(),
            checkers: convert::squares(position.checkers()),
            outcome,
            draw_claims,
            insufficient_material,
        }
    }
}
