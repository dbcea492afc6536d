//! Reads FEN. Every fault is named with its place, and nothing is repaired.

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, ByColor, ByRole, CastlingSide, Color, EnPassantMode, File, Piece, Position,
    Rank, RemainingChecks, Role, Setup, Square, variant::VariantPosition,
};

use super::{validity, variant::Variant};
use crate::core::text::{self, Quoted};

/// What is wrong with a FEN, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FenError(pub(super) String);

macro_rules! refuse {
    ($($message:tt)*) => { return Err(FenError(format!($($message)*))) };
}

/// The position that `fen` describes; the variant's start if it is empty or `startpos`.
pub fn read(variant: Variant, fen: &str) -> Result<VariantPosition, FenError> {
    let text = unquoted(fen);
    if !fen.is_empty() && !text.eq_ignore_ascii_case("startpos") {
        return validity::position(variant, setup(variant, text)?);
    }
    let start = VariantPosition::new(variant.rules());
    match variant {
        Variant::Chess960 => validity::position(variant, start.to_setup(EnPassantMode::Legal)),
        _ => Ok(start),
    }
}

fn unquoted(fen: &str) -> &str {
    let fen = text::trim(fen);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find_map(|(open, close)| fen.strip_prefix(open)?.strip_suffix(close))
        .map_or(fen, text::trim)
}

fn setup(variant: Variant, fen: &str) -> Result<Setup, FenError> {
    let mut fields = fen.split(|c| c == '_' || text::is_blank(c)).filter(|field| !field.is_empty());
    let mut required = |name| {
        fields.next().ok_or_else(|| {
            FenError(format!(
                "the {name} is missing; a FEN needs at least the board, the side to move, \
                 the castling rights and the en passant square"
            ))
        })
    };
    let placement = required("board")?;
    let turn = required("side to move")?;
    let rights = required("castling field")?;
    let en_passant = required("en passant field")?;

    let mut setup = Setup::empty();
    let (placement, pocket) = split_pocket(variant, placement)?;
    (setup.board, setup.promoted) = board(placement)?;
    if let Some(square) = setup.promoted.first().filter(|_| variant != Variant::Crazyhouse) {
        refuse!("{square} is marked as promoted with \"~\", which belongs to Crazyhouse only");
    }
    setup.pockets = pocket.map(pockets).transpose()?;
    setup.turn = match turn {
        "w" => Color::White,
        "b" => Color::Black,
        _ => refuse!("the side to move is {}; expected \"w\" or \"b\"", Quoted(turn)),
    };
    setup.castling_rights = castling_rights(variant, &setup.board, rights)?;
    setup.ep_square = match (en_passant, en_passant.parse()) {
        ("-", _) => None,
        (_, Ok(square)) => Some(square),
        _ => refuse!("the en passant field is {}; expected a square or \"-\"", Quoted(en_passant)),
    };

    let mut counters = 0;
    for field in fields {
        if field.contains('+') && setup.remaining_checks.is_none() {
            setup.remaining_checks = Some(remaining_checks(variant, field)?);
            continue;
        }
        match counters {
            0 => setup.halfmoves = counter("halfmove clock", field)?,
            1 => {
                let number = counter("move number", field)?;
                setup.fullmoves = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
            }
            _ => refuse!("{} follows the move number, where the FEN should end", Quoted(field)),
        }
        counters += 1;
    }
    Ok(setup)
}

/// Separates `[Qn]`, or Lichess's ninth rank `/Qn`, from the board.
fn split_pocket(variant: Variant, field: &str) -> Result<(&str, Option<&str>), FenError> {
    if let Some((board, pocket)) = field.split_once('[') {
        return match (variant, pocket.strip_suffix(']')) {
            (Variant::Crazyhouse, Some(pocket)) => Ok((board, Some(pocket))),
            (Variant::Crazyhouse, None) => refuse!("the pocket does not end with \"]\""),
            _ => refuse!("the board is followed by a pocket, which belongs to Crazyhouse only"),
        };
    }
    if variant == Variant::Crazyhouse
        && let Some((slash, _)) = field.match_indices('/').nth(7)
    {
        return Ok((&field[..slash], Some(&field[slash + 1..])));
    }
    Ok((field, None))
}

