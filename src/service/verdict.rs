//! A judged move as a `ValidateMoveResponse`.

use super::{
    output,
    writer::{Deferred, Output, Writes, reply},
};
use crate::{
    core::{
        objection::{Attempt, Refusal},
        rules::State,
        verdict::LegalMove,
    },
    messages::Voice,
    proto as pb,
};

/// All that a `ValidateMoveResponse` says. It is lent to whoever writes the reply, so that nothing in
/// it is moved or boxed.
pub struct Verdict<'a> {
    pub attempt: Attempt,
    pub voice: Voice,
    pub refusal: Option<&'a Refusal>,
    pub played: Option<(&'a LegalMove, &'a State<'a>)>,
    pub next_position: Option<&'a pb::Position>,
}

impl<'a> Verdict<'a> {
    pub fn new(attempt: Attempt, voice: Voice, refusal: Option<&'a Refusal>) -> Self {
        Self { attempt, voice, refusal, played: None, next_position: None }
    }
}

impl Writes<pb::ValidateMoveResponse> for &Verdict<'_> {
    fn write(self, out: &mut Output) {
        let Verdict { attempt, voice, refusal, played, next_position } = *self;
        let named = move |square| (square, voice.style);
        let travelled = attempt.start.zip(attempt.end).filter(|_| refusal.is_none());
        let response = reply::ValidateMoveResponse {
            legal: Some(refusal.is_none()),
            piece: attempt.piece.map(Into::into),
            side: attempt.side.map(Into::into),
            start: attempt.start.map(named),
            end: attempt.end.map(named),
            traversed: travelled.into_iter().flat_map(|(start, end)| start.between(end)).map(named),
            objection: refusal.map(|refusal| output::objection(refusal, voice)),
            played: played.map(|(m, _)| output::legal_move(m, voice)),
            after: played.map(|(_, after)| output::state(after, voice)),
            next_position: next_position.map(|position| Deferred(|| position.clone())),
        };
        response.write(out);
    }
}

/// A `MoveResult`.
pub type Judged<'a> = Result<&'a Verdict<'a>, &'a pb::RequestError>;

impl Writes<pb::MoveResult> for Judged<'_> {
    fn write(self, out: &mut Output) {
        let error = self.err().map(|error| Deferred(|| error.clone()));
        reply::MoveResult { response: self.ok(), error }.write(out);
    }
}
