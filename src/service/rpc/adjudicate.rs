//! `Adjudicate`

use std::sync::Arc;

use tonic::Status;

use crate::{
    core::{
        piece::Side,
        rules::{
            Game,
            winnability::{self, Adjudication, Prospect},
        },
        ruling::Ruling,
    },
    messages::Voice,
    proto as pb,
    service::{
        codec::Encoded,
        context::Service,
        error::{BadInput, Cause},
        halt::Halt,
        input, output, wire,
        work::{Meter, cost},
        writer::{Writes, reply},
    },
};

const MAX_NODES: usize = 30_000_000;

/// Nearly every question is settled within this, and so never waits among the long searches.
const FIRST_NODES: usize = cost::LONG_SEARCH / cost::NODE / 2;

struct Question {
    game: Game,
    flagged: Option<Side>,
    max_nodes: usize,
    voice: Voice,
}

pub async fn answer(
    service: &Service,
    request: Encoded<pb::AdjudicateRequest>,
) -> Result<Encoded<pb::AdjudicateResponse>, Status> {
    let question = Arc::new(service.run(move |meter| question(&request, meter)).await?);
    let attempt = |nodes: usize| {
        let question = question.clone();
        service.caller.search(2 * nodes * cost::NODE, move |meter| {
            let found = winnability::adjudicate(
                &question.game,
                question.flagged,
                nodes as u64,
                meter.abandoned(),
            );
            let is_open = found.prospects.iter().any(|(_, it)| matches!(it, Prospect::Undecided));
            (response(&found, question.voice).encoded(), is_open)
        })
    };
    let can_search =
        question.game.position().rules.is_orthodox() && question.max_nodes > FIRST_NODES;
    match attempt(question.max_nodes.min(FIRST_NODES)).await? {
        (_, true) if can_search => Ok(attempt(question.max_nodes).await?.0),
        (reply, _) => Ok(reply),
    }
}

fn question(request: &Encoded<pb::AdjudicateRequest>, meter: &mut Meter) -> Result<Question, Halt> {
    let request: pb::AdjudicateRequest =
        wire::decode(request.bytes(), &[wire::ADJUDICATED_HISTORY], meter)?;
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
    let mut game = input::game(input::required_position(request.position.as_ref())?, meter)?;
    game.keep_only_repetitions();
    Ok(Question { game, flagged, max_nodes, voice: Voice::new(&request.language, None) })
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
