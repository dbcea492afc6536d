//! Answers `ValidateGames` a game at a time, until the text ends or the reply is full.

use std::mem;

use prost::Message;

use super::{
    wire::{Encoded, MAX_REPLY_BYTES},
    work::{Halt, Meter, cost},
};
use crate::{
    api::{
        BadInput,
        validate_games::{Checker, Games},
    },
    core::{pgn::Written, record::Report},
    pb,
};

/// The steps of work after which a reply takes no more games. They take under a second.
const MAX_STEPS: u64 = 4_000_000;

/// The bytes that a reply has for games, beside `more`.
const ROOM: usize = MAX_REPLY_BYTES - 2;

/// A request, and how far its reply has got.
pub struct Page {
    pgn: String,
    checker: Checker,
    games: Games,
    steps: u64,
    reply: Vec<u8>,
}

impl Page {
    pub fn new(request: pb::ValidateGamesRequest) -> Result<Self, BadInput> {
        let checker = Checker::read(&request)?;
        let games = Games::read(&request)?;
        Ok(Self { pgn: request.pgn, checker, games, steps: 0, reply: Vec::new() })
    }

    pub fn resume(
        &mut self,
        meter: &mut Meter,
    ) -> Result<Encoded<pb::ValidateGamesResponse>, Halt> {
        meter.spend(cost::UNKNOWN)?;
        let referee = meter.referee();
        let more = loop {
            meter.checkpoint(self.reply.len())?;
            let stop = referee.stop();
            let next = self.games.next(&self.pgn, &stop).map_err(BadInput::from)?;
            let Some((number, game)) = next else { break false };
            if self.steps > MAX_STEPS {
                break true;
            }
            let mut report = self.checker.check(&game, &stop).map_err(BadInput::from)?;
            let entry = entry(&self.checker, number, &game, &mut report);
            let bytes = game.text.len() + entry.len();
            meter.spend(stop.steps() as usize * cost::STEP + bytes * cost::BYTE)?;
            self.steps += stop.steps();
            if !self.reply.is_empty() && self.reply.len() + entry.len() >= ROOM {
                break true;
            }
            self.reply.extend(entry);
        };
        self.reply.extend(pb::ValidateGamesResponse { games: Vec::new(), more }.encode_to_vec());
        Ok(mem::take(&mut self.reply).into())
    }
}

/// An encoded reply with one game. Protobuf reads several of them, joined, as one reply with all their games.
fn entry(checker: &Checker, number: usize, game: &Written, report: &mut Report) -> Vec<u8> {
    let encode = |checker: &Checker, report: &Report| {
        let games = vec![checker.message(number, game, report)];
        pb::ValidateGamesResponse { games, more: false }.encode_to_vec()
    };
    let whole = encode(checker, report);
    if whole.len() < ROOM || report.lines(checker.wanted.variations).len() <= 1 {
        return whole;
    }
    let mut main_line_only = checker.clone();
    main_line_only.wanted.variations = false;
    report.warn_of_dropped_variations(game);
    encode(&main_line_only, report)
}
