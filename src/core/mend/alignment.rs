//! The ways to go on through one sheet by one ply: reading its next word, or allowing for words that
//! are missing, doubled or swapped.

use arrayvec::ArrayVec;
use shakmaty::{Role, Square};

use super::{
    cost,
    sheet::{Sheet, Slot, SlotKind},
    word::Form,
};
use crate::core::{pgn::result::GameResult, piece::Side, rules::intent::Intent};

/// How far a reading has got in one sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bookmark {
    /// The slots that are used up.
    pub at: u16,
    owed: Owed,
}

/// What the next plies must do to finish a fault that has begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Owed {
    #[default]
    Nothing,
    /// The second of a missing pair.
    Missing,
    /// The word this many slots back, which is the second of a swap.
    Back(u8),
    /// The other side's word between two that are swapped.
    Between,
}

/// One ply's progress in one sheet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    pub cost: f32,
    /// The slot that the ply takes, and the one whose word describes it, which differ in a swap. `None` if
    /// the ply is not on the sheet.
    pub slots: Option<(u16, u16)>,
    pub next: Bookmark,
}

impl Bookmark {
    /// The stride that begins no new fault.
    #[inline]
    pub fn plain(self, sheet: &Sheet) -> Stride {
        let (source, owed) = match self.owed {
            _ if usize::from(self.at) == sheet.slots.len() => (None, Owed::Nothing),
            Owed::Nothing => (Some(self.at), Owed::Nothing),
            Owed::Missing => (None, Owed::Nothing),
            Owed::Back(slots) => (Some(self.at - u16::from(slots)), Owed::Nothing),
            Owed::Between => (Some(self.at), Owed::Back(2)),
        };
        let next = Self { at: self.at + u16::from(source.is_some()), owed };
        Stride { cost: 0.0, slots: source.map(|source| (self.at, source)), next }
    }

    /// Every stride from here, the plain one first.
    pub fn strides(
        self,
        sheet: &Sheet,
        result: GameResult,
        may_insert: bool,
    ) -> ArrayVec<Stride, 10> {
        let (mut all, rest) =
            (ArrayVec::from_iter([self.plain(sheet)]), &sheet.slots[usize::from(self.at)..]);
        if self.owed != Owed::Nothing || rest.is_empty() {
            return all;
        }
        let at = self.at;
        for owed in [Owed::Nothing, Owed::Missing].into_iter().filter(|_| may_insert) {
            all.push(Stride { cost: cost::MISSING, slots: None, next: Self { at, owed } });
        }
        for (ahead, owed) in [(1, Owed::Back(1)), (2, Owed::Between)] {
            let cost = match [0, ahead].map(|index| rest.get(index).map(|slot| slot.kind)) {
                [Some(SlotKind::Word), Some(SlotKind::Word)] => cost::SWAPPED,
                [Some(SlotKind::Word), Some(SlotKind::Gap)] if ahead == 1 => cost::OTHER_OF_PAIR,
                _ => continue,
            };
            all.push(Stride {
                cost,
                slots: Some((at, at + ahead as u16)),
                next: Self { at: at + 1, owed },
            });
        }
        for (count, cost) in skips(sheet, usize::from(at), result) {
            all.push(Stride { cost, ..Self { at: at + count as u16, ..self }.plain(sheet) });
        }
        all
    }

    /// The cost of ending the game here, and whether words are then given up.
    pub fn finish(self, sheet: &Sheet, result: GameResult, is_mate: bool) -> (f32, bool) {
        let is_marked = self
            .at
            .checked_sub(1)
            .is_some_and(|last| sheet.slots[usize::from(last)].word.says_mate);
        let (at, left) = (usize::from(self.at), sheet.slots.len() - usize::from(self.at));
        match self.owed {
            Owed::Nothing if left == 0 => {
                (if is_marked && !is_mate { cost::FALSE_MARK } else { 0.0 }, false)
            }
            Owed::Nothing
                if left <= 2
                    && let Some((_, cost)) = skips(sheet, at, result)
                        .find(|&(count, cost)| count == left && cost != cost::EXTRA) =>
            {
                (cost, false)
            }
            Owed::Nothing => (
                left as f32 * if is_mate && is_marked { cost::AFTER_MATE } else { cost::GIVEN_UP },
                true,
            ),
            _ => (f32::INFINITY, true),
        }
    }
}

/// The runs of slots from `at` that may stand for no move, by their length, with their costs.
fn skips(sheet: &Sheet, at: usize, result: GameResult) -> impl Iterator<Item = (usize, f32)> {
    let (before, rest) = sheet.slots.split_at(at);
    let repeats = |count: usize| {
        let earlier = before.len().checked_sub(count).map(|from| &before[from..]);
        earlier.zip(rest.get(..count)).is_some_and(|(earlier, again)| {
            earlier.iter().zip(again).all(|(a, b)| a.kind == SlotKind::Word && a.text == b.text)
        })
    };
    let gaps = rest.iter().take_while(|slot| slot.kind == SlotKind::Gap).count();
    let single = match &rest[0] {
        slot if !slot.is_written() => (gaps.max(1), cost::NO_HOLE),
        slot if slot.is_crowded || repeats(1) => (1, cost::DOUBLED),
        _ => (1, cost::EXTRA),
    };
    let is_crowded = rest.len() > 1 && rest[..2].iter().all(|slot| slot.is_crowded);
    let kings = rest
        .iter()
        .map(|slot| false_king(slot, result).filter(|_| rest.len() <= 2))
        .sum::<Option<f32>>();
    let doubled = [(2, repeats(2) || is_crowded), (4, repeats(4))].into_iter().filter(|it| it.1);
    kings
        .map(|cost| (rest.len(), if rest.len() == 2 { cost * cost::BOTH_KINGS } else { cost }))
        .into_iter()
        .chain([single])
        .chain(doubled.map(|(count, _)| (count, cost::DOUBLED)))
}

/// An electronic board takes the kings that are put in the centre, to signal the result, for moves.
fn false_king(slot: &Slot, result: GameResult) -> Option<f32> {
    let Form::Read(Intent::Step(step)) = slot.word.form else { return None };
    let is_signal = match result {
        GameResult::Won(side) => step.end.is_light() == (side == Side::White),
        _ => true,
    };
    let is_centre = [Square::D4, Square::E4, Square::D5, Square::E5].contains(&step.end);
    let kind = if is_centre { usize::from(!is_signal) } else { 2 };
    (step.role == Some(Role::King)).then_some(cost::FALSE_KING[kind])
}
