//! A line of a record while it is being read.

use super::{
    continuity::Continuity,
    tree::{Annotation, Line, Notes},
};
use crate::core::{
    pgn::place::Span,
    rules::game::{Fork, Game},
};

#[derive(Default)]
pub struct Frame<'a> {
    /// Absent after an illegal move, when the rest of the line is not judged.
    pub game: Option<Game>,
    /// The game before its last move, where a variation begins.
    pub branch: Option<Fork>,
    /// The plies since the start of the whole game.
    pub plies: usize,
    /// The parenthesis that opened it.
    pub opening: Span,
    pub continuity: Continuity<'a>,
    /// The last move has had its finding of a false check or mate.
    pub has_false_sign: bool,
    /// What has been read, if a tree is wanted.
    pub line: Option<Line<'a>>,
    /// Some of it could not be judged.
    pub is_faulty: bool,
}

impl<'a> Frame<'a> {
    /// A variation on this line's last move.
    pub fn variation(&self, opening: Span) -> Self {
        Self {
            game: self.branch.clone().map(Game::from),
            branch: None,
            plies: self.plies.saturating_sub(1),
            opening,
            continuity: self.continuity.branch(),
            has_false_sign: false,
            line: self.line.as_ref().map(|_| Line::default()),
            is_faulty: self.branch.is_none(),
        }
    }

    /// What follows the last move, if a tree is wanted and the line is still being judged.
    pub fn notes(&mut self) -> Option<&mut Notes<'a>> {
        self.line.as_mut().filter(|_| self.game.is_some()).map(Line::last_notes)
    }

    pub fn annotate(&mut self, annotation: Annotation<'a>) {
        if let Some(notes) = self.notes() {
            notes.annotations.push(annotation);
        }
    }
}
