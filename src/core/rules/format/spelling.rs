//! Spells out a legal move: UCI, SAN, and what it does on the board.

use shakmaty::{Bitboard, Move, MoveList, Position, Square, san::San, variant::VariantPosition};

use crate::core::{
    rules::{convert, moves::after, outcome},
    verdict::LegalMove,
};

/// Spells out a legal move that leads from `before` to `after`.
pub fn spell(before: &VariantPosition, m: Move, after: &VariantPosition) -> LegalMove {
    let mut uci = String::with_capacity(8);
    m.to_uci(before.castles().mode()).append_to_string(&mut uci);
    let mut san = String::with_capacity(8);
    let board = before.board();
    let mut twins = before.our(m.role()) & !Bitboard::from_iter(m.from());
    twins &= board.attacks_to(m.to(), before.turn(), board.occupied());
    // The generator need not be asked about rivals when no like piece even aims at the square.
    let plain = || San::disambiguate(m, &MoveList::new());
    if twins.any() { San::from_move(before, m) } else { plain() }.append_to_string(&mut san);
    san.extend(outcome::check_mark(after));

    let turn = before.turn();
    let (end, rook) = match m.castling_side() {
        Some(wing) => (wing.king_to(turn), Some((m.to(), wing.rook_to(turn)))),
        None => (m.to(), None),
    };
    let capture_square = match m {
        Move::EnPassant { from, to } => Square::from_coords(to.file(), from.rank()),
        _ => end,
    };
    let exploded = match (before, m.from()) {
        (VariantPosition::Atomic(_), Some(start)) if m.is_capture() => convert::squares(
            (board.occupied() & !after.board().occupied()).without(start).with(end),
        ),
        _ => Vec::new(),
    };
    LegalMove {
        uci,
        san,
        piece: convert::piece(m.role()),
        start: m.from().map(convert::square),
        end: convert::square(end),
        target: convert::square(if before.castles().mode().is_chess960() { m.to() } else { end }),
        exploded,
        captured: m.capture().map(|role| (convert::piece(role), convert::square(capture_square))),
        promotion: m.promotion().map(convert::piece),
        rook: rook.map(|(start, end)| (convert::square(start), convert::square(end))),
    }
}

pub fn spell_all(position: &VariantPosition, moves: &[Move]) -> Vec<LegalMove> {
    moves.iter().map(|&m| spell(position, m, &after(position, m))).collect()
}
