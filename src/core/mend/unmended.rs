//! Why a game was not mended.

use crate::core::{record::Flaw, stop::Stopped};

/// `record` is the index of the one to blame.
#[derive(Debug)]
pub enum Unmended {
    NoStart {
        record: usize,
        flaw: Flaw,
    },
    /// It could not be read to its end.
    TooLong {
        record: usize,
        flaw: Flaw,
    },
    TooManyPlies {
        record: usize,
    },
    /// Its words are few enough, but not with the moves that its holes and numbers show to be missing.
    TooManyHoles {
        record: usize,
    },
    Stopped,
}

impl From<Stopped> for Unmended {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}
