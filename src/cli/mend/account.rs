//! Mends one game, and puts what was done into text.

use super::file_game::FileGame;
use crate::{
    api::{BadInput, mend_game::Mender, shared::output},
    cli::files::{self, Allowable},
    core::{
        letters::ENGLISH,
        mend::Mended,
        notation::Ply,
        pgn::{Place, Written},
        record::{self, Finding},
        stop::Stop,
        text::{Quoted, counted, listed},
    },
    json, pb,
};

/// The most doubts, and the most edits, that an account lists. The game's comments have them all.
const LISTED: usize = 12;

pub(super) struct Reporter {
    pub mender: Mender,
    pub json: bool,
}

/// What became of a game, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Sound,
    Accepted,
    Mended,
    Doubtful,
    /// An earlier mending's proposal, which nobody has accepted.
    Proposed,
    /// An error has not been put right.
    Faulty,
    Incomplete,
    Copied,
}

impl Status {
    fn of(mended: &Mended) -> Self {
        if !mended.is_complete {
            Self::Incomplete
        } else if mended.errors().next().is_some() {
            Self::Faulty
        } else if mended.is_accepted && mended.is_proposal() {
            Self::Accepted
        } else if !mended.doubts.is_empty() {
            Self::Doubtful
        } else if mended.rests_on_a_proposal() {
            Self::Proposed
        } else if !mended.edits.is_empty() {
            Self::Mended
        } else {
            Self::Sound
        }
    }

    pub fn needs_a_look(self) -> bool {
        self > Self::Accepted
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Sound => "sound",
            Self::Mended => "mended",
            Self::Accepted => "mended and accepted",
            Self::Doubtful => "mended with doubts",
            Self::Proposed => "not yet accepted",
            Self::Faulty => "with errors left",
            Self::Incomplete => "mended in part",
            Self::Copied => "copied as it was",
        }
    }
}

pub(super) struct GameAccount {
    pub status: Status,
    /// The game, for standard output.
    pub output: String,
    /// What was done and what is left, for standard error.
    pub remarks: String,
    pub allowable: Allowable,
}

impl Reporter {
    pub fn mend(&self, entries: &[FileGame]) -> GameAccount {
        let games = Vec::from_iter(entries.iter().map(FileGame::game));
        let mut account = match self.mender.mend(&games, &[], &Stop::never()) {
            Ok(mended) => self.proposed(&mended, entries),
            Err(why) => self.copied(entries, &games, &why),
        };
        if !account.remarks.is_empty() {
            let FileGame { file, number, .. } = &entries[0];
            let players = files::players(&games[0]);
            account
                .remarks
                .insert_str(0, &format!("{file}:{}: game {number}{players}: ", games[0].line));
        }
        account
    }

    fn proposed(&self, mended: &Mended, entries: &[FileGame]) -> GameAccount {
        let status = Status::of(mended);
        let output = match self.json {
            true => json::to_string(&self.mender.message(mended)),
            false => mended.pgn.clone(),
        };
        let mut lines = self.changes(mended, entries);
        lines.extend(self.findings(&mended.findings, entries));
        let remarks = match (status, lines.is_empty()) {
            (Status::Sound, true) => String::new(),
            _ => indented(heading(mended), lines),
        };
        GameAccount { status, output, remarks, allowable: Allowable::among(mended.errors()) }
    }

