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
    pgn: bool,
    json: bool,
    strict: bool,
    total: Tally,
    /// The games of this file's earlier parts.
    earlier_games: u64,
    has_unreadable_file: bool,
}

impl Printer {
    pub fn new(progress: ProgressBar, pgn: bool, json: bool, strict: bool) -> Self {
        Self {
            progress,
            pgn,
            json,
            strict,
            total: Tally::default(),
            earlier_games: 0,
            has_unreadable_file: false,
        }
    }

    pub fn print(&mut self, batch: Vec<Rendered>) -> io::Result<()> {
        let mut data = String::new();
        let mut notices = String::new();
        for item in batch {
            let earlier = self.earlier_games;
            let numbered =
                |Numbered { before, game, after }| format!("{before}{}{after}\n", earlier + game);
            match item {
                Rendered::Pgn(pgn) => data += &pgn,
                Rendered::Json(line) => data += &numbered(line),
                Rendered::Notice(line) => notices += &numbered(line),
                Rendered::EndOfPart(tally) => {
                    self.earlier_games += tally.games;
                    self.total += tally;
                }
                Rendered::Unreadable(problem) => {
                    self.has_unreadable_file = true;
                    self.complain(problem)?;
                }
                Rendered::EndOfFile => self.earlier_games = 0,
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

    /// If standard output is for JSON or PGN, findings and the summary go to standard error.
    fn tell(&self, text: &str) -> io::Result<()> {
        self.progress.suspend(|| match self.pgn || self.json {
            true => anstream::stderr().write_all(text.as_bytes()),
            false => anstream::stdout().write_all(text.as_bytes()),
        })
    }

    pub fn summarise(&self) -> io::Result<()> {
        self.progress.finish_and_clear();
        let Tally { games, invalid, warnings, plies, undecoded, mendable, ref allowable } =
            self.total;
        let [all, plies, warnings] = [(games, "game"), (plies, "half-move"), (warnings, "warning")]
            .map(|(count, noun)| counted(count as usize, noun));
        let has_counts = !self.json && (games > 0 || !self.has_unreadable_file);
        let counts = has_counts.then(|| {
            format!("{all}, {plies}: {} valid, {invalid} not, {warnings}", games - invalid)
        });
        let encoding = (undecoded > 0).then(|| {
            let games = counted(undecoded as usize, "game");
            let outcome = if self.pgn { " and went unwritten" } else { "" };
            format!("{games} did not decode{outcome}, so {}", files::encoding_advice("--encoding"))
        });
        if mendable > 0 && !self.json {
            self.tell("To have whole games mended, run: arbiter mend FILE\n")?;
        }
        match Vec::from_iter([counts, allowable.advice(), encoding].into_iter().flatten())
            .join("; ")
        {
            line if line.is_empty() => Ok(()),
            line => self.tell(&(line + "\n")),
        }
    }

    pub fn status(&self) -> u8 {
        let Tally { invalid, warnings, undecoded, .. } = self.total;
        let has_failed =
            invalid > 0 || (self.strict && warnings > 0) || (self.pgn && undecoded > 0);
        if self.has_unreadable_file { 2 } else { has_failed.into() }
    }
}
