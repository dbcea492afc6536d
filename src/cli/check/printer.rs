//! Prints what was found, in the order of the input.

use std::{
    io::{self, Write},
    sync::mpsc::Receiver,
};

use indicatif::ProgressBar;

use super::{
    reader::Event,
    render::{Notice, Rendered, Tally},
};
use crate::{cli::printout::Failure, core::text::counted};

pub struct Printer {
    pub progress: ProgressBar,
    /// Standard output is for JSON or PGN, so findings and the summary go to standard error.
    pub is_data: bool,
    pub json: bool,
    pub total: Tally,
    pub unreadable: bool,
}

impl Printer {
    pub fn print(&mut self, events: &Receiver<Event>) -> io::Result<()> {
        let (mut name, mut earlier_games) = (String::new(), 0);
        for event in events {
            match event {
                Event::File(next) => (name, earlier_games) = (next, 0),
                Event::Unreadable(why) => {
                    self.unreadable = true;
                    let line = Failure::bad_input(format!("{name}: {why}")).line(self.json);
                    self.progress.suspend(|| writeln!(io::stderr(), "{line}"))?;
                }
                Event::Part(outputs) => loop {
                    match outputs.recv().map_err(|_| io::Error::other("a game met a bug"))? {
                        Rendered::Data(data) if data.is_empty() => {}
                        Rendered::Data(data) => {
                            self.progress.suspend(|| io::stdout().write_all(data.as_bytes()))?
                        }
                        Rendered::Notice(Notice { before, game, after }) => {
                            self.tell(&format!(
                                "{name}:{before}{}{after}\n",
                                earlier_games + game
                            ))?;
                        }
                        Rendered::End(Tally { games, invalid, warnings, plies }) => {
                            earlier_games += games;
                            self.total.games += games;
                            self.total.invalid += invalid;
                            self.total.warnings += warnings;
                            self.total.plies += plies;
                            break;
                        }
                    }
                },
            }
        }
        Ok(())
    }

    fn tell(&self, text: &str) -> io::Result<()> {
        self.progress.suspend(|| match self.is_data {
            true => anstream::stderr().write_all(text.as_bytes()),
            false => anstream::stdout().write_all(text.as_bytes()),
        })
    }

    pub fn summarise(&self) -> io::Result<()> {
        let Tally { games, invalid, warnings, plies } = self.total;
        if self.json || (games == 0 && self.unreadable) {
            return Ok(());
        }
        let [all, plies, warnings] = [(games, "game"), (plies, "half-move"), (warnings, "warning")]
            .map(|(count, noun)| counted(count as usize, noun));
        self.tell(&format!(
            "{all}, {plies}: {} valid, {invalid} not, {warnings}\n",
            games - invalid
        ))
    }
}
