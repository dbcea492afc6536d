//! The layout of the standard's export form.

use std::borrow::Cow;

use super::{comment, result::GameResult};
use crate::core::{due::Due, piece::Side, text};

const MAX_COLUMNS: usize = 79;

#[derive(Default)]
pub struct Writer {
    text: String,
    column: usize,
    /// A move by Black needs its number only at a line's start, and after a glyph, comment or variation.
    follows_white: bool,
    /// Parentheses that wait for the word that they touch.
    opened: usize,
}

impl Writer {
    /// Begins a game with these tags, in this order.
    pub fn new(tags: &[(&str, Cow<str>)]) -> Self {
        let mut text = String::with_capacity(1024);
        for (name, value) in tags {
            text.extend(["[", name, " \"", &escaped(value), "\"]\n"]);
        }
        text.push('\n');
        Self { text, ..Self::default() }
    }

    pub fn play(&mut self, due: Due, san: &str) {
        let mut digits = itoa::Buffer::new();
        match (due.side, self.follows_white) {
            (Side::White, _) => self.word(&[digits.format(due.number), ". ", san]),
            (Side::Black, true) => self.word(&[san]),
            (Side::Black, false) => self.word(&[digits.format(due.number), "... ", san]),
        }
        self.follows_white = due.side == Side::White;
    }

    pub fn glyph(&mut self, number: u32) {
        self.word(&["$", itoa::Buffer::new().format(number)]);
        self.follows_white = false;
    }

    /// White space is collapsed. Nothing can escape `}`, so it becomes `)`. A `{` after a move becomes
    /// `(`, since the comment would otherwise seem to have been left open and to have swallowed that move.
    pub fn comment(&mut self, text: &str) {
        let mut text = text.replace('}', ")");
        if comment::moves_before_a_brace(&text).next().is_some() {
            text = text.replace('{', "(");
        }
        let has_brace = text.contains('{');
        // The words that must stay on one line.
        let mut joined = String::from("{");
        for word in comment::words(&text) {
            // In a comment with a brace, a tag that began a line would be taken for the next game's.
            let may_be_tag =
                has_brace && word.starts_with(|c| matches!(c, '[' | '>') || text::is_blank(c));
            // Some programs do not find a clock that a line break divides.
            if may_be_tag || joined == "[%clk" {
                joined.push(' ');
            } else {
                self.word(&[&joined]);
                joined.clear();
            }
            joined += word;
        }
        self.word(&[&joined]);
        self.word(&["}"]);
        self.follows_white = false;
    }

    pub fn open(&mut self) {
        self.opened += 1;
        self.follows_white = false;
    }

    pub fn close(&mut self) {
        if self.column >= MAX_COLUMNS {
            self.word(&[")"]);
        } else {
            self.text.push(')');
            self.column += 1;
        }
        self.follows_white = false;
    }

    /// Writes `parts` side by side, on a new line if they do not fit this one.
    fn word(&mut self, parts: &[&str]) {
        let width = self.opened + parts.iter().map(|part| part.chars().count()).sum::<usize>();
        if self.column > 0 && self.column + 1 + width > MAX_COLUMNS {
            self.text.push('\n');
            self.column = 0;
        }
        // A line that begins with `%` would be skipped.
        if self.column > 0 || parts[0].starts_with('%') {
            self.text.push(' ');
            self.column += 1;
        }
        self.text.extend(std::iter::repeat_n('(', std::mem::take(&mut self.opened)));
        self.text.extend(parts.iter().copied());
        self.column += width;
    }

    /// The game ends with an empty line, so that games can be joined.
    pub fn finish(mut self, result: GameResult) -> String {
        self.word(&[result.as_str()]);
        self.text + "\n\n"
    }
}

/// A tag's value with its escapes. Control characters count as white space, as in a comment.
fn escaped(value: &str) -> Cow<'_, str> {
    let mut value = Cow::from(value);
    if value.contains(char::is_control) {
        value = comment::collapsed(&value).into();
    }
    if value.contains(['\\', '"']) {
        value = value.replace('\\', "\\\\").replace('"', "\\\"").into();
    }
    value
}
