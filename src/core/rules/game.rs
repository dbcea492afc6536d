//! A position and its history, in which moves are played.

use shakmaty::{Bitboard, Move, Position as _};

use super::{
    convert,
    format::{
        fen::{self, FenError},
        notation, spelling,
    },
    history::History,
    intent::{Intent, Promotion, Step},
    moves::{self, specialised},
    objection::refusal,
    position::Position,
    variant::Rules,
};
use crate::core::{
    letters::{ENGLISH, Letters},
    objection::Refusal,
    piece::{Piece, Side},
    square::Square,
    verdict::LegalMove,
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
}

#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    history: History,
}

/// A legal move that is not played yet, and the position that it would give.
pub struct Preview {
    pub played: LegalMove,
    pub after: Position,
    m: Move,
}

impl From<Position> for Game {
    fn from(position: Position) -> Self {
        Self { position, history: History::default() }
    }
}

impl Game {
    /// A game from `fen`, or from the variant's start if that is empty.
    #[inline(always)]
    pub fn new(rules: impl Into<Rules>, fen: &str) -> Result<Self, FenError> {
        Position::new(rules.into(), fen).map(Self::from)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    /// A FEN, and at most `most` moves in UCI, that lead here and leave every later verdict the same.
    pub fn shortest_record(&self, most: usize) -> (String, Vec<String>) {
        let since = &self.history.earlier;
        let since = &since[since.len().saturating_sub(most)..];
        let first = since.first().map_or(&self.position.inner, |(before, _)| before);
        let mode = self.position.rules.castling_mode();
        (fen::write(first), since.iter().map(|(_, m)| m.to_uci(mode).to_string()).collect())
    }

    /// Frees a long history, for a game in which no more is played.
    pub fn keep_only_repetitions(&mut self) {
        self.history.earlier.retain(|(earlier, _)| *earlier == self.position.inner);
        self.history.earlier.truncate(4);
        self.history.earlier.shrink_to_fit();
    }

    /// What [`play`](Self::play) would do. Most callers want no more, and this keeps no history.
    #[inline(always)]
    pub fn preview(
        &self,
        proposal: Proposal,
        asker: Option<Side>,
    ) -> Result<Preview, Box<Refusal>> {
        Ok(self.preview_legal(self.judge(proposal, asker)?))
    }

    /// Plays a move that was previewed in the present position.
    pub fn accept(&mut self, preview: &Preview) {
        self.apply(preview.m);
    }

    /// Plays a move if it is legal and `asker`, when given, is the side to move.
    pub fn play(
        &mut self,
        proposal: Proposal,
        asker: Option<Side>,
    ) -> Result<LegalMove, Box<Refusal>> {
        let m = self.judge(proposal, asker)?;
        Ok(self.apply_and_spell(m))
    }

    /// Plays a move of the game's history, which nobody needs spelled out.
    pub fn replay(&mut self, notation: &str) -> Result<(), Box<Refusal>> {
        let m = self.judge(Proposal::Notation(notation), None)?;
        self.apply(m);
        Ok(())
    }

    fn judge(&self, proposal: Proposal, asker: Option<Side>) -> Result<Move, Box<Refusal>> {
        let position = &self.position.inner;
        let read = |text, letters| {
            notation::read(text, position, letters)
                .ok_or_else(|| refusal::unreadable(position, text, letters, asker))
        };
        let intent = match proposal {
            Proposal::Notation(text) => read(text, ENGLISH)?,
            Proposal::Localised(text, letters) => read(text, letters)?,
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
            .filter(|_| asker.is_none_or(|side| side == self.position.turn()))
            .ok_or_else(|| refusal::illegal(position, &self.history.past, intent, asker))
    }

    /// `m` must be legal.
    pub(super) fn apply(&mut self, m: Move) {
        self.history.play(&mut self.position.inner, m);
    }

    pub(super) fn apply_and_spell(&mut self, m: Move) -> LegalMove {
        let played = spelling::spell(&self.position.inner, m);
        self.apply(m);
        played
    }

    #[inline(always)]
    fn preview_legal(&self, m: Move) -> Preview {
        let mut after = self.position.clone();
        let inner = &mut after.inner;
        specialised!(inner => inner.play_unchecked(m));
        Preview { played: spelling::spell_played(&self.position.inner, m, &after.inner), after, m }
    }
}
