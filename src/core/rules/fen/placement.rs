//! A FEN's first field: the pieces on the board and, in Crazyhouse, in the pockets.

use shakmaty::{Bitboard, Board, ByColor, ByRole, Color, Piece, Role, Setup};

use super::{FenError, Variant};
use crate::core::text::counted;

/// In the order of `Color::ALL`, and then of `Role::ALL`.
const LETTERS: &[u8; 12] = b"PNBRQKpnbrqk";
const GAP: u8 = LETTERS.len() as u8;

/// For a piece or a digit, its index in `LETTERS` or `GAP`, and the squares that it covers; any
/// other byte covers none. Whether a piece or a digit comes next is unpredictable, and a table
/// spares the branch.
const SYMBOLS: [(u8, u8); 256] = {
    let mut table = [(GAP, 0); 256];
    let mut index = 0;
    while index < GAP {
        table[LETTERS[index as usize] as usize] = (index, 1);
        table[(b'1' + index % 8) as usize] = (GAP, 1 + index % 8);
        index += 1;
    }
    table
};

/// A setup with the board, the promoted pieces and the pockets filled in.
pub fn read(variant: Variant, field: &str) -> Result<Setup, FenError> {
    let mut setup = Setup::empty();
    let board = match variant {
        Variant::Crazyhouse => {
            let (board, pocket) = split_pocket(field)?;
            setup.pockets = Some(pockets(pocket)?);
            board
        }
        _ => field,
    };
    (setup.board, setup.promoted) = pieces(board)?;
    if let Some(square) = setup.promoted.first().filter(|_| variant != Variant::Crazyhouse) {
        refuse!("{square} is marked as promoted with \"~\", which belongs to Crazyhouse only");
    }
    Ok(setup)
}

/// Separates `[Qn]`, or Lichess's ninth rank `/Qn`, from the board.
fn split_pocket(field: &str) -> Result<(&str, &str), FenError> {
    if let Some((board, pocket)) = field.split_once('[') {
        let Some(pocket) = pocket.strip_suffix(']') else {
            refuse!("the pocket does not end with \"]\"");
        };
        return Ok((board, pocket));
    }
    let ninth = field.match_indices('/').nth(7);
    Ok(ninth.map_or((field, ""), |(slash, _)| (&field[..slash], &field[slash + 1..])))
}

/// The pieces, and the squares of those marked as promoted.
fn pieces(field: &str) -> Result<(Board, Bitboard), FenError> {
    let (mut sets, mut promoted) = ([0u64; 16], 0);
    // Squares by their index. A rank that is too wide spills over, and is refused at its end.
    let (mut rank_start, mut square, mut after_digit) = (56, 56, false);
    for (at, byte) in field.bytes().enumerate() {
        let (set, covers) = SYMBOLS[usize::from(byte)];
        if (covers > 0) & !(after_digit & (set == GAP)) {
            sets[usize::from(set % 16)] |= 1 << (square % 64);
            (square, after_digit) = (square + usize::from(covers), set == GAP);
        } else if byte == b'/' && square == rank_start + 8 && rank_start > 0 {
            (rank_start, square, after_digit) = (rank_start - 8, rank_start - 8, false);
        } else if byte == b'~' && field[..at].ends_with(['N', 'B', 'R', 'Q', 'n', 'b', 'r', 'q']) {
            promoted |= 1 << ((square - 1) % 64);
        } else {
            return Err(fault(field, at, rank_start / 8 + 1, square - rank_start));
        }
    }
    if (rank_start, square) != (0, 8) {
        return Err(fault(field, field.len(), rank_start / 8 + 1, square - rank_start));
    }
    let (white, black) = sets[..LETTERS.len()].split_at(Role::ALL.len());
    let by_role =
        ByRole::new_with(|role| Bitboard(white[role as usize - 1] | black[role as usize - 1]));
    let by_color =
        ByColor::new_with(|color: Color| Bitboard(color.fold_wb(white, black).iter().sum()));
    let board = Board::try_from_bitboards(by_role, by_color).expect("each square is filled once");
    Ok((board, Bitboard(promoted)))
}

/// What is wrong with a board that could not be read past byte `at`, `width` squares into `rank`.
#[cold]
fn fault(board: &str, at: usize, rank: usize, width: usize) -> FenError {
    let (read, rest) = board.split_at(at);
    let after_digit = read.ends_with(|c: char| c.is_ascii_digit());
    FenError(match (board.split('/').count(), rest.chars().next()) {
        _ if board.contains('[') => {
            "the board has a pocket, which belongs to Crazyhouse only".into()
        }
        (9, _) => {
            "the board has 9 ranks; expected 8 (a ninth is a pocket, in Crazyhouse only)".into()
        }
        (count, _) if count != 8 => {
            format!("the board has {}; expected 8", counted(count, "rank"))
        }
        (_, None | Some('/')) => {
            format!("rank {rank} has {}; expected 8", counted(width, "square"))
        }
        (_, Some('0'..='9')) if after_digit => {
            format!("rank {rank} has two digits in a row, {:?}", &board[at - 1..=at])
        }
        (_, Some('~')) => {
            format!("rank {rank} has a \"~\" that follows no knight, bishop, rook or queen")
        }
        (_, Some(symbol)) => {
            format!("rank {rank} has {symbol:?}; expected a piece letter or a digit, 1 to 8")
        }
    })
}

fn pockets(field: &str) -> Result<ByColor<ByRole<u8>>, FenError> {
    let mut pockets = ByColor::<ByRole<u8>>::default();
    // Some programs write an empty pocket as "[-]".
    for symbol in field.chars().filter(|_| field != "-") {
        match Piece::from_char(symbol) {
            Some(piece) if piece.role != Role::King => {
                let count = pockets.piece_mut(piece);
                *count = count.saturating_add(1);
            }
            _ => refuse!("the pocket has {symbol:?}; expected a piece other than a king"),
        }
    }
    Ok(pockets)
}
