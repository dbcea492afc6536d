//! Judges a position by how well a sheet's next words could be played from it.
//!
//! A slip often shows only many moves later, and by then the true reading would have left the beam. So the
//! words are replayed loosely: checks are ignored, and a piece that cannot reach its square is put there.

use shakmaty::{Bitboard, Board, Color, Piece, Rank, Role, Square, attacks};

use super::{alignment::Bookmark, slots::Slots, word::Form};
use crate::core::rules::intent::{Intent, Step};

const WORDS: usize = 36;
const FAILURE: f32 = 5.0;
const WRONG_MARK: f32 = 3.0;
/// A word that must be played as it is counts this many times.
const PINNED: f32 = 3.0;

pub fn cost(board: &Board, mut turn: Color, sheet: &Slots, mut bookmark: Bookmark) -> f32 {
    let mut board = board.clone();
    let mut total = 0.0;
    // A bit for each of the last eight words, which is set if the word failed.
    let mut failures = 0_u8;
    for _ in 0..WORDS.min(sheet.slots.len() + 1 - usize::from(bookmark.at)) {
        let stride = bookmark.plain(sheet);
        let slot = stride.slots.map(|slots| &sheet.slots[usize::from(slots.source)]);
        if slot.is_some_and(|slot| slot.is_likely_prose()) {
            bookmark = stride.next;
            continue;
        }
        let cost = match slot.map(|slot| (&slot.word.form, slot.word.says_capture)) {
            Some((Form::Read(Intent::Step(step)), says_capture)) => {
                let is_capture = board.by_color(!turn).contains(step.end);
                let is_marked_wrongly = says_capture != is_capture && sheet.marking.marks_captures;
                let cost = play(&mut board, turn, step);
                if is_marked_wrongly { cost.max(WRONG_MARK) } else { cost }
            }
            Some((&Form::Read(Intent::Castle(wing)), _)) => {
                let rooks = board.by_piece(turn.rook()) & turn.backrank();
                let rook = if wing.is_king_side() { rooks.last() } else { rooks.first() };
                let pieces: Bitboard = board.king_of(turn).into_iter().chain(rook).collect();
                pieces.into_iter().for_each(|square| board.discard_piece_at(square));
                let is_free = pieces.count() == 2
                    && !board
                        .occupied()
                        .intersects(Bitboard::from(wing.king_to(turn)).with(wing.rook_to(turn)));
                board.set_piece_at(wing.king_to(turn), turn.king());
                board.set_piece_at(wing.rook_to(turn), turn.rook());
                if is_free { 0.0 } else { FAILURE }
            }
            Some((&Form::Read(Intent::Drop { role, end }), _)) => {
                board.set_piece_at(end, role.of(turn));
                0.0
            }
            _ => 0.0,
        };
        total += if slot.is_some_and(|slot| slot.is_pinned) { PINNED * cost } else { cost };
        failures = failures << 1 | u8::from(cost >= FAILURE);
        // The words have lost step with the sides, and the rest would be noise.
        if failures.count_ones() >= 4 {
            break;
        }
        bookmark = stride.next;
        turn = !turn;
    }
    total
}

#[inline]
fn play(board: &mut Board, turn: Color, step: &Step) -> f32 {
    let (end, ours) = (step.end, board.by_color(turn));
    let Some(role) = step.role.or_else(|| board.role_at((step.origins & ours).first()?)) else {
        return FAILURE;
    };
    let movers = board.by_role(role) & ours & step.origins;
    let behind = |set: Bitboard| set.shift(turn.fold_wb(-8, 8));
    let origins = match role {
        Role::Pawn if step.origins.intersects(end.file()) => {
            let one = behind(Bitboard::from(end) & !board.occupied());
            one | (behind(one & !board.occupied()) & turn.relative_rank(Rank::Second))
        }
        _ => attacks::attacks(end, role.of(!turn), board.occupied()),
    };
    let able = (movers & origins).first().filter(|_| !ours.contains(end));
    let nearest = || {
        movers
            .into_iter()
            .min_by_key(|&from: &Square| from.distance(end))
            .filter(|_| !ours.contains(end))
    };
    if let Some(from) = able.or_else(nearest) {
        board.discard_piece_at(from);
        board.set_piece_at(end, Piece { color: turn, role: step.promotion.role().unwrap_or(role) });
    }
    if able.is_some() { 0.0 } else { FAILURE }
}
