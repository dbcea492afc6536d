//! What a word looks like, by its spelling alone.

use crate::core::{
    letters::{self, Letters},
    notation::{
        bare, descriptive, resembles_a_move,
        signs::{is_capture_mark, is_dash},
        typed::{is_link, is_whole, plain},
    },
    pgn::Score,
};

/// From the most like a move to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// All of a move, in some language's letters; or what stands for one that could not be read, as `??` does.
    Move,
    /// No move, but no word either: `N?3`, `Qe11`, `QxQ`, `Qhy#`.
    Garbled,
    /// A few letters that may be a move that is shortened or misread, or just a word: `dxc`, `Rel`, `bS`, `bad`.
    Short,
    /// Digits alone, which may number a move, give the minutes left, or be a part of a remark.
    Number,
    /// `1:29`, or a date.
    Clock,
    Result,
    Prose,
}

/// Words of the six languages that look like a misread pawn's move, and are far more often themselves.
const COMMON_WORDS: [&str; 20] = [
    "a", "an", "at", "am", "be", "by", "do", "go", "he", "ab", "da", "er", "es", "al", "de", "el",
    "en", "au", "du", "et",
];

impl Look {
    pub fn of(word: &str) -> Self {
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        match word.as_bytes() {
            [b'a'..=b'h', b'1'..=b'8']
            | [b'B' | b'K' | b'N' | b'Q' | b'R', b'a'..=b'h', b'1'..=b'8'] => Self::Move,
            // These are castling.
            b"00" | b"000" => Self::Move,
            _ if is_digits(word.trim_end_matches(['.', ':'])) => Self::Number,
            _ if word.split([':', '.']).all(is_digits) => Self::Clock,
            _ if is_hole(word) || is_whole(word) => Self::Move,
            _ if Score::read(word).is_some() => Self::Result,
            _ => Self::of_letters(&plain(word)),
        }
    }

    fn of_letters(word: &str) -> Self {
        // `bare` would also drop the `ep` of `deep`, and the `ch` of `each`.
        let is_plain_word = word.chars().all(char::is_alphabetic);
        let symbols = if is_plain_word { word } else { bare(word) };
        let foreign = symbols.chars().filter(|&c| !is_symbol(c)).count();
        let length = symbols.chars().filter(|&c| !is_link(c)).count();
        let has_letter = symbols.contains(char::is_alphabetic);
        let is_marked = word.contains(['#', '+', '_', '\u{fffd}']) || symbols.contains('?');
        if symbols.contains(|c: char| c.is_ascii_digit()) {
            let is_garbled =
                foreign <= 1 && length <= 6 && (has_letter || length <= 3) && !is_quantity(symbols);
            if is_garbled || (has_letter && resembles_a_move(word)) {
                Self::Garbled
            } else {
                Self::Prose
            }
        } else if descriptive::read_patiently(symbols).is_some()
            || (is_marked && foreign <= 1 && length <= 4)
        {
            Self::Garbled
        } else if word.ends_with('.') || length == 0 {
            // A full stop marks an abbreviation, such as `Ab.` for "abandon".
            Self::Prose
        } else if foreign <= usize::from(symbols.contains(is_dash))
            && (2..=3).contains(&length)
            && symbols.contains(is_link)
        {
            Self::Garbled
        } else if (foreign == 0 && length <= 3)
            || (foreign == 1 && length <= 4 && begins_as_a_move(symbols))
        {
            Self::Short
        } else {
            Self::Prose
        }
    }

    pub fn may_be_a_move(self) -> bool {
        self <= Self::Short
    }

    /// It is no word of any language, so setting it aside may well lose a move.
    pub fn is_plainly_play(self) -> bool {
        self <= Self::Garbled
    }
}

/// Whether a square or castling is a part of `word`, as in `Nc6resigns`, `S.O-O` or a Cyrillic `О-О`, and not `Page2`.
pub fn holds_a_move(word: &str) -> bool {
    let is_round = |c| matches!(c, 'O' | 'О' | 'о' | 'Ο' | 'ο');
    let symbols = Vec::from_iter(std::iter::once(' ').chain(word.chars()));
    symbols.windows(3).any(|part| match *part {
        [before, 'a'..='h', '1'..='8'] => before == 'x' || !before.is_lowercase(),
        [first, link, second] => is_round(first) && is_dash(link) && is_round(second),
        _ => false,
    })
}

pub fn is_common_word(word: &str) -> bool {
    COMMON_WORDS.contains(&word)
}

/// Whether `word` is a form of "castle" in one of the six languages.
pub fn speaks_of_castling(word: &str) -> bool {
    let word = word.to_lowercase();
    ["castl", "rochade", "rochiert", "roque", "enroque", "рокир"]
        .iter()
        .any(|stem| word.starts_with(stem))
}

/// What people write in the place of a move that they cannot read.
pub fn is_hole(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '?' | '_' | '.' | '…') || is_dash(c))
}

/// `2nd` or `5min`.
fn is_quantity(word: &str) -> bool {
    let unit = word.trim_start_matches(|c: char| c.is_ascii_digit());
    unit.len() < word.len() && unit.len() > 1 && unit.chars().all(char::is_lowercase)
}

/// A file and one more symbol; a piece, a file and one more; or anything of a capture.
fn begins_as_a_move(symbols: &str) -> bool {
    let is_file = |c| matches!(c, 'a'..='h');
    match Vec::from_iter(symbols.chars())[..] {
        [file, _] => is_file(file),
        [piece, file, _] if is_piece(piece) => is_file(file) || is_link(file),
        [_, mark, ..] => is_capture_mark(mark),
        _ => false,
    }
}

fn is_piece(c: char) -> bool {
    let has = |letters: &Letters| letters.all().iter().any(|it| it.starts_with(c));
    matches!(c, 'P' | 'O' | '♔'..='♟') || letters::ALL.iter().any(has)
}

/// Whether a move may have `c` in it, in some letters.
fn is_symbol(c: char) -> bool {
    matches!(letters::latin(c), 'a'..='h' | '0'..='9' | 'o' | '=' | '@' | '?' | '_' | '\u{fffd}')
        || is_link(c)
        || is_piece(c)
}
