//! The nine sets of rules.

use std::fmt;

use shakmaty::{CastlingMode, variant::Variant as Generator};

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

    /// About how many times more it costs to find a legal move than in standard chess, in the steps of a `Stop`.
    pub fn ply_steps(self) -> u64 {
        match self {
            Self::Standard | Self::Chess960 => 1,
            Self::KingOfTheHill | Self::ThreeCheck | Self::Crazyhouse => 2,
            Self::Antichess | Self::Horde => 4,
            // Every move is tried, to see whether it exposes a king.
            Self::Atomic | Self::RacingKings => 24,
        }
    }

    pub(in crate::core) fn generator(self) -> Generator {
        match self {
            Self::Standard | Self::Chess960 => Generator::Chess,
            Self::KingOfTheHill => Generator::KingOfTheHill,
            Self::ThreeCheck => Generator::ThreeCheck,
            Self::Antichess => Generator::Antichess,
            Self::Atomic => Generator::Atomic,
            Self::Horde => Generator::Horde,
            Self::RacingKings => Generator::RacingKings,
            Self::Crazyhouse => Generator::Crazyhouse,
        }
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

/// A variant, and whether it has Chess960's castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub variant: Variant,
    pub chess960: bool,
    /// A position may have material that no game could produce.
    pub composed: bool,
}

impl Rules {
    pub fn new(variant: Variant, chess960: bool) -> Self {
        match (variant, chess960) {
            (Variant::Standard, true) | (Variant::Chess960, _) => {
                Self { variant: Variant::Chess960, chess960: true, composed: false }
            }
            _ => Self { variant, chess960, composed: false },
        }
    }

    /// Reads a name as Lichess, chess.com, FICS or cutechess spell it, whatever its case, spaces and
    /// hyphens. `Atomic960` and the like add Chess960's castling. `giveaway` and `nocastle` are not
    /// known, since they castle otherwise than Antichess and standard chess.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
        let base = name.strip_suffix("960").filter(|base| !["", "chess"].contains(base));
        let variant = match base.unwrap_or(&name) {
            "standard" | "chess" | "normal" | "classical" | "fromposition" | "standardchess"
            // These change only the start or the clock.
            | "odds" | "oddschess" | "thematic" | "custom" | "customposition" | "wild2" | "wild3" | "wild4" | "wild5" | "wild8" | "wild8a"
            | "bullet" | "lightning" | "blitz" | "rapid" | "untimed" => {
                Variant::Standard
            }
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "fischer" | "frc" | "freestyle" | "freestylechess" | "chess9lx" | "wildfr" => Variant::Chess960,
            "kingofthehill" | "koth" => Variant::KingOfTheHill,
            "threecheck" | "3check" | "threechecks" | "3checks" => Variant::ThreeCheck,
            "antichess" => Variant::Antichess,
            "atomic" | "atomicchess" => Variant::Atomic,
            "horde" => Variant::Horde,
            "racingkings" => Variant::RacingKings,
            "crazyhouse" | "zh" => Variant::Crazyhouse,
            _ => return None,
        };
        Some(Self::new(variant, base.is_some()))
    }

    /// Standard chess or Chess960.
    pub fn is_orthodox(self) -> bool {
        matches!(self.variant, Variant::Standard | Variant::Chess960)
    }

    pub(in crate::core) fn castling_mode(self) -> CastlingMode {
        CastlingMode::from_chess960(self.chess960)
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self::new(variant, false)
    }
}
