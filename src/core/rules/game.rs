//! A position and its history, in which moves are played.

use std::collections::HashMap;

use shakmaty::{Bitboard, Color, Move, Position as _, variant::VariantPosition};

use super::{
    convert,
    ending::ending,
    intent::{Intent, Promotion, Step},
    key::RepetitionKey,
    material,
    moves::{self, specialised},
    objection::refusal,
    past::Past,
    position::Position,
    variant::Rules,
};
use crate::core::{
    legal_move::LegalMove,
    letters::{ENGLISH, Letters},
    notation::{self, decoration::unwrapped, fen::FenFault, spelling},
    objection::{Objection, Refusal},
    outcome::{DrawClaim, Outcome},
    piece::{Piece, Side},
    square::Square,
};

/// After this many plies without a capture or pawn move, the game is drawn.
pub(in crate::core) const AUTOMATIC_DRAW_PLIES: u32 = 150;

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
    start: Position,
    position: Position,
    /// Each move since `start`, with the position in which it was played.
    played: Vec<(RepetitionKey, Move)>,
    /// How often each of those positions has stood. Only Crazyhouse has this, since its positions can recur however
    /// long ago they stood, and looking back at every ply would take quadratic time.
    #[allow(clippy::box_collection, reason = "a game is moved and copied on every call")]
    times_stood: Option<Box<HashMap<RepetitionKey, usize>>>,
    past: Past,
}

impl From<Position> for Game {
    #[inline(always)]
    fn from(start: Position) -> Self {
        Self {
            position: start.clone(),
            start,
            played: Vec::new(),
            times_stood: None,
            past: Past::default(),
        }
    }
}

impl Game {
    /// A game from `fen`, or from the variant's start if that is empty.
    #[inline(always)]
    pub fn new(rules: impl Into<Rules>, fen: &str) -> Result<Self, FenFault> {
        Position::new(rules.into(), fen).map(Self::from)
    }

