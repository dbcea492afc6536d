//! The standard's export form.

use std::{borrow::Cow, fmt::Write};

use super::{result::GameResult, tag::ROSTER};
use crate::core::{legal_move::LegalMove, piece::Side, rules::position::Position, text};

const MAX_COLUMNS: usize = 79;

#[derive(Default)]
pub struct Writer {
    movetext: String,
    column: usize,
    /// A move by Black needs its number only at a line's start, and after a comment or variation.
    follows_white: bool,
    /// Parentheses that wait for the word that they touch.
    opened: usize,
}

impl Writer {
    /// `None` is a pass.
    pub fn play(&mut self, before: &Position, played: Option<&LegalMove>) {
        let (number, is_white) = (before.move_number(), before.turn() == Side::White);
        let san = played.map_or("--", |played| &played.san);
        match (is_white, self.follows_white) {
            (true, _) => self.word(&format!("{number}. {san}")),
            (false, true) => self.word(san),
            (false, false) => self.word(&format!("{number}... {san}")),
        }
        self.follows_white = is_white;
    }

    pub fn glyph(&mut self, number: u32) {
        self.word(&format!("${number}"));
    }

    /// White space is collapsed. Nothing can escape `}`, so it becomes `)`.
    pub fn comment(&mut self, text: &str) {
        let (mut joined, has_brace) = (String::from("{"), text.contains('{'));
        for word in words(text) {
            // In a comment with a brace, a tag that began a line would be taken for the next game's.
            let may_be_tag =
                has_brace && word.starts_with(|c| matches!(c, '[' | '>') || text::is_blank(c));
            // Some programs do not find a clock that a line break divides.
            if may_be_tag || joined == "[%clk" {
                joined.push(' ');
            } else {
                self.word(&std::mem::take(&mut joined));
            }
            joined += &word.replace('}', ")");
        }
        self.word(&joined);
        self.word("}");
        self.follows_white = false;
    }

    pub fn open(&mut self) {
        (self.opened, self.follows_white) = (self.opened + 1, false);
    }

    pub fn close(&mut self) {
        if self.opened > 0 || self.column >= MAX_COLUMNS {
            self.word(")");
        } else {
            self.movetext.push(')');
            self.column += 1;
        }
        self.follows_white = false;
    }

    fn word(&mut self, word: &str) {
        let width = self.opened + word.chars().count();
        if self.column > 0 && self.column + 1 + width > MAX_COLUMNS {
            self.movetext.push('\n');
            self.column = 0;
        }
        // A line that begins with `%` would be skipped.
        if self.column > 0 || word.starts_with('%') {
            self.movetext.push(' ');
            self.column += 1;
        }
        self.movetext.extend(std::iter::repeat_n('(', std::mem::take(&mut self.opened)));
        self.movetext += word;
        self.column += width;
    }

    /// The whole game. `tags` may have the seven in any order and case, or lack them.
    pub fn finish(mut self, tags: &[(&str, Cow<str>)], result: GameResult) -> String {
        let mut game = String::new();
        let mut put = |name: &str, value: &str| {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(game, "[{name} \"{value}\"]").expect("a string takes any text");
        };
        for (name, unknown) in ROSTER {
            let given = tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
            put(
                name,
                if name == "Result" {
                    result.as_str()
                } else {
                    given.map_or(unknown, |tag| &tag.1)
                },
            );
        }
        for (name, value) in tags {
            if ROSTER.iter().all(|(listed, _)| !listed.eq_ignore_ascii_case(name)) {
                put(name, value);
            }
        }
        self.word(result.as_str());
        format!("{game}\n{}\n", self.movetext)
    }
}

/// Control characters count as white space, since PGN has none.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty())
}

pub fn collapsed(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}
