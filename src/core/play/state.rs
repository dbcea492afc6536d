//! What holds in a game as it stands.

use shakmaty::{ByColor, ByRole, Color, Position as _, Role};

use crate::core::{
    legal_move::LegalMove,
    outcome::{DrawClaim, Outcome},
    piece::{Piece, Placed, Side},
    rules::{convert, game::Game, material, moves::specialised, position::Position},
    square::Square,
    stop::Stop,
    winnability,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Position,
    pub checkers: Vec<Square>,
    pub outcome: Option<Outcome>,
    /// The plies after which the game ended. A dead position does not say since when it has been dead.
    pub ended_at: Option<usize>,
    pub draw_claims: Vec<DrawClaim>,
    pub insufficient_material: Vec<Side>,
    pub halfmove_clock: u32,
    /// What each side has in hand, without counts of zero.
    pub pockets: Vec<(Side, Piece, u8)>,
    /// The checks that each side must still give.
    pub checks_left: Vec<(Side, u32)>,
    pub pieces: Vec<Placed>,
    pub legal_moves: Vec<LegalMove>,
    pub premoves: Vec<String>,
}

/// The parts of a state that cost too much to make unless they are wanted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub pieces: bool,
    pub legal_moves: bool,
    pub premoves: bool,
    /// Spares the small analysis, so that `outcome` never tells of a dead position.
    pub skips_analysis: bool,
}

impl Game {
    /// The game's first end, or else a dead position, as far as the small analysis can prove one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.end().map(|end| end.outcome).or_else(|| self.dead_position(&Stop::never()))
    }

    #[inline]
    pub(super) fn dead_position(&self, stop: &Stop) -> Option<Outcome> {
        (self.has_automatic_draws() && winnability::is_surely_dead(self.position(), stop))
            .then_some(Outcome::DeadPosition)
    }
}

impl State {
    /// The state of `game`, without extras.
    pub fn of(game: &Game) -> Self {
        Self::new(game, Extras::default(), &Stop::never())
    }

    /// The work of the small analysis is counted on `stop`.
    #[inline(always)]
    pub fn new(game: &Game, extras: Extras, stop: &Stop) -> Self {
        let (whole, position) = (game.position(), &game.position().inner);
        let end = game.end();
        let outcome = match end {
            Some(end) => Some(end.outcome),
            None if extras.skips_analysis => None,
            None => game.dead_position(stop),
        };
        let lacking = Color::ALL.into_iter().filter(|&color| material::cannot_win(position, color));
        let mut insufficient_material: Vec<_> = lacking.map(convert::side).collect();
        // A FEN may show a win that no game could reach.
        insufficient_material.retain(|&side| outcome.and_then(Outcome::winner) != Some(side));
        specialised!(position => Self {
            position: whole.clone(),
            checkers: convert::squares(position.checkers()),
            outcome,
            ended_at: end.map(|end| end.plies),
            draw_claims: if outcome.is_none() { game.draw_claims() } else { Vec::new() },
            insufficient_material,
            halfmove_clock: position.halfmoves(),
            pockets: position.pockets().map_or_else(Vec::new, pockets),
            checks_left: position.remaining_checks().map_or_else(Vec::new, |left| {
                Color::ALL.map(|color| (convert::side(color), left[color].into())).into()
            }),
            pieces: if extras.pieces { whole.pieces() } else { Vec::new() },
            legal_moves: if extras.legal_moves { whole.legal_moves() } else { Vec::new() },
            premoves: if extras.premoves { whole.premoves() } else { Vec::new() },
        })
    }
}

fn pockets(pockets: &ByColor<ByRole<u8>>) -> Vec<(Side, Piece, u8)> {
    let held = |color| {
        Role::ALL.map(|role| (convert::side(color), convert::piece(role), pockets[color][role]))
    };
    Color::ALL.into_iter().flat_map(held).filter(|&(.., count)| count > 0).collect()
}
