//! Spells out a legal move: UCI, SAN, and what it does on the board.

use shakmaty::{
    Bitboard, Move, MoveList, Position, Role, Square, attacks, san::San, variant::VariantPosition,
};

use crate::core::{
    legal_move::{LegalMove, Spelling},
    rules::{convert, ending::check_mark, moves},
};

/// Spells out a move that is legal in `position`.
pub fn spell(position: &VariantPosition, m: Move) -> LegalMove {
    spell_played(position, m, &moves::after(position, m))
}

pub fn spell_all(position: &VariantPosition, moves: &[Move]) -> Vec<LegalMove> {
    moves.iter().map(|&m| spell(position, m)).collect()
}

/// Spells out a legal move that leads from `before` to `after`.
pub fn spell_played(before: &VariantPosition, m: Move, after: &VariantPosition) -> LegalMove {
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
            (before.board().occupied() & !after.board().occupied()).without(start).with(end),
        ),
        _ => Vec::new(),
    };
    let is_chess960 = before.castles().mode().is_chess960();
    let mut san = san(before, m);
    if let Some(mark) = check_mark(after) {
        san.push(mark);
    }
    LegalMove {
        uci: uci(m, is_chess960),
        san,
        piece: convert::piece(m.role()),
        start: m.from().map(convert::square),
        end: convert::square(end),
        target: convert::square(target(m, is_chess960)),
        exploded,
        captured: m.capture().map(|role| (convert::piece(role), convert::square(capture_square))),
        promotion: m.promotion().map(convert::piece),
        rook: rook.map(|(start, end)| (convert::square(start), convert::square(end))),
    }
}

/// Where a player drags to. In Chess960's castling that is the rook.
fn target(m: Move, is_chess960: bool) -> Square {
    match m.castling_side() {
        Some(wing) if !is_chess960 => Square::from_coords(wing.king_to_file(), m.to().rank()),
        _ => m.to(),
    }
}

pub fn uci(m: Move, is_chess960: bool) -> Spelling {
    let start = m.from().map_or([m.role().upper_char(), '@'], name);
    let promotion = m.promotion().map(Role::char);
    joined(&[start.map(Some), name(target(m, is_chess960)).map(Some), [promotion, None]])
}

/// Without its mark of check.
fn san(position: &VariantPosition, m: Move) -> Spelling {
    let letter = (m.role() != Role::Pawn).then(|| m.role().upper_char());
    // The generator need not be asked about rivals when no like piece even aims at the square.
    let has_twin = letter.is_some() && {
        let board = position.board();
        let piece = m.role().of(position.turn());
        let others = board.by_piece(piece) & !Bitboard::from_iter(m.from());
        others.intersects(attacks::attacks(m.to(), piece, Bitboard::EMPTY))
            && others.intersects(attacks::attacks(m.to(), piece, board.occupied()))
    };
    let parts =
        if has_twin { San::from_move(position, m) } else { San::disambiguate(m, &MoveList::new()) };
    match parts {
        San::Normal { file, rank, capture, to, promotion, .. } => joined(&[
            [letter, file.map(|file| file.char())],
            [rank.map(|rank| rank.char()), capture.then_some('x')],
            name(to).map(Some),
            [promotion.and(Some('=')), promotion.map(Role::upper_char)],
        ]),
        San::Put { to, .. } => joined(&[[letter, Some('@')], name(to).map(Some)]),
        castling => Spelling::from(&castling.to_string()).expect("O-O-O fits"),
    }
}

fn name(square: Square) -> [char; 2] {
    [square.file().char(), square.rank().char()]
}

#[inline]
fn joined(symbols: &[[Option<char>; 2]]) -> Spelling {
    let mut text = Spelling::new();
    symbols.as_flattened().iter().flatten().for_each(|&symbol| text.push(symbol));
    text
}
