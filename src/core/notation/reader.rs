//! Reads a move as people type it: UCI, SAN or long algebraic, with any decoration.

use shakmaty::{
    Bitboard, CastlingSide, Color, File, Position, Rank, Role, Square, variant::VariantPosition,
};

use super::{
    decoration::{move_number, without_move_number, without_suffixes},
    descriptive,
    signs::{is_capture_mark, is_dash},
};
use crate::core::{
    letters::{self, ENGLISH, Letters},
    rules::{
        convert,
        intent::{Intent, Promotion, Step, pawn_reach},
        moves,
    },
    text,
};

/// What `text` asks for, or `None` if it is not one move. The position settles only whether a
/// leading `b` is a file or a bishop, on which rank `cd` captures, and whether `1. e4 e5` is two moves.
#[inline(always)]
pub fn read(text: &str, position: &VariantPosition, letters: &Letters) -> Option<Intent> {
    if letters.is_english()
        && let Some(intent) = canonical(text.as_bytes())
    {
        return Some(intent);
    }
    typed(text, position, letters)
}

#[cold]
fn typed(text: &str, position: &VariantPosition, letters: &Letters) -> Option<Intent> {
    let latin = letters.is_cyrillic().then(|| letters::latinised(text));
    let text = latin.as_deref().unwrap_or(text);
    if is_two_moves(text, position, letters) {
        return None;
    }
    let text = bare(text);
    // After a move, `N` marks a novelty and `D` a diagram, unless a pawn could be promoting.
    let is_sign = |c| c == 'N' || (c == 'D' && !letters.all().contains(&"D"));
    let unsigned = std::iter::successors(Some(text), |text| {
        text.strip_suffix(is_sign).filter(|rest| !rest.ends_with(['=', '/'])).map(without_suffixes)
    });
    let mut readings = unsigned.skip(1).take(2).filter_map(|it| undecorated(it, position, letters));
    readings
        .find(|&intent| !lacks_promotion(intent))
        .or_else(|| undecorated(text, position, letters))
}

/// Whether what follows a move's number is a move of each side, as in `1. e4 e5`, and not one move's start and end, as in
/// `1. e2 e4`.
fn is_two_moves(text: &str, position: &VariantPosition, letters: &Letters) -> bool {
    let label = move_number(text);
    let digits = label.trim_end_matches(|c: char| !c.is_ascii_digit());
    if digits.is_empty() {
        return false;
    }
    let Some((first, second)) = bare(text).split_once(text::is_blank) else { return false };
    let square = |word| match undecorated(text::trim(word), position, letters) {
        Some(Intent::Step(step)) if !word.contains(is_capture_mark) => Some(step),
        _ => None,
    };
    let Some(step) = square(first).filter(|_| square(second).is_some()) else { return false };
    let is_side_due = match (label.contains("..") || label.contains('…'), position.turn()) {
        (true, turn) => turn.is_black(),
        (false, Color::White) => true,
        // Black's number may have one dot too, unless White's move follows it.
        (false, Color::Black) => !position.them().contains(step.end),
    };
    let is_due = digits.parse() == Ok(position.fullmoves()) && is_side_due;
    !is_due || moves::find(position, Intent::Step(step)).is_some()
}

/// Whether a word is a move in some language or notation, as opposed to prose. `cd` is not enough.
pub fn resembles_a_move(word: &str) -> bool {
    let bare = bare(word);
    let mut last = bare.chars().rev().skip_while(|&c| c.is_uppercase() || c == '=');
    let has_square =
        matches!((last.next(), last.next()), (Some('1'..='8'), Some('a'..='h' | 'а' | 'с' | 'е')));
    (has_square && bare.chars().count() < 10)
        || descriptive::read(bare).is_some()
        || (bare.contains(|c: char| c.is_ascii_digit() || is_nought(c))
            && read(word, &VariantPosition::default(), ENGLISH).is_some())
}

/// What follows the move in a word that was read as one: its signs, or nothing.
pub fn suffix(word: &str, promotes: bool) -> &str {
    let mut rest = without_suffixes(word);
    // A move may be marked both as a novelty and for a diagram.
    for _ in 0..2 {
        let unmarked = rest.strip_suffix(['N', 'D']).map(without_suffixes);
        rest = unmarked.filter(|it| !promotes || it.ends_with(char::is_uppercase)).unwrap_or(rest);
    }
    &word[rest.len()..]
}

/// The move without what is written around it.
pub fn bare(text: &str) -> &str {
    without_suffixes(without_move_number(text::trim(text)))
}

