//! The nine sets of rules.

use std::fmt;

use shakmaty::{CastlingMode, variant::Variant as Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Standard,
    Chess960,
    KingOfTheHill,
    ThreeCheck,
    Antichess,
    Atomic,
    Horde,
    RacingKings,
    Crazyhouse,
}

impl Variant {
    /// In the order of their numbers on the wire, from 1.
    pub const ALL: [Self; 9] = [
        Self::Standard,
        Self::Chess960,
        Self::KingOfTheHill,
        Self::ThreeCheck,
        Self::Antichess,
        Self::Atomic,
        Self::Horde,
        Self::RacingKings,
        Self::Crazyhouse,
    ];

    /// Reads a name as Lichess, chess.com or cutechess spell it, whatever its case, spaces and
    /// hyphens. It also says whether the name adds Chess960's castling, as `Atomic960` does.
    pub fn from_name(name: &str) -> Option<(Self, bool)> {
        let name = name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let base = name.strip_suffix("960").filter(|base| !["", "chess"].contains(base));
        let variant = match base.unwrap_or(&name) {
            "standard" | "chess" | "normal" | "classical" | "fromposition" | "standardchess" => {
                Self::Standard
            }
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "frc" | "freestyle" => Self::Chess960,
            "kingofthehill" | "koth" => Self::KingOfTheHill,
            "threecheck" | "3check" => Self::ThreeCheck,
            "antichess" | "giveaway" => Self::Antichess,
            "atomic" => Self::Atomic,
            "horde" => Self::Horde,
            "racingkings" => Self::RacingKings,
            "crazyhouse" | "zh" => Self::Crazyhouse,
            _ => return None,
        };
        Some((variant, base.is_some()))
    }

    pub(super) fn rules(self) -> Rules {
        match self {
            Self::Standard | Self::Chess960 => Rules::Chess,
            Self::KingOfTheHill => Rules::KingOfTheHill,
            Self::ThreeCheck => Rules::ThreeCheck,
            Self::Antichess => Rules::Antichess,
            Self::Atomic => Rules::Atomic,
            Self::Horde => Rules::Horde,
            Self::RacingKings => Rules::RacingKings,
            Self::Crazyhouse => Rules::Crazyhouse,
        }
    }

    pub(super) fn castling_mode(self) -> CastlingMode {
        CastlingMode::from_chess960(self == Self::Chess960)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Standard => "standard chess",
            Self::Chess960 => "Chess960",
            Self::KingOfTheHill => "King of the Hill",
            Self::ThreeCheck => "Three-check",
            Self::Antichess => "Antichess",
            Self::Atomic => "Atomic",
            Self::Horde => "Horde",
            Self::RacingKings => "Racing Kings",
            Self::Crazyhouse => "Crazyhouse",
        })
    }
}
