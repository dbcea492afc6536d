//! A record's main line as a row of boxes, as on a scoresheet. Its move numbers show where boxes are missing.

use super::{
    cost,
    word::{Marking, Word},
};
use crate::core::{
    letters::Letters,
    pgn::{comment, place::Span, tokens::TokenKind},
    piece::Side,
    rules::position::Position,
    sheet::{self, Look, Sheet},
};

/// The most words in a record that needs a search.
pub const MAX_MENDED_PLIES: usize = 1000;
/// The same, with its holes and gaps.
pub const MAX_SLOTS: usize = 2 * MAX_MENDED_PLIES;

/// A larger jump in the numbers is taken for a wrong number.
const MAX_GAP: i64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    Word,
    /// `??`, `...` or `_` in a move's place.
    Hole,
    /// The same, where it could also be a glyph or a number's dots.
    MaybeHole,
    /// Nothing is written, but the numbers skip a move.
    Gap,
}

pub struct Slot<'a> {
    pub kind: SlotKind,
    /// A gap's is empty, and follows the last number or move before it.
    pub span: Span,
    pub text: &'a str,
    /// The numbers round it have too many words between them.
    pub is_crowded: bool,
    pub word: Word,
    /// What it costs to set it aside as a remark, if it may be one.
    pub as_remark: Option<f32>,
    /// The comment that confirms it.
    pub sure: Option<Span>,
    /// For one that is confirmed, the plies that it may be meant for: by its box, and by the reading that ignores `sure`.
    pub meant_for: [usize; 2],
    /// A reading must have it in its place, and as it is written.
    pub is_pinned: bool,
}

impl Slot<'_> {
    /// Whether leaving it out changes what the record says.
    pub fn is_written(&self) -> bool {
        matches!(self.kind, SlotKind::Word | SlotKind::Hole)
    }

    /// Whether it is a remark unless the game or the numbers need it.
    pub fn is_likely_prose(&self) -> bool {
        self.as_remark == Some(cost::SHORT_AMONG_PROSE)
    }

    /// What it costs to have a confirmed word at `ply`. Lost moves may have shifted it, but never to the other player.
    pub fn cost_at(&self, ply: usize) -> f32 {
        if self.meant_for.contains(&ply) {
            0.0
        } else if self.meant_for.iter().any(|meant| meant % 2 == ply % 2) {
            cost::CONFIRMED_ELSEWHERE
        } else {
            f32::INFINITY
        }
    }
}

pub struct Slots<'a> {
    pub slots: Vec<Slot<'a>>,
    pub marking: Marking,
    /// The slots up to the last that is pinned.
    pub pinned_end: usize,
    /// The other sheet says where the game ends.
    pub may_outlast_game: bool,
}

