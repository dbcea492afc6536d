//! What holds in a game as it stands.

use shakmaty::{ByColor, ByRole, Color, Position as _, Role};

use super::{
    convert, ending::ending, game::Game, material, moves::specialised, position::Position,
};
use crate::core::{
    legal_move::LegalMove,
    outcome::{DrawClaim, Outcome},
    piece::{Piece, Placed, Side},
    square::Square,
    winnability,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Position,
    pub checkers: Vec<Square>,
    pub outcome: Option<Outcome>,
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
    /// Whether `outcome` also tells of a dead position, as far as the small analysis can prove one.
    pub dead_position: bool,
}

impl State {
    /// The state of `game`, without extras.
    pub fn of(game: &Game) -> Self {
        Self::new(game, Extras::default())
    }

    #[inline(always)]
    pub fn new(game: &Game, extras: Extras) -> Self {
        let (whole, position) = (game.position(), &game.position().inner);
        let ending = ending(position);
        let lacking = Color::ALL.into_iter().filter(|&color| material::cannot_win(position, color));
        let mut insufficient_material: Vec<_> = lacking.map(convert::side).collect();
        // A FEN may show a win that no game could reach.
        insufficient_material.retain(|&side| ending.is_none_or(|end| end.winner() != Some(side)));
        let (mut outcome, draw_claims) = match ending {
            Some(ending) => (Some(ending), Vec::new()),
            None => (game.automatic_draw(), game.draw_claims()),
        };
        if extras.dead_position
            && matches!(
                outcome,
                None | Some(Outcome::SeventyFiveMoves | Outcome::FivefoldRepetition)
            )
            && winnability::is_surely_dead(whole)
        {
            outcome = Some(Outcome::DeadPosition);
        }
        specialised!(position => Self {
            position: whole.clone(),
            checkers: convert::squares(position.checkers()),
            outcome,
            draw_claims,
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
