//! What the check of a game is asked for, and what it finds.

use super::{findings::Finding, flaw::FindingKind};
use crate::core::{
    letters::{ENGLISH, Letters},
    rules::{
        format::pgn::result::GameResult,
        game::Game,
        ply::Ply,
        variant::{Rules, Variant},
    },
};

#[derive(Clone, Debug)]
pub struct Options {
    /// For a game with no `Variant` tag.
    pub rules: Rules,
    pub letters: &'static Letters,
    /// The kinds whose warnings are left out.
    pub allowed: Vec<FindingKind>,
    pub with_comments: bool,
    pub with_pgn: bool,
    pub with_repairs: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Variant::Standard.into(),
            letters: ENGLISH,
            allowed: Vec::new(),
            with_comments: false,
            with_pgn: false,
            with_repairs: false,
        }
    }
}

#[derive(Default)]
pub struct Report<'a> {
    /// The main line, up to its first error. `None` if the tags give no position.
    pub game: Option<Game>,
    /// Each with the number of plies before it.
    pub(super) comments: Vec<(usize, &'a str)>,
    pub result: GameResult,
    /// In the order of the text.
    pub findings: Vec<Finding<'a>>,
    /// The export form of a valid game, if it was asked for.
    pub pgn: Option<String>,
    /// The plies that were played to find all this.
    pub effort: usize,
}

impl Report<'_> {
    pub fn is_valid(&self) -> bool {
        !self.findings.iter().any(|finding| finding.flaw.is_error())
    }

    pub fn ply_count(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.moves().len())
    }

    pub fn plies(&self) -> Vec<Ply> {
        let mut plies =
            self.game.as_ref().map_or_else(Vec::new, |game| Ply::line(game.start(), game.moves()));
        for &(after, comment) in &self.comments {
            if let Some(ply) = after.checked_sub(1).and_then(|index| plies.get_mut(index)) {
                ply.comment += if ply.comment.is_empty() { "" } else { " " };
                ply.comment += comment.trim();
            }
        }
        plies
    }
}
