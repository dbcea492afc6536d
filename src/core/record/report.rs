//! What the check of a game is asked for, and what it finds.

use super::{
    export::Export,
    findings::{Finding, Findings},
    flaw::{FindingKind, Flaw},
    result::stated_results,
    tree::Line,
};
use crate::core::{
    letters::{ENGLISH, Letters},
    notation::ply::FlatLine,
    pgn::{count::Count, place::Span, result::GameResult, written::Written},
    rules::{
        game::Game,
        variant::{Rules, Variant},
    },
};

#[derive(Clone, Debug)]
pub struct Options {
    /// For a game with no `Variant` tag.
    pub rules: Rules,
    pub letters: &'static Letters,
    /// Moves may also be spelled as on a sheet: in pieces, in descriptive notation, or in a chess font.
    pub is_typed: bool,
    /// The kinds whose warnings and damage are accepted, and left out.
    pub allowed: Vec<FindingKind>,
    /// A report needs its tree to give its lines or its PGN.
    pub with_tree: bool,
    pub with_repairs: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Variant::Standard.into(),
            letters: ENGLISH,
            is_typed: false,
            allowed: Vec::new(),
            with_tree: false,
            with_repairs: false,
        }
    }
}

#[derive(Default)]
pub struct Report<'a> {
    /// The main line, up to its first illegal move. `None` if the tags give no position.
    pub game: Option<Game>,
    pub count: Count,
    /// Every move of the main line was played.
    pub is_played_out: bool,
    pub result: GameResult,
    /// In the order of the text.
    pub findings: Vec<Finding>,
    /// The text holds U+FFFD, and that is not allowed.
    pub is_undecoded: bool,
    pub(in crate::core) tree: Option<Line<'a>>,
    /// The false marks and numbers of a main line that was checked as a reading has it.
    pub(in crate::core) overruled: Vec<Finding>,
}

impl Report<'_> {
    pub fn is_valid(&self) -> bool {
        !self.findings.iter().any(Finding::is_error)
    }

    pub fn ply_count(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.ply_count())
    }

    /// The main line and any variations, as far as they are legal.
    pub fn lines(&self, with_variations: bool) -> Vec<FlatLine> {
        match (&self.tree, &self.game) {
            (Some(tree), Some(game)) => tree.flattened(game.start(), with_variations),
            _ => Vec::new(),
        }
    }

    /// The export form, if the game is valid. `record` is what was checked.
    pub fn pgn(&self, record: &Written) -> Option<String> {
        let start = self.game.as_ref().filter(|_| self.is_valid())?.start();
        let mut export = Export::new(start, self.count, self.tree.as_ref()?, self.result);
        export.keep_tags(record);
        export.keep_results(stated_results(record));
        Some(export.write())
    }

    /// Adds the warning that a reply has no room for the variations.
    pub fn warn_of_dropped_variations(&mut self, record: &Written) {
        let mut findings = Findings::new(&[]);
        findings.report(Span::default(), Flaw::VariationsLeftOut);
        for finding in self.findings.drain(..) {
            findings.add(finding);
        }
        self.findings = findings.located(record);
    }
}