    /// A game that cannot be mended is written as it was.
    fn copied(&self, entries: &[FileGame], games: &[Written], why: &BadInput) -> GameAccount {
        let mut findings = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let report = record::check(game, &self.mender.settings.options(), &Stop::never())
                .expect("nothing stops it");
            findings.extend(report.findings.into_iter().map(|it| (index, it)));
        }
        let texts = Vec::from_iter(entries.iter().map(|entry| entry.text().trim().to_owned()));
        let pgn = texts.join("\n\n") + "\n\n";
        let output = if self.json {
            let message =
                |(index, it): &(usize, Finding)| output::finding(it, index + 1, self.mender.voice);
            let findings = findings.iter().map(message).collect();
            let reply =
                pb::MendGameResponse { complete: Some(false), pgn, findings, ..Default::default() };
            json::to_string(&reply)
        } else {
            pgn
        };
        let cause = if why.field == "records[0]" { "" } else { ", because of its other record" };
        let heading = format!("copied as it was{cause}: {}", why.problem);
        GameAccount {
            status: Status::Copied,
            output,
            remarks: indented(heading, self.findings(&findings, entries)),
            allowable: Allowable::among(findings.iter().map(|(_, finding)| finding)),
        }
    }

    /// The doubts, and then the edits.
    fn changes(&self, mended: &Mended, entries: &[FileGame]) -> Vec<String> {
        let Mended { game, count, edits, doubts, .. } = mended;
        let spell = |san: &str| self.mender.voice.letters.unwrap_or(ENGLISH).spell(san);
        let plies = if doubts.is_empty() { Vec::new() } else { Ply::all(game) };
        let mut lines = Vec::new();
        for doubt in doubts.iter().take(LISTED) {
            let played = plies[doubt.ply].played.as_ref().map_or(String::new(), |m| spell(&m.san));
            let rivals = listed(doubt.rivals.iter().map(|m| spell(&m.san)), "or");
            let alternatives = (!rivals.is_empty())
                .then(|| format!("{} {played} may have been {rivals}", count.due(doubt.ply)));
            let notes = Vec::from_iter(doubt.notes.iter().map(|note| self.mender.voice.say(note)));
            let said = [alternatives, (!notes.is_empty()).then(|| notes.join(" "))];
            // The sheet's own numbers and letters may differ from the mended game's.
            let word = mended
                .words
                .iter()
                .find(|(_, word)| word.ply == doubt.ply && !word.written.is_empty());
            let place = word
                .filter(|_| {
                    !doubt.rivals.is_empty() || doubt.notes.iter().all(|it| !it.has_place())
                })
                .map_or(String::new(), |(record, word)| {
                    let Place { line, column } = word.place;
                    format!(
                        " ({} at {}:{line}:{column})",
                        Quoted(&word.written),
                        entries[*record].file
                    )
                });
            lines.push(format!(
                "doubt: {}{place}",
                Vec::from_iter(said.into_iter().flatten()).join(". ")
            ));
        }
        for edit in edits.iter().take(LISTED) {
            let file = &entries[edit.record].file;
            let said = self.mender.voice.say(&edit.amendment);
            lines.push(format!("{file}:{}:{}: {said}", edit.place.line, edit.place.column));
        }
        let more = doubts.len() + edits.len() - lines.len();
        if more > 0 {
            lines.push(format!("and {more} more, which are in the game's comments"));
        }
        lines
    }

    fn findings(&self, findings: &[(usize, Finding)], entries: &[FileGame]) -> Vec<String> {
        let line = |(index, finding): &(usize, Finding)| {
            let place = files::located(&entries[*index].file, finding);
            format!("{place}: {}", files::described(finding, self.mender.voice))
        };
        findings.iter().map(line).collect()
    }
}

fn heading(mended: &Mended) -> String {
    let doubts = counted(mended.doubts.len(), "doubt");
    let mut heading = format!("{doubts}, {}", counted(mended.edits.len(), "change"));
    if let errors @ 1.. = mended.errors().count() {
        heading += &format!(", {} left", counted(errors, "error"));
    }
    if mended.letters.iter().any(|letters| !letters.is_english()) {
        let codes = listed(mended.letters.iter().map(|letters| letters.code), "and");
        heading += &format!("; read in the letters of {codes}");
    }
    if !mended.is_complete {
        heading += "; it could not be read to its end";
    }
    heading
}

fn indented(heading: String, lines: Vec<String>) -> String {
    lines.iter().fold(heading + "\n", |text, line| text + "  " + line + "\n")
}
