//! Mends one game, and puts what was done into text.

use std::{fmt::Write, sync::atomic::AtomicBool};

use super::filed::Filed;
use crate::{
    api::{
        mend_game::{Proposed, unusable},
        shared::{BadInput, Writes},
    },
    cli::files,
    core::{
        rules::{
            Ply,
            mend::{self, Case, Mended, Unusable},
            pgn::{Close, Written},
            record::{self, Options},
        },
        text::{counted, listed},
    },
    messages::Voice,
    proto as pb,
};

/// The most doubts, and the most edits, that an account lists. The game's comments have them all.
const LISTED: usize = 12;

pub(super) struct Mender {
    pub options: Options,
    pub voice: Voice,
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    Sound,
    Mended,
    Doubtful,
    Incomplete,
    Copied,
}

pub(super) struct Treated {
    /// For standard output, and for standard error.
    pub output: String,
    pub account: String,
    pub status: Status,
    pub is_undecoded: bool,
    /// The length of the first record.
    pub bytes: u64,
}

impl Mender {
    pub fn treat(&self, sheets: &[Filed]) -> Treated {
        let games: Vec<_> = sheets.iter().map(Filed::game).collect();
        let (status, output, said) = self
            .mend(sheets, &games)
            .unwrap_or_else(|(index, why)| self.copy(&games, unusable(index, &why)));
        let (Filed { file, number, .. }, game) = (&sheets[0], &games[0]);
        Treated {
            output,
            account: if said.is_empty() {
                said
            } else {
                format!("{file}:{}: game {number}{}: {said}", game.line, files::players(game))
            },
            status,
            is_undecoded: games.iter().any(|game| game.text.contains('\u{fffd}')),
            bytes: game.text.len() as u64,
        }
    }

    fn mend(
        &self,
        sheets: &[Filed],
        games: &[Written],
    ) -> Result<(Status, String, String), (usize, Unusable)> {
        let (case, voice) = (Case::new(games, &self.options)?, self.voice);
        let mended = case.mend(&case.start.clone().into(), &AtomicBool::new(false));
        let pgn = case.pgn(&mended, &|note| voice.say(note)).ok_or((0, Unusable::TooLong))?;
        let status = match (mended.is_complete, mended.doubts.len(), mended.edits.len()) {
            (false, ..) => Status::Incomplete,
            (_, 1.., _) => Status::Doubtful,
            (_, _, 1..) => Status::Mended,
            _ => Status::Sound,
        };
        let output = match self.json {
            true => json(&Proposed { mended: &mended, pgn: &pgn, voice }.encoded().0),
            false => pgn + "\n",
        };
        let mut said = match status {
            Status::Sound if case.has_errors() => {
                "its moves are sound, and what else was faulty is now a comment\n".into()
            }
            Status::Sound => String::new(),
            _ => self.account(&mended, sheets),
        };
        if let Some(dispute) = case.dispute(&mended.game) {
            said +=
                &format!("{}{}\n", if said.is_empty() { "" } else { "  " }, voice.say(&dispute));
        }
        Ok((status, output, said))
    }

    /// A game that cannot be mended is written as it was, unless it is sound and only too long.
    fn copy(&self, games: &[Written], why: BadInput) -> (Status, String, String) {
        let (game, report) = (&games[0], record::check(&games[0], &self.options));
        let sound = report.pgn.clone().filter(|_| mend::is_sound(&report) && games.len() == 1);
        let (status, said) = match (&sound, game.close) {
            (Some(_), _) => (Status::Sound, String::new()),
            (_, Close::Unread) => {
                (Status::Copied, "it is over 2 MiB, so only its start is copied\n".into())
            }
            _ if why.field.ends_with("[1]") => (
                Status::Copied,
                format!("copied as it was, because of its other record: {}\n", why.problem),
            ),
            _ => (Status::Copied, format!("copied as it was: {}\n", why.problem)),
        };
        let pgn = sound.unwrap_or_else(|| {
            Vec::from_iter(games.iter().map(|game| game.text.trim())).join("\n\n") + "\n"
        });
        let reply = |pgn| pb::MendGameResponse {
            complete: Some(status == Status::Sound),
            pgn,
            ..Default::default()
        };
        (
            status,
            if self.json { json(&prost::Message::encode_to_vec(&reply(pgn))) } else { pgn + "\n" },
            said,
        )
    }

    /// A heading, the doubts, and then the edits.
    fn account(&self, mended: &Mended, sheets: &[Filed]) -> String {
        let Mended { game, is_complete, edits, doubts, .. } = mended;
        let mut text =
            format!("{}, {}", counted(doubts.len(), "doubt"), counted(edits.len(), "change"));
        text += if *is_complete { "\n" } else { "; it could not be read to its end\n" };
        let (plies, spell) = (Ply::all(game), |san: &str| self.options.letters.spell(san));
        for doubt in doubts.iter().take(LISTED) {
            let number = game
                .after(doubt.ply)
                .map(|before| before.position().numbered())
                .unwrap_or_default();
            let played = plies[doubt.ply].played.as_ref().map_or(String::new(), |m| spell(&m.san));
            let rivals = listed(doubt.rivals.iter().map(|m| spell(&m.san)), "or");
            writeln!(text, "  doubt: {number} {played} may have been {rivals}").unwrap_or(());
        }
        for edit in edits.iter().take(LISTED) {
            let (file, place) = (&sheets[edit.record].file, edit.place);
            writeln!(
                text,
                "  {file}:{}:{}: {}",
                place.line,
                place.column,
                self.voice.say(&edit.amendment)
            )
            .unwrap_or(());
        }
        let more = doubts.len().saturating_sub(LISTED) + edits.len().saturating_sub(LISTED);
        if more > 0 {
            writeln!(text, "  and {more} more, which are in the game's comments").unwrap_or(());
        }
        text
    }
}

fn json(reply: &[u8]) -> String {
    serde_json::to_string(&pb::dynamic::<pb::MendGameResponse>(reply))
        .expect("every message has a JSON form")
        + "\n"
}
