//! The findings about one game, each with its place.

use super::flaw::{FindingKind, Flaw};
use crate::core::{
    legal_move::Spelling,
    rules::{
        format::pgn::{place::Place, written::Written},
        position::Position,
    },
};

pub const MAX_FINDINGS: usize = 100;

#[derive(Clone, Debug)]
pub struct Finding<'a> {
    pub flaw: Flaw,
    /// What it is about: a slice of the game's text.
    pub text: &'a str,
    pub place: Place,
    /// Absent if it is about no move.
    pub when: Option<When>,
    pub in_variation: bool,
    pub repairs: Vec<Repair<'a>>,
}

impl<'a> Finding<'a> {
    /// It is about no move, and in no variation.
    pub(super) fn new(text: &'a str, flaw: Flaw) -> Self {
        Self {
            flaw,
            text,
            place: Place::START,
            when: None,
            in_variation: false,
            repairs: Vec::new(),
        }
    }

    /// An error outranks a warning, and one in the main line's moves outranks all.
    fn rank(&self) -> (bool, bool) {
        let is_error = self.flaw.is_error();
        (is_error, is_error && !self.in_variation && self.when.is_some())
    }
}

/// A move's place in the game.
#[derive(Clone, Debug)]
pub struct When {
    /// From 1.
    pub ply: usize,
    /// The position before it.
    pub before: Position,
}

/// A change to one move, after which more of the game is legal.
#[derive(Clone, Debug)]
pub struct Repair<'a> {
    pub when: When,
    pub written: &'a str,
    pub san: Spelling,
    pub ply_count: usize,
}

/// Collects a limited number of findings. No warning can crowd out an error.
pub struct Findings<'g, 'a> {
    list: Vec<Finding<'a>>,
    /// The kinds whose warnings are not wanted.
    allowed: &'g [FindingKind],
}

impl<'g, 'a> Findings<'g, 'a> {
    pub fn new(allowed: &'g [FindingKind]) -> Self {
        Self { list: Vec::new(), allowed }
    }

    /// Whether a warning of this kind would be kept.
    pub fn takes(&self, kind: FindingKind) -> bool {
        self.list.len() < MAX_FINDINGS && !self.allowed.contains(&kind)
    }

    #[cold]
    pub fn add(&mut self, finding: Finding<'a>) {
        if !finding.flaw.is_error() && !self.takes(finding.flaw.kind()) {
            return;
        }
        if self.list.len() == MAX_FINDINGS {
            let Some(lesser) = self.list.iter().rposition(|it| it.rank() < finding.rank()) else {
                return;
            };
            self.list.remove(lesser);
        }
        self.list.push(finding);
    }

    /// The findings in the order of the text, each with its line and column.
    pub fn located(mut self, game: &Written) -> Vec<Finding<'a>> {
        self.list.sort_by_key(|finding| game.offset(finding.text));
        let (mut offset, mut place) = (0, game.place);
        for finding in &mut self.list {
            place = place.after(&game.text[offset..game.offset(finding.text)]);
            (offset, finding.place) = (game.offset(finding.text), place);
        }
        self.list
    }
}
