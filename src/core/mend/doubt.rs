//! The plies of a mended game that may well have been other moves.

use shakmaty::Move;

use super::{
    note::Note,
    search::{features::Recent, prior},
};
use crate::core::{
    legal_move::LegalMove,
    notation::spelling,
    rules::{game::Game, moves, position::Position},
};

const MAX_RIVALS: usize = 5;

pub struct Doubt {
    /// An index into the mended game.
    pub ply: usize,
    /// Best first.
    pub rivals: Vec<LegalMove>,
    /// What there is to say beyond the rivals.
    pub notes: Vec<Note>,
}

impl Doubt {
    /// Another reading's move is a rival only if it could be played here.
    pub(super) fn new(ply: usize, before: &Position, others: &[Move]) -> Option<Self> {
        if others.is_empty() {
            return None;
        }
        let legal = moves::all(&before.inner);
        let mut rivals = Vec::new();
        for m in others {
            if rivals.len() < MAX_RIVALS && legal.contains(m) && !rivals.contains(m) {
                rivals.push(*m);
            }
        }
        let rivals = spelling::spell_all(&before.inner, &rivals);
        (!rivals.is_empty()).then_some(Self { ply, rivals, notes: Vec::new() })
    }

    /// The one of `doubts` at `ply`, which is added if there is none.
    pub(super) fn at(doubts: &mut Vec<Self>, ply: usize) -> &mut Self {
        let index = doubts.iter().position(|doubt| doubt.ply == ply).unwrap_or_else(|| {
            doubts.push(Self { ply, rivals: Vec::new(), notes: Vec::new() });
            doubts.len() - 1
        });
        &mut doubts[index]
    }

    /// Puts `m`, which is legal at this ply of `game`, first among the rivals.
    pub(super) fn add_rival(&mut self, game: &Game, m: Move) {
        let Some(before) = game.after(self.ply) else { return };
        let rival = spelling::spell(&before.position().inner, m);
        self.rivals.retain(|other| *other != rival);
        self.rivals.insert(0, rival);
        self.rivals.truncate(MAX_RIVALS);
    }

    /// For a ply where moves may have been lost, so that any natural move may have come first.
    pub(super) fn after_gap(game: &Game, ply: usize) -> Option<Self> {
        let played = game.moves().nth(ply)?;
        let before = game.after(ply)?;
        let mut choices = Vec::new();
        prior::choices(&before.position().inner, Recent::default(), &mut choices);
        choices.sort_by(|a, b| a.surprise.total_cmp(&b.surprise));
        let others: Vec<_> = choices.iter().map(|it| it.m).filter(|&m| m != played).collect();
        Self::new(ply, before.position(), &others)
    }
}
