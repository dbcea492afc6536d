//! Draws a board of any size as text. Every mark is a pair of brackets, so it reads without colour.

use std::{collections::HashMap, fmt::Write, ops::RangeInclusive};

use crate::core::square::{self, Square};

/// What fits a terminal of 80 columns and a screen or so of lines.
const MAX_COLUMNS: usize = 80;
const MAX_RANKS: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    None,
    /// `( )`: where a move begins, or would end.
    Passing,
    /// `[ ]`: the piece that moves, or a path's ends.
    Focus,
    /// `< >`: what stands in the way.
    Culprit,
}

#[derive(Clone, Default)]
pub struct Cell {
    /// ASCII.
    pub label: String,
    pub mark: Mark,
}

impl Cell {
    pub fn is_blank(&self) -> bool {
        self.label.is_empty() && self.mark == Mark::None
    }
}

pub struct Drawing {
    pub files: RangeInclusive<i32>,
    pub ranks: RangeInclusive<i32>,
    /// Whether files are lettered or numbered.
    pub style: square::Style,
    pub cells: HashMap<Square, Cell>,
}

/// Gives a square's text its colours.
pub type Paint = fn(Square, &Cell, String) -> String;

pub const UNPAINTED: Paint = |_, _, text| text;

impl Drawing {
    /// `None` for a board too large to read.
    pub fn render(&self, paint: Paint) -> Option<String> {
        let file_name = |file: i32| match self.style {
            square::Style::Algebraic => square::file_name(file),
            square::Style::Pair => file.to_string(),
        };
        let margin = self.ranks.clone().map(|rank| rank.to_string().len()).max()? + 1;
        let labels = self.cells.values().map(|cell| cell.label.len() + 2);
        let headings = self.files.clone().map(|file| file_name(file).len() + 1);
        let width = labels.chain(headings).max()?.max(3);
        let columns = margin + 1 + width * self.files.clone().count();
        if columns > MAX_COLUMNS || self.ranks.clone().count() > MAX_RANKS {
            return None;
        }

        let mut text = String::new();
        for rank in self.ranks.clone().rev() {
            write!(text, "{rank:margin$} ").ok()?;
            for file in self.files.clone() {
                text += &self.square(Square::new(file, rank), width - 2, paint);
            }
            text.push('\n');
        }
        let headings: String =
            self.files.clone().map(|file| format!("{:>1$} ", file_name(file), width - 1)).collect();
        writeln!(text, "{:margin$} {}", "", headings.trim_end()).ok()?;
        Some(text)
    }

    fn square(&self, square: Square, width: usize, paint: Paint) -> String {
        let cell = self.cells.get(&square).cloned().unwrap_or_default();
        let (open, close) = match cell.mark {
            Mark::None => (' ', ' '),
            Mark::Passing => ('(', ')'),
            Mark::Focus => ('[', ']'),
            Mark::Culprit => ('<', '>'),
        };
        let label = if cell.is_blank() { "." } else { &cell.label };
        paint(square, &cell, format!("{open}{label:>width$}{close}"))
    }
}
