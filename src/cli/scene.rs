//! The parts of a reply as a person reads them.

use anstyle::{Ansi256Color, Style};

use crate::{
    core::square::Square,
    diagram::{self, Cell, Mark, side},
    pb,
};

/// An enum's name, without its prefix, as plain words.
pub fn words(name: &str, prefix: &str) -> String {
    name.trim_start_matches(prefix).to_lowercase().replace('_', " ")
}

pub fn outcome(outcome: &pb::Outcome) -> String {
    let name = match outcome.termination() {
        pb::Termination::Undecided => return "undecided: try a larger --max-nodes".into(),
        pb::Termination::TimeDraw => "flag fall".into(),
        pb::Termination::ResignationDraw => "resignation".into(),
        pb::Termination::SeventyFiveMoves => "75 moves".into(),
        other => words(other.as_str_name(), "TERMINATION_"),
    };
    match outcome.winner() {
        pb::Side::Unspecified => format!("{name}: a draw"),
        winner => format!("{name}: {} wins", side(winner)),
    }
}

/// `heading` and `words` on lines of under 80 columns.
pub fn wrapped(heading: &str, words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().fold(heading.into(), |text: String, word| {
        let column = text.rsplit('\n').next().unwrap_or("").chars().count();
        text + if column + word.chars().count() < 79 { " " } else { "\n  " } + &word
    })
}

/// The board in colour.
pub fn board<'a>(
    state: &pb::PositionState,
    marks: impl IntoIterator<Item = (&'a String, Mark)>,
) -> String {
    diagram::board(state, marks, paint)
}

/// Every square sets both its colours, so the board looks the same on any background.
pub fn paint(square: Square, cell: &Cell, text: String) -> String {
    let background = match cell.mark {
        Mark::None if square.is_light() => 223,
        Mark::None => 179,
        Mark::Passing => 151,
        Mark::Focus => 77,
        Mark::Culprit => 210,
    };
    let board = Style::new().bg_color(Some(Ansi256Color(background).into()));
    let ink = |colour| board.fg_color(Some(Ansi256Color(colour).into()));
    let style = match &cell.label {
        _ if cell.is_blank() => ink(137),
        // White's pieces are capitals, and blue so that the sides differ at a glance.
        white if white.starts_with(char::is_uppercase) => ink(19).bold(),
        _ => ink(16).bold(),
    };
    format!("{style}{text}{style:#}")
}