    /// A game with room for `plies` moves, which spares a long one its reallocations.
    #[inline(always)]
    pub fn with_room(start: Position, plies: usize) -> Self {
        Self { played: Vec::with_capacity(plies), ..start.into() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ply_count(&self) -> usize {
        self.played.len()
    }

    pub(in crate::core) fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.played.iter().map(|&(_, m)| m)
    }

    /// Plays a move if it is legal and `asker`, when given, is the side to move.
    #[inline(always)]
    pub fn play(
        &mut self,
        proposal: Proposal,
        asker: Option<Side>,
    ) -> Result<LegalMove, Box<Refusal>> {
        let proposal = match proposal {
            Proposal::Notation(text) => Proposal::Notation(unwrapped(text)),
            Proposal::Localised(text, letters) => Proposal::Localised(unwrapped(text), letters),
            squares => squares,
        };
        let m = self.judge(proposal, asker)?;
        Ok(self.apply_and_spell(m))
    }

    /// Plays a move of the game's history, which nobody needs spelled out.
    pub fn replay(&mut self, notation: &str) -> Result<(), Box<Refusal>> {
        let m = self.judge(Proposal::Notation(unwrapped(notation)), None)?;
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
            .ok_or_else(|| refusal::illegal(position, &self.past, intent, asker))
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
                self.position.after_pass().map(|_| None).ok_or(refusal)
            }
            judged => judged.map(Some),
        }
    }

    /// Plays what [`judge_word`](Self::judge_word) gave. Nothing before a pass can be repeated, so the
    /// game starts anew after one.
    #[inline(always)]
    pub(in crate::core) fn apply_or_pass(&mut self, m: Option<Move>) {
        match m {
            Some(m) => self.apply(m),
            None => {
                self.position.play(None);
                *self = self.branch();
            }
        }
    }

    /// `m` must be legal.
    #[inline(always)]
    pub(in crate::core) fn apply(&mut self, m: Move) {
        let position = &mut self.position.inner;
        specialised!(position => {
            let key = RepetitionKey::of(position);
            if position.pockets().is_some() {
                *self.times_stood.get_or_insert_default().entry(key).or_default() += 1;
            }
            self.played.push((key, m));
            self.past.play(position, m);
        });
    }

    pub(in crate::core) fn apply_and_spell(&mut self, m: Move) -> LegalMove {
        let before = self.position.inner.clone();
        self.apply(m);
        spelling::spell_played(&before, m, &self.position.inner)
    }

    /// The moves after the first `skipped`, in UCI.
    pub fn record(&self, skipped: usize) -> impl Iterator<Item = String> {
        self.moves()
            .skip(skipped)
            .map(|m| spelling::uci(m, self.start.rules.chess960).as_str().into())
    }

    /// The game as it stood after this many plies, if it has as many.
    pub fn after(&self, plies: usize) -> Option<Self> {
        let mut game = Self::from(self.start.clone());
        self.played.get(..plies)?.iter().for_each(|&(_, m)| game.apply(m));
        Some(game)
    }

    /// The position before the last move, which takes a replay to find.
    pub(in crate::core) fn before_last(&self) -> Position {
        let mut position = self.start.clone();
        self.moves()
            .take(self.played.len().saturating_sub(1))
            .for_each(|m| position.inner.play_unchecked(m));
        position
    }

    /// A game that starts here, as a variation does.
    pub(in crate::core) fn branch(&self) -> Self {
        Self { past: self.past, ..self.position.clone().into() }
    }

    /// A FEN, and at most `most` moves in UCI, that lead here and leave every later verdict the same.
    pub fn shortest_record(&self, most: usize) -> (String, Vec<String>) {
        let settled = self.played.len() - self.reversible_plies().min(most);
        let mut first = self.start.clone();
        self.moves().take(settled).for_each(|m| first.inner.play_unchecked(m));
        (first.fen(), self.record(settled).collect())
    }

    /// The plies since the last capture or pawn move. `None` in Crazyhouse, where those can be undone.
    pub(in crate::core) fn quiet_plies(&self) -> Option<u32> {
        let position = &self.position.inner;
        specialised!(position => position.pockets().is_none().then(|| position.halfmoves()))
    }

    /// How many of the last moves were played in positions that could still recur.
    fn reversible_plies(&self) -> usize {
        self.quiet_plies().map_or(usize::MAX, |plies| plies as usize).min(self.played.len())
    }

    /// Whether the position has stood `times` times, now included.
    fn has_stood(&self, times: usize) -> bool {
        let recent = &self.played[self.played.len() - self.reversible_plies()..];
        // A position takes at least four plies to recur.
        recent.len() >= 4 * (times - 1) && {
            let now = RepetitionKey::of(&self.position.inner);
            if let Some(counts) = &self.times_stood {
                return counts.get(&now).is_some_and(|earlier| earlier + 1 >= times);
            }
            let same_turn = recent.iter().rev().skip(1).step_by(2);
            same_turn.filter(|(earlier, _)| *earlier == now).nth(times - 2).is_some()
        }
    }

    /// The positions that could recur, and would then stand for the fifth time.
    pub(in crate::core) fn stood_four_times(&self) -> Vec<RepetitionKey> {
        let recent = &self.played[self.played.len() - self.reversible_plies()..];
        let mut times = HashMap::<_, usize>::new();
        for key in
            recent.iter().map(|&(key, _)| key).chain([RepetitionKey::of(&self.position.inner)])
        {
            *times.entry(key).or_default() += 1;
        }
        times.into_iter().filter(|&(_, times)| times >= 4).map(|(key, _)| key).collect()
    }

    /// How the game first ended, and after how many plies. Moves after an automatic draw do not count.
    pub fn first_end(&self) -> Option<(Outcome, usize)> {
        let mut game = Self::with_room(self.start.clone(), self.ply_count());
        for m in self.moves() {
            if let Some(draw) = game.automatic_draw() {
                return Some((draw, game.ply_count()));
            }
            game.apply(m);
        }
        let outcome = ending(&self.position.inner).or_else(|| self.automatic_draw())?;
        Some((outcome, self.ply_count()))
    }

    /// The draw that needs no claim, given that there is still a legal move.
    #[inline]
    pub(in crate::core) fn automatic_draw(&self) -> Option<Outcome> {
        let position = &self.position.inner;
        // A position takes 16 plies to stand five times.
        if let VariantPosition::Chess(chess) = position
            && chess.halfmoves() < 16
            && chess.board().pawns().any()
        {
            return None;
        }
        let cannot_win = |color| material::cannot_win(position, color);
        if specialised!(position => position.board().pawns().is_empty())
            && Color::ALL.into_iter().all(cannot_win)
        {
            Some(Outcome::InsufficientMaterial)
        } else if self.quiet_plies() >= Some(AUTOMATIC_DRAW_PLIES) {
            Some(Outcome::SeventyFiveMoves)
        } else {
            self.has_stood(5).then_some(Outcome::FivefoldRepetition)
        }
    }

    /// Whether the 75-move rule or fivefold repetition applies, given that there is still a legal move.
    pub(in crate::core) fn is_drawn_by_count(&self) -> bool {
        self.quiet_plies() >= Some(AUTOMATIC_DRAW_PLIES) || self.has_stood(5)
    }

    /// The draws that may be claimed, given that there is still a legal move.
    pub(in crate::core) fn draw_claims(&self) -> Vec<DrawClaim> {
        let threefold = self.has_stood(3).then_some(DrawClaim::ThreefoldRepetition);
        let fifty = (self.quiet_plies() >= Some(100)).then_some(DrawClaim::FiftyMoves);
        threefold.into_iter().chain(fifty).collect()
    }
}
