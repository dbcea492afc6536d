//! What the check of a game finds.

use super::flaw::Flaw;
use crate::core::{
    legal_move::Spelling,
    rules::{
        format::pgn::{games::Written, place::Place, result::GameResult},
        game::Game,
        ply::Ply,
        position::Position,
    },
};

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

impl<'a> Report<'a> {
    /// Puts the findings in order, and gives each its line and column.
    pub(super) fn locate_findings(&mut self, game: &Written) {
        self.findings.sort_by_key(|finding| game.offset(finding.text));
        let (mut offset, mut place) = (0, game.place);
        for finding in &mut self.findings {
            place = place.after(&game.text[offset..game.offset(finding.text)]);
            (offset, finding.place) = (game.offset(finding.text), place);
        }
    }

    /// Says that `game` is only the start of one.
    pub fn cut_off(&mut self, game: &Written<'a>) {
        let flaw = Flaw::GameTooLong;
        let (text, place) = (&game.text[..0], game.place);
        self.findings
            .retain(|it| !matches!(it.flaw, Flaw::UnclosedComment | Flaw::UnclosedVariation));
        self.findings.insert(
            0,
            Finding { flaw, text, place, when: None, in_variation: false, repairs: Vec::new() },
        );
        self.pgn = None;
    }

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
