//! `MendGame`

use super::{
    referee::Referee,
    shared::{
        BadInput, Cause, input, limits,
        output::{self, count},
    },
};
use crate::{
    core::{
        mend::{Case, MAX_MENDED_PLIES, MAX_SLOTS, MendOptions, Mended, Unmended},
        notation::Ply,
        pgn::Written,
        record::Flaw,
        rules::Game,
        sheet,
        stop::{Stop, Stopped},
    },
    messages::Voice,
    pb,
};

impl Referee {
    /// Proposes the game that a faulty record, or both players' records, most likely stand for.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let sheet = "1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 Nf6";
    /// let request = pb::MendGameRequest { records: vec![sheet.into()], ..Default::default() };
    /// let edit = &Referee::new().mend_game(&request)?.edits[0];
    /// assert_eq!((&*edit.written, &*edit.san), ("Bb6", "Bb5"));
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn mend_game(
        &self,
        request: &pb::MendGameRequest,
    ) -> Result<pb::MendGameResponse, BadInput> {
        limits::RECORDS.check(request.records.len())?;
        limits::SETTLED.check(request.settled.len())?;
        let voice = input::voice(&request.language, &request.piece_letters)?;
        let settings = MendOptions {
            rules: input::variant("variant", request.variant)?.into(),
            letters: voice.letters,
            allowed: input::allowed_kinds(&request.allow)?,
            is_accepted: request.accept,
        };
        if request.records.is_empty() {
            let problem = "missing; give one text or two";
            return Err(BadInput::new(Cause::MissingField, "records", problem));
        }
        let stop = self.stop();
        let records =
            request.records.iter().enumerate().map(|(index, text)| only_game(index, text, &stop));
        let records: Vec<Written> = records.collect::<Result<_, _>>()?;

        let mender = Mender { settings, voice };
        let mended = mender.mend(&records, &request.settled, &stop)?;
        Ok(mender.message(&mended))
    }
}

fn only_game<'a>(record: usize, text: &'a str, stop: &Stop) -> Result<Written<'a>, BadInput> {
    let mut cursor = sheet::START;
    let mut next_game = || cursor.next_unless_stopped(text, stop);
    let problem = match (next_game()?, next_game()?) {
        (Some(first), _) if let Some(flaw) = Flaw::of_length(&first) => {
            return Err(Unmended::TooLong { record, flaw }.into());
        }
        (Some(only), None) => return Ok(only),
        (None, _) => "it has no tag and no move".into(),
        (_, Some(second)) => {
            format!("it has several games; the second begins on line {}", second.line)
        }
    };
    Err(BadInput::new(Cause::InvalidRecord, format_args!("records[{record}]"), problem))
}

/// Mends one game at a time, of a request or of a file.
pub struct Mender {
    pub settings: MendOptions,
    pub voice: Voice,
}

impl Mender {
    /// `settled` is the first moves, where a person has decided them.
    pub fn mend(
        &self,
        records: &[Written],
        settled: &[String],
        stop: &Stop,
    ) -> Result<Mended, BadInput> {
        let case = Case::new(records, &self.settings, stop)?;
        let mut opening = Game::from(case.start.clone());
        for (index, text) in settled.iter().enumerate() {
            opening.replay(text).map_err(|refusal| {
                let field = format_args!("settled[{index}]");
                input::bad_history(field, text, &refusal, Voice::english())
            })?;
        }
        Ok(case.mend(&opening, &|note| self.voice.say(note), stop)?)
    }

    pub fn message(&self, mended: &Mended) -> pb::MendGameResponse {
        let voice = self.voice;
        let start = mended.game.start();
        let edits = mended.edits.iter().map(|edit| pb::Edit {
            kind: pb::EditKind::from(edit.amendment.kind()).into(),
            record: count(edit.record + 1),
            line: count(edit.place.line),
            column: count(edit.place.column),
            ply: count(edit.ply + 1),
            written: edit.written.clone(),
            san: edit.san().into(),
            message: voice.say(&edit.amendment),
        });
        let doubts = mended.doubts.iter().map(|doubt| pb::Doubt {
            ply: count(doubt.ply + 1),
            rivals: output::legal_moves(&doubt.rivals, voice),
            note: Vec::from_iter(doubt.notes.iter().map(|note| voice.say(note))).join(" "),
        });
        let words = mended.words.iter().map(|(record, word)| pb::Word {
            record: count(record + 1),
            ply: count(word.ply + 1),
            line: count(word.place.line),
            column: count(word.place.column),
            written: word.written.clone(),
            swapped_with: word.swapped_with.map_or(0, |ply| count(ply + 1)),
            sure: word.is_sure,
        });
        let findings =
            mended.findings.iter().map(|(record, found)| output::finding(found, record + 1, voice));
        pb::MendGameResponse {
            complete: Some(mended.is_complete),
            start: Some(output::position(start.rules, start.fen(), Vec::new())),
            plies: output::plies(Ply::all(&mended.game), voice),
            edits: edits.collect(),
            doubts: doubts.collect(),
            pgn: mended.pgn.clone(),
            findings: findings.collect(),
            words: words.collect(),
            piece_letters: mended.letters.iter().map(|letters| letters.code.into()).collect(),
        }
    }
}

impl From<Unmended> for BadInput {
    fn from(why: Unmended) -> Self {
        let english = Voice::english();
        let (record, cause, problem) = match why {
            Unmended::NoStart { record, flaw } => {
                (record, Cause::InvalidRecord, english.say(&flaw))
            }
            Unmended::TooLong { record, flaw } => {
                (record, Cause::LimitExceeded, english.say(&flaw))
            }
            Unmended::TooManyHoles { record } => {
                let problem = format!(
                    "it is too long to mend; with the moves that it lacks, the limit is {MAX_SLOTS} plies"
                );
                (record, Cause::LimitExceeded, problem)
            }
            Unmended::TooManyPlies { record } => {
                let problem =
                    format!("it is too long to mend; the limit is {MAX_MENDED_PLIES} plies");
                (record, Cause::LimitExceeded, problem)
            }
            Unmended::Stopped => return Stopped.into(),
        };
        Self::new(cause, format_args!("records[{record}]"), problem)
    }
}
