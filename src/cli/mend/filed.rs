//! A game with its place in a file.

use std::sync::Arc;

use crate::{
    cli::files::{Part, PgnFile},
    core::rules::pgn::Written,
};

/// One game, as a file has it.
pub struct Filed {
    pub file: Arc<str>,
    /// From 1.
    pub number: usize,
    part: Arc<Part>,
}

impl Filed {
    pub fn game(&self) -> Written<'_> {
        self.part.games().next().expect("a part with no game is no entry")
    }
}

pub fn games(file: PgnFile) -> impl Iterator<Item = Result<Filed, String>> + Send {
    let parts = file
        .parts(1)
        .filter(|part| part.as_ref().map_or(true, |part| part.games().next().is_some()));
    parts.zip(1..).map(move |(part, number)| match part {
        Ok(part) => Ok(Filed { file: file.name.clone(), number, part: part.into() }),
        Err(error) => Err(format!("{}: {error}", file.name)),
    })
}
