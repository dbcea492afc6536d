//! Prints what was found, in the order of the input.

use std::io::{self, Write};

use indicatif::ProgressBar;

use super::render::{Numbered, Rendered, Tally};
use crate::{
    cli::{files, printout::Failure},
    core::text::counted,
};

pub struct Printer {
    progress: ProgressBar,
    /// Standard output is for JSON or PGN, so findings and the summary go to standard error.
    is_data: bool,
    json: bool,
    strict: bool,
    total: Tally,
    /// The games of this file's earlier parts, or `None` if it could not be read.
    earlier_games: Option<u64>,
    has_unreadable_file: bool,
    has_empty_file: bool,
}

impl Printer {
    pub fn new(progress: ProgressBar, pgn: bool, json: bool, strict: bool) -> Self {
        Self {
            progress,
            is_data: pgn || json,
            json,
            strict,
            total: Tally::default(),
            earlier_games: Some(0),
            has_unreadable_file: false,
            has_empty_file: false,
        }
    }

    pub fn print(&mut self, batch: Vec<Rendered>) -> io::Result<()> {
        let (mut data, mut notices) = (String::new(), String::new());
        for item in batch {
            let earlier = self.earlier_games.unwrap_or(0);
            let numbered =
                |Numbered { before, game, after }| format!("{before}{}{after}\n", earlier + game);
            match item {
                Rendered::Pgn(pgn) => data.extend([&pgn, "\n"]),
                Rendered::Json(line) => data += &numbered(line),
                Rendered::Notice(line) => notices += &numbered(line),
                Rendered::EndOfPart(tally) => {
                    self.earlier_games = Some(earlier + tally.games);
                    self.total += tally;
                }
                Rendered::Unreadable(problem) => {
                    (self.has_unreadable_file, self.earlier_games) = (true, None);
                    self.complain(problem)?;
                }
                Rendered::EndOfFile(name) => {
                    if self.earlier_games.replace(0) == Some(0) && self.strict {
                        self.has_empty_file = true;
                        self.complain(format!("{name}: it has no games"))?;
                    }
                }
            }
        }
        if data.is_empty() && notices.is_empty() {
            return Ok(());
        }
        self.tell(&notices)?;
        self.progress.suspend(|| io::stdout().write_all(data.as_bytes()))
    }

    fn complain(&self, problem: String) -> io::Result<()> {
        let line = Failure::bad_input(problem).line(self.json);
        self.progress.suspend(|| writeln!(io::stderr(), "{line}"))
    }

    fn tell(&self, text: &str) -> io::Result<()> {
        self.progress.suspend(|| match self.is_data {
            true => anstream::stderr().write_all(text.as_bytes()),
            false => anstream::stdout().write_all(text.as_bytes()),
        })
    }

    pub fn summarise(&self) -> io::Result<()> {
        self.progress.finish_and_clear();
        let Tally { games, invalid, warnings, plies, undecoded, mendable } = self.total;
        let [all, plies, warnings] = [(games, "game"), (plies, "half-move"), (warnings, "warning")]
            .map(|(count, noun)| counted(count as usize, noun));
        let has_counts = !self.json && (games > 0 || !self.has_unreadable_file);
        let counts = has_counts.then(|| {
            format!("{all}, {plies}: {} valid, {invalid} not, {warnings}", games - invalid)
        });
        let advice = (undecoded > 0).then(|| files::undecoded_advice(undecoded as usize));
        if mendable > 0 && !self.json {
            self.tell("To have whole games mended, run: arbiter mend FILE\n")?;
        }
        match Vec::from_iter(counts.into_iter().chain(advice)).join("; ") {
            line if line.is_empty() => Ok(()),
            line => self.tell(&(line + "\n")),
        }
    }

    pub fn status(&self) -> u8 {
        let is_doubtful = self.total.warnings > 0 || self.has_empty_file;
        if self.has_unreadable_file {
            2
        } else {
            (self.total.invalid > 0 || (self.strict && is_doubtful)).into()
        }
    }
}
