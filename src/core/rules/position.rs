//! A position that is known to be valid, with no memory of how it came about.

use shakmaty::{
    EnPassantMode, File, Move, Position as _, PositionError, Rank, variant::VariantPosition,
};

use super::{
    chess960, convert, moves, premove,
    variant::{Rules, Variant},
};
use crate::core::{
    legal_move::LegalMove,
    notation::{
        fen::{self, FenFault, SetupFault},
        spelling,
    },
    pgn::count::Due,
    piece::{Placed, Side},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(in crate::core) inner: VariantPosition,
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
    pub(in crate::core) fn is_array(&self) -> bool {
        let board = self.inner.board().to_string();
        let starts = |number| {
            Self::array_fen(self.rules.variant, number).is_some_and(|fen| fen.starts_with(&board))
        };
        board.contains("/pppppppp/8/8/8/8/PPPPPPPP/") && (0..chess960::ARRAYS).any(starts)
    }

    /// Plays a legal move, and spells it out. `None` is a pass that `after_pass` allows.
    pub(in crate::core) fn play(&mut self, m: Option<Move>) -> Option<LegalMove> {
        let Some(m) = m else {
            *self = self.after_pass().expect("the pass was judged");
            return None;
        };
        let before = self.inner.clone();
        self.inner.play_unchecked(m);
        Some(spelling::spell_played(&before, m, &self.inner))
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

    pub fn move_number(&self) -> u32 {
        self.inner.fullmoves().get()
    }

    pub fn due(&self) -> Due {
        Due { number: self.move_number(), side: self.turn() }
    }

    pub fn fen(&self) -> String {
        fen::write(&self.inner)
    }

    /// The FEN with the rooks' files for its castling rights, as in `HAha`.
    pub(in crate::core) fn fen_with_castling_files(&self) -> String {
        let rooks = self.inner.castles().castling_rights();
        let files = |rank: Rank| (rooks & rank).into_iter().rev().map(|rook| rook.file());
        let whites = files(Rank::First).map(File::upper_char);
        let rights: String = whites.chain(files(Rank::Eighth).map(File::char)).collect();
        let fen = self.fen();
        let mut fields: Vec<&str> = fen.split(' ').collect();
        if !rights.is_empty() {
            fields[2] = &rights;
        }
        fields.join(" ")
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
