//! The ways to go on through one sheet by one ply: reading its next word, or allowing for words that
//! are missing, doubled or swapped.

use arrayvec::ArrayVec;
use shakmaty::{Role, Square};

use super::{
    cost,
    slots::{Slot, SlotKind, Slots},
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
    /// `None` if the ply is not on the sheet.
    pub slots: Option<StrideSlots>,
    pub next: Bookmark,
}

impl Stride {
    /// Whether it reads a word in the place of another.
    pub fn swaps_words(&self, sheet: &Slots) -> bool {
        let is_gap = |slot: u16| sheet.slots[usize::from(slot)].kind == SlotKind::Gap;
        self.slots
            .is_some_and(|it| it.taken != it.source && !is_gap(it.taken) && !is_gap(it.source))
    }

    /// The slot that it reads, if that is pinned.
    pub fn pinned<'s>(&self, sheet: &'s Slots) -> Option<&'s Slot<'s>> {
        Some(&sheet.slots[usize::from(self.slots?.source)]).filter(|slot| slot.is_pinned)
    }

    /// Whether it passes over a pinned word after the first `at` slots, or moves one.
    fn disturbs_a_pin(&self, sheet: &Slots, at: u16) -> bool {
        let is_pinned = |slot: u16| sheet.slots[usize::from(slot)].is_pinned;
        (at..self.slots.map_or(self.next.at, |slots| slots.taken)).any(is_pinned)
            || self.slots.is_some_and(|it| {
                self.swaps_words(sheet) && (is_pinned(it.taken) || is_pinned(it.source))
            })
    }
}

/// The two differ only where words are swapped.
#[derive(Clone, Copy, Debug)]
pub struct StrideSlots {
    /// The slot in whose place the ply stands.
    pub taken: u16,
    /// The slot whose word describes the ply.
    pub source: u16,
}

/// The most words in a row that are set aside, of those that may be moves.
const MAX_REMARK: usize = 16;

pub const MAX_STRIDES: usize = 12;

/// What it means for one sheet that the game ends at a bookmark.
pub struct Finish {
    pub cost: f32,
    /// The sheet has more words, and nothing explains them.
    pub gives_up: bool,
}

/// A run of slots that may stand for no move.
struct Skip {
    length: usize,
    cost: f32,
}

impl Bookmark {
    /// The stride that begins no new fault.
    #[inline]
    pub fn plain(self, sheet: &Slots) -> Stride {
        let (source, owed) = match self.owed {
            _ if usize::from(self.at) == sheet.slots.len() => (None, Owed::Nothing),
            Owed::Nothing => (Some(self.at), Owed::Nothing),
            Owed::Missing => (None, Owed::Nothing),
            Owed::Back(slots) => (Some(self.at - u16::from(slots)), Owed::Nothing),
            Owed::Between => (Some(self.at), Owed::Back(2)),
        };
        let next = Self { at: self.at + u16::from(source.is_some()), owed };
        Stride {
            cost: 0.0,
            slots: source.map(|source| StrideSlots { taken: self.at, source }),
            next,
        }
    }

    /// Every stride from here, the plain one first.
    pub fn strides(
        self,
        sheet: &Slots,
        result: GameResult,
        may_insert: bool,
    ) -> ArrayVec<Stride, MAX_STRIDES> {
        let mut all = ArrayVec::from_iter([self.plain(sheet)]);
        let rest = &sheet.slots[usize::from(self.at)..];
        if self.owed != Owed::Nothing || rest.is_empty() {
            return all;
        }
        let at = self.at;
        // One ply is missing, or one of each side.
        for owed in [Owed::Nothing, Owed::Missing].into_iter().filter(|_| may_insert) {
            all.push(Stride { cost: cost::MISSING, slots: None, next: Self { at, owed } });
        }
        // This word is swapped with the next, or with the same side's next.
        for (ahead, owed) in [(1, Owed::Back(1)), (2, Owed::Between)] {
            let cost = match [0, ahead].map(|index| rest.get(index).map(|slot| slot.kind)) {
                [Some(SlotKind::Word), Some(SlotKind::Word)] => cost::SWAPPED,
                [Some(SlotKind::Word), Some(SlotKind::Gap)] if ahead == 1 => cost::OTHER_OF_PAIR,
                _ => continue,
            };
            all.push(Stride {
                cost,
                slots: Some(StrideSlots { taken: at, source: at + ahead as u16 }),
                next: Self { at: at + 1, owed },
            });
        }
        for Skip { length, cost } in skips(sheet, usize::from(at), result) {
            all.push(Stride { cost, ..Self { at: at + length as u16, ..self }.plain(sheet) });
        }
        if usize::from(at) < sheet.pinned_end {
            all.retain(|stride| !stride.disturbs_a_pin(sheet, at));
        }
        all
    }

