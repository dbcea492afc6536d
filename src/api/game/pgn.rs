//! A game from PGN, and as PGN.

use super::{Game, GameOptions};
use crate::{
    api::{
        referee::Referee,
        shared::{BadInput, Cause, input, limits, output},
        write_game,
    },
    core::{
        letters::ENGLISH,
        outcome::Outcome,
        pgn::{Cursor, GameResult, Score},
        record::{self, Annotated, FindingKind, Flaw, Options},
        stop::Stop,
        text::{self, Quoted},
    },
    messages::Voice,
    pb,
};

impl Game {
    /// The one valid game in `pgn`, with its tags, comments, clocks and variations.
    ///
    /// The outcome has the record's result, and is `RECORDED` if the board does not give it. A game that was won
    /// after an automatic draw is loaded without automatic draws.
    ///
    /// ```
    /// use chess_arbiter::{Game, GameOptions, pb};
    ///
    /// let game = Game::from_pgn("1. e4 {Best by test.} e5 (1... c5) 1-0", &GameOptions::default())?;
    /// assert_eq!(game.outcome().unwrap().termination(), pb::Termination::Recorded);
    /// assert!(game.pgn(&[])?.contains("1. e4 { Best by test. } 1... e5 (1... c5) 1-0"));
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn from_pgn(pgn: &str, options: &GameOptions) -> Result<Self, BadInput> {
        let voice = input::voice(&options.language, &options.piece_letters)?;
        let checking = Options { letters: voice.letters.unwrap_or(ENGLISH), ..Options::default() };
        Self::from_export(&exported(pgn, checking)?, options)
    }

    /// The same from a report of `ValidateGames`, which must have been asked for its `pgn`, its `text` or its `plies`.
    pub fn from_report(report: &pb::GameReport, options: &GameOptions) -> Result<Self, BadInput> {
        let bars = |finding: &&pb::Finding| {
            finding.error()
                || (finding.kind() == pb::FindingKind::Encoding && report.pgn.is_empty())
        };
        if let Some(error) = report.findings.iter().find(bars) {
            return Err(invalid(format!(
                "line {}, column {}: {}",
                error.line, error.column, error.message
            )));
        } else if !report.pgn.is_empty() {
            return Self::from_export(&report.pgn, options);
        }
        // A text may have been read in other letters, and a report may lack its plies.
        let is_the_game = |game: &Self| {
            report.last.as_ref().is_none_or(|last| last.fen == game.fen())
                && report
                    .ply_count
                    .is_none_or(|plies| plies == output::count(game.board.ply_count()))
        };
        let letters = input::voice("", &options.piece_letters)?.letters.unwrap_or(ENGLISH);
        let rules = input::setup(&report.start.clone().unwrap_or_default())?.0;
        let allowed = if report.valid() { FindingKind::ALL.into() } else { Vec::new() };
        let from_text =
            exported(&report.text, Options { rules, letters, allowed, ..Options::default() });
        let from_plies = std::iter::once_with(|| written_from_plies(report));
        std::iter::once(from_text)
            .chain(from_plies)
            .find_map(|pgn| Self::from_export(&pgn.ok()?, options).ok().filter(is_the_game))
            .ok_or_else(|| {
                invalid("the report does not hold its game; ask for it with include_pgn".into())
            })
    }

    fn from_export(pgn: &str, options: &GameOptions) -> Result<Self, BadInput> {
        let unreadable =
            || invalid("written out, it is no valid game, or is too long to read".into());
        let (recorded, result) = Annotated::game_of(pgn).ok_or_else(unreadable)?;
        let is_overruled = recorded
            .outcome()
            .is_some_and(|own| ![own.into(), GameResult::Unknown].contains(&result));
        let start = recorded.start();
        let position = output::position(start.rules, start.fen(), recorded.uci_moves(0).collect());
        let automatic_draws = options.automatic_draws && !is_overruled;
        let mut game =
            Self::from_position(&position, &GameOptions { automatic_draws, ..options.clone() })?;
        game.record = Annotated::new(pgn, &game.board, true).ok_or_else(unreadable)?;
        game.ruling = match result {
            _ if game.board.outcome().map(GameResult::from) == Some(result) => None,
            GameResult::Won(side) => Some(Outcome::RecordedWin { side }),
            GameResult::Drawn => Some(Outcome::RecordedDraw),
            GameResult::Unknown => None,
        };
        Ok(game)
    }

