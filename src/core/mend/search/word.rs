//! What a word of a record says about the move that was played.

use shakmaty::{Bitboard, Color, Move, Role, variant::VariantPosition};

use super::{cost, loose_word::LooseWord, prior::Choice};
use crate::core::{
    letters::Letters,
    notation::{
        self,
        signs::{self, Sign},
        typed,
    },
    rules::{intent::Intent, slip::Slip},
};

pub enum Form {
    Illegible,
    Read(Intent),
    /// A short form, or a word that is garbled.
    Loose(Box<LooseWord>),
}

pub struct Word {
    pub form: Form,
    pub says_capture: bool,
    says_check: bool,
    pub says_mate: bool,
}

/// The marks that a sheet has at all. Only those are missed.
#[derive(Clone, Copy)]
pub struct Marking {
    pub marks_captures: bool,
    marks_checks: bool,
}

impl Marking {
    pub fn of<'a>(mut words: impl Iterator<Item = &'a Word> + Clone) -> Self {
        Self {
            marks_captures: words.clone().any(|word| word.says_capture),
            marks_checks: words.any(|word| word.says_check),
        }
    }
}

impl Word {
    pub const ILLEGIBLE: Self =
        Self { form: Form::Illegible, says_capture: false, says_check: false, says_mate: false };

    pub fn read(text: &str, letters: &Letters) -> Self {
        let text = &*typed::plain(text);
        // A word is read once for all positions. In the first, `bxc4` and `bc6` would be a bishop's moves.
        let position = VariantPosition::new(shakmaty::variant::Variant::Horde);
        let form = match notation::read(text, &position, letters) {
            Some(Intent::Pass) => return Self::ILLEGIBLE,
            Some(intent @ Intent::Castle(_)) => Form::Read(intent),
            Some(intent) if notation::bare(text).contains(char::is_numeric) => Form::Read(intent),
            _ => Form::Loose(LooseWord::new(notation::bare(text), letters).into()),
        };
        let signs = signs::read(notation::suffix(text, true));
        let says_check =
            signs.iter().any(|sign| matches!(sign, Sign::Check | Sign::DoubleCheck | Sign::Mate));
        Self {
            form,
            says_capture: signs::says_capture(text),
            says_check,
            says_mate: signs.contains(&Sign::Mate),
        }
    }

    /// Whether this is `m` with no slip, though it may leave something out.
    pub fn describes(&self, m: Move, turn: Color) -> bool {
        match &self.form {
            Form::Illegible => false,
            Form::Read(Intent::Step(step))
                if step.promotion.role().is_some_and(|it| Some(it) != m.promotion()) =>
            {
                false
            }
            &Form::Read(intent) => {
                spells(intent, m) || Slip::of(intent, m, turn) == Some(Slip::Incomplete)
            }
            Form::Loose(word) => word.describes(m, turn),
        }
    }

    /// Whether the two cannot be the same move.
    pub fn contradicts(&self, other: &Self) -> bool {
        match (&self.form, &other.form) {
            (Form::Read(Intent::Step(a)), Form::Read(Intent::Step(b))) => {
                a.end != b.end
                    || !a.origins.intersects(b.origins)
                    || a.role.zip(b.role).is_some_and(|(a, b)| a != b)
            }
            (Form::Read(a), Form::Read(b)) => a != b,
            _ => false,
        }
    }

    /// How unlikely it is that this was written for `choice`, which is a move of `turn`.
    #[inline]
    pub fn cost(&self, choice: &Choice, turn: Color, marking: Marking) -> f32 {
        let mark = |is_written, is_true, omission| match (is_written, is_true) {
            (true, false) => cost::FALSE_MARK,
            (false, true) => omission,
            _ => 0.0,
        };
        let missed = |has_habit, cost| if has_habit { cost } else { 0.0 };
        let check = mark(
            self.says_check,
            choice.gives_check,
            missed(marking.marks_checks, cost::NO_CHECK_MARK),
        );
        let capture = mark(
            self.says_capture,
            choice.m.is_capture(),
            missed(marking.marks_captures, cost::NO_CAPTURE_MARK),
        );
        let own = match &self.form {
            Form::Illegible => return 0.0,
            Form::Read(intent) => slip_cost(*intent, choice, turn) + capture,
            Form::Loose(word) => word.cost(choice.m, turn),
        };
        // A word that is wrong altogether still tends to have the right marks.
        (own + check).min(cost::ANY_MOVE + 0.3 * (check + capture))
    }
}

/// Whether `m` is the castling or the drop that `intent` names.
#[inline]
fn spells(intent: Intent, m: Move) -> bool {
    match (intent, m) {
        (Intent::Castle(wing), _) => m.castling_side() == Some(wing),
        (Intent::Drop { role, end }, _) => m == Move::Put { role, to: end },
        (Intent::Step(step), Move::Castle { king, rook }) => {
            (step.origins, step.end) == (king.into(), rook)
        }
        _ => false,
    }
}

#[inline]
fn slip_cost(intent: Intent, choice: &Choice, turn: Color) -> f32 {
    let m = choice.m;
    if spells(intent, m) {
        return 0.0;
    }
    let Some(slip) = Slip::of(intent, m, turn) else { return f32::INFINITY };
    let Intent::Step(step) = intent else { return cost::slip(slip) };
    let is_ambiguous = (choice.twins & step.origins).any();
    let is_needless = choice.twins.is_empty()
        && m.role() != Role::Pawn
        && step.role == Some(m.role())
        && step.origins != Bitboard::FULL
        && step.origins.more_than_one();
    let is_imprecise = is_ambiguous || is_needless || !step.promotion.fits(m.promotion());
    cost::slip(slip) + if is_imprecise { cost::IMPRECISE } else { 0.0 }
}
