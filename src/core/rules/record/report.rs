//! What the check of a game is asked for, and what it finds.

use super::{
    findings::{Finding, MAX_FINDINGS},
    flaw::{FindingKind, Flaw},
};
use crate::core::{
    letters::{ENGLISH, Letters},
    rules::{
        format::pgn::{result::GameResult, written::Written},
        game::Game,
        ply::Line,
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
    pub with_plies: bool,
    /// It counts only with `with_plies`.
    pub with_variations: bool,
    pub with_pgn: bool,
    pub with_repairs: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Variant::Standard.into(),
            letters: ENGLISH,
            allowed: Vec::new(),
            with_plies: false,
            with_variations: false,
            with_pgn: false,
            with_repairs: false,
        }
    }
}

#[derive(Default)]
pub struct Report<'a> {
    /// The main line, up to its first error. `None` if the tags give no position.
    pub game: Option<Game>,
    /// The main line and any variations, as far as they are legal, if they were asked for.
    pub lines: Vec<Line>,
    /// Every move of the main line was played.
    pub is_played_out: bool,
    pub result: GameResult,
    /// In the order of the text.
    pub findings: Vec<Finding<'a>>,
    /// The export form of a valid game, if it was asked for.
    pub pgn: Option<String>,
    /// The plies that were played to find all this.
    pub effort: usize,
}

impl<'a> Report<'a> {
    pub fn is_valid(&self) -> bool {
        !self.findings.iter().any(|finding| finding.flaw.is_error())
    }

    pub fn ply_count(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.ply_count())
    }

    /// Leaves the variations out, with a warning.
    pub fn drop_variations(&mut self, game: &Written<'a>) {
        self.lines.truncate(1);
        if self.findings.len() == MAX_FINDINGS {
            let spare = self
                .findings
                .iter()
                .rposition(|it| it.in_variation || it.when.is_none() || !it.flaw.is_error());
            self.findings.remove(spare.unwrap_or(MAX_FINDINGS - 1));
        }
        let warning = Finding::new(&game.text[..0], Flaw::VariationsLeftOut);
        self.findings.insert(0, Finding { place: game.place, ..warning });
    }
}
