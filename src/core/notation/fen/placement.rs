//! A FEN's first field: the pieces on the board and, in Crazyhouse, in the pockets.

use shakmaty::{Bitboard, Board, ByColor, ByRole, Piece, Role, Setup};

use super::fault::{
    FenFault::{self, *},
    count, shown,
};
use crate::core::{
    facts::Typed,
    rules::{convert, variant::Variant},
};

/// The bytes that each fill a set of squares: White's pieces and Black's in the order of
/// `Role::ALL`, then the marks. Digits fill the next set, and anything else the last.
const SYMBOLS: &[u8; 14] = b"PNBRQKpnbrqk/~";
const SLASHES: usize = 12;
const TILDES: usize = 13;
const DIGITS: usize = 14;
const STRAYS: usize = 15;

const RANK_STARTS: u64 = 0x0101_0101_0101_0101;

/// For each byte, its set and the squares that it covers.
const MEANINGS: [(u8, u8); 256] = {
    let mut table = [(STRAYS as u8, 0); 256];
    let mut index = 0;
    while index < SYMBOLS.len() {
        table[SYMBOLS[index] as usize] = (index as u8, (index < SLASHES) as u8);
        table[b'1' as usize + index % 8] = (DIGITS as u8, 1 + index as u8 % 8);
        index += 1;
    }
    table
};

/// A setup with the board, the promoted pieces and the pockets filled in.
pub fn read(variant: Variant, field: &str) -> Result<Setup, FenFault> {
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
        return Err(PromotedMark { square: convert::square(square) });
    }
    Ok(setup)
}

/// Separates `[Qn]`, or Lichess's ninth rank `/Qn`, from the board.
fn split_pocket(field: &str) -> Result<(&str, &str), FenFault> {
    if let Some((board, pocket)) = field.split_once('[') {
        return Ok((board, pocket.strip_suffix(']').ok_or(PocketUnclosed)?));
    }
    let ninth = field.match_indices('/').nth(7);
    Ok(ninth.map_or((field, ""), |(slash, _)| (&field[..slash], &field[slash + 1..])))
}

/// The pieces, and the squares of those marked as promoted.
///
/// What comes next in a FEN is unpredictable, so this reads it without branching. Text that is not
/// plainly right then goes to [`name_fault`].
fn pieces(field: &str) -> Result<(Board, Bitboard), FenFault> {
    // Bit n is the nth square in reading order.
    let (mut sets, mut covered) = ([0u64; 16], 0);
    for byte in field.bytes() {
        let (set, covers) = MEANINGS[usize::from(byte)];
        sets[usize::from(set % 16)] |= 1 << (covered % 64);
        covered += usize::from(covers);
    }
    let pieces = sets[..SLASHES].iter().fold(0, |all, set| all | set);
    // Each run of empty squares in a rank has one digit, and nothing is written twice.
    let runs = !pieces & (pieces << 1 | RANK_STARTS);
    let is_plain = covered == 64
        && (sets[SLASHES], sets[DIGITS]) == (RANK_STARTS - 1, runs)
        && field.len() == (pieces | runs).count_ones() as usize + 7;
    if !is_plain {
        name_fault(field)?;
    }

    let squares = |set: u64| Bitboard(set).flip_vertical();
    let (white, black) = sets[..SLASHES].split_at(Role::ALL.len());
    let by_role =
        ByRole::new_with(|role| squares(white[role as usize - 1] | black[role as usize - 1]));
    let by_color = ByColor { white, black }.map(|sets| squares(sets.iter().sum()));
    let board = Board::try_from_bitboards(by_role, by_color).expect("each square is filled once");
    // A tilde marks the square before it.
    Ok((board, squares(sets[TILDES].rotate_right(1))))
}

/// Finds the first fault in a board, if it has one.
fn name_fault(board: &str) -> Result<(), FenFault> {
    match board.split('/').count() {
        _ if board.contains('[') => return Err(PocketNotInVariant),
        8 => {}
        ranks => return Err(RankCount { count: count(ranks) }),
    }
    for (row, rank) in board.split('/').zip((1..=8).rev()) {
        let (mut width, mut previous) = (0, '/');
        for symbol in row.chars() {
            width += match symbol {
                '0'..='9' if previous.is_ascii_digit() => {
                    return Err(TwoDigits { rank, text: Typed(format!("{previous}{symbol}")) });
                }
                '1'..='8' => symbol as usize - '0' as usize,
                '~' if "NBRQnbrq".contains(previous) => 0,
                '~' => return Err(LoneTilde { rank }),
                _ if "PNBRQKpnbrqk".contains(symbol) => 1,
                _ => return Err(RankSymbol { rank, symbol: shown(symbol) }),
            };
            previous = symbol;
        }
        if width != 8 {
            return Err(RankWidth { rank, count: count(width) });
        }
    }
    Ok(())
}

pub fn pockets(field: &str) -> Result<ByColor<ByRole<u8>>, FenFault> {
    let mut pockets = ByColor::<ByRole<u8>>::default();
    // Some programs write an empty pocket as "[-]".
    for symbol in field.chars().filter(|_| field != "-") {
        match Piece::from_char(symbol) {
            Some(piece) if piece.role != Role::King => {
                let count = pockets.piece_mut(piece);
                *count = count.saturating_add(1);
            }
            _ => return Err(PocketSymbol { symbol: shown(symbol) }),
        }
    }
    Ok(pockets)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_faulty_board_passes_for_plain() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..100_000 {
            let mut board = b"r3k2r/8/1p4p1/3P4/7n/Q7/PPPPPPPP/4K3".to_vec();
            for _ in 0..rng.usize(1..4) {
                let at = rng.usize(..board.len());
                let symbols = rng.choose_multiple(*b"11223478//pQ~0x", 2);
                board.splice(at..at + rng.usize(..2), symbols.into_iter().take(rng.usize(..3)));
            }
            let board = str::from_utf8(&board).unwrap();
            assert_eq!(pieces(board).err(), name_fault(board).err(), "{board}");
        }
    }
}
