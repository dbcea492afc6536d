//! The differences between a sheet and the mended game.

use super::{
    lattice::Edge,
    sheet::{Sheet, Slot, SlotKind},
};
use crate::core::{
    facts::{Fact, San, Typed, statements},
    letters::Letters,
    rules::{
        format::{
            pgn::{place::Place, written::Written},
            spelling,
        },
        position::Position,
    },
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
        }
        Inserted => {
            Inserted = "edit-inserted" { number: String, played: San },
        }
        Deleted => {
            Deleted = "edit-deleted" { text: Typed },
            GivenUp = "edit-given-up" { text: Typed },
        }
    }
}

statements! {
    /// A comment in a mended game.
    pub enum Note {
        Proposal = "mend-proposal",
        Doubt = "mend-doubt" { moves: Vec<San> },
        OnSheet = "mend-on-sheet" { sheet: i32, amendment: Amendment },
        Results = "mend-results" { results: String },
        GivenUp = "mend-given-up" { words: String },
        Misfit = "mend-misfit" { words: String },
        Unread = "mend-unread" { words: String },
    }
}

impl<'a> From<&'a Amendment> for Fact<'a> {
    fn from(amendment: &'a Amendment) -> Self {
        Self::Statement(amendment)
    }
}

pub struct Edit<'a> {
    pub amendment: Amendment,
    /// From 0.
    pub record: usize,
    /// The index in the mended game of its ply or, for a deletion, of the ply that follows.
    pub ply: usize,
    /// A slice of the record. For an insertion it is empty, and at the next word.
    pub written: &'a str,
    pub place: Place,
    /// Empty for a deletion.
    pub san: String,
}

/// One sheet, beside the mended game.
pub struct Collation<'a> {
    pub edits: Vec<Edit<'a>>,
    /// Each slot that stands for a ply, with that ply's index, in the order of the text.
    pub anchors: Vec<(&'a str, usize)>,
}

impl<'a> Collation<'a> {
    /// `positions` has the one before each of `plies`. `gives_up` says why any last slots are not used.
    pub fn new(
        record: usize,
        game: &Written<'a>,
        sheet: &Sheet<'a>,
        plies: &[Edge],
        positions: &[Position],
        letters: &Letters,
        gives_up: bool,
    ) -> Self {
        let (mut edits, mut anchors, mut used, slots) = (Vec::new(), Vec::new(), 0, &sheet.slots);
        let edit = |amendment, ply, written, san: &str| Edit {
            amendment,
            record,
            ply,
            written,
            place: game.place,
            san: san.into(),
        };
        let deletions = |unused: &[Slot<'a>], ply, gives_up| -> Vec<Edit<'a>> {
            let amendment = |text| {
                if gives_up { Amendment::GivenUp { text } } else { Amendment::Deleted { text } }
            };
            unused
                .iter()
                .filter(|slot| slot.is_written())
                .map(|slot| edit(amendment(Typed::new(slot.text)), ply, slot.text, ""))
                .collect()
        };
        for (ply, (edge, before)) in plies.iter().zip(positions).enumerate() {
            let stride = edge.strides[record];
            let taken = stride.slots.map_or(stride.next.at, |(taken, _)| taken).into();
            edits.extend(deletions(&slots[used..taken], ply, false));
            used = stride.next.at.into();
            // A swap with a gap only says which move of a pair is missing.
            let is_gap = |index: usize| slots[index].kind == SlotKind::Gap;
            let index = stride
                .slots
                .map(|(_, source)| usize::from(source))
                .map(|source| if is_gap(source) || is_gap(taken) { source } else { taken });
            let slot = index.filter(|&index| !is_gap(index)).map(|index| &slots[index]);
            let (san, number) = (spelling::spell(&before.inner, edge.m).san, before.numbered());
            let played = San(san.to_string());
            anchors.extend(slot.map(|slot| (slot.text, ply)));
            edits.extend(match slot {
                Some(slot) if slot.kind != SlotKind::Word => {
                    Some(edit(Amendment::Filled { number, played }, ply, slot.text, &san))
                }
                Some(slot) if before.find(slot.text, letters) == Some(edge.m) => None,
                Some(slot) => Some(edit(
                    Amendment::Replaced { text: Typed::new(slot.text), number, played },
                    ply,
                    slot.text,
                    &san,
                )),
                // The plies after the sheet's end are no edits.
                None => slots[taken..].iter().find(|next| next.kind != SlotKind::Gap).map(|next| {
                    edit(Amendment::Inserted { number, played }, ply, &next.text[..0], &san)
                }),
            });
        }
        edits.extend(deletions(&slots[used..], plies.len(), gives_up));
        let (mut offset, mut place) = (0, game.place);
        for edit in &mut edits {
            place = place.after(&game.text[offset..game.offset(edit.written)]);
            (offset, edit.place) = (game.offset(edit.written), place);
        }
        Self { edits, anchors }
    }
}
