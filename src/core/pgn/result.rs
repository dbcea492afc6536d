//! A game's result, as PGN records it and as people write it.

use crate::core::{notation::signs::is_dash, outcome::Outcome, piece::Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameResult {
    Won(Side),
    Drawn,
    #[default]
    Unknown,
}

impl GameResult {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Won(Side::White) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::Unknown => "*",
        }
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Undecided => Self::Unknown,
            _ => outcome.winner().map_or(Self::Drawn, Self::Won),
        }
    }
}

/// A result as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub result: GameResult,
    /// It is a forfeit or a split score, so `result` does not say all of it.
    pub is_special: bool,
}

/// One side's share, its half points, and whether it marks a forfeit. U+FFFD is an undecoded `½`.
const SHARES: [(&str, u8, bool); 13] = [
    ("1/2", 1, false),
    ("½", 1, false),
    ("0.5", 1, false),
    ("0,5", 1, false),
    ("\u{fffd}", 1, false),
    ("1F", 2, true),
    ("0F", 0, true),
    ("1", 2, false),
    ("0", 0, false),
    ("(+)", 2, true),
    ("(-)", 0, true),
    ("+", 2, true),
    ("-", 0, true),
];

impl Score {
    pub fn read(text: &str) -> Option<Self> {
        Self::prefix(text).filter(|&(_, length)| length == text.len()).map(|(score, _)| score)
    }

    /// The score that `text` begins with, and its length.
    pub fn prefix(text: &str) -> Option<(Self, usize)> {
        let plain = |result, length| (Self { result, is_special: false }, length);
        let half = || ["1/2", "½"].into_iter().find(|half| text.starts_with(half));
        match text.starts_with('*') {
            true => Some(plain(GameResult::Unknown, 1)),
            false => Self::pair(text).or_else(|| Some(plain(GameResult::Drawn, half()?.len()))),
        }
    }

    fn pair(text: &str) -> Option<(Self, usize)> {
        let share = |text: &str| SHARES.into_iter().find(|share| text.starts_with(share.0));
        let (first, white, is_forfeit) = share(text)?;
        // Between two numbers, U+FFFD is an undecoded dash.
        let other_link = if is_forfeit {
            '/'
        } else if white == 1 {
            '-'
        } else {
            '\u{fffd}'
        };
        let rest = text[first.len()..].trim_start_matches(' ');
        let rest = rest.strip_prefix(|c| is_dash(c) || c == ':' || c == other_link)?;
        let rest = rest.trim_start_matches(' ');
        let (second, black, _) = share(rest).filter(|share| share.2 == is_forfeit)?;
        let result = match (white, black) {
            (2, 0) => GameResult::Won(Side::White),
            (0, 2) => GameResult::Won(Side::Black),
            (1, 1) => GameResult::Drawn,
            (0 | 1, 0 | 1) => GameResult::Unknown,
            _ => return None,
        };
        let is_special = is_forfeit || result == GameResult::Unknown;
        Some((Self { result, is_special }, text.len() - rest.len() + second.len()))
    }
}
