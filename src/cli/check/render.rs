//! Checks the games of one part, and puts what was found into text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::parts::Part;
use crate::{
    api::{shared::Writes, validate_games::Checked},
    core::{
        piece::Side,
        rules::{
            pgn::{self, Written},
            record::{self, Finding, FindingKind, Options, When},
        },
        text::{self, counted},
    },
    messages::Voice,
    proto as pb,
};

#[derive(Clone, Copy)]
pub struct Settings {
    pub options: Options,
    pub voice: Voice,
    pub json: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    pub invalid: u64,
    pub warnings: u64,
    pub plies: u64,
}

/// A finding, on either side of its game's number, which only the end of the line knows.
pub struct Notice {
    pub before: String,
    /// Among the part's games, from 1.
    pub game: u64,
    pub after: String,
}

pub enum Rendered {
    /// JSON or PGN.
    Data(String),
    Notice(Notice),
    End(Tally),
}

/// Stops early if `emit` says that nobody listens.
pub fn render_part(part: &Part, settings: Settings, mut emit: impl FnMut(Rendered) -> bool) {
    let (mut tally, mut data) = (Tally::default(), String::new());
    for game in pgn::games(&part.text, part.place) {
        let mut report = record::check(&game, settings.options);
        if part.is_cut_off {
            report.cut_off(&game);
        }
        tally.games += 1;
        tally.invalid += u64::from(!report.is_valid());
        tally.warnings += report.findings.iter().filter(|it| !it.flaw.is_error()).count() as u64;
        tally.plies += report.ply_count() as u64;
        let mut is_heard = true;
        if settings.json {
            let checked =
                Checked { game: &game, report: &report, with_plies: false, voice: settings.voice };
            let reply = pb::dynamic::<pb::GameReport>(&checked.encoded().0);
            data += &serde_json::to_string(&reply).expect("every message has a JSON form");
            data.push('\n');
        } else {
            data.extend(report.pgn.iter().flat_map(|pgn| [pgn, "\n"]));
            is_heard = report
                .findings
                .iter()
                .all(|it| emit(Rendered::Notice(notice(&game, tally.games, it, settings.voice))));
        }
        if !is_heard || (data.len() > 256 << 10 && !emit(Rendered::Data(std::mem::take(&mut data))))
        {
            return;
        }
    }
    let _is_heard = emit(Rendered::Data(data)) && emit(Rendered::End(tally));
}

fn notice(game: &Written, number: u64, finding: &Finding, voice: Voice) -> Notice {
    let (severity, colour) = match finding.flaw.is_error() {
        true => ("error", AnsiColor::Red),
        false => ("warning", AnsiColor::Yellow),
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let before = format!(
        "{}:{}: {style}{severity}{style:#}: game ",
        finding.place.line, finding.place.column
    );
    let mut after =
        match ["White", "Black"].map(|side| game.tag(side).map(|tag| printable(&tag.value()))) {
            [None, None] => String::new(),
            names => format!(", {}", names.map(|name| name.unwrap_or("?".into())).join(" - ")),
        };
    if let Some(when) = &finding.when {
        let aside = if finding.in_variation { " in a variation" } else { "" };
        write!(after, ": {}{aside}", numbered(when, &printable(finding.text))).unwrap_or(());
    }
    write!(after, ": {}", voice.say(&finding.flaw)).unwrap_or(());
    if finding.flaw.kind() == FindingKind::Encoding {
        after += " (--encoding windows-1252?)";
    }
    for repair in &finding.repairs {
        let san =
            voice.letters.map_or(repair.san.to_string(), |letters| letters.spell(&repair.san));
        let (new, old) = (numbered(&repair.when, &san), printable(repair.written));
        let legal = counted(repair.ply_count, "half-move");
        write!(after, "\n  repair: {new} for {old} makes {legal} legal").unwrap_or(());
    }
    Notice { before, game: number, after }
}

fn numbered(when: &When, text: &str) -> String {
    let dots = if when.before.turn() == Side::White { "." } else { "…" };
    format!("{}{dots} {text}", when.before.move_number())
}

/// Nothing from a file may steer the terminal.
fn printable(text: &str) -> String {
    text::clipped(text).replace(char::is_control, "\u{fffd}")
}
