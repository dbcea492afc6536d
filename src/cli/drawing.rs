//! Draws a board in a terminal.
//!
//! Every square sets both its colours, so the board looks the same on any background, and every
//! mark is also a pair of brackets, so it reads without colour.

use std::{collections::HashMap, fmt::Write, ops::RangeInclusive};

use anstyle::{Ansi256Color, Style};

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

pub struct Drawing {
    pub files: RangeInclusive<i32>,
    pub ranks: RangeInclusive<i32>,
    /// Whether files are lettered or numbered.
    pub style: square::Style,
    pub cells: HashMap<Square, Cell>,
}

impl Drawing {
    /// `None` for a board too large to read.
    pub fn render(&self) -> Option<String> {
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
                text += &self.square(Square::new(file, rank), width - 2);
            }
            text.push('\n');
        }
        let headings: String =
            self.files.clone().map(|file| format!("{:>1$} ", file_name(file), width - 1)).collect();
        writeln!(text, "{:margin$} {}", "", headings.trim_end()).ok()?;
        Some(text)
    }

    fn square(&self, square: Square, width: usize) -> String {
        let Cell { label, mark } = self.cells.get(&square).cloned().unwrap_or_default();
        let (open, close, background) = match mark {
            Mark::None => (' ', ' ', if square.is_light() { 223 } else { 179 }),
            Mark::Passing => ('(', ')', 151),
            Mark::Focus => ('[', ']', 77),
            Mark::Culprit => ('<', '>', 210),
        };
        let board = Style::new().bg_color(Some(Ansi256Color(background).into()));
        let ink = |colour| board.fg_color(Some(Ansi256Color(colour).into()));
        let (label, style) = match label.as_str() {
            "" if mark == Mark::None => (".", ink(137)),
            // White's pieces are capitals, and blue so that the sides differ at a glance.
            white if white.starts_with(char::is_uppercase) => (white, ink(19).bold()),
            other => (other, ink(16).bold()),
        };
        format!("{style}{open}{label:>width$}{close}{style:#}")
    }
}
