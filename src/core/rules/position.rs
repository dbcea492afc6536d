//! A position that is known to be valid, with no memory of how it came about. `notation` makes one from a FEN.

use shakmaty::{EnPassantMode, Position as _, PositionError, variant::VariantPosition};

use super::{
    chess960, convert,
    moves::specialised,
    premove,
    variant::{Rules, Variant},
};
use crate::core::{
    due::Due,
    piece::{Placed, Side},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(in crate::core) inner: VariantPosition,
    pub rules: Rules,
}

impl Position {
    /// The FEN of a Chess960 start, or `None` if there is no such number.
    pub fn array_fen(variant: Variant, number: u32) -> Option<String> {
        let white = (number < chess960::ARRAYS).then(|| chess960::array(number))?;
        let rights = if variant == Variant::Antichess { "-" } else { "KQkq" };
        Some(format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{white} w {rights} -", white.to_lowercase()))
    }

    /// Whether the pieces stand as at the start of a game of Chess960.
    pub(in crate::core) fn is_array(&self) -> bool {
        let board = self.inner.board().to_string();
        let starts = |number| {
            Self::array_fen(self.rules.variant, number).is_some_and(|fen| fen.starts_with(&board))
        };
        board.contains("/pppppppp/8/8/8/8/PPPPPPPP/") && (0..chess960::ARRAYS).any(starts)
    }

    /// Analysis lets the side to move pass, unless it is in check.
    pub(in crate::core) fn after_pass(&self) -> Option<Self> {
        let before = &self.inner;
        let mut setup = before.to_setup(EnPassantMode::Legal);
        setup.fullmoves = setup.fullmoves.saturating_add(setup.turn.fold_wb(0, 1));
        setup.swap_turn();
        let after = VariantPosition::from_setup(before.variant(), setup, before.castles().mode());
        let after = after.or_else(PositionError::ignore_impossible_check);
        let inner = after.or_else(PositionError::ignore_too_much_material).ok()?;
        Some(Self { inner, rules: self.rules })
    }

    pub fn turn(&self) -> Side {
        convert::side(self.inner.turn())
    }

    pub fn is_check(&self) -> bool {
        self.inner.is_check()
    }

    pub fn move_number(&self) -> u32 {
        self.inner.fullmoves().get()
    }

    pub fn due(&self) -> Due {
        Due { number: self.move_number(), side: self.turn() }
    }

    /// The plies since the last capture or pawn move. `None` in Crazyhouse, where those can be undone.
    #[inline(always)]
    pub(in crate::core) fn quiet_plies(&self) -> Option<u32> {
        let position = &self.inner;
        specialised!(position => position.pockets().is_none().then(|| position.halfmoves()))
    }

    pub fn pieces(&self) -> Vec<Placed> {
        convert::placed(&self.inner, self.inner.board().occupied())
    }

    /// In UCI, the waiting side's moves that are legal after some move of the side to move.
    pub fn premoves(&self) -> Vec<String> {
        premove::all(&self.inner)
    }
}
