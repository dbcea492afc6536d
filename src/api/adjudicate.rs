//! `Adjudicate`

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use super::shared::{
    BadInput, Cause, Encoded, Halt, Meter, Writes, cost, input, limits, output, reply,
};
use crate::{
    core::{
        outcome::Outcome,
        piece::Side,
        rules::{
            Position, State,
            winnability::{self, Adjudication, Prospect, Ruling},
        },
    },
    messages::Voice,
    proto as pb,
};

const MAX_NODES: usize = 30_000_000;

/// Nearly every question is settled within this, and so never waits among the long searches.
const FIRST_NODES: usize = cost::LONG_SEARCH / cost::NODE / 2;

/// A request that has been read. It is answered by one search, or by a second and larger one.
pub struct Question {
    position: Position,
    /// The outcome that the game already has.
    ended: Option<Outcome>,
    flagged: Option<Side>,
    max_nodes: usize,
    voice: Voice,
}

pub fn read(request: &Encoded<pb::AdjudicateRequest>, meter: &mut Meter) -> Result<Question, Halt> {
    let request: pb::AdjudicateRequest =
        limits::decode(&request.0, &[limits::ADJUDICATED_HISTORY], meter)?;
    let max_nodes = match usize::try_from(request.max_nodes) {
        Ok(0) => winnability::DEFAULT_NODES as usize,
        Ok(nodes @ ..=MAX_NODES) => nodes,
        _ => {
            let problem =
                format!("{} is past the limits; expected 0 to {MAX_NODES}", request.max_nodes);
            return Err(BadInput::new(Cause::LimitExceeded, "max_nodes", problem).into());
        }
    };
    let flagged = input::side("flagged", request.flagged)?;
    let game = input::game(input::required_position(request.position.as_ref())?, meter)?;
    let State { position, outcome: ended, .. } = State::of(&game);
    Ok(Question { position, ended, flagged, max_nodes, voice: Voice::new(&request.language, None) })
}

impl Question {
    /// The budget of the first search.
    pub fn first_nodes(&self) -> usize {
        self.max_nodes.min(FIRST_NODES)
    }

    /// The reply, or else a larger budget with which to search again.
    pub fn search(
        &self,
        nodes: usize,
        stop: &AtomicBool,
    ) -> ControlFlow<Encoded<pb::AdjudicateResponse>, usize> {
        let Self { ref position, ended, flagged, max_nodes, voice } = *self;
        let found = winnability::adjudicate(position, ended, flagged, nodes as u64, stop);
        let is_open = found.prospects.iter().any(|(_, it)| matches!(it, Prospect::Undecided));
        if is_open && nodes < max_nodes && ended.is_none() && position.rules.is_orthodox() {
            return ControlFlow::Continue(max_nodes);
        }
        ControlFlow::Break(response(&found, voice).encoded())
    }
}

fn response(found: &Adjudication, voice: Voice) -> impl Writes<pb::AdjudicateResponse> {
    let mut explanation = voice.say(&found.ruling);
    for (_, prospect) in &found.prospects {
        if let Prospect::CannotWin(ground) = prospect
            && !matches!(found.ruling, Ruling::AlreadyWon { .. } | Ruling::AlreadyDrawn)
        {
            explanation = explanation + " " + &voice.say(ground);
        }
    }
    let prospects = found.prospects.iter().map(move |(side, prospect)| {
        let (winnability, proof) = match prospect {
            Prospect::CanWin(proof) => (pb::Winnability::CanWin, &proof[..]),
            Prospect::CannotWin(_) => (pb::Winnability::CannotWin, &[][..]),
            Prospect::Undecided => (pb::Winnability::Undecided, &[][..]),
        };
        let proof = proof.iter().map(move |ply| output::ply(ply, voice));
        reply::Prospect { side: Some((*side).into()), winnability: Some(winnability), proof }
    });
    reply::AdjudicateResponse {
        outcome: found.outcome.map(output::outcome),
        explanation,
        prospects,
    }
}
