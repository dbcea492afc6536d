//! A game's result, as PGN records it.

use crate::core::{outcome::Outcome, piece::Side, rules::format::decoration::is_dash};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameResult {
    Won(Side),
    Drawn,
    #[default]
    Unknown,
}

impl GameResult {
    /// U+FFFD may stand for a dash or a half that did not decode.
    pub fn read(text: &str) -> Option<Self> {
        let is_link = |c| is_dash(c) || c == ':';
        match text.split_once(is_link).or_else(|| text.split_once('\u{fffd}')) {
            Some(("1", "0")) => Some(Self::Won(Side::White)),
            Some(("0", "1")) => Some(Self::Won(Side::Black)),
            Some(("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") | ("\u{fffd}", "\u{fffd}")) => {
                Some(Self::Drawn)
            }
            _ if matches!(text, "1/2" | "½") => Some(Self::Drawn),
            _ => (text == "*").then_some(Self::Unknown),
        }
    }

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
        outcome.winner.map_or(Self::Drawn, Self::Won)
    }
}