    /// The game in export form. `tags` are added to those that it was loaded with, and replace any of the same name.
    ///
    /// A flag fall adds `Termination`. A `Result` must be the game's own, unless it has none or is undecided.
    pub fn pgn(&self, tags: &[(&str, &str)]) -> Result<String, BadInput> {
        limits::HISTORY.check(self.board.ply_count())?;
        limits::TAGS.check(tags.len())?;
        write_game::check_tags(tags, self.board.start())?;
        let tag = |wanted: &str| tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        let result = self.result(tag("Result").map(|&(_, value)| value))?;
        let is_on_time =
            matches!(self.ruling, Some(Outcome::TimeForfeit { .. } | Outcome::TimeDraw { .. }));
        let mut tags = tags.to_vec();
        if is_on_time && tag("Termination").is_none() {
            tags.push(("Termination", "time forfeit"));
        }
        let pgn = self.record.write(&self.board, &tags, result);
        write_game::check_readable(&pgn)?;
        Ok(pgn)
    }

    fn result(&self, given: Option<&str>) -> Result<GameResult, BadInput> {
        let own = self.decided().map(GameResult::from);
        let Some(given) = given else {
            return Ok(self.record.result().or(own).unwrap_or_default());
        };
        let Some(Score { result, .. }) = Score::read(text::trim(given)) else {
            let problem =
                format!("{} is not a result; expected 1-0, 0-1, 1/2-1/2 or *", Quoted(given));
            return Err(BadInput::new(Cause::InvalidTag, "result", problem));
        };
        match own.filter(|&own| own != result) {
            Some(own) => {
                Err(input::conflict("result", &format!("the game ended {}", own.as_str())))
            }
            None => Ok(result),
        }
    }
}

fn invalid(problem: String) -> BadInput {
    BadInput::new(Cause::InvalidRecord, "pgn", problem)
}

/// The one game of `text` in export form, if it is valid.
fn exported(text: &str, options: Options) -> Result<String, BadInput> {
    let mut games = Cursor::START.games(text, text.len());
    let written = games.next().ok_or_else(|| invalid("it has no tag and no move".into()))?;
    let mut report =
        record::check(&written, &Options { with_tree: true, ..options }, &Stop::never())?;
    // Tags alone are a game that has not begun. Only at the end of a file do they suggest that more was lost.
    report.findings.retain(|finding| finding.flaw != Flaw::NoMoves);
    if let Some(error) = report.findings.iter().find(|finding| finding.is_error()) {
        let said = Voice::new("", Some(options.letters)).say(&error.flaw);
        return Err(invalid(format!(
            "line {}, column {}: {said}",
            error.place.line, error.place.column
        )));
    } else if let Some(second) = games.next() {
        return Err(invalid(format!(
            "it has several games; the second begins on line {}",
            second.line
        )));
    }
    Ok(report.pgn(&written).expect("a valid game with its tree can be written"))
}

fn written_from_plies(report: &pb::GameReport) -> Result<String, BadInput> {
    let request = pb::WriteGameRequest {
        position: report.start.clone(),
        tags: report.tags.clone(),
        result: report.result.clone(),
        plies: report.plies.clone(),
        variations: report.variations.clone(),
        comment: report.comment.clone(),
        ..Default::default()
    };
    Ok(Referee::new().write_game(&request)?.pgn)
}
