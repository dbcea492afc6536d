//! Checks the games of one part, and puts what was found into text.

use std::{fmt::Write, mem, ops::AddAssign, sync::Arc};

use anstyle::{AnsiColor, Style};

use crate::{
    api::{shared::Writes, validate_games::Checked},
    cli::files::{Emit, Part, players, printable},
    core::{
        piece::Side,
        rules::{
            pgn::Written,
            record::{self, Finding, FindingKind, Options, Report, When},
        },
        text::counted,
    },
    messages::Voice,
    proto as pb,
};

/// The items after which a part's output is handed on.
const BATCH: usize = 256;

pub struct Settings {
    pub options: Options,
    pub voice: Voice,
    pub json: bool,
    pub strict: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    pub invalid: u64,
    pub warnings: u64,
    pub plies: u64,
    /// The games with bytes that did not decode.
    pub undecoded: u64,
    /// The games with an illegal move in the main line.
    pub mendable: u64,
}

impl Tally {
    fn of(report: &Report) -> Self {
        let count = |is_counted: fn(&&Finding) -> bool| {
            report.findings.iter().filter(is_counted).count() as u64
        };
        Self {
            games: 1,
            invalid: u64::from(!report.is_valid()),
            warnings: count(|it| !it.flaw.is_error()),
            plies: report.ply_count() as u64,
            undecoded: count(|it| it.flaw.kind() == FindingKind::Encoding),
            mendable: count(|it| it.flaw.refusal().is_some() && !it.in_variation),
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
    EndOfFile(Arc<str>),
}

pub fn render_part(part: &Part, file: &str, settings: &Settings, emit: Emit<Vec<Rendered>>) {
    let (mut tally, mut batch, voice) = (Tally::default(), Vec::new(), settings.voice);
    for game in part.games() {
        let mut report = record::check(&game, &settings.options);
        report.pgn.take_if(|_| settings.strict && !report.findings.is_empty());
        tally += Tally::of(&report);
        if settings.json {
            let checked =
                Checked { game: &game, report: &report, number: 0, with_text: false, voice };
            let reply = pb::dynamic::<pb::GameReport>(&checked.encoded().0);
            let mut before = serde_json::to_string(&reply).expect("every message has a JSON form");
            before.replace_range(before.len() - 1.., ",\"number\":");
            let after = format!(",\"file\":{}}}", serde_json::Value::from(file));
            batch.push(Rendered::Json(Numbered { before, game: tally.games, after }));
        } else {
            let notices =
                report.findings.iter().map(|it| notice(file, &game, tally.games, it, voice));
            batch.extend(notices.map(Rendered::Notice).chain(report.pgn.map(Rendered::Pgn)));
        }
        if batch.len() >= BATCH && !emit(mem::take(&mut batch)) {
            return;
        }
    }
    batch.push(Rendered::EndOfPart(tally));
    emit(batch);
}

fn notice(file: &str, game: &Written, number: u64, finding: &Finding, voice: Voice) -> Numbered {
    let (severity, colour) = match finding.flaw.is_error() {
        true => ("error", AnsiColor::Red),
        false => ("warning", AnsiColor::Yellow),
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let before = format!(
        "{file}:{}:{}: {style}{severity}{style:#}: game ",
        finding.place.line, finding.place.column
    );
    let mut after = players(game);
    if let Some(when) =
        finding.when.as_ref().filter(|_| finding.flaw.kind() != FindingKind::MoveNumber)
    {
        let aside = if finding.in_variation { " in a variation" } else { "" };
        write!(after, ": {}{aside}", numbered(when, &printable(finding.text))).unwrap_or(());
    }
    write!(after, ": {}", voice.say(&finding.flaw)).unwrap_or(());
    for repair in &finding.repairs {
        let san =
            voice.letters.map_or(repair.san.to_string(), |letters| letters.spell(&repair.san));
        let (new, old) = (numbered(&repair.when, &san), printable(repair.written));
        let legal = counted(repair.ply_count, "half-move");
        write!(after, "\n  repair: {new} for {old} makes {legal} legal").unwrap_or(());
    }
    Numbered { before, game: number, after }
}

fn numbered(when: &When, text: &str) -> String {
    let dots = if when.before.turn() == Side::White { "." } else { "…" };
    format!("{}{dots} {text}", when.before.move_number())
}
