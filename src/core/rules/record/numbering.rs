//! Holds a line's move numbers to its moves.

use shakmaty::Position as _;

use crate::core::rules::{format::pgn::tokens::MoveNumber, moves::specialised, position::Position};

/// How the numbers of one line stand.
#[derive(Clone, Copy, Default)]
pub struct Numbering<'a> {
    /// A warning has been given, and no number has fitted since.
    is_out_of_step: bool,
    /// The number that does not fit the move to come.
    misfit: Option<Misfit<'a>>,
    /// A comment that holds `{`. It has swallowed moves, unless the next number fits.
    pub suspect: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub struct Misfit<'a> {
    pub text: &'a str,
    /// The number that would have fitted.
    pub expected: i32,
    /// It belongs to a later move, so the one that is due seems to be missing.
    pub is_ahead: bool,
}

/// By how much a game's numbers exceed its positions' own. `None` until the first number after a `FEN`
/// tag, which may be anything.
pub type Shift = Option<i64>;

impl<'a> Numbering<'a> {
    /// For a variation, whose numbers are as far out as its parent's.
    pub fn branch(&self) -> Self {
        Self { is_out_of_step: self.is_out_of_step, ..Self::default() }
    }

    /// Takes a number that stands before a move in `position`.
    #[inline]
    pub fn take(
        &mut self,
        number: MoveNumber,
        text: &'a str,
        position: &Position,
        shift: &mut Shift,
    ) {
        let position = &position.inner;
        let (own, turn) =
            specialised!(position => (i64::from(position.fullmoves().get()), position.turn()));
        let written = number.value.map(i64::from);
        let Some(expected) = shift.map(|shift| own + shift) else {
            *shift = written.map(|written| written - own);
            self.suspect.take_if(|_| written.is_some());
            return;
        };
        let ahead = (written.unwrap_or(expected), number.is_blacks && turn.is_white())
            .cmp(&(expected, false));
        if ahead.is_eq() && written.is_some() {
            (self.is_out_of_step, self.suspect) = (false, None);
        } else if ahead.is_ne() && !self.is_out_of_step && self.misfit.is_none() {
            let expected = expected.try_into().unwrap_or(i32::MAX);
            self.misfit = Some(Misfit { text, expected, is_ahead: ahead.is_gt() });
        }
    }

    /// Whether anything must be said when the next move comes.
    #[inline]
    pub fn is_doubtful(&self) -> bool {
        self.misfit.is_some() || self.suspect.is_some()
    }

    /// Call this at a move. It gives the number at which the line falls out of step.
    pub fn take_misfit(&mut self) -> Option<Misfit<'a>> {
        self.is_out_of_step |= self.misfit.is_some();
        self.misfit.take()
    }
}
