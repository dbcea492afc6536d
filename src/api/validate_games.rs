//! `ValidateGames`

use std::mem;

use super::shared::{
    BadInput, Cause, Encoded, Halt, Meter, Output, Writes, cost, input,
    limits::{self, MAX_REPLY_BYTES},
    output::{self, count},
    reply,
};
use crate::{
    core::{
        letters::ENGLISH,
        pgn::{Cursor, Written},
        record::{self, Options, Report},
        rules::State,
    },
    messages::Voice,
    proto as pb,
};

/// The plies after which a reply takes no more games, which is a second or so.
const MAX_EFFORT: usize = 4_000_000;

/// The bytes that a reply has for games, beside `more`.
const ROOM: usize = MAX_REPLY_BYTES - 2;

/// A request, and how far it has got.
pub enum Job {
    Unread(Encoded<pb::ValidateGamesRequest>),
    Paging(Box<Paging>),
}

pub struct Paging {
    pgn: String,
    options: Options,
    wanted: Wanted,
    voice: Voice,
    cursor: Cursor,
    to_skip: usize,
    /// The games that the cursor has passed.
    passed: usize,
    effort: usize,
    reply: Output,
}

impl Job {
    pub fn resume(
        &mut self,
        meter: &mut Meter,
    ) -> Result<Encoded<pb::ValidateGamesResponse>, Halt> {
        match self {
            Self::Paging(reading) => reading.resume(meter),
            Self::Unread(request) => {
                let request = limits::decode(&request.0, &[], meter)?;
                *self = Self::Paging(Box::new(Paging::new(request)?));
                self.resume(meter)
            }
        }
    }
}

impl Paging {
    fn new(request: pb::ValidateGamesRequest) -> Result<Self, BadInput> {
        let voice = input::voice(&request.language, &request.piece_letters)?;
        let wanted = Wanted {
            plies: request.include_plies || request.include_variations,
            variations: request.include_variations,
            pgn: request.include_pgn,
            text: request.include_text,
        };
        let options = Options {
            rules: input::variant("variant", request.variant)?.into(),
            letters: voice.letters.unwrap_or(ENGLISH),
            allowed: input::allowed_kinds(&request.allow)?,
            with_tree: wanted.plies || wanted.pgn,
            with_repairs: request.include_repairs,
        };
        let negative = |_| {
            BadInput::new(Cause::LimitExceeded, "skip_games", "it is negative; expected a count")
        };
        let to_skip = request.skip_games.try_into().map_err(negative)?;
        let (cursor, reply) = (Cursor::START, Output::default());
        Ok(Self {
            pgn: request.pgn,
            options,
            wanted,
            voice,
            cursor,
            to_skip,
            passed: 0,
            effort: 0,
            reply,
        })
    }

    fn resume(&mut self, meter: &mut Meter) -> Result<Encoded<pb::ValidateGamesResponse>, Halt> {
        // What a game costs is known only when it is done, so none is tried on a serving thread.
        meter.spend(cost::INLINE)?;
        loop {
            meter.checkpoint(self.reply.byte_count())?;
            let Some(game) = self.cursor.next_game(&self.pgn, self.pgn.len()) else { break };
            meter.spend(game.text.len() * cost::BYTE)?;
            self.passed += 1;
            if self.passed <= self.to_skip {
                continue;
            }
            let before = self.reply.byte_count();
            if self.effort <= MAX_EFFORT {
                let mut report = record::check(&game, &self.options);
                let (number, voice) = (self.passed, self.voice);
                let write = |report: &Report, wanted, out: &mut Output| {
                    let games = [Checked { game: &game, report, number, wanted, voice }];
                    reply::ValidateGamesResponse { games, more: false }.write(out);
                };
                write(&report, self.wanted, &mut self.reply);
                if self.reply.byte_count() - before >= ROOM
                    && report.lines(self.wanted.variations).len() > 1
                {
                    self.reply.truncate(before);
                    report.warn_of_dropped_variations(&game);
                    write(&report, Wanted { variations: false, ..self.wanted }, &mut self.reply);
                }
                meter.spend(
                    report.effort * cost::HISTORY_PLY
                        + (self.reply.byte_count() - before) * cost::BYTE,
                )?;
                self.effort += report.effort;
                if self.reply.byte_count() < ROOM || before == 0 {
                    continue;
                }
            }
            self.reply.truncate(before);
            reply::ValidateGamesResponse { games: None::<Checked>, more: true }
                .write(&mut self.reply);
            break;
        }
        Ok(mem::take(&mut self.reply).finish())
    }
}

/// The parts of a `GameReport` that are given only when asked for.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub plies: bool,
    pub variations: bool,
    pub pgn: bool,
    pub text: bool,
}

/// All that a `GameReport` says.
pub struct Checked<'a> {
    pub game: &'a Written<'a>,
    pub report: &'a Report<'a>,
    /// The game's place in its text, from 1, or 0 to leave that out.
    pub number: usize,
    pub wanted: Wanted,
    pub voice: Voice,
}

impl Writes<pb::GameReport> for Checked<'_> {
    fn write(self, out: &mut Output) {
        let Self { game, report, number, wanted, voice } = self;
        let lines = if wanted.plies { report.lines(wanted.variations) } else { Vec::new() };
        let main = lines.first();
        let (start, last) =
            report.game.as_ref().map(|game| (game.start(), State::of(game))).unzip();
        let written = reply::GameReport {
            valid: Some(report.is_valid()),
            tags: game
                .tags
                .iter()
                .map(|tag| reply::Tag { name: tag.name, value: tag.value().into_owned() }),
            start: start.map(|start| output::position(start.rules, start.fen(), &[])),
            line: count(game.line),
            ply_count: Some(count(report.ply_count())),
            last: last.as_ref().map(|last| output::state(last, voice)),
            result: report.result.as_str(),
            findings: report.findings.iter().map(|found| output::finding(found, 0, voice)),
            plies: output::plies(main.map_or(&[], |main| &main.plies), voice),
            pgn: wanted.pgn.then(|| report.pgn(game)).flatten(),
            number: count(number),
            file: "",
            variations: lines.iter().skip(1).map(|line| reply::Variation {
                parent: Some(count(line.parent)),
                replaces: Some(count(line.replaces)),
                comment: line.comment.as_str(),
                plies: output::plies(&line.plies, voice),
            }),
            comment: main.map(|main| main.comment.as_str()),
            text: wanted.text.then(|| game.text.trim()),
        };
        written.write(out);
    }
}
