//! The differences between a sheet and the mended game.

use std::collections::HashSet;

use shakmaty::Move;

use super::search::{
    alignment::{Bookmark, Stride},
    slots::{Slot, SlotKind, Slots},
};
use crate::core::{
    facts::{Fact, San, Typed, statements},
    notation::spelling,
    pgn::{
        count::Count,
        place::{Place, Span},
        result::GameResult,
        tokens::TokenKind,
        written::Written,
    },
    record::{Anchor, MoveReader},
    rules::position::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    Replaced,
    Inserted,
    Deleted,
}

statements! {
    /// What an edit says. `number` has its dots, as in `12...`.
    pub enum Amendment, by kind: EditKind {
        Replaced => {
            Replaced = "edit-replaced" { text: Typed, number: String, played: San },
            Filled = "edit-filled" { number: String, played: San },
            Unmarked = "edit-unmarked" { number: String, played: San },
        }
        Inserted => {
            Inserted = "edit-inserted" { number: String, played: San },
        }
        Deleted => {
            Deleted = "edit-deleted" { text: Typed },
            GivenUp = "edit-given-up" { text: Typed },
            Renumbered = "edit-renumbered" { text: Typed },
        }
    }
}

impl<'a> From<&'a Amendment> for Fact<'a> {
    fn from(amendment: &'a Amendment) -> Self {
        Self::Statement(amendment)
    }
}

pub struct Edit {
    pub amendment: Amendment,
    /// The index in the mended game of its ply or, for a deletion, of the ply that follows.
    pub ply: usize,
    /// For an insertion it is empty, and at the next word.
    pub span: Span,
    /// From 0. This and the next two are filled in once all of a record's edits are known.
    pub record: usize,
    pub place: Place,
    pub written: String,
}

impl Edit {
    pub(super) fn new(amendment: Amendment, ply: usize, span: Span) -> Self {
        Self { amendment, ply, span, record: 0, place: Place::START, written: String::new() }
    }

    /// The move that the game has there, in English SAN. Empty for a deletion.
    pub fn san(&self) -> &str {
        use Amendment::*;
        match &self.amendment {
            Replaced { played, .. }
            | Filled { played, .. }
            | Unmarked { played, .. }
            | Inserted { played, .. } => &played.0,
            Deleted { .. } | GivenUp { .. } | Renumbered { .. } => "",
        }
    }
}

/// One record's words, beside the mended game's moves.
#[derive(Default)]
pub struct Comparison {
    pub anchors: Vec<Anchor>,
    /// Where the plies would be written for which the numbers leave room.
    pub vacancies: Vec<Anchor>,
    pub edits: Vec<Edit>,
    /// Each ply whose word is swapped, with the ply that the word describes.
    pub swaps: Vec<(usize, usize)>,
}

impl Comparison {
    /// For a sound record.
    pub fn word_for_word(record: &Written) -> Self {
        let anchors = record.main_spans().zip(0..).map(|(span, ply)| Anchor { span, ply });
        Self { anchors: anchors.collect(), ..Self::default() }
    }

    /// `plies` has each move with its stride through `sheet`, and `positions` the position before each.
    pub fn new(
        sheet: &Slots,
        reader: &MoveReader,
        plies: impl Iterator<Item = (Move, Stride)>,
        positions: &[Position],
        count: Count,
        result: GameResult,
    ) -> Self {
        let mut comparison = Self::default();
        let mut bookmark = Bookmark::default();
        for (ply, ((m, stride), before)) in plies.zip(positions).enumerate() {
            let taken = usize::from(stride.slots.map_or(stride.next.at, |slots| slots.taken));
            let skipped = &sheet.slots[bookmark.at.into()..taken];
            comparison.delete(skipped, ply, |text| Amendment::Deleted { text });
            bookmark = stride.next;

            let number = count.due(ply).to_string();
            let played = San(spelling::spell(&before.inner, m).san.to_string());
            let Some(slot) = written_slot(sheet, stride) else {
                if stride.slots.is_some_and(|slots| slots.source == slots.taken) {
                    comparison.vacancies.push(Anchor { span: sheet.slots[taken].span, ply });
                }
                // The plies after the sheet's end are no edits.
                if let Some(next) = sheet.slots[taken..].iter().find(|it| it.kind != SlotKind::Gap)
                {
                    let span = Span::empty_at(next.span.start());
                    comparison.edits.push(Edit::new(
                        Amendment::Inserted { number, played },
                        ply,
                        span,
                    ));
                }
                continue;
            };
            comparison.anchors.push(Anchor { span: slot.span, ply });
            if let Some(slots) = stride.slots.filter(|_| stride.swaps_words(sheet)) {
                comparison
                    .swaps
                    .push((ply, ply + usize::from(slots.source) - usize::from(slots.taken)));
            }
            let amendment = match slot.kind {
                SlotKind::Word if reader.find(&before.inner, slot.text) == Some(m) => continue,
                SlotKind::Word => {
                    Amendment::Replaced { text: Typed::new(slot.text), number, played }
                }
                _ => Amendment::Filled { number, played },
            };
            comparison.edits.push(Edit::new(amendment, ply, slot.span));
        }
        let gives_up = bookmark.finish(sheet, result, false).gives_up;
        comparison.delete(
            &sheet.slots[bookmark.at.into()..],
            positions.len(),
            |text| match gives_up {
                true => Amendment::GivenUp { text },
                false => Amendment::Deleted { text },
            },
        );
        comparison
    }

    /// Makes a move of each word of `record` that the reading takes, and a remark of each that it sets aside.
    pub fn settle_words(&self, sheet: &Slots, record: &mut Written) {
        let taken: HashSet<usize> = self.anchors.iter().map(|anchor| anchor.span.start()).collect();
        let movable = sheet.slots.iter().filter(|slot| slot.as_remark.is_some());
        let movable: HashSet<usize> = movable.map(|slot| slot.span.start()).collect();
        let slotted: HashSet<usize> = sheet.slots.iter().map(|slot| slot.span.start()).collect();
        let mut depth = 0;
        for token in &mut record.tokens {
            depth = token.kind.depth_after(depth);
            let start = token.span.start();
            match token.kind {
                TokenKind::Remark if taken.contains(&start) => token.kind = TokenKind::Move,
                TokenKind::Move
                    if depth == 0
                        && !taken.contains(&start)
                        && (movable.contains(&start) || !slotted.contains(&start)) =>
                {
                    token.kind = TokenKind::Remark
                }
                _ => {}
            }
        }
    }

    fn delete(&mut self, unused: &[Slot], ply: usize, amendment: impl Fn(Typed) -> Amendment) {
        for slot in unused.iter().filter(|slot| slot.is_written() && slot.as_remark.is_none()) {
            self.edits.push(Edit::new(amendment(Typed::new(slot.text)), ply, slot.span));
        }
    }
}

/// The slot in whose place the ply is written, if it is written at all.
fn written_slot<'s, 'a>(sheet: &'s Slots<'a>, stride: Stride) -> Option<&'s Slot<'a>> {
    let slots = stride.slots?;
    let taken = &sheet.slots[usize::from(slots.taken)];
    let source = &sheet.slots[usize::from(slots.source)];
    // A swap with a gap only says which move of a pair is missing.
    match (taken.kind, source.kind) {
        (_, SlotKind::Gap) => None,
        (SlotKind::Gap, _) => Some(source),
        _ => Some(taken),
    }
}
