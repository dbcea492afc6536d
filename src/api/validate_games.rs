//! `ValidateGames`

use super::{
    referee::Referee,
    shared::{
        BadInput, Cause, input,
        output::{self, count},
    },
};
use crate::{
    core::{
        letters::ENGLISH,
        pgn::{Cursor, Written},
        play::State,
        record::{self, Options, Report},
        sheet,
        stop::{Stop, Stopped},
    },
    messages::Voice,
    pb,
};

impl Referee {
    /// Checks every game of a PGN text. Only the server divides its reply into pages, so `more` is false.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let request = pb::ValidateGamesRequest { pgn: "1. e4 e5 2. Ke3 *".into(), ..Default::default() };
    /// let game = &Referee::new().validate_games(&request)?.games[0];
    /// assert!(!game.valid());
    /// assert_eq!(game.findings[0].text, "Ke3");
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn validate_games(
        &self,
        request: &pb::ValidateGamesRequest,
    ) -> Result<pb::ValidateGamesResponse, BadInput> {
        let checker = Checker::read(request)?;
        let mut games = Games::read(request)?;
        let stop = self.stop();

        let mut reports = Vec::new();
        while let Some((number, game)) = games.next(&request.pgn, &stop)? {
            let report = checker.check(&game, &stop)?;
            reports.push(checker.message(number, &game, &report));
        }
        Ok(pb::ValidateGamesResponse { games: reports, more: false })
    }
}

/// Steps through a request's games. It does not borrow the text, so the service can keep both between turns.
pub struct Games {
    cursor: Cursor,
    passed: usize,
    to_skip: usize,
}

impl Games {
    pub fn read(request: &pb::ValidateGamesRequest) -> Result<Self, BadInput> {
        let to_skip = request.skip_games.try_into().map_err(|_| {
            BadInput::new(Cause::LimitExceeded, "skip_games", "it is negative; expected a count")
        })?;
        let cursor = if request.divide_only { sheet::START } else { Cursor::START };
        Ok(Self { cursor, passed: 0, to_skip })
    }

    /// The next game that is not skipped, with its number in `pgn`, from 1.
    pub fn next<'a>(
        &mut self,
        pgn: &'a str,
        stop: &Stop,
    ) -> Result<Option<(usize, Written<'a>)>, Stopped> {
        self.next_before(pgn, pgn.len(), stop)
    }

    /// The same where more text may follow, unless `part` `is_last`. It stops a window short of the end.
    #[cfg(feature = "bindings")]
    pub fn next_of_part<'a>(
        &mut self,
        part: &'a str,
        is_last: bool,
    ) -> Option<(usize, Written<'a>)> {
        let limit = if is_last {
            part.len()
        } else {
            part.len().saturating_sub(crate::core::pgn::WINDOW_BYTES + 1)
        };
        self.next_before(part, limit, &Stop::never()).expect("nothing stops it")
    }

    #[cfg(feature = "bindings")]
    pub fn drop_what_is_read(&mut self, text: &mut String) {
        text.drain(..std::mem::take(&mut self.cursor.offset));
    }

    fn next_before<'a>(
        &mut self,
        pgn: &'a str,
        limit: usize,
        stop: &Stop,
    ) -> Result<Option<(usize, Written<'a>)>, Stopped> {
        while let Some(game) = self.cursor.next_before(pgn, limit, stop)? {
            self.passed += 1;
            if self.passed > self.to_skip {
                return Ok(Some((self.passed, game)));
            }
        }
        Ok(None)
    }
}

/// The parts of a `GameReport` that are given only when asked for.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub plies: bool,
    pub variations: bool,
    pub pgn: bool,
    pub text: bool,
    /// Nothing is judged, since the text is sheets, which need not be PGN.
    pub division_only: bool,
}

/// Checks one game at a time, of a request or of a file.
#[derive(Clone)]
pub struct Checker {
    pub options: Options,
    pub wanted: Wanted,
    pub voice: Voice,
}

impl Checker {
    pub fn read(request: &pb::ValidateGamesRequest) -> Result<Self, BadInput> {
        let voice = input::voice(&request.language, &request.piece_letters)?;
        let wanted = Wanted {
            plies: request.include_plies || request.include_variations,
            variations: request.include_variations,
            pgn: request.include_pgn,
            text: request.include_text || request.divide_only,
            division_only: request.divide_only,
        };
        let options = Options {
            rules: input::variant("variant", request.variant)?.into(),
            letters: voice.letters.unwrap_or(ENGLISH),
            allowed: input::allowed_kinds(&request.allow)?,
            with_tree: wanted.plies || wanted.pgn,
            with_repairs: request.include_repairs,
            is_typed: false,
        };
        Ok(Self { options, wanted, voice })
    }

    pub fn check<'a>(&self, game: &Written<'a>, stop: &Stop) -> Result<Report<'a>, Stopped> {
        if self.wanted.division_only {
            Ok(Report::default())
        } else {
            record::check(game, &self.options, stop)
        }
    }

    /// `number` is the game's place in its text, from 1, or 0 to leave that out.
    pub fn message(&self, number: usize, game: &Written, report: &Report) -> pb::GameReport {
        let Self { wanted, voice, .. } = *self;
        let lines = if wanted.plies { report.lines(wanted.variations) } else { Vec::new() };
        let mut lines = lines.into_iter().map(|line| pb::Variation {
            parent: Some(count(line.parent)),
            replaces: Some(count(line.replaces)),
            comment: line.comment,
            plies: output::plies(line.plies, voice),
        });
        let main_line = lines.next().unwrap_or_default();
        let tags = game
            .tags
            .iter()
            .map(|tag| pb::Tag { name: tag.name.into(), value: tag.value().into() });
        let unjudged = pb::GameReport {
            number: count(number),
            line: count(game.line),
            tags: tags.collect(),
            text: if wanted.text { game.text.trim().into() } else { String::new() },
            ..Default::default()
        };
        if self.wanted.division_only {
            return unjudged;
        }
        let played = report.game.as_ref();
        let start = played.map(|played| played.start());
        pb::GameReport {
            valid: Some(report.is_valid()),
            start: start.map(|start| output::position(start.rules, start.fen(), Vec::new())),
            ply_count: Some(count(report.ply_count())),
            last: played.map(|played| output::state(&State::of(played), voice)),
            result: report.result.as_str().into(),
            findings: report.findings.iter().map(|it| output::finding(it, 0, voice)).collect(),
            plies: main_line.plies,
            pgn: if wanted.pgn { report.pgn(game).unwrap_or_default() } else { String::new() },
            variations: lines.collect(),
            comment: main_line.comment,
            ..unjudged
        }
    }
}