impl<'a> Slots<'a> {
    /// `None` if it would have too many slots.
    pub fn new(sheet: &Sheet<'a>, start: &Position, letters: &Letters) -> Option<Self> {
        let game = &sheet.written;
        let mut slots: Vec<Slot> = Vec::new();
        let slot = |kind, span: Span| {
            let text = &game.text[span];
            let word =
                if kind == SlotKind::Word { Word::read(text, letters) } else { Word::ILLEGIBLE };
            Slot {
                kind,
                span,
                text,
                is_crowded: false,
                word,
                as_remark: sheet.word(span).filter(|_| kind == SlotKind::Word).and_then(|word| {
                    match (word.look, word.is_beside_prose()) {
                        (Look::Short, true) => Some(cost::SHORT_AMONG_PROSE),
                        (Look::Short, false) => Some(cost::SHORT_ALONE),
                        (_, is_beside_prose) => is_beside_prose.then_some(cost::MOVE_AMONG_PROSE),
                    }
                }),
                sure: None,
                meant_for: [0; 2],
                is_pinned: false,
            }
        };
        // By the numbers, the ply that is due, from 0. After a `FEN` tag the first number may be anything.
        let mut due = game.tag("FEN").is_none().then_some(0);
        // The slots since the last number, and the gaps just before it.
        let (mut since, mut gaps) = (0, 0);
        let mut last_end = None;
        for token in game.main_line() {
            let text = &game.text[token.span];
            let is_hole = sheet::is_hole(text);
            let is_played = token.kind == TokenKind::Move;
            match token.kind {
                // The first pass may have been wrong to pass over a word.
                _ if is_played
                    || sheet.word(token.span).is_some_and(|word| word.may_be_played()) =>
                {
                    let slot =
                        slot(if is_hole { SlotKind::Hole } else { SlotKind::Word }, token.span);
                    due = due.map(|due| due + i64::from(!slot.is_likely_prose()));
                    slots.push(slot);
                }
                TokenKind::Number(number) if let Some(value) = number.value => {
                    let whites = 2 * (i64::from(value) - 1);
                    let is_blacks = due.map_or(start.turn() == Side::Black, |due| {
                        number.is_blacks || due == whites + 1
                    });
                    let said = whites + i64::from(is_blacks);
                    let missing = due.replace(said).map_or(0, |due| said - due);
                    let mut recent = slots.split_off(since);
                    if missing < 0 {
                        // If the last number skipped moves and this one steps back, that one was wrong.
                        slots.truncate(since - gaps);
                        recent.iter_mut().for_each(|slot| slot.is_crowded = gaps == 0);
                    }
                    let lacking = fill_holes(&mut recent, missing);
                    gaps = if lacking <= MAX_GAP { lacking.max(0) as usize } else { 0 };
                    slots.extend(recent);
                    let gap = Span::empty_at(last_end.unwrap_or(token.span.start()));
                    slots.extend((0..gaps).map(|_| slot(SlotKind::Gap, gap)));
                    since = slots.len();
                }
                // After Black's number, dots are only part of it.
                TokenKind::Number(_)
                    if since == slots.len() && due.is_some_and(|due| due % 2 != 0) => {}
                TokenKind::Number(_) | TokenKind::Signs if is_hole && text != "." => {
                    slots.push(slot(SlotKind::MaybeHole, token.span))
                }
                TokenKind::Comment if comment::says(text, comment::SURE) => {
                    if let Some(slot) = slots.iter_mut().rfind(|slot| slot.kind != SlotKind::Gap) {
                        slot.sure = Some(token.span);
                    }
                }
                _ => {}
            }
            if !token.kind.is_prose() || slots.last().is_some_and(|last| last.span == token.span) {
                last_end = Some(token.span.end());
            }
            if slots.len() > MAX_SLOTS {
                return None;
            }
        }
        while slots.pop_if(|last| !last.is_written()).is_some() {}
        let marking = Marking::of(slots.iter().map(|slot| &slot.word));
        Some(Self { slots, marking, pinned_end: 0, may_outlast_game: false })
    }

    /// Pins the slots whose indices are chosen, and no others.
    pub fn pin(&mut self, is_chosen: impl Fn(usize) -> bool) {
        for (index, slot) in self.slots.iter_mut().enumerate() {
            slot.is_pinned = is_chosen(index);
        }
        self.pinned_end =
            self.slots.iter().rposition(|slot| slot.is_pinned).map_or(0, |last| last + 1);
    }
}

/// Takes up to `missing` of the marks that may be holes, and of the words that are likely prose, for moves. It drops
/// the rest, and says how many plies are still missing.
fn fill_holes(slots: &mut Vec<Slot>, mut missing: i64) -> i64 {
    for mut slot in std::mem::take(slots) {
        if slot.kind == SlotKind::MaybeHole && missing > 0 {
            (slot.kind, missing) = (SlotKind::Hole, missing - 1);
        } else if slot.is_likely_prose() && missing > 0 {
            (slot.as_remark, missing) = (Some(cost::SHORT_ALONE), missing - 1);
        }
        if slot.is_written() && !slot.is_likely_prose() {
            slots.push(slot);
        } else if let Some(annotated) = slots.last_mut() {
            annotated.sure = annotated.sure.or(slot.sure);
        }
    }
    missing
}
