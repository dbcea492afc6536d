//! A position to and from text.

use shakmaty::{EnPassantMode, File, Move, Position as _, Rank, Setup, fen::Fen};

use super::{
    fen::{self, FenFault, SetupFault},
    spelling,
};
use crate::core::{
    legal_move::LegalMove,
    piece::Placed,
    rules::{moves, position::Position, variant::Rules},
};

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

    pub fn fen(&self) -> String {
        fen::write(&self.inner)
    }

    /// The FEN with a halfmove clock of 0.
    pub fn fen_with_clock_reset(&self) -> String {
        let setup = Setup { halfmoves: 0, ..self.inner.to_setup(EnPassantMode::Legal) };
        Fen::try_from_setup(setup).expect("it is a position's").to_string()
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

    pub fn legal_moves(&self) -> Vec<LegalMove> {
        spelling::spell_all(&self.inner, &moves::all(&self.inner))
    }

    /// Plays a legal move, and spells it out. `None` is a pass that `after_pass` allows.
    pub(in crate::core) fn play_and_spell(&mut self, m: Option<Move>) -> Option<LegalMove> {
        let Some(m) = m else {
            *self = self.after_pass().expect("the pass was judged");
            return None;
        };
        let before = self.inner.clone();
        self.inner.play_unchecked(m);
        Some(spelling::spell_played(&before, m, &self.inner))
    }
}
