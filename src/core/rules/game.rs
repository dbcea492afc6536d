//! A position and its history, and how the game ended. `play` judges the moves that people offer.

use std::collections::HashMap;

use shakmaty::{Move, Position as _, variant::VariantPosition};

use super::{
    ending::{AUTOMATIC_DRAW_PLIES, draw_on_the_board, ending},
    key::RepetitionKey,
    moves::specialised,
    past::Past,
    position::Position,
};
use crate::core::outcome::{DrawClaim, Outcome};

/// How a game first ended. No later move changes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub outcome: Outcome,
    /// The plies that had been played.
    pub plies: usize,
}

/// A draw that needs no claim. Moves can still be made after one.
#[derive(Clone, Copy, Debug)]
struct AutomaticDraw {
    end: End,
    /// The first plies, which had no part in it.
    settled_plies: usize,
}

/// A game as it stood after some plies, as far as that cannot be worked out backwards.
#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    position: VariantPosition,
    past: Past,
    pub plies: usize,
}

#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    position: Position,
    /// Each move since `start`, with the position in which it was played.
    played: Vec<(RepetitionKey, Move)>,
    /// How often each of those positions has stood. It is kept only once looking back would take too long, as it may
    /// in Crazyhouse or with no automatic draws.
    #[allow(clippy::box_collection, reason = "a game is moved and copied on every call")]
    times_stood: Option<Box<HashMap<RepetitionKey, usize>>>,
    past: Past,
    /// The first, which is looked for at the start and after each move.
    automatic_draw: Option<AutomaticDraw>,
    has_automatic_draws: bool,
}

/// Where a variation may begin. The checker notes one at every move, so it is smaller than a game.
#[derive(Clone, Debug)]
pub struct Fork {
    pub position: Position,
    past: Past,
}

impl From<Fork> for Game {
    fn from(Fork { position, past }: Fork) -> Self {
        Self { past, ..position.into() }
    }
}

impl From<Position> for Game {
    #[inline(always)]
    fn from(start: Position) -> Self {
        Self::with_room(start, 0)
    }
}

impl Game {
    /// A game with room for `plies` moves, which spares a long one its reallocations.
    #[inline(always)]
    pub fn with_room(start: Position, plies: usize) -> Self {
        Self {
            automatic_draw: draw_on_the_board(&start)
                .map(|outcome| AutomaticDraw { end: End { outcome, plies: 0 }, settled_plies: 0 }),
            position: start.clone(),
            start,
            played: Vec::with_capacity(plies),
            times_stood: None,
            past: Past::default(),
            has_automatic_draws: true,
        }
    }

    /// A game that only a position with no legal move can end, as on an analysis board.
    pub fn without_automatic_draws(start: Position) -> Self {
        Self { has_automatic_draws: false, automatic_draw: None, ..start.into() }
    }

    pub fn has_automatic_draws(&self) -> bool {
        self.has_automatic_draws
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

    pub(in crate::core) fn past(&self) -> &Past {
        &self.past
    }

    /// Plays a legal move or, for `None`, a pass that the position allows. Nothing before a pass can be repeated,
    /// so the game starts anew after one.
    #[inline(always)]
    pub(in crate::core) fn apply_or_pass(&mut self, m: Option<Move>) {
        match m {
            Some(m) => self.apply(m),
            None => {
                self.position = self.position.after_pass().expect("the pass was judged");
                *self = self.fork().into();
            }
        }
    }

    /// `m` must be legal.
    #[inline(always)]
    pub(in crate::core) fn apply(&mut self, m: Move) {
        let position = &mut self.position.inner;
        specialised!(position => {
            let key = RepetitionKey::of(position);
            if let Some(counts) = &mut self.times_stood {
                *counts.entry(key).or_default() += 1;
            }
            self.played.push((key, m));
            self.past.apply(position, m);
        });
        if self.automatic_draw.is_none() {
            self.look_for_a_draw();
        }
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            position: self.position.inner.clone(),
            past: self.past,
            plies: self.ply_count(),
        }
    }

    /// Takes back the last move, by replaying from an earlier point of this game, or else from its start.
    pub(super) fn take_back(&mut self, from: Option<&Checkpoint>) -> Option<Move> {
        let (key, m) = self.played.pop()?;
        if let Some(counts) = &mut self.times_stood
            && let Some(count @ 2..) = counts.remove(&key)
        {
            counts.insert(key, count - 1);
        }
        self.automatic_draw.take_if(|draw| draw.end.plies > self.played.len());
        self.position.inner.clone_from(from.map_or(&self.start.inner, |it| &it.position));
        self.past = from.map_or(Past::default(), |it| it.past);
        for &(_, m) in &self.played[from.map_or(0, |it| it.plies)..] {
            self.past.apply(&mut self.position.inner, m);
        }
        Some(m)
    }