/// The pieces, and the squares of those marked as promoted.
fn board(field: &str) -> Result<(Board, Bitboard), FenError> {
    let rank_count = field.bytes().filter(|&byte| byte == b'/').count() + 1;
    if rank_count != 8 {
        let hint = if rank_count == 9 { " (a ninth is a pocket, in Crazyhouse only)" } else { "" };
        refuse!("the board has {}; expected 8{hint}", text::counted(rank_count, "rank"));
    }
    let (mut by_role, mut by_color) =
        (ByRole::<Bitboard>::default(), ByColor::<Bitboard>::default());
    let mut promoted = Bitboard::EMPTY;
    for (row, rank) in field.split('/').zip(Rank::ALL.into_iter().rev()) {
        let mut width = 0;
        let mut previous = '/';
        for symbol in row.chars() {
            if let Some(piece) = Piece::from_char(symbol) {
                if let Some(&file) = File::ALL.get(width) {
                    let square = Square::from_coords(file, rank);
                    by_role[piece.role].add(square);
                    by_color[piece.color].add(square);
                }
                width += 1;
            } else if ('1'..='8').contains(&symbol) && !previous.is_ascii_digit() {
                width += symbol as usize - '0' as usize;
            } else if symbol == '~' && "NBRQnbrq".contains(previous) {
                promoted.extend(File::ALL.get(width - 1).map(|&f| Square::from_coords(f, rank)));
            } else if symbol.is_ascii_digit() && previous.is_ascii_digit() {
                refuse!("rank {rank} has two digits in a row, \"{previous}{symbol}\"");
            } else if symbol == '~' {
                refuse!("rank {rank} has a \"~\" that follows no knight, bishop, rook or queen");
            } else {
                refuse!("rank {rank} has {symbol:?}; expected a piece letter or a digit, 1 to 8");
            }
            previous = symbol;
        }
        if width != 8 {
            refuse!("rank {rank} has {}; expected 8", text::counted(width, "square"));
        }
    }
    let board = Board::try_from_bitboards(by_role, by_color).expect("each square is filled once");
    Ok((board, promoted))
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

/// The squares of the rooks that may castle, from X-FEN or Shredder letters in any order.
fn castling_rights(variant: Variant, board: &Board, field: &str) -> Result<Bitboard, FenError> {
    let mut rights = Bitboard::EMPTY;
    if field == "-" {
        return Ok(rights);
    }
    let mut wings = ByColor::<[bool; 2]>::default();
    for letter in field.chars() {
        if !matches!(letter.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h') {
            refuse!("the castling field has {letter:?}; expected \"-\", or KQkq or file letters");
        }
        if matches!(variant, Variant::Antichess | Variant::RacingKings) {
            refuse!("castling right {letter}, but {variant} has no castling");
        }
        let color = Color::from_white(letter.is_ascii_uppercase());
        let (wing, rook) = match castling_rook(board, color, letter, variant == Variant::Chess960) {
            Ok(found) => found,
            Err(lack) if castling_rook(board, color, letter, true).is_ok() => {
                refuse!("castling right {letter}, but {lack} (it would fit the Chess960 variant)")
            }
            Err(lack) => refuse!("castling right {letter}, but {lack}"),
        };
        if std::mem::replace(&mut wings[color][usize::from(wing.is_king_side())], true) {
            refuse!("castling right {letter} is {color}'s second on that side of the king");
        }
        rights.add(rook);
    }
    Ok(rights)
}

/// The rook that a castling letter names, or what the board lacks.
fn castling_rook(
    board: &Board,
    color: Color,
    letter: char,
    chess960: bool,
) -> Result<(CastlingSide, Square), String> {
    let rank = color.backrank();
    let on = |file| Square::from_coords(file, rank);
    let kings = board.by_piece(color.king()) & rank;
    let king = match kings.first() {
        Some(king) if chess960 => king,
        None if chess960 => return Err(format!("no {color} king on rank {rank}")),
        _ if kings.contains(on(File::E)) => on(File::E),
        _ => return Err(format!("no {color} king on {}", on(File::E))),
    };
    let rooks = board.by_piece(color.rook()) & rank;
    let lone = |way| format!("no {color} rook on rank {rank} to the {way} of the king");
    let rook = match letter.to_ascii_lowercase() {
        'k' if chess960 => {
            rooks.last().filter(|&rook| rook > king).ok_or_else(|| lone("h-side"))?
        }
        'q' if chess960 => {
            rooks.first().filter(|&rook| rook < king).ok_or_else(|| lone("a-side"))?
        }
        'k' => on(File::H),
        'q' => on(File::A),
        file => on(File::new(file as u32 - 'a' as u32)),
    };
    if !rooks.contains(rook) {
        Err(format!("no {color} rook on {rook}"))
    } else if !chess960 && !Bitboard::CORNERS.contains(rook) {
        Err(format!("the rook on {rook} is not in a corner"))
    } else {
        Ok((CastlingSide::from_king_side(rook > king), rook))
    }
}

/// Reads `3+3`, the checks that remain, or Lichess's `+0+0`, the checks given.
fn remaining_checks(variant: Variant, field: &str) -> Result<ByColor<RemainingChecks>, FenError> {
    let (white, black) = match *field.as_bytes() {
        [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => (white - b'0', black - b'0'),
        [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => (b'3' - white, b'3' - black),
        _ if variant == Variant::ThreeCheck => {
            refuse!("the check counter is {}; expected 0 to 3 a side, as in 3+3", Quoted(field))
        }
        _ => refuse!("{} is not a move counter", Quoted(field)),
    };
    if variant != Variant::ThreeCheck {
        refuse!("the check counter {} belongs to Three-check only", Quoted(field));
    }
    Ok(ByColor { white, black }.map(|count| RemainingChecks::new(count.into())))
}

fn counter(name: &str, field: &str) -> Result<u32, FenError> {
    match field.parse() {
        Ok(count) if !field.starts_with('+') => Ok(count),
        _ => refuse!("the {name} is {}; expected a number from 0 to {}", Quoted(field), u32::MAX),
    }
}
