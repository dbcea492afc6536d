//! What the analysis needs of a position. Standard chess has its own type, which is quicker and smaller.

use shakmaty::{
    CastlingMode, Chess, Color, FromSetup, Move, Position, PositionError,
    variant::{Variant, VariantPosition},
};

use super::shuffle;
use crate::core::rules::{
    convert,
    ending::ending,
    key::{PositionKey, RepetitionKey},
    material, moves,
};

pub trait Searched: Position + Clone {
    type Key: Copy + Eq;
    /// As many as keep a search under 64 MB.
    const MAX_POSITIONS: u64;
    /// What generating a position costs, in nodes.
    const NODES: u64;

    fn variant(&self) -> Variant;
    fn key(&self) -> Self::Key;
    fn digest(key: &Self::Key) -> u64;
    /// The position of `key`, which can be reached from this one and in which the game goes on.
    fn revive(&self, key: &Self::Key) -> Option<Self>;
    /// Replaces `all` with the legal moves.
    fn moves(&self, all: &mut Vec<Move>);
    fn is_won(&self, winner: Color) -> bool;
    fn lacks_material(&self, winner: Color) -> bool;

    /// Whether it is plain that both sides can move to and fro for ever.
    fn can_shuffle(&self) -> bool {
        false
    }

    fn after(&self, m: Move) -> Self {
        let mut after = self.clone();
        after.play_unchecked(m);
        after
    }
}

impl Searched for Chess {
    type Key = PositionKey;
    const MAX_POSITIONS: u64 = 690_000;
    const NODES: u64 = 1;

    fn variant(&self) -> Variant {
        Variant::Chess
    }

    fn key(&self) -> PositionKey {
        PositionKey::of(self)
    }

    fn digest(key: &PositionKey) -> u64 {
        key.digest()
    }

    fn revive(&self, key: &PositionKey) -> Option<Self> {
        tolerated(Self::from_setup(key.setup(), CastlingMode::Chess960))
    }

    fn moves(&self, all: &mut Vec<Move>) {
        all.clear();
        all.extend_from_slice(&self.legal_moves());
    }

    fn is_won(&self, winner: Color) -> bool {
        self.turn() != winner && self.is_check() && self.legal_moves().is_empty()
    }

    fn lacks_material(&self, winner: Color) -> bool {
        self.has_insufficient_material(winner)
    }

    fn can_shuffle(&self) -> bool {
        shuffle::is_possible(self)
    }
}

impl Searched for VariantPosition {
    type Key = RepetitionKey;
    const MAX_POSITIONS: u64 = 500_000;
    const NODES: u64 = 3;

    fn variant(&self) -> Variant {
        self.variant()
    }

    fn key(&self) -> RepetitionKey {
        RepetitionKey::of(self)
    }

    fn digest(key: &RepetitionKey) -> u64 {
        key.digest()
    }

    fn revive(&self, key: &RepetitionKey) -> Option<Self> {
        tolerated(Self::from_setup(self.variant(), key.setup(self), CastlingMode::Chess960))
    }

    fn moves(&self, all: &mut Vec<Move>) {
        all.clear();
        moves::for_each(self, |m| all.push(m));
    }

    fn is_won(&self, winner: Color) -> bool {
        // In Antichess a side wins by having no move, which nothing else gives away.
        let may_be = self.is_variant_end()
            || if let Self::Antichess(_) = self { self.turn() == winner } else { self.is_check() };
        may_be && ending(self).is_some_and(|end| end.winner() == Some(convert::side(winner)))
    }

    fn lacks_material(&self, winner: Color) -> bool {
        material::cannot_win(self, winner)
    }
}

/// A set-up position may have a check or material that no game could produce.
fn tolerated<P>(made: Result<P, PositionError<P>>) -> Option<P> {
    made.or_else(PositionError::ignore_impossible_check)
        .or_else(PositionError::ignore_too_much_material)
        .ok()
}
