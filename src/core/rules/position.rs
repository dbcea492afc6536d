//! A position that is known to be valid, with no memory of how it came about.

use shakmaty::{Move, Position as _, variant::VariantPosition};

use super::{
    chess960, convert,
    format::{
        fen::{self, FenFault, SetupFault},
        notation, spelling,
    },
    moves, premove,
    variant::{Rules, Variant},
};
use crate::core::{
    legal_move::LegalMove,
    letters::Letters,
    piece::{Placed, Side},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) inner: VariantPosition,
    pub rules: Rules,
}

impl Position {
    /// The position in `fen`, or the variant's start if that is empty.
    #[inline(always)]
    pub fn new(rules: Rules, fen: &str) -> Result<Self, FenFault> {
        Ok(Self { inner: fen::read(rules, fen)?, rules })
    }

    /// The pieces in `fen`, and all that is wrong with it. Text that cannot be read has no pieces.
    pub fn examine(rules: Rules, fen: &str) -> (Option<Vec<Placed>>, Vec<SetupFault>) {
        fen::examine(rules, fen)
    }

    /// The FEN of a Chess960 start, or `None` if there is no such number.
    pub fn array_fen(variant: Variant, number: u32) -> Option<String> {
        let white = (number < chess960::ARRAYS).then(|| chess960::array(number))?;
        let rights = if variant == Variant::Antichess { "-" } else { "KQkq" };
        Some(format!("{}/pppppppp/8/8/8/8/PPPPPPPP/{white} w {rights} -", white.to_lowercase()))
    }

    /// Whether the pieces stand as at the start of a game of Chess960.
    pub(super) fn is_array(&self) -> bool {
        let board = self.inner.board().to_string();
        let starts = |number| {
            Self::array_fen(self.rules.variant, number).is_some_and(|fen| fen.starts_with(&board))
        };
        board.contains("/pppppppp/8/8/8/8/PPPPPPPP/") && (0..chess960::ARRAYS).any(starts)
    }

    /// The legal move that `word` names, for callers that need no reason if there is none.
    #[inline(always)]
    pub(super) fn find(&self, word: &str, letters: &Letters) -> Option<Move> {
        moves::find(&self.inner, notation::read(word, &self.inner, letters)?)
    }

    pub fn turn(&self) -> Side {
        convert::side(self.inner.turn())
    }

    pub fn move_number(&self) -> u32 {
        self.inner.fullmoves().get()
    }

    /// The number of the move that is due, with its dots: `12.` or `12...`.
    pub fn numbered(&self) -> String {
        format!("{}{}", self.move_number(), self.inner.turn().fold_wb(".", "..."))
    }

    pub fn fen(&self) -> String {
        fen::write(&self.inner)
    }

    /// Appends the FEN, which is ASCII.
    pub fn append_fen(&self, text: &mut Vec<u8>) {
        fen::append(&self.inner, text);
    }

    pub fn pieces(&self) -> Vec<Placed> {
        convert::placed(&self.inner, self.inner.board().occupied())
    }

    pub fn legal_moves(&self) -> Vec<LegalMove> {
        spelling::spell_all(&self.inner, &moves::all(&self.inner))
    }

    /// In UCI, the waiting side's moves that are legal after some move of the side to move.
    pub fn premoves(&self) -> Vec<String> {
        premove::all(&self.inner)
    }
}
