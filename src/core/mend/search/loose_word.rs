//! Holds a word that is no notation, such as `QxQ`, `dxc`, `N?3` or `Qe11`, to a move.
//!
//! The move is spelled in full: piece, start, `x`, victim, end and promotion. The word is what is left
//! when some of those symbols are omitted or miswritten, or others added.

use std::{cell::RefCell, collections::HashMap};

use arrayvec::ArrayVec;
use shakmaty::{CastlingSide, Color, Move, Role};

use crate::core::{
    letters::{self, Letters},
    notation::{
        descriptive::{self, Descriptive},
        signs::is_capture_mark,
    },
    rules::convert,
};

/// The rest of a longer word is ignored.
const MAX_SYMBOLS: usize = 10;

const MISWRITTEN: f32 = 6.0;
const WRONG_CASE: f32 = 3.0;
const ADDED: f32 = 5.0;

pub struct LooseWord {
    /// With English piece letters, and without punctuation. `?` is a symbol that could not be read.
    symbols: ArrayVec<char, MAX_SYMBOLS>,
    descriptive: Option<Descriptive>,
    /// A search asks about the same moves in many positions.
    known: RefCell<HashMap<Move, f32>>,
}

impl LooseWord {
    pub fn new(bare: &str, letters: &Letters) -> Self {
        let latin = letters::latinised(&bare[..bare.floor_char_boundary(4 * MAX_SYMBOLS)]);
        let (mut rest, mut symbols) = (latin.as_str(), ArrayVec::new());
        while let Some(first) = rest.chars().next().filter(|_| !symbols.is_full()) {
            let piece =
                letters.split(rest).map(|(piece, rest)| (convert::role(piece).upper_char(), rest));
            let symbol;
            (symbol, rest) = piece.unwrap_or((first, &rest[first.len_utf8()..]));
            symbols.extend(match symbol {
                '?' | '_' | '\u{fffd}' => Some('?'),
                _ if is_capture_mark(symbol) => Some('x'),
                '0' | 'o' => Some('O'),
                _ => symbol.is_alphanumeric().then_some(symbol),
            });
        }
        Self { symbols, descriptive: descriptive::read_patiently(bare), known: RefCell::default() }
    }

    pub fn cost(&self, m: Move, turn: Color) -> f32 {
        if self.descriptive.as_ref().is_some_and(|old| old.could_be(m, turn)) {
            return 0.0;
        }
        *self.known.borrow_mut().entry(m).or_insert_with(|| self.distance(&in_full(m)))
    }

    /// Whether it is `m` with nothing miswritten or added.
    pub fn describes(&self, m: Move, turn: Color) -> bool {
        self.cost(m, turn) < WRONG_CASE
    }

    /// The cheapest way to get the word from `spelling`.
    fn distance(&self, spelling: &[(char, f32)]) -> f32 {
        let mut row: [f32; MAX_SYMBOLS + 1] = std::array::from_fn(|count| count as f32 * ADDED);
        for &(symbol, omission) in spelling {
            let above = row;
            row[0] += omission;
            for (index, &written) in self.symbols.iter().enumerate() {
                let change = match written {
                    _ if written == symbol => 0.0,
                    '?' if omission > 0.0 => 0.0,
                    '?' => ADDED - 1.0,
                    _ if written.eq_ignore_ascii_case(&symbol) => WRONG_CASE,
                    _ => MISWRITTEN,
                };
                row[index + 1] = (above[index] + change)
                    .min(above[index + 1] + omission)
                    .min(row[index] + ADDED);
            }
        }
        row[self.symbols.len()]
    }
}

/// Each symbol, with the cost of omitting it.
fn in_full(m: Move) -> ArrayVec<(char, f32), 8> {
    if let Some(wing) = m.castling_side() {
        return std::iter::repeat_n(
            ('O', ADDED),
            if wing == CastlingSide::KingSide { 2 } else { 3 },
        )
        .collect();
    }
    let (is_pawn, end) = (m.role() == Role::Pawn, if m.is_capture() { 0.5 } else { 2.0 });
    let symbols = [
        Some((m.role().upper_char(), if is_pawn { 0.0 } else { MISWRITTEN })),
        m.from()
            .map(|from| (from.file().char(), if is_pawn && m.is_capture() { 1.5 } else { 0.0 })),
        m.from().map(|from| (from.rank().char(), 0.0)),
        m.capture().map(|_| ('x', 1.0)),
        m.capture().map(|victim| (victim.upper_char(), 0.0)),
        Some((m.to().file().char(), end)),
        Some((m.to().rank().char(), end)),
        m.promotion().map(|role| (role.upper_char(), 2.0)),
    ];
    symbols.into_iter().flatten().collect()
}
