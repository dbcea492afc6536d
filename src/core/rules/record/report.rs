//! What the check of a game finds.

use shakmaty::Move;

use crate::core::{
    finding::{Remark, Trouble},
    rules::{
        format::pgn::{games::Written, place::Place, result::GameResult},
        game::Game,
        ply::Ply,
        position::Position,
    },
    verdict::Spelling,
};

pub struct Report<'a> {
    /// Absent if the tags give no position.
    pub start: Option<Position>,
    /// The main line, up to its first error.
    pub(super) moves: Vec<Move>,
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
    pub trouble: Trouble,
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
    pub(super) fn new(start: Option<Position>, most_plies: usize) -> Self {
        Self {
            start,
            moves: Vec::with_capacity(most_plies),
            comments: Vec::new(),
            result: GameResult::Unknown,
            findings: Vec::new(),
            pgn: None,
            effort: 0,
        }
    }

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
        let trouble = Trouble::Other(Remark::GameTooLong);
        let (text, place) = (&game.text[..0], game.place);
        self.findings.retain(|it| {
            !matches!(
                it.trouble,
                Trouble::Other(Remark::UnclosedComment | Remark::UnclosedVariation)
            )
        });
        self.findings.insert(
            0,
            Finding { trouble, text, place, when: None, in_variation: false, repairs: Vec::new() },
        );
        self.pgn = None;
    }

    pub fn is_valid(&self) -> bool {
        !self.findings.iter().any(|finding| finding.trouble.is_error())
    }

    pub fn ply_count(&self) -> usize {
        self.moves.len()
    }

    /// The game after the main line's legal plies.
    pub fn last(&self) -> Option<Game> {
        let mut game = Game::from(self.start.clone()?);
        self.moves.iter().for_each(|&m| game.apply(m));
        Some(game)
    }

    pub fn plies(&self) -> Vec<Ply> {
        let mut plies =
            self.start.as_ref().map_or_else(Vec::new, |start| Ply::line(start, &self.moves));
        for &(after, comment) in &self.comments {
            if let Some(ply) = after.checked_sub(1).and_then(|index| plies.get_mut(index)) {
                ply.comment += if ply.comment.is_empty() { "" } else { " " };
                ply.comment += comment.trim();
            }
        }
        plies
    }
}
