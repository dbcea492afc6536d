//! A position that is known to be valid, with no memory of how it came about.

use shakmaty::{Position as _, variant::VariantPosition};

use super::{
    convert,
    format::{
        fen::{self, FenError},
        spelling,
    },
    moves,
    variant::Variant,
};
use crate::core::{piece::Side, verdict::LegalMove};

#[derive(Clone, Debug)]
pub struct Position(pub(super) VariantPosition);

impl Position {
    /// The position in `fen`, or the variant's start if that is empty.
    pub fn new(variant: Variant, fen: &str) -> Result<Self, FenError> {
        fen::read(variant, fen).map(Self)
    }

    pub fn turn(&self) -> Side {
        convert::side(self.0.turn())
    }

    pub fn fen(&self) -> String {
        fen::write(&self.0)
    }

    pub fn legal_moves(&self) -> Vec<LegalMove> {
        spelling::spell_all(&self.0, &moves::all(&self.0))
    }
}
