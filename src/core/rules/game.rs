//! A position with the history that matters to it.

use std::mem;

use shakmaty::{Bitboard, Move, Position, variant::VariantPosition};

use super::{
    convert,
    fen::{self, FenError},
    intent::{Intent, Promotion, Step},
    moves, notation,
    outcome::{self, DrawClaim, Outcome, Progress},
    refusal::Refusal,
    report::{self, SquareReport},
    variant::Variant,
};
use crate::core::{
    piece::{Piece, Side},
    square::Square,
    verdict::LegalMove,
};

/// A move as a player offers it.
#[derive(Clone, Copy, Debug)]
pub enum Proposal<'a> {
    Notation(&'a str),
    /// `promotion` is ignored unless the move promotes.
    Squares {
        start: Square,
        end: Square,
        promotion: Option<Piece>,
    },
}

/// What holds in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub fen: String,
    pub turn: Side,
    pub checkers: Vec<Square>,
    pub outcome: Option<Outcome>,
    pub draw_claims: Vec<DrawClaim>,
    pub insufficient_material: Vec<Side>,
}

#[derive(Clone, Debug)]
pub struct Game {
    position: VariantPosition,
    /// The positions before this one that could still recur.
    earlier: Vec<VariantPosition>,
}

impl Game {
    /// A game from `fen`, or from the variant's start if that is empty.
    pub fn new(variant: Variant, fen: &str) -> Result<Self, FenError> {
        Ok(Self { position: fen::read(variant, fen)?, earlier: Vec::new() })
    }

    pub fn turn(&self) -> Side {
        convert::side(self.position.turn())
    }

    /// Plays a move if it is legal and `asker`, when given, is the side to move.
    pub fn play(&mut self, proposal: Proposal, asker: Option<Side>) -> Result<LegalMove, Refusal> {
        let m = self.judge(proposal, asker)?;
        let after = moves::after(&self.position, m);
        let played = moves::spell(&self.position, m, &after);
        self.advance(m, after);
        Ok(played)
    }

    /// Plays a move of the game's history, which nobody needs spelled out.
    pub fn replay(&mut self, notation: &str) -> Result<(), Refusal> {
        let m = self.judge(Proposal::Notation(notation), None)?;
        self.advance(m, moves::after(&self.position, m));
        Ok(())
    }

    fn judge(&self, proposal: Proposal, asker: Option<Side>) -> Result<Move, Refusal> {
        let position = &self.position;
        let intent = match proposal {
            Proposal::Notation(text) => {
                notation::read(text, position).ok_or_else(|| Refusal::unreadable(text, asker))?
            }
            Proposal::Squares { start, end, promotion } => {
                let Some((from, to)) = convert::on_board(start).zip(convert::on_board(end)) else {
                    return Err(Refusal::off_board(position, start, end, asker));
                };
                let promotion = promotion.map(convert::role);
                Intent::Step(Step {
                    role: None,
                    origins: Bitboard::from(from),
                    end: to,
                    promotion: promotion.map_or(Promotion::Absent, Promotion::Offered),
                })
            }
        };
        moves::find(position, intent)
            .filter(|_| asker.is_none_or(|side| side == self.turn()))
            .ok_or_else(|| Refusal::illegal(position, intent, asker))
    }

    fn advance(&mut self, m: Move, after: VariantPosition) {
        let before = mem::replace(&mut self.position, after);
        if m.is_zeroing() && before.pockets().is_none() {
            self.earlier.clear();
        } else {
            self.earlier.push(before);
        }
    }

    pub fn state(&self) -> State {
        let position = &self.position;
        let insufficient_material = outcome::insufficient_material(position);
        let (outcome, draw_claims) = match outcome::ending(position) {
            Some(ending) => (Some(ending), Vec::new()),
            None => {
                let progress = Progress::new(position, &self.earlier);
                (progress.automatic_draw(insufficient_material.len() == 2), progress.claims())
            }
        };
        State {
            fen: fen::write(position),
            turn: self.turn(),
            checkers: convert::squares(position.checkers()),
            outcome,
            draw_claims,
            insufficient_material,
        }
    }

    pub fn legal_moves(&self) -> Vec<LegalMove> {
        moves::spell_all(&self.position, &moves::all(&self.position))
    }

    /// A square off the board is empty, and nothing bears on it.
    pub fn report(&self, square: Square) -> SquareReport {
        convert::on_board(square)
            .map_or_else(SquareReport::default, |square| report::report(&self.position, square))
    }
}
