//! Watches one line for signs that it has lost moves: numbers that fall out of step, and comments that
//! swallow what follows. Both are judged only when a later number fits, or when the line ends.

use super::{
    findings::{Finding, MAX_FINDINGS, When},
    flaw::Flaw,
    numbering::{Fit, Numbering, misfit_flaw},
    swallowed::Suspect,
};
use crate::core::{
    due::Due,
    pgn::{count::Count, place::Span, tokens::MoveNumber},
    rules::position::Position,
};

#[derive(Default)]
pub struct Continuity<'a> {
    numbering: Numbering,
    /// The first number that did not fit, since the last that did.
    misfit: Option<Box<Misfit<'a>>>,
    /// This is a variation of a line that was already out of step.
    inherits_misfit: bool,
    suspect: Option<Suspect>,
    found: Vec<Finding>,
}

struct Misfit<'a> {
    text: &'a str,
    span: Span,
    fit: Fit,
    when: When,
}

impl<'a> Continuity<'a> {
    pub fn new(count: Count) -> Self {
        Self { numbering: Numbering::new(count), ..Self::default() }
    }

    /// For a variation of this line.
    pub fn branch(&self) -> Self {
        let inherits_misfit = self.inherits_misfit || self.misfit.is_some();
        Self { numbering: self.numbering, inherits_misfit, ..Self::default() }
    }

    /// Takes the number at `span` of `text`, which stands after `plies` and in `position`.
    #[inline]
    pub fn number(
        &mut self,
        number: MoveNumber,
        (text, span): (&'a str, Span),
        plies: usize,
        position: &Position,
    ) {
        match self.numbering.take(number, plies) {
            Fit::Silent => {}
            Fit::Fits => {
                self.inherits_misfit = false;
                if self.misfit.is_some() || self.suspect.is_some() {
                    self.clear(plies);
                }
            }
            _ if self.inherits_misfit || self.misfit.is_some() => {}
            fit => {
                let due = self.numbering.due(plies);
                let when = When { ply: plies + 1, due, before: position.clone() };
                self.misfit = Some(Misfit { text: &text[span], span, fit, when }.into());
            }
        }
    }

    /// One comment is held at a time: the first that has moves, or else the first.
    pub fn comment(&mut self, suspect: Suspect, plies: usize) {
        match &self.suspect {
            Some(held) if held.has_moves || !suspect.has_moves => {}
            _ => {
                self.clear_suspect(plies);
                self.suspect = Some(suspect);
            }
        }
    }

    /// The move that is due after `plies`, if the number just before it belongs to a later one.
    pub fn missing_move(&self, plies: usize) -> Option<Due> {
        let misfit = self.misfit.as_ref()?;
        (misfit.fit == Fit::Ahead && misfit.when.ply == plies + 1).then_some(misfit.when.due)
    }

    /// Mending has put a move in after `plies`, or left one out. That explains numbers that fall out of
    /// step there, but not a comment with moves in it.
    pub fn mended_after(&mut self, plies: usize) {
        self.misfit.take_if(|misfit| misfit.when.ply == plies + 1);
        self.numbering.allow_for_a_ply();
        if let Some(suspect) = self.suspect.take_if(|suspect| suspect.has_moves) {
            self.found.push(Finding::new(suspect.span, suspect.uncleared()));
        }
    }

    /// All that was found. If the line was not `read_to_its_end`, its numbers might yet have come back.
    pub fn finish(&mut self, read_to_its_end: bool) -> Vec<Finding> {
        self.report_misfit(read_to_its_end && !self.numbering.is_at_zero());
        if let Some(suspect) = self.suspect.take() {
            self.found.push(Finding::new(suspect.span, suspect.uncleared()));
        }
        std::mem::take(&mut self.found)
    }

    #[cold]
    fn clear(&mut self, plies: usize) {
        self.report_misfit(false);
        self.clear_suspect(plies);
    }

    fn clear_suspect(&mut self, plies: usize) {
        if let Some(suspect) = self.suspect.take()
            && let Some(flaw) = suspect.once_cleared(plies)
        {
            self.keep(suspect.span, flaw, None);
        }
    }

    fn report_misfit(&mut self, lasts: bool) {
        if let Some(misfit) = self.misfit.take() {
            let Misfit { text, span, fit, when } = *misfit;
            self.keep(span, misfit_flaw(text, when.due, fit, lasts), Some(when));
        }
    }

    fn keep(&mut self, span: Span, flaw: Flaw, when: Option<When>) {
        let finding = Finding { when, ..Finding::new(span, flaw) };
        if finding.is_error() || self.found.len() < MAX_FINDINGS {
            self.found.push(finding);
        }
    }
}
