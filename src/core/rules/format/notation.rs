//! Reads a move as people type it: UCI, SAN or long algebraic, with any decoration.

use shakmaty::{
    Bitboard, CastlingSide, File, Position, Rank, Role, Square, variant::VariantPosition,
};

use crate::core::{
    rules::intent::{Intent, Promotion, Step, pawn_reach},
    text,
};

/// What `text` asks for, or `None` if it is not a move. The position settles only whether a
/// leading `b` is a file or a bishop.
pub fn read(text: &str, position: &VariantPosition) -> Option<Intent> {
    let text = without_suffixes(without_move_number(text::trim(text)));
    if matches!(text, "0000" | "Z0" | "@@@@") || (text.len() > 1 && text.chars().all(is_dash)) {
        return Some(Intent::Pass);
    }
    if text.starts_with(is_nought) {
        return castling(text).map(Intent::Castle);
    }

    // The last digit is the end's rank. What follows it is a promotion.
    let (text, promotion) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let promotion = self::promotion(promotion)?;
    let mut head = text.chars();
    let rank = Rank::from_char(head.next_back()?)?;
    let file_letter = head.next_back()?;
    let end = Square::from_coords(file(file_letter)?, rank);
    let head = head.as_str();

    if let Some(piece) = head.strip_suffix('@') {
        let role = if piece.is_empty() { Role::Pawn } else { role(only(piece)?)? };
        return (promotion == Promotion::Absent).then_some(Intent::Drop { role, end });
    }
    let (role, origins) = if head.is_empty() {
        (Some(Role::Pawn), Bitboard::from_file(end.file()))
    } else {
        let head = head.trim_end_matches(is_link);
        let is_bishop = match *head.as_bytes() {
            [b'b'] => b_is_bishop(position, end),
            [b'b', b'1'..=b'8'] => false,
            [b'B', b'1'..=b'8'] => file_letter.is_ascii_lowercase(),
            // Other languages' piece letters, such as the C of `Cf3`, are not taken for files.
            [b'A' | b'C'..=b'H'] if file_letter.is_ascii_lowercase() => return None,
            _ => true,
        };
        mover(head, is_bishop)?
    };
    // "-e4" is no move, though "xe4" is.
    if head.chars().next().is_some_and(|first| is_link(first) && !is_capture_mark(first)) {
        return None;
    }
    Some(Intent::Step(Step { role, origins, end, promotion }))
}

/// Reads `[piece][file][rank]` as the kind of piece and the squares that it may start from.
fn mover(head: &str, b_is_bishop: bool) -> Option<(Option<Role>, Bitboard)> {
    let mut symbols = head.chars().filter(|&c| !text::is_blank(c)).peekable();
    let named = symbols.peek().and_then(|&first| role(first));
    let named = named.filter(|&role| role != Role::Bishop || b_is_bishop);
    symbols.next_if(|_| named.is_some());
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

/// In `bc4`, the `b` is a bishop only if there is one and no b-pawn could be meant.
fn b_is_bishop(position: &VariantPosition, end: Square) -> bool {
    let mut b_pawns = (position.our(Role::Pawn) & File::B).into_iter();
    position.our(Role::Bishop).any()
        && !b_pawns.any(|pawn| pawn_reach(position.turn(), pawn).contains(end))
}

fn castling(text: &str) -> Option<CastlingSide> {
    let symbols = text.chars().filter(|&c| !is_dash(c) && !text::is_blank(c));
    let well_formed = text.ends_with(is_nought) && symbols.clone().all(is_nought);
    match symbols.count() {
        2 if well_formed => Some(CastlingSide::KingSide),
        3 if well_formed => Some(CastlingSide::QueenSide),
        _ => None,
    }
}

/// Reads nothing, `Q`, `=Q`, `/Q` or `(Q)`.
fn promotion(text: &str) -> Option<Promotion> {
    if text.is_empty() {
        return Some(Promotion::Absent);
    }
    let text = text::trim(text);
    let text = text::trim(text.strip_prefix(['=', '/']).unwrap_or(text));
    let text = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    role(only(text)?).map(Promotion::Written)
}

/// Drops `12.`, `12...`, `...` or `12 ` from the front.
fn without_move_number(text: &str) -> &str {
    let is_gap = |c| c == '.' || c == '…' || text::is_blank(c);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    // "0 0" is castling.
    if rest.starts_with(is_gap) && !text.starts_with('0') {
        rest.trim_start_matches(is_gap)
    } else {
        text
    }
}

/// Drops check marks, annotations, evaluations and "e.p." from the end.
fn without_suffixes(mut text: &str) -> &str {
    const MARKS: [char; 15] =
        ['+', '#', '!', '?', '=', '†', '‡', '‼', '⁇', '⁈', '⁉', '±', '∓', '⩲', '⩱'];
    const WORDS: [&str; 14] = [
        "e.p.", "e.p", "e. p.", "ep", "(ep)", "(e.p.)", "E.P.", "EP", "+-", "-+", "+/-", "-/+",
        "+/=", "(=)",
    ];
    while !matches!(text.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8']) {
        // A numeric annotation glyph, such as `$14`.
        let before_digits = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let shorter = (before_digits.strip_suffix('$').filter(|_| before_digits != text))
            .or_else(|| WORDS.into_iter().find_map(|word| text.strip_suffix(word)))
            .or_else(|| text.strip_suffix(|c| MARKS.contains(&c) || text::is_blank(c)));
        let Some(shorter) = shorter else { break };
        text = shorter;
    }
    text
}

fn only(text: &str) -> Option<char> {
    let mut symbols = text.chars();
    symbols.next().filter(|_| symbols.next().is_none())
}

fn file(letter: char) -> Option<File> {
    File::from_char(letter.to_ascii_lowercase())
}

fn role(symbol: char) -> Option<Role> {
    match symbol {
        '♙' | '♟' => Some(Role::Pawn),
        '♘' | '♞' => Some(Role::Knight),
        '♗' | '♝' => Some(Role::Bishop),
        '♖' | '♜' => Some(Role::Rook),
        '♕' | '♛' => Some(Role::Queen),
        '♔' | '♚' => Some(Role::King),
        letter => Role::from_char(letter),
    }
}

fn is_nought(c: char) -> bool {
    matches!(c, 'O' | 'o' | '0')
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

fn is_capture_mark(c: char) -> bool {
    matches!(c, 'x' | 'X' | ':' | '×')
}

/// What may stand between the start and the end.
fn is_link(c: char) -> bool {
    is_capture_mark(c) || is_dash(c) || matches!(c, '>' | '→') || text::is_blank(c)
}
