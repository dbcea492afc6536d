//! The findings about one game, each with its place.

use super::flaw::{FindingKind, Flaw, Severity};
use crate::core::{
    due::Due,
    legal_move::Spelling,
    pgn::{
        place::{Place, Span},
        written::Written,
    },
    rules::position::Position,
    text,
};

pub const MAX_FINDINGS: usize = 100;

#[derive(Clone, Debug)]
pub struct Finding {
    pub flaw: Flaw,
    pub span: Span,
    pub place: Place,
    /// As much of what is written there as is shown.
    pub text: String,
    /// Absent if it is about no move.
    pub when: Option<When>,
    pub in_variation: bool,
    pub repairs: Vec<Repair>,
}

impl Finding {
    /// It is about no move, and in no variation. Its place and text are filled in by [`locate`].
    pub(super) fn new(span: Span, flaw: Flaw) -> Self {
        Self {
            flaw,
            span,
            place: Place::START,
            text: String::new(),
            when: None,
            in_variation: false,
            repairs: Vec::new(),
        }
    }

    /// The same, with its place and text.
    pub(in crate::core) fn at(record: &Written, span: Span, flaw: Flaw) -> Self {
        let mut finding = Self::new(span, flaw);
        locate(std::slice::from_mut(&mut finding), record);
        finding
    }

    /// A variation's numbers and marks say nothing about what was played.
    pub fn severity(&self) -> Severity {
        match self.flaw.kind() {
            FindingKind::MoveNumber | FindingKind::FalseMark if self.in_variation => {
                Severity::Warning
            }
            _ => self.flaw.severity(),
        }
    }

    /// An error makes the game invalid, and a warning does not.
    pub fn is_error(&self) -> bool {
        self.severity() > Severity::Warning
    }

    /// Whether it is left out for a caller who accepts the `allowed` kinds. An outright error never is.
    pub(in crate::core) fn is_allowed(&self, allowed: &[FindingKind]) -> bool {
        self.severity() < Severity::Error && allowed.contains(&self.flaw.kind())
    }

    fn is_main_line_error(&self) -> bool {
        self.is_error() && !self.in_variation
    }

    /// Which findings are kept when there are too many: first the move that ended the main line.
    fn rank(&self) -> (Severity, bool) {
        (self.severity(), !self.in_variation && self.when.is_some())
    }
}

/// A move's place in the game.
#[derive(Clone, Debug)]
pub struct When {
    /// From 1.
    pub ply: usize,
    /// By the record's own numbers.
    pub due: Due,
    /// The position before it.
    pub before: Position,
}

/// A change to one move, after which more of the game is legal.
#[derive(Clone, Debug)]
pub struct Repair {
    pub when: When,
    pub written: String,
    pub san: Spelling,
    pub ply_count: usize,
}

/// Collects a limited number of findings. No warning can crowd out an error.
pub struct Findings<'f> {
    list: Vec<Finding>,
    allowed: &'f [FindingKind],
    /// The highest rank that the full list has had no room for. Its findings only ever give way to higher ones.
    refused: Option<(Severity, bool)>,
}

impl<'f> Findings<'f> {
    pub fn new(allowed: &'f [FindingKind]) -> Self {
        Self { list: Vec::new(), allowed, refused: None }
    }

    pub fn allows(&self, kind: FindingKind) -> bool {
        self.allowed.contains(&kind)
    }

    pub fn report(&mut self, span: Span, flaw: Flaw) {
        self.add(Finding::new(span, flaw));
    }

    #[cold]
    pub fn add(&mut self, finding: Finding) {
        if finding.is_allowed(self.allowed) {
            return;
        }
        if self.refused >= Some(finding.rank()) && !finding.is_main_line_error() {
            return;
        }
        if self.list.len() == MAX_FINDINGS {
            // The main line's first error is always kept.
            let first = self.list.iter().position(Finding::is_main_line_error);
            let is_first = first.is_none() && finding.is_main_line_error();
            let gives_way = |&index: &usize| {
                Some(index) != first && (is_first || self.list[index].rank() < finding.rank())
            };
            let least =
                (0..MAX_FINDINGS).rev().filter(gives_way).min_by_key(|&it| self.list[it].rank());
            let Some(lesser) = least else {
                self.refused = self.refused.max(Some(finding.rank()));
                return;
            };
            self.list.remove(lesser);
        }
        self.list.push(finding);
    }

    pub fn located(mut self, record: &Written) -> Vec<Finding> {
        locate(&mut self.list, record);
        self.list
    }
}

/// Puts findings in the order of the text, and gives each its line, its column and its text.
pub fn locate(findings: &mut [Finding], record: &Written) {
    findings.sort_by_key(|finding| finding.span.start());
    let mut place_of = record.locator();
    for finding in findings {
        finding.place = place_of(finding.span);
        finding.text = text::clipped(&record.text[finding.span]).into();
    }
}