    /// The game as it stood after this many plies, if it has as many.
    pub fn after(&self, plies: usize) -> Option<Self> {
        let mut game = Self::from(self.start.clone());
        self.played.get(..plies)?.iter().for_each(|&(_, m)| game.apply(m));
        Some(game)
    }

    /// The position after this many plies, which takes a replay to find.
    pub(in crate::core) fn position_after(&self, plies: usize) -> Position {
        let mut position = self.start.clone();
        self.moves().take(plies).for_each(|m| position.inner.play_unchecked(m));
        position
    }

    #[inline(always)]
    pub fn fork(&self) -> Fork {
        Fork { position: self.position.clone(), past: self.past }
    }

    /// The first plies that can be left out of a record, if it begins at the position after them: they bear on no
    /// later verdict, nor on the game's end.
    pub(in crate::core) fn settled_plies(&self) -> usize {
        match self.automatic_draw {
            Some(draw) => draw.settled_plies,
            None => self.ply_count() - self.reversible_plies(),
        }
    }

    /// The reversible plies that the halfmove clock counts, but that came before the start.
    pub(in crate::core) fn unknown_plies(&self) -> usize {
        (self.position.inner.halfmoves() as usize).saturating_sub(self.ply_count())
    }

    /// How many of the last moves were played in positions that could still recur.
    fn reversible_plies(&self) -> usize {
        self.position
            .quiet_plies()
            .map_or(usize::MAX, |plies| plies as usize)
            .min(self.played.len())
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
        let now = RepetitionKey::of(&self.position.inner);
        let times = times_stood(recent.iter().map(|&(key, _)| key).chain([now]));
        times.into_iter().filter(|&(_, times)| times >= 4).map(|(key, _)| key).collect()
    }

    /// How the game first ended. `play` adds a dead position, which takes an analysis to see.
    #[inline]
    pub fn end(&self) -> Option<End> {
        // A mate or a stalemate outranks a draw on the same move.
        let on_the_board = || Some(End { outcome: self.ending()?, plies: self.ply_count() });
        if self.has_played_on() {
            self.automatic_draw()
        } else {
            on_the_board().or(self.automatic_draw())
        }
    }

    /// Why no move can be made, if none can. That is the game's end too, unless it has played on.
    #[inline]
    pub fn ending(&self) -> Option<Outcome> {
        ending(&self.position.inner)
    }

    /// The first draw that needed no claim. A move that is made after it has played on.
    #[inline]
    pub(in crate::core) fn automatic_draw(&self) -> Option<End> {
        self.automatic_draw.map(|draw| draw.end)
    }

    /// Whether moves were made after the game's end.
    #[inline]
    pub fn has_played_on(&self) -> bool {
        self.automatic_draw().is_some_and(|end| end.plies < self.ply_count())
    }

    #[inline(always)]
    fn look_for_a_draw(&mut self) {
        // Most moves end here: a position takes 16 plies to stand five times, and a pawn is enough material.
        if let VariantPosition::Chess(chess) = &self.position.inner
            && chess.halfmoves() < 16
            && chess.board().pawns().any()
        {
            return;
        }
        if self.times_stood.is_none() && self.reversible_plies() > AUTOMATIC_DRAW_PLIES as usize {
            self.times_stood = Some(times_stood(self.played.iter().map(|&(key, _)| key)).into());
        }
        if self.has_automatic_draws
            && let Some(outcome) = draw_on_the_board(&self.position)
                .or_else(|| self.has_stood(5).then_some(Outcome::FivefoldRepetition))
        {
            let end = End { outcome, plies: self.ply_count() };
            self.automatic_draw = Some(AutomaticDraw { end, settled_plies: self.settled_plies() });
        }
    }

    /// The draws that could be claimed in this position. Whether the game has ended is not considered.
    pub fn draw_claims(&self) -> Vec<DrawClaim> {
        let threefold = self.has_stood(3).then_some(DrawClaim::ThreefoldRepetition);
        let fifty = (self.position.quiet_plies() >= Some(100)).then_some(DrawClaim::FiftyMoves);
        threefold.into_iter().chain(fifty).collect()
    }
}

fn times_stood(keys: impl Iterator<Item = RepetitionKey>) -> HashMap<RepetitionKey, usize> {
    let mut times = HashMap::new();
    keys.for_each(|key| *times.entry(key).or_default() += 1);
    times
}
