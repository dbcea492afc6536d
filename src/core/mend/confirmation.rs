//! Moves that a person has confirmed with the comment `sure`.

use super::search::{
    beam::Task,
    cost,
    lattice::BestReading,
    slots::{Slot, Slots},
};
use crate::core::{
    pgn::place::Span,
    stop::{Stop, Stopped},
};

/// Where a confirmed move cannot be fitted, this many are tried as the one to blame.
const SUSPECTS: usize = 3;

/// A confirmed slot, by the index of its sheet and its own.
type Confirmed = (usize, usize);

/// The likeliest reading that keeps every confirmed move, or as many as it finds a way to.
pub fn solve(task: &Task, sheets: &mut [Slots], stop: &Stop) -> Result<BestReading, Stopped> {
    let free = task.solve(sheets, stop)?;
    note_what_is_meant(&free, sheets);
    let confirmed = compatible(sheets);
    if confirmed.is_empty() {
        return Ok(free);
    }
    let is_kept = |&(sheet, slot): &Confirmed| ply_of(task, &free, sheets, (sheet, slot)).is_some();
    let broken: Vec<Confirmed> = confirmed.iter().copied().filter(|it| !is_kept(it)).collect();
    let ceiling = free.cost + cost::CONFIRMATION * broken.len() as f32 + cost::DOUBT;
    for released in [None].into_iter().chain(broken.iter().take(SUSPECTS).map(Some)) {
        for (index, sheet) in sheets.iter_mut().enumerate() {
            sheet
                .pin(|slot| confirmed.contains(&(index, slot)) && released != Some(&(index, slot)));
        }
        let held = task.solve(sheets, stop)?;
        if held.cost < ceiling {
            return Ok(held);
        }
    }
    sheets.iter_mut().for_each(|sheet| sheet.pin(|_| false));
    Ok(free)
}

/// Takes from each confirmed move of `reading` the rivals that its word does not describe. Returns the confirmed
/// slots that the reading does not keep, each with its sheet's index, its word and its comment.
pub fn settle(
    task: &Task,
    reading: &mut BestReading,
    sheets: &[Slots],
) -> Vec<(usize, Span, Span)> {
    let mut unfit = Vec::new();
    for (index, sheet) in sheets.iter().enumerate() {
        for (at, Slot { word, span, sure, .. }) in sheet.slots.iter().enumerate() {
            let Some(comment) = *sure else { continue };
            match ply_of(task, reading, sheets, (index, at)) {
                Some(ply) => reading.rivals[ply].retain(|&m| word.describes(m, task.turn(ply))),
                None => unfit.push((index, *span, comment)),
            }
        }
    }
    unfit
}

/// The ply that a slot stands for, if `reading` has it in its place and as it is written.
fn ply_of(
    task: &Task,
    reading: &BestReading,
    sheets: &[Slots],
    (sheet, slot): Confirmed,
) -> Option<usize> {
    let ply = reading.plies.iter().position(|edge| {
        edge.strides[sheet].slots.is_some_and(|slots| usize::from(slots.source) == slot)
    })?;
    let edge = &reading.plies[ply];
    let is_swapped = edge.strides[sheet].swaps_words(&sheets[sheet]);
    let slot = &sheets[sheet].slots[slot];
    (!is_swapped && slot.cost_at(ply).is_finite() && slot.word.describes(edge.m, task.turn(ply)))
        .then_some(ply)
}

/// A person who confirms a word has seen it in its box, or where the `free` reading puts it.
fn note_what_is_meant(free: &BestReading, sheets: &mut [Slots]) {
    for (index, Slots { slots, .. }) in sheets.iter_mut().enumerate() {
        for at in 0..slots.len() {
            if slots[at].sure.is_none() {
                continue;
            }
            // In `O-O O-O`, a reading may take the first word for the reply, and drop the second.
            let has_twin = slots.get(at + 1).is_some_and(|next| next.text == slots[at].text);
            let seen = match at.checked_sub(1).filter(|_| has_twin) {
                Some(before) => place_in(free, (index, before)) + 1,
                None => place_in(free, (index, at)),
            };
            slots[at].meant_for = [at, seen];
        }
    }
}

/// The ply in whose place a slot stands in `reading`, or would stand if the reading did not pass over it.
fn place_in(reading: &BestReading, (sheet, slot): (usize, usize)) -> usize {
    let mut used = 0;
    for (ply, edge) in reading.plies.iter().enumerate() {
        let stride = edge.strides[sheet];
        if stride.slots.is_some_and(|slots| usize::from(slots.taken) == slot) {
            return ply;
        }
        if usize::from(stride.next.at) > slot {
            return ply + slot - used;
        }
        used = usize::from(stride.next.at);
    }
    reading.plies.len() + slot - used
}

/// The confirmed slots, but for one of the second sheet that contradicts the first's in the same box. To fit both,
/// a reading would make up moves between them.
fn compatible(sheets: &[Slots]) -> Vec<Confirmed> {
    let mut confirmed = Vec::new();
    for (index, sheet) in sheets.iter().enumerate() {
        for (at, slot) in sheet.slots.iter().enumerate().filter(|(_, slot)| slot.sure.is_some()) {
            let first = sheets[0].slots.get(at).filter(|first| first.sure.is_some());
            if !first.is_some_and(|first| first.word.contradicts(&slot.word)) {
                confirmed.push((index, at));
            }
        }
    }
    confirmed
}
