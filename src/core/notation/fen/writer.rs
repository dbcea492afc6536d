//! Writes FEN. shakmaty's is the definition. Standard chess has a faster way to the same text,
//! because shakmaty's mispredicts a branch or two for every piece.

use std::{array, sync::LazyLock};

use shakmaty::{Board, Chess, EnPassantMode, Position, Square, fen::Fen, variant::VariantPosition};

pub fn write(position: &VariantPosition) -> String {
    let mut fen = Vec::with_capacity(96);
    match position {
        VariantPosition::Chess(chess) if chess.castles().mode().is_standard() => {
            push_board(&mut fen, chess.board());
            push_state(&mut fen, chess);
        }
        _ => Fen::from_position(position, EnPassantMode::Legal).append_ascii_to(&mut fen),
    }
    String::from_utf8(fen).expect("every symbol is ASCII")
}

/// How a rank is written, given only which of its squares are occupied.
#[derive(Clone, Copy)]
struct Layout {
    /// The digits, with slashes for the pieces and after the end.
    text: [u8; 8],
    length: u8,
    /// By file, where a piece's letter goes.
    places: [u8; 8],
}

static LAYOUTS: LazyLock<[Layout; 256]> = LazyLock::new(|| {
    array::from_fn(|occupied| {
        let (mut layout, mut gap) = (Layout { text: [b'/'; 8], length: 0, places: [0; 8] }, 0);
        for file in 0..8 {
            gap = if occupied >> file & 1 == 1 { 0 } else { gap + 1 };
            layout.length += u8::from(gap <= 1);
            layout.places[file] = layout.length - 1;
            if gap > 0 {
                layout.text[usize::from(layout.length - 1)] = b'0' + gap;
            }
        }
        layout
    })
});

fn push_board(fen: &mut Vec<u8>, board: &Board) {
    let layouts = &*LAYOUTS;
    let ranks = board.occupied().0.to_le_bytes().map(|occupied| &layouts[usize::from(occupied)]);
    let (mut starts, mut end) = ([0; 8], fen.len());
    fen.extend_from_slice(&[b'/'; 8 * 9]);
    for (start, layout) in starts.iter_mut().zip(ranks).rev() {
        fen[end..end + 8].copy_from_slice(&layout.text);
        (*start, end) = (end, end + usize::from(layout.length) + 1);
    }
    // A piece's letter goes by its bit in each of four sets.
    let sets = [
        board.white(),
        board.rooks_and_queens(),
        board.bishops() | board.pawns(),
        board.knights() | board.pawns() | board.queens(),
    ];
    for square in board.occupied() {
        let code = sets.iter().fold(0, |code, set| 2 * code + usize::from(set.contains(square)));
        let (rank, file) = (square.rank() as usize, square.file() as usize);
        fen[starts[rank] + usize::from(ranks[rank].places[file])] = b"knbprq??KNBPRQ??"[code];
    }
    fen.truncate(end - 1);
}

fn push_state(fen: &mut Vec<u8>, chess: &Chess) {
    fen.extend_from_slice(chess.turn().fold_wb(b" w ", b" b "));
    let rights = chess.castles().castling_rights();
    for (rook, letter) in
        [(Square::H1, b'K'), (Square::A1, b'Q'), (Square::H8, b'k'), (Square::A8, b'q')]
    {
        if rights.contains(rook) {
            fen.push(letter);
        }
    }
    if rights.is_empty() {
        fen.push(b'-');
    }
    fen.push(b' ');
    match chess.legal_ep_square() {
        Some(square) => square.append_ascii_to(fen),
        None => fen.push(b'-'),
    }
    for counter in [chess.halfmoves(), chess.fullmoves().get()] {
        fen.push(b' ');
        itoa::Buffer::new().format(counter).bytes().for_each(|digit| fen.push(digit));
    }
}
