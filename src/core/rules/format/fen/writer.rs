//! Writes FEN. shakmaty's is the definition. Standard chess has a faster way to the same text,
//! because shakmaty's mispredicts a branch or two for every piece.

use shakmaty::{
    Bitboard, Board, Chess, EnPassantMode, Position, Rank, Square, fen::Fen,
    variant::VariantPosition,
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
    // A piece's letter by its bit in each of these sets.
    const LETTERS: &[u8; 16] = b"knbprq??KNBPRQ??";
    let sets = [
        board.knights() | board.pawns() | board.queens(),
        board.bishops() | board.pawns(),
        board.rooks_and_queens(),
        board.white(),
    ];
    let (mut text, mut length) = ([0; 128], 0);
    // Always writes, so that a gap that is not there costs no branch.
    let mut put = |symbol: u8, is_wanted: bool| {
        text[length % 128] = symbol;
        length += usize::from(is_wanted);
    };
    for rank in Rank::ALL.into_iter().rev() {
        let mut next_file = 0;
        for square in board.occupied() & rank {
            let (file, bit) =
                (square.file() as u8, |set: Bitboard| usize::from(set.contains(square)));
            put(b'0' + file - next_file, file > next_file);
            put(LETTERS[sets.into_iter().rfold(0, |index, set| 2 * index + bit(set))], true);
            next_file = file + 1;
        }
        put(b'8' - next_file, next_file < 8);
        put(b'/', rank > Rank::First);
    }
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
