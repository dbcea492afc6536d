//! What holds in a game as it stands.

use shakmaty::{Color, Position as _};

use super::{
    convert,
    game::Game,
    material,
    outcome::{self, Progress},
};
use crate::core::{
    piece::Side,
    square::Square,
    verdict::{DrawClaim, LegalMove, Outcome},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub fen: String,
    pub turn: Side,
    pub checkers: Vec<Square>,
    pub outcome: Option<Outcome>,
    pub draw_claims: Vec<DrawClaim>,
    pub insufficient_material: Vec<Side>,
    /// Empty unless it is filled from [`Position::legal_moves`](super::position::Position::legal_moves).
    pub legal_moves: Vec<LegalMove>,
}

impl State {
    pub fn of(game: &Game) -> Self {
        let position = &game.position().0;
        let ending = outcome::ending(position);
        let lacking = Color::ALL.into_iter().filter(|&color| material::cannot_win(position, color));
        let mut insufficient_material: Vec<_> = lacking.map(convert::side).collect();
        // A FEN may show a win that no game could reach.
        insufficient_material.retain(|&side| ending.is_none_or(|end| end.winner != Some(side)));
        let (outcome, draw_claims) = match ending {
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
            legal_moves: Vec::new(),
        }
    }
}
