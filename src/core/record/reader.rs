//! Reads the words of a record as moves.
//!
//! It is stricter than the reading of one typed move, where the player sees at once what was understood.
//! In a record, a generous reading would put another game in place of the true one, and nobody would know.

use std::cell::OnceCell;

use shakmaty::{Bitboard, Move, Position as _, Role, variant::VariantPosition};

use super::{flaw::Flaw, report::Options};
use crate::core::{
    facts::{San, Typed},
    letters::Letters,
    notation::{self, decoration, descriptive, spelling, typed},
    objection::{Attempt, Objection, Refusal},
    pgn::{tokens::TokenKind, written::Written},
    piece::Piece,
    rules::{
        convert,
        game::Game,
        intent::{Intent, Step},
        moves,
    },
};

/// How many first words show which notation a record is in.
const SAMPLED_WORDS: usize = 20;

pub struct MoveReader<'r> {
    record: &'r Written<'r>,
    pub letters: &'static Letters,
    is_typed: bool,
    /// Some pawn's move in the record has no `P`.
    has_bare_pawn_move: OnceCell<bool>,
    /// Most of the record's words are in descriptive notation. Elsewhere, `QxP` is a short form.
    is_descriptive: OnceCell<bool>,
}

impl<'r> MoveReader<'r> {
    pub fn new(record: &'r Written<'r>, &Options { letters, is_typed, .. }: &Options) -> Self {
        Self {
            record,
            letters,
            is_typed,
            has_bare_pawn_move: OnceCell::new(),
            is_descriptive: OnceCell::new(),
        }
    }

    /// The legal move that `word` names, for callers that need no reason if there is none.
    #[inline(always)]
    pub fn find(&self, position: &VariantPosition, word: &str) -> Option<Move> {
        match self.find_as_written(position, word) {
            None if self.is_typed => self.find_as_typed(position, word),
            found => found,
        }
    }

    #[cold]
    fn find_as_typed(&self, position: &VariantPosition, word: &str) -> Option<Move> {
        let word = typed::plain(word);
        match descriptive::read_patiently(notation::bare(&word)) {
            Some(old) if old.is_castling() || self.is_descriptive() => {
                old.only(moves::all(position), position.turn())
            }
            _ => self.find_as_written(position, &word),
        }
    }

    #[inline(always)]
    fn find_as_written(&self, position: &VariantPosition, word: &str) -> Option<Move> {
        let m = moves::find(position, notation::read(word, position, self.letters)?)?;
        let may_be_misread = m.is_castle() || matches!(word.as_bytes(), [b'P' | b'p', ..]);
        (!may_be_misread || self.misreading(position, word, m).is_none()).then_some(m)
    }

    /// The same with the reason. Analysis may also pass, which is `None`.
    #[cold]
    pub fn judge(&self, game: &Game, word: &str, may_pass: bool) -> Result<Option<Move>, Flaw> {
        let word = &if self.is_typed { typed::plain(word) } else { word.into() };
        match game.judge_word(word, self.letters, may_pass) {
            Ok(Some(m)) if let Some(flaw) = self.misreading(&game.position().inner, word, m) => {
                Err(flaw)
            }
            judged => judged.map_err(|refusal| Flaw::IllegalMove { refusal }),
        }
    }

    /// The signs after the move in a word that stands for `m`.
    pub fn signs<'w>(&self, word: &'w str, m: Option<Move>) -> &'w str {
        if self.is_typed && self.is_descriptive() {
            // The `N` of `BxN` is no novelty.
            return &word[decoration::without_suffixes(word).len()..];
        }
        notation::suffix(word, m.is_some_and(Move::is_promotion))
    }

    /// Whether `word` says all of some move, as opposed to a hole, a short form or a garbled word.
    pub fn is_notation(&self, position: &VariantPosition, word: &str) -> bool {
        let word = typed::plain(word);
        notation::read(&word, position, self.letters).is_some()
            || (self.is_descriptive() && descriptive::read(notation::bare(&word)).is_some())
    }

    fn is_descriptive(&self) -> bool {
        let is_old = |word: &&str| descriptive::read(notation::bare(&typed::plain(word))).is_some();
        *self.is_descriptive.get_or_init(|| {
            let words = || self.record.main_words().take(SAMPLED_WORDS);
            2 * words().filter(is_old).count() > words().count()
        })
    }

    /// Why `word` cannot be trusted to mean `m`, as it would if it were typed alone.
    #[cold]
    fn misreading(&self, position: &VariantPosition, word: &str, m: Move) -> Option<Flaw> {
        // A word that names its start square leaves no doubt.
        let step = match notation::read(word, position, self.letters)? {
            Intent::Step(step) if step.origins.more_than_one() => step,
            _ => return None,
        };
        let end = convert::square(step.end);
        let side = Some(convert::side(position.turn()));
        let attempt = Attempt { side, end: Some(end), ..Attempt::default() };
        match m {
            // In Chess960 castling is commonly given as the king's move onto its rook.
            Move::Castle { rook, .. }
                if rook == step.end && position.castles().mode().is_chess960() =>
            {
                None
            }
            // `Kh1` from e1 is more often a slip, or a sign of lost moves, than a way to write `O-O`.
            Move::Castle { king, .. } => {
                let start = convert::square(king);
                let attempt = Attempt { piece: Some(Piece::King), start: Some(start), ..attempt };
                let mut refusal = Refusal::new(Objection::KingShape { start, end }, attempt);
                let castling = spelling::spell(position, m);
                let meant = San(castling.san.to_string());
                refusal.suggestions.push(castling);
                Some(Flaw::KingMoveForCastling { refusal, meant })
            }
            // In Dutch, `P` is the knight.
            _ if m.role() == Role::Pawn && self.has_bare_pawn_move() => {
                let objection = Objection::UnknownPieceLetter {
                    text: Typed::new(word),
                    letter: word.chars().take(1).collect(),
                    letters: self.letters.to_string(),
                };
                let mut refusal = Refusal::new(objection, attempt);
                let by_knight = Step { role: Some(Role::Knight), origins: Bitboard::FULL, ..step };
                let meant = moves::find(position, Intent::Step(by_knight)).into_iter().chain([m]);
                refusal.suggestions.extend(meant.map(|m| spelling::spell(position, m)));
                Some(Flaw::IllegalMove { refusal })
            }
            _ => None,
        }
    }

    fn has_bare_pawn_move(&self) -> bool {
        let is_bare_pawn_move = |word: &str| {
            word.starts_with(|c| matches!(c, 'a'..='h'))
                && matches!(
                    notation::read(word, &VariantPosition::default(), self.letters),
                    Some(Intent::Step(Step { role: Some(Role::Pawn), .. }))
                )
        };
        let Written { text, tokens, .. } = self.record;
        *self.has_bare_pawn_move.get_or_init(|| {
            let mut words = tokens.iter().filter(|token| token.kind == TokenKind::Move);
            words.any(|token| is_bare_pawn_move(&text[token.span]))
        })
    }
}