/// The plain SAN and UCI that programs write, which is nearly all that is ever read.
#[inline(always)]
fn canonical(text: &[u8]) -> Option<Intent> {
    let ([head @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8']
    | [head @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8', b'+' | b'#']) = text
    else {
        return (text == b"O-O").then_some(Intent::Castle(CastlingSide::KingSide));
    };
    let square = |file: u8, rank: u8| Square::new(u32::from((rank - b'1') * 8 + file - b'a'));
    let on_file = |file: u8| Bitboard::from_file(square(file, b'1').file());
    let (role, origins) = match *head {
        [] => (Some(Role::Pawn), on_file(*file)),
        [piece @ (b'N' | b'B' | b'R' | b'Q' | b'K')]
        | [piece @ (b'N' | b'B' | b'R' | b'Q' | b'K'), b'x'] => {
            (Role::from_char(piece.into()), Bitboard::FULL)
        }
        [piece @ (b'N' | b'R' | b'Q'), from @ b'a'..=b'h']
        | [piece @ (b'N' | b'R' | b'Q'), from @ b'a'..=b'h', b'x'] => {
            (Role::from_char(piece.into()), on_file(from))
        }
        [from @ (b'a' | b'c'..=b'h'), b'x'] => (Some(Role::Pawn), on_file(from)),
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (None, square(file, rank).into()),
        _ => return None,
    };
    Some(Intent::Step(Step {
        role,
        origins,
        end: square(*file, *rank),
        promotion: Promotion::Absent,
    }))
}

fn lacks_promotion(intent: Intent) -> bool {
    matches!(intent, Intent::Step(Step { role: None | Some(Role::Pawn), end, promotion: Promotion::Absent, .. })
        if Bitboard::BACKRANKS.contains(end))
}

fn undecorated(whole: &str, position: &VariantPosition, letters: &Letters) -> Option<Intent> {
    if matches!(whole, "0000" | "Z0" | "@@@@") || (whole.len() > 1 && whole.chars().all(is_dash)) {
        return Some(Intent::Pass);
    }
    if whole.starts_with(is_nought) {
        return castling(whole).map(Intent::Castle);
    }

    if !whole.contains(|c: char| c.is_ascii_digit()) {
        return capture_by_files(whole, position, letters);
    }

    // The last digit is the end's rank. What follows it is a promotion.
    let (text, tail) = whole.split_at(whole.rfind(|c: char| c.is_ascii_digit())? + 1);
    let mut head = text.chars();
    let rank = Rank::from_char(head.next_back()?)?;
    let file_letter = head.next_back()?;
    let end = Square::from_coords(file(file_letter)?, rank);
    let head = head.as_str();
    if file_letter == 'B' && descriptive::read(whole).is_some() {
        return None;
    }

    if let Some(name) = head.strip_suffix('@') {
        let role = if name.is_empty() { Role::Pawn } else { only_piece(name, ENGLISH)? };
        return tail.is_empty().then_some(Intent::Drop { role, end });
    }
    // "-e4" is no move, though "xe4" is.
    if head.chars().next().is_some_and(|first| is_link(first) && !is_capture_mark(first)) {
        return None;
    }
    let (role, origins) = if head.is_empty() {
        (Some(Role::Pawn), Bitboard::from_file(end.file()))
    } else {
        let head = head.trim_end_matches(is_link);
        let named = piece(head, letters).filter(|_| match *head.as_bytes() {
            [b'b'] => b_is_bishop(position, end),
            [b'b', b'1'..=b'8'] => false,
            // Coordinates in capitals, such as `B2B4`.
            [b'A'..=b'H', b'1'..=b'8'] => file_letter.is_ascii_lowercase(),
            _ => true,
        });
        // Another language's piece letter, such as the C of `Cf3`, is not taken for a file.
        let is_foreign = matches!(*head.as_bytes(), [letter @ b'A'..=b'H'] if letter == b'B' || file_letter.is_ascii_lowercase());
        if named.is_none() && is_foreign {
            return None;
        }
        mover(named.map(|(role, _)| role), named.map_or(head, |(_, rest)| rest))?
    };
    let promotion = promotion(tail, letters, role.is_none())?;
    Some(Intent::Step(Step { role, origins, end, promotion }))
}

/// A pawn's capture with no rank, such as `cd`, `dxe` or `gh=Q`.
fn capture_by_files(text: &str, position: &VariantPosition, letters: &Letters) -> Option<Intent> {
    let mut rest = text.chars();
    let from = File::from_char(rest.next()?)?;
    let to = rest.next().and_then(|c| if is_capture_mark(c) { rest.next() } else { Some(c) });
    let to = File::from_char(to?).filter(|&to| from.distance(to) == 1)?;
    let promotion = promotion(rest.as_str(), letters, false)?;
    let step = |end| Step { role: Some(Role::Pawn), origins: from.into(), end, promotion };
    let pawns = (position.our(Role::Pawn) & from).into_iter();
    let ends: Bitboard = pawns.flat_map(|pawn| pawn_reach(position.turn(), pawn) & to).collect();
    let is_legal = |&end: &Square| moves::with_fitting(position, &step(end), |fit| !fit.is_empty());
    let legal: Bitboard = ends.into_iter().filter(is_legal).collect();
    if legal.more_than_one() && !position.is_variant_end() {
        return Some(Intent::SeveralCaptures { origins: from.into(), ends: legal });
    }
    // Of captures that are all illegal, the likeliest is explained.
    let end = [legal, ends & position.them(), ends].into_iter().find_map(Bitboard::first);
    Some(Intent::Step(step(end.unwrap_or(Square::from_coords(to, Rank::Fourth)))))
}

/// Reads the `[file][rank]` after any piece's letter, as the kind of piece and the squares that it
/// may start from.
fn mover(named: Option<Role>, origin: &str) -> Option<(Option<Role>, Bitboard)> {
    let mut symbols = origin.chars().filter(|&c| !text::is_blank(c)).peekable();
    let file = symbols.next_if(|&c| file(c).is_some()).and_then(file);
    let rank = symbols.next_if(char::is_ascii_digit).map(Rank::from_char);
    let rank = match (rank, symbols.next()) {
        (Some(None), _) | (_, Some(_)) => return None,
        (rank, None) => rank.flatten(),
    };
    let role = match (named, file, rank) {
        (Some(role), _, _) => Some(role),
        (None, Some(_), Some(_)) => None,
        (None, _, None) => Some(Role::Pawn),
        (None, None, Some(_)) => return None,
    };
    let on_file = file.map_or(Bitboard::FULL, Bitboard::from_file);
    Some((role, on_file & rank.map_or(Bitboard::FULL, Bitboard::from_rank)))
}

/// In `bb3` the first `b` is a bishop. In `bc4` it is only if there is one, and no b-pawn could be
/// meant.
fn b_is_bishop(position: &VariantPosition, end: Square) -> bool {
    let mut b_pawns = (position.our(Role::Pawn) & File::B).into_iter();
    end.file() == File::B
        || (position.our(Role::Bishop).any()
            && !b_pawns.any(|pawn| pawn_reach(position.turn(), pawn).contains(end)))
}

fn castling(text: &str) -> Option<CastlingSide> {
    // U+FFFD is a dash that did not decode.
    let symbols = text.chars().filter(|&c| !is_dash(c) && !text::is_blank(c) && c != '\u{fffd}');
    let well_formed = text.ends_with(is_nought) && symbols.clone().all(is_nought);
    match symbols.count() {
        2 if well_formed => Some(CastlingSide::KingSide),
        3 if well_formed => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// Reads nothing, `Q`, `=Q`, `+=Q`, `/Q` or `(Q)`. UCI's letters are English in every language.
fn promotion(text: &str, letters: &Letters, may_be_uci: bool) -> Option<Promotion> {
    if text.is_empty() {
        return Some(Promotion::Absent);
    }
    let text = text.trim_start_matches(|c| "=+#!?†‡".contains(c) || text::is_blank(c));
    let text = text::trim(text.strip_prefix('/').unwrap_or(text));
    let text = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    let uci = || only_piece(text, ENGLISH).filter(|_| may_be_uci);
    only_piece(text, letters).or_else(uci).map(Promotion::Written)
}

fn file(letter: char) -> Option<File> {
    File::from_char(letter.to_ascii_lowercase())
}

fn only_piece(text: &str, letters: &Letters) -> Option<Role> {
    piece(text, letters).filter(|(_, rest)| rest.is_empty()).map(|(role, _)| role)
}

/// The piece that `text` begins with, and the rest. Only English letters may be small.
fn piece<'a>(text: &'a str, letters: &Letters) -> Option<(Role, &'a str)> {
    let mut rest = text.chars();
    let role = match rest.next()? {
        '♙' | '♟' => Role::Pawn,
        '♘' | '♞' => Role::Knight,
        '♗' | '♝' => Role::Bishop,
        '♖' | '♜' => Role::Rook,
        '♕' | '♛' => Role::Queen,
        '♔' | '♚' => Role::King,
        letter if letters.is_english() => Role::from_char(letter)?,
        _ => return letters.split(text).map(|(piece, rest)| (convert::role(piece), rest)),
    };
    Some((role, rest.as_str()))
}

fn is_nought(c: char) -> bool {
    matches!(c, 'O' | 'o' | '0')
}

/// What may stand between the start and the end.
fn is_link(c: char) -> bool {
    is_capture_mark(c) || is_dash(c) || matches!(c, '>' | '→') || text::is_blank(c)
}
