//! `ValidateGames`

use std::mem;

use crate::{
    core::{
        letters::ENGLISH,
        rules::{
            pgn::{Cursor, Place},
            record::{self, Options},
        },
    },
    messages::Voice,
    proto as pb,
    service::{
        codec::Encoded,
        error::{BadInput, Cause, MAX_REPLY_BYTES},
        game_report::game_report,
        halt::Halt,
        input, wire,
        work::{Meter, cost},
        writer::{Output, Writes, reply},
    },
};

/// The plies after which a reply takes no more games, which is a second or so.
const MAX_EFFORT: usize = 4_000_000;

/// A request, and how far it has got.
pub enum Job {
    Unread(Encoded<pb::ValidateGamesRequest>),
    Reading(Box<Reading>),
}

pub struct Reading {
    pgn: String,
    options: Options,
    voice: Voice,
    cursor: Cursor,
    to_skip: usize,
    effort: usize,
    reply: Output,
}

impl Job {
    pub fn resume(
        &mut self,
        meter: &mut Meter,
    ) -> Result<Encoded<pb::ValidateGamesResponse>, Halt> {
        match self {
            Self::Reading(reading) => reading.resume(meter),
            Self::Unread(request) => {
                let request = wire::decode(request.bytes(), &[], meter)?;
                *self = Self::Reading(Box::new(Reading::new(request)?));
                self.resume(meter)
            }
        }
    }
}

impl Reading {
    fn new(request: pb::ValidateGamesRequest) -> Result<Self, BadInput> {
        let voice = input::voice(&request.language, &request.piece_letters)?;
        let options = Options {
            rules: input::variant("variant", request.variant)?.into(),
            letters: voice.letters.unwrap_or(ENGLISH),
            with_comments: request.include_plies,
            with_pgn: request.include_pgn,
            with_repairs: request.include_repairs,
        };
        let negative = |_| {
            BadInput::new(Cause::LimitExceeded, "skip_games", "it is negative; expected a count")
        };
        let to_skip = request.skip_games.try_into().map_err(negative)?;
        let (cursor, reply) = (Cursor::new(Place::START), Output::default());
        Ok(Self { pgn: request.pgn, options, voice, cursor, to_skip, effort: 0, reply })
    }

    fn resume(&mut self, meter: &mut Meter) -> Result<Encoded<pb::ValidateGamesResponse>, Halt> {
        // What a game costs is known only when it is done, so none is tried on a serving thread.
        meter.spend(cost::INLINE)?;
        loop {
            meter.checkpoint(self.reply.len())?;
            let Some(game) = self.cursor.next_game(&self.pgn) else { break };
            meter.spend(game.text.len() * cost::BYTE)?;
            if self.to_skip > 0 {
                self.to_skip -= 1;
                continue;
            }
            let before = self.reply.len();
            if self.effort <= MAX_EFFORT {
                let report = record::check(&game, self.options);
                let games = [game_report(&game, &report, self.options.with_comments, self.voice)];
                reply::ValidateGamesResponse { games, more: false }.write(&mut self.reply);
                meter.spend(
                    report.effort * cost::HISTORY_PLY + (self.reply.len() - before) * cost::BYTE,
                )?;
                self.effort += report.effort;
                if self.reply.len() < MAX_REPLY_BYTES - 2 || before == 0 {
                    continue;
                }
            }
            self.reply.truncate(before);
            pb::ValidateGamesResponse { games: Vec::new(), more: true }.write(&mut self.reply);
            break;
        }
        Ok(mem::take(&mut self.reply).finish())
    }
}