    /// `is_mate` says whether the position at this bookmark is one.
    pub fn finish(self, sheet: &Slots, result: GameResult, is_mate: bool) -> Finish {
        let at = usize::from(self.at);
        if self.owed == Owed::Nothing && sheet.may_outlast_game {
            return Finish { cost: 0.0, gives_up: false };
        }
        if self.owed != Owed::Nothing || at < sheet.pinned_end {
            return Finish { cost: f32::INFINITY, gives_up: true };
        }
        let left = sheet.slots.len() - at;
        let says_mate = sheet.slots[..at].last().is_some_and(|slot| slot.word.says_mate);
        if left == 0 {
            let cost = if says_mate && !is_mate { cost::FALSE_MARK } else { 0.0 };
            return Finish { cost, gives_up: false };
        }
        let explains_the_rest = |skip: &Skip| {
            skip.length == left && ![cost::EXTRA, cost::TWO_PAIRS_DOUBLED].contains(&skip.cost)
        };
        if left <= MAX_REMARK
            && let Some(skip) = skips(sheet, at, result).find(explains_the_rest)
        {
            return Finish { cost: skip.cost, gives_up: false };
        }
        let each = if is_mate && says_mate { cost::AFTER_MATE } else { cost::GIVEN_UP };
        Finish { cost: left as f32 * each, gives_up: true }
    }
}

/// The runs that begin at slot `at`, which must exist.
fn skips(sheet: &Slots, at: usize, result: GameResult) -> impl Iterator<Item = Skip> {
    let (before, rest) = sheet.slots.split_at(at);
    let repeats = |length: usize| {
        let earlier = before.len().checked_sub(length).map(|from| &before[from..]);
        earlier.zip(rest.get(..length)).is_some_and(|(earlier, again)| {
            earlier.iter().zip(again).all(|(a, b)| a.kind == SlotKind::Word && a.text == b.text)
        })
    };
    let doubled = |length| Skip { length, cost: cost::DOUBLED };

    let gaps = rest.iter().take_while(|slot| slot.kind == SlotKind::Gap).count();
    let single = match &rest[0] {
        slot if !slot.is_written() => Skip { length: gaps.max(1), cost: cost::NO_HOLE },
        slot if slot.is_crowded || repeats(1) => doubled(1),
        _ => Skip { length: 1, cost: cost::EXTRA },
    };
    let is_crowded_pair = rest.len() > 1 && rest[..2].iter().all(|slot| slot.is_crowded);
    let pair = (repeats(2) || is_crowded_pair).then(|| doubled(2));
    let two_pairs = repeats(4).then_some(Skip { length: 4, cost: cost::TWO_PAIRS_DOUBLED });
    let last_kings = match rest {
        [last] => false_king(last, result).map(|cost| Skip { length: 1, cost }),
        [first, last] => (false_king(first, result).zip(false_king(last, result)))
            .map(|(first, last)| Skip { length: 2, cost: (first + last) * cost::BOTH_KINGS }),
        _ => None,
    };
    // A remark may be one word, or all that could be one.
    let as_remarks = rest.iter().take(MAX_REMARK).map_while(|slot| slot.as_remark);
    let remarks = as_remarks.clone().count();
    let one_word =
        rest[0].as_remark.filter(|&cost| cost < single.cost).map(|cost| Skip { length: 1, cost });
    let all_words = (remarks > 1).then(|| Skip { length: remarks, cost: as_remarks.sum() });
    [last_kings, one_word.or(Some(single)), all_words, pair, two_pairs].into_iter().flatten()
}

/// An electronic board takes the kings that are put in the centre, to signal the result, for moves.
fn false_king(slot: &Slot, result: GameResult) -> Option<f32> {
    let Form::Read(Intent::Step(step)) = slot.word.form else { return None };
    let is_signal = match result {
        GameResult::Won(side) => step.end.is_light() == (side == Side::White),
        _ => true,
    };
    let is_centre = [Square::D4, Square::E4, Square::D5, Square::E5].contains(&step.end);
    let cost = match (is_centre, is_signal) {
        (true, true) => cost::KING_SIGNALS_RESULT,
        (true, false) => cost::KING_TO_CENTRE,
        (false, _) => cost::KING_ELSEWHERE,
    };
    (step.role == Some(Role::King)).then_some(cost)
}
