//! `MendGame`

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use super::shared::{
    BadInput, Cause, Encoded, Halt, Meter, Output, Writes, cost, input, limits,
    output::{self, count},
    reply,
};
use crate::{
    core::{
        letters::ENGLISH,
        mend::{self, Case, MAX_PLIES, Mended, Unusable},
        pgn::Written,
        record::{Flaw, Options},
        rules::{Game, Ply},
    },
    messages::Voice,
    proto as pb,
};

type Reply = Encoded<pb::MendGameResponse>;

/// A request that has been found good, and that needs a search.
pub struct Faulty {
    request: pb::MendGameRequest,
    /// What the search is expected to cost.
    pub cost: usize,
}

/// Sound records need no search, and are answered here.
pub fn begin(
    request: &Encoded<pb::MendGameRequest>,
    meter: &mut Meter,
) -> Result<ControlFlow<Reply, Faulty>, Halt> {
    // What a game costs is known only when it is read, so none is tried on a serving thread.
    meter.spend(cost::INLINE)?;
    let request: pb::MendGameRequest = limits::decode(&request.0, &limits::MENDED_GAME, meter)?;
    let progress = with_case(&request, |case, settled, voice| match case.needs_search(settled) {
        true => Ok(ControlFlow::Continue(case.plies().max(settled.ply_count()) * cost::MENDED_PLY)),
        false => answer(case, settled, voice, meter.abandoned()).map(ControlFlow::Break),
    })?;
    Ok(progress.map_continue(|cost| Faulty { request, cost }))
}

impl Faulty {
    pub fn search(&self, stop: &AtomicBool) -> Result<Reply, BadInput> {
        with_case(&self.request, |case, settled, voice| answer(case, settled, voice, stop))
    }
}

/// Reads the request for `work`. A case borrows from its request, so it is read again on each thread.
fn with_case<T>(
    request: &pb::MendGameRequest,
    work: impl FnOnce(&Case, &Game, Voice) -> Result<T, BadInput>,
) -> Result<T, BadInput> {
    let voice = input::voice(&request.language, &request.piece_letters)?;
    let rules = input::variant("variant", request.variant)?.into();
    let letters = voice.letters.unwrap_or(ENGLISH);
    let allowed = input::allowed_kinds(&request.allow)?;
    let options = Options { rules, letters, allowed, ..Options::default() };
    if request.records.is_empty() {
        return Err(BadInput::new(Cause::MissingField, "records", "missing; give one text or two"));
    }
    let games: Vec<_> =
        request.records.iter().enumerate().map(only_game).collect::<Result<_, _>>()?;
    let case = Case::new(&games, &options).map_err(|(index, why)| unusable(index, &why))?;
    let mut settled = Game::from(case.start.clone());
    for (index, text) in request.settled.iter().enumerate() {
        settled.replay(text).map_err(|refusal| {
            input::bad_history(format_args!("settled[{index}]"), text, &refusal, Voice::english())
        })?;
    }
    work(&case, &settled, voice)
}

fn only_game((index, text): (usize, &String)) -> Result<Written<'_>, BadInput> {
    let mut games = mend::games(text);
    let problem = match (games.next(), games.next()) {
        (Some(only), None) if only.main_words().count() > MAX_PLIES => {
            return Err(unusable(index, &Unusable::TooManyPlies));
        }
        (Some(only), None) => return Ok(only),
        (None, _) => "it has no tag and no move".into(),
        (_, Some(second)) => {
            format!("it has several games; the second begins on line {}", second.line)
        }
    };
    Err(BadInput::new(Cause::InvalidRecord, format_args!("records[{index}]"), problem))
}

pub fn unusable(index: usize, why: &Unusable) -> BadInput {
    let (cause, problem) = match why {
        Unusable::NoStart(flaw) => (Cause::InvalidRecord, Voice::english().say(flaw)),
        Unusable::TooManyBytes => (Cause::LimitExceeded, Voice::english().say(&Flaw::GameTooLong)),
        Unusable::TooManyPlies => (
            Cause::LimitExceeded,
            format!("it is too long to mend; the limit is {MAX_PLIES} plies"),
        ),
    };
    BadInput::new(cause, format_args!("records[{index}]"), problem)
}

fn answer(case: &Case, settled: &Game, voice: Voice, stop: &AtomicBool) -> Result<Reply, BadInput> {
    let mended = case.mend(settled, &|note| voice.say(note), stop);
    let mended = mended.map_err(|(index, why)| unusable(index, &why))?;
    Ok(Proposed { mended: &mended, voice }.encoded())
}

/// All that a `MendGameResponse` says.
pub struct Proposed<'a> {
    pub mended: &'a Mended,
    pub voice: Voice,
}

impl Writes<pb::MendGameResponse> for Proposed<'_> {
    fn write(self, out: &mut Output) {
        let Self { mended: Mended { game, is_complete, edits, doubts, findings, pgn, .. }, voice } =
            self;
        let plies = Ply::all(game);
        let response = reply::MendGameResponse {
            complete: Some(*is_complete),
            start: Some(output::position(game.start().rules, game.start().fen(), &[])),
            plies: output::plies(&plies, voice),
            edits: edits.iter().map(|edit| reply::Edit {
                kind: Some(edit.amendment.kind().into()),
                record: count(edit.record + 1),
                line: count(edit.place.line),
                column: count(edit.place.column),
                ply: count(edit.ply + 1),
                written: edit.written.as_str(),
                san: edit.san(),
                message: voice.say(&edit.amendment),
            }),
            doubts: doubts.iter().map(|doubt| reply::Doubt {
                ply: count(doubt.ply + 1),
                rivals: output::legal_moves(&doubt.rivals, voice),
            }),
            pgn: pgn.as_str(),
            findings: findings.iter().map(|(record, it)| output::finding(it, record + 1, voice)),
        };
        response.write(out);
    }
}
