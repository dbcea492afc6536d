//! Judges a move as a player offers it, and plays it if it is legal.

use shakmaty::{Bitboard, Move};

use super::objection::refusal;
use crate::core::{
    facts::Typed,
    legal_move::LegalMove,
    letters::{ENGLISH, Letters},
    notation::{self, decoration::unwrapped},
    objection::{Attempt, Objection, Refusal},
    piece::{Piece, Side},
    rules::{
        convert,
        game::Game,
        intent::{Intent, Promotion, Step},
        moves,
    },
    square::Square,
};

/// A move as a player offers it.
#[derive(Clone, Copy, Debug)]
pub enum Proposal<'a> {
    /// With English piece letters.
    Notation(&'a str),
    Localised(&'a str, &'a Letters),
    /// `promotion` is ignored unless the move promotes.
    Squares {
        start: Square,
        end: Square,
        promotion: Option<Piece>,
    },
    /// What a board gave as a move's start or end, where a piece was dropped beside it.
    NoSquare(&'a str),
}

impl Game {
    /// Plays a move if it is legal and `asker`, when given, is the side to move.
    #[inline(always)]
    pub fn play(
        &mut self,
        proposal: Proposal,
        asker: Option<Side>,
    ) -> Result<LegalMove, Box<Refusal>> {
        let m = match proposal {
            Proposal::Notation(text) => self.judge(Proposal::Notation(&unwrapped(text)), asker),
            Proposal::Localised(text, letters) => {
                self.judge(Proposal::Localised(&unwrapped(text), letters), asker)
            }
            dragged => self.judge(dragged, asker),
        }?;
        Ok(self.apply_and_spell(m))
    }

    /// Plays a move of the game's history, which nobody needs spelled out.
    pub fn replay(&mut self, notation: &str) -> Result<(), Box<Refusal>> {
        let m = self.judge(Proposal::Notation(&unwrapped(notation)), None)?;
        self.apply(m);
        Ok(())
    }

    fn judge(&self, proposal: Proposal, asker: Option<Side>) -> Result<Move, Box<Refusal>> {
        let position = &self.position().inner;
        let read = |text, letters| {
            notation::read(text, position, letters)
                .ok_or_else(|| refusal::unreadable(position, text, letters, asker))
        };
        let intent = match proposal {
            Proposal::Notation(text) => read(text, ENGLISH)?,
            Proposal::Localised(text, letters) => read(text, letters)?,
            Proposal::NoSquare(text) => {
                let objection = Objection::NoSquare { text: Typed::new(text) };
                return Err(Refusal::new(objection, Attempt::default()));
            }
            Proposal::Squares { start, end, promotion } => {
                let Some((from, to)) = convert::on_board(start).zip(convert::on_board(end)) else {
                    return Err(refusal::off_board(position, start, end, asker));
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
            .filter(|_| asker.is_none_or(|side| side == self.position().turn()))
            .ok_or_else(|| refusal::illegal(self, intent, asker))
    }

    /// Judges a move of a game's tree, where analysis may also pass, which is `None`.
    pub(in crate::core) fn judge_word(
        &self,
        word: &str,
        letters: &Letters,
        may_pass: bool,
    ) -> Result<Option<Move>, Box<Refusal>> {
        match self.judge(Proposal::Localised(word, letters), None) {
            Err(refusal) if may_pass && refusal.objection == Objection::Pass => {
                self.position().after_pass().map(|_| None).ok_or(refusal)
            }
            judged => judged.map(Some),
        }
    }
}
