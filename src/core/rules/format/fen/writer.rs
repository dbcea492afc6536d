//! Writes FEN. shakmaty's is the definition. Standard chess has a faster way to the same text,
//! because shakmaty's mispredicts a branch or two for every piece.

use shakmaty::{
    Bitboard, Board, Chess, EnPassantMode, Position, Square, fen::Fen, variant::VariantPosition,
};

pub fn write(position: &VariantPosition) -> String {
    let mut fen = String::with_capacity(96);
    match position {
        VariantPosition::Chess(chess) if chess.castles().mode().is_standard() => {
            push_board(&mut fen, chess.board());
            push_state(&mut fen, chess);
        }
        _ => Fen::from_position(position, EnPassantMode::Legal).append_to_string(&mut fen),
    }
    fen
}

fn push_board(fen: &mut String, board: &Board) {
    let mut letters = [0; 64];
    for square in board.occupied() {
        // A piece's letter by its bit in each of four sets.
        let bit = |set: Bitboard| usize::from(set.contains(square));
        letters[square as usize] =
            b"knbprq??KNBPRQ??"[bit(board.knights() | board.pawns() | board.queens())
                + 2 * bit(board.bishops() | board.pawns())
                + 4 * bit(board.rooks_and_queens())
                + 8 * bit(board.white())];
    }
    let (mut text, mut length) = ([0; 256], 0_u8);
    for rank in letters.as_chunks::<8>().0.iter().rev() {
        let mut gap = 0;
        for &letter in rank {
            // An empty square after another writes over its digit, so that neither costs a branch.
            let is_empty = u8::from(letter == 0);
            length -= is_empty & u8::from(gap > 0);
            gap = (gap + 1) * is_empty;
            text[usize::from(length)] = letter + (b'0' + gap) * is_empty;
            length += 1;
        }
        text[usize::from(length)] = b'/';
        length += 1;
    }
    let length = usize::from(length) - 1;
    fen.push_str(str::from_utf8(&text[..length]).expect("every symbol is ASCII"));
}

fn push_state(fen: &mut String, chess: &Chess) {
    fen.push_str(chess.turn().fold_wb(" w ", " b "));
    let rights = chess.castles().castling_rights();
    for (rook, letter) in
        [(Square::H1, 'K'), (Square::A1, 'Q'), (Square::H8, 'k'), (Square::A8, 'q')]
    {
        if rights.contains(rook) {
            fen.push(letter);
        }
    }
    fen.push_str(if rights.any() { " " } else { "- " });
    match chess.legal_ep_square() {
        Some(square) => square.append_to_string(fen),
        None => fen.push('-'),
    }
    for counter in [chess.halfmoves(), chess.fullmoves().get()] {
        fen.push(' ');
        fen.push_str(itoa::Buffer::new().format(counter));
    }
}
