//! Checks the games of a text that comes in pieces, and holds only a window of it.

use crate::{
    api::{
        BadInput,
        validate_games::{Checker, Games},
    },
    core::stop::Stop,
    pb,
};

pub struct GameReader {
    checker: Checker,
    games: Games,
    text: String,
}

impl GameReader {
    /// The request's `pgn` is not read.
    pub fn new(request: &pb::ValidateGamesRequest) -> Result<Self, BadInput> {
        Ok(Self {
            checker: Checker::read(request)?,
            games: Games::read(request)?,
            text: String::new(),
        })
    }

    pub fn feed(&mut self, more: &str) {
        self.games.drop_what_is_read(&mut self.text);
        self.text += more;
    }

    /// The next game's report. With `None`, more must be fed first, unless the text `is_whole`.
    pub fn next_report(&mut self, is_whole: bool) -> Result<Option<pb::GameReport>, BadInput> {
        let Some((number, game)) = self.games.next_of_part(&self.text, is_whole) else {
            return Ok(None);
        };
        let report = self.checker.check(&game, &Stop::never())?;
        let mut message = self.checker.message(number, &game, &report);
        // As in `check --pgn`, what did not decode is not written back as U+FFFD.
        if report.is_undecoded {
            message.pgn.clear();
        }
        Ok(Some(message))
    }
}
