//! Checks the games of one part, and puts what was found into text.

use std::{mem, ops::AddAssign};

use crate::{
    api::validate_games::Checker,
    cli::files::{self, Allowable, Emit, Part},
    core::{
        pgn::Written,
        record::{Finding, Report},
        stop::Stop,
    },
    json,
    messages::Voice,
};

/// The items after which a part's output is handed on.
const BATCH: usize = 256;

pub struct Settings {
    pub checker: Checker,
    pub json: bool,
    pub strict: bool,
}

#[derive(Default)]
pub struct Tally {
    pub games: u64,
    pub invalid: u64,
    pub warnings: u64,
    pub plies: u64,
    /// The games with bytes that did not decode.
    pub undecoded: u64,
    /// The games with an illegal move in the main line.
    pub mendable: u64,
    pub allowable: Allowable,
}

impl Tally {
    fn of(report: &Report) -> Self {
        let count = |is_counted: fn(&&Finding) -> bool| {
            report.findings.iter().filter(is_counted).count() as u64
        };
        Self {
            games: 1,
            invalid: u64::from(!report.is_valid()),
            warnings: count(|it| !it.is_error()),
            plies: report.ply_count() as u64,
            undecoded: report.is_undecoded.into(),
            mendable: count(|it| it.flaw.refusal().is_some() && !it.in_variation),
            allowable: Allowable::among(&report.findings),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.games += more.games;
        self.invalid += more.invalid;
        self.warnings += more.warnings;
        self.plies += more.plies;
        self.undecoded += more.undecoded;
        self.mendable += more.mendable;
        self.allowable.add(more.allowable);
    }
}

/// A line with a game's number in it. Only the printer knows how many games earlier parts had.
pub struct Numbered {
    pub before: String,
    /// Among the part's games, from 1.
    pub game: u64,
    pub after: String,
}

pub enum Rendered {
    Pgn(String),
    Json(Numbered),
    Notice(Numbered),
    EndOfPart(Tally),
    Unreadable(String),
    EndOfFile,
}

pub fn render_part(part: &Part, file: &str, settings: &Settings, emit: Emit<Vec<Rendered>>) {
    let Settings { checker, json, strict } = settings;
    let voice = checker.voice;
    let mut tally = Tally::default();
    let mut batch = Vec::new();
    for game in part.games() {
        let report = checker.check(&game, &Stop::never()).expect("nothing stops it");
        let is_left_out = report.is_undecoded || (*strict && !report.findings.is_empty());
        tally += Tally::of(&report);
        if *json {
            let mut message = checker.message(0, &game, &report);
            if is_left_out {
                message.pgn.clear();
            }
            // The object is reopened, for the two fields that only the command line sets.
            let mut before = json::to_string(&message);
            before.replace_range(before.len() - "}\n".len().., ",\"number\":");
            let after = format!(",\"file\":{}}}", serde_json::Value::from(file));
            batch.push(Rendered::Json(Numbered { before, game: tally.games, after }));
        } else {
            let notices =
                report.findings.iter().map(|it| notice(file, &game, tally.games, it, voice));
            batch.extend(notices.map(Rendered::Notice));
            if checker.wanted.pgn && !is_left_out {
                batch.extend(report.pgn(&game).map(Rendered::Pgn));
            }
        }
        if batch.len() >= BATCH && !emit(mem::take(&mut batch)) {
            return;
        }
    }
    batch.push(Rendered::EndOfPart(tally));
    emit(batch);
}

fn notice(file: &str, game: &Written, number: u64, finding: &Finding, voice: Voice) -> Numbered {
    Numbered {
        before: format!("{}: game ", files::located(file, finding)),
        game: number,
        after: format!("{}: {}", files::players(game), files::described(finding, voice)),
    }
}
