//! `Adjudicate`

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use super::shared::{
    BadInput, Cause, Encoded, Halt, Meter, Writes, cost, input, limits, output, reply,
};
use crate::{
    core::{
        facts::Statement,
        outcome::Outcome,
        piece::Side,
        rules::{ClaimRuling, Game, Moment},
        winnability::{self, Event, Prospect, Remark, Ruling},
    },
    messages::Voice,
    proto as pb,
};

const MAX_NODES: usize = 30_000_000;

/// Nearly every question is settled within this, and so never waits among the long searches.
const FIRST_NODES: usize =
    cost::LONG_SEARCH / cost::NODE / 2 - winnability::SHORTENING_NODES as usize;

/// The most that a search with this budget for each side can cost.
pub fn search_cost(nodes: usize) -> usize {
    2 * (nodes + winnability::SHORTENING_NODES as usize) * cost::NODE
}

/// The reply, or else a question and the budget with which to search it.
pub type Hearing = ControlFlow<Encoded<pb::AdjudicateResponse>, (Question, usize)>;

/// A request that is answered by one search, or by a second and larger one.
#[derive(Clone)]
pub struct Question {
    game: Game,
    /// The game's first end, and the plies before it.
    ended: Option<(Outcome, usize)>,
    event: Option<Event>,
    max_nodes: usize,
    voice: Voice,
}

/// A claim needs no search, and is answered here.
pub fn begin(request: &Encoded<pb::AdjudicateRequest>, meter: &mut Meter) -> Result<Hearing, Halt> {
    let request: pb::AdjudicateRequest = limits::decode(&request.0, &[], meter)?;
    let max_nodes = match usize::try_from(request.max_nodes) {
        Ok(0) => winnability::DEFAULT_NODES as usize,
        Ok(nodes @ ..=MAX_NODES) => nodes,
        _ => {
            let problem =
                format!("{} is past the limits; expected 0 to {MAX_NODES}", request.max_nodes);
            return Err(BadInput::new(Cause::LimitExceeded, "max_nodes", problem).into());
        }
    };
    let (event, voice) = (event(&request)?, Voice::new(&request.language, None));
    let given = input::required_position(request.position.as_ref())?;
    let game = input::game(given, meter)?;
    meter.spend(3 * given.moves.len() * cost::HISTORY_PLY)?;
    let ended = game.first_end();
    let question = Question { game, ended, event, max_nodes, voice };
    if !request.claim_draw {
        return Ok(ControlFlow::Continue((question, max_nodes.min(FIRST_NODES))));
    }
    meter.spend(cost::DEAD_POSITION)?;
    Ok(ControlFlow::Break(question.claim()))
}

fn event(request: &pb::AdjudicateRequest) -> Result<Option<Event>, BadInput> {
    let flagged = input::side("flagged", request.flagged)?.map(Event::FlagFall);
    let resigned = input::side("resigned", request.resigned)?.map(Event::Resignation);
    let event = flagged.or(resigned);
    let field = match flagged.and(resigned) {
        Some(_) => "resigned",
        None if event.is_some() && request.claim_draw => "claim_draw",
        None => return Ok(event),
    };
    Err(input::conflict(field, "give one of a flag fall, a resignation and a claim, not two"))
}

impl Question {
    pub fn search(&self, nodes: usize, stop: &AtomicBool) -> Hearing {
        let Self { ref game, ended, event, max_nodes, .. } = *self;
        let ruling = Ruling::of(game, event, nodes as u64, stop);
        let is_open = ruling.prospects.iter().any(|(_, it)| matches!(it, Prospect::Undecided));
        if is_open && nodes < max_nodes && ended.is_none() {
            return ControlFlow::Continue((self.clone(), max_nodes));
        }
        let grounds = ruling.grounds();
        let shown = grounds.iter().filter(|_| ended.is_none()).map(Box::as_ref);
        ControlFlow::Break(response(self, ruling.outcome, shown, &ruling.prospects, &[]))
    }

    fn claim(&self) -> Encoded<pb::AdjudicateResponse> {
        let ClaimRuling { outcome, repeated_at, evidence } = ClaimRuling::of(&self.game);
        let bears = match self.ended {
            Some((Outcome::FivefoldRepetition | Outcome::SeventyFiveMoves, plies)) => {
                plies == self.game.ply_count()
            }
            ended => ended.is_none(),
        };
        let shown = evidence.iter().filter(|_| bears).map(|it| it as &dyn Statement);
        response(self, outcome, shown, &[], &repeated_at)
    }
}

/// The outcome that the game already has comes before the one that is `ruled`.
fn response<'a>(
    &Question { ref game, ended, voice, .. }: &Question,
    ruled: Option<Outcome>,
    grounds: impl Iterator<Item = &'a dyn Statement>,
    prospects: &[(Side, Prospect)],
    repeated_at: &[usize],
) -> Encoded<pb::AdjudicateResponse> {
    let (ended, ended_at) = ended.unzip();
    let outcome = ended.or(ruled);
    let already_over =
        ended_at.map(|plies| Remark::AlreadyOver { moment: Moment::after(game, plies) });
    let mut sentences = Vec::from_iter(already_over.map(|it| voice.say(&it)));
    sentences.extend(outcome.map(|it| voice.say(&it)));
    sentences.extend(grounds.map(|ground| voice.say(ground)));
    let prospects = prospects.iter().map(|(side, prospect)| {
        let (winnability, proof) = match prospect {
            Prospect::CanWin(proof, _) => (pb::Winnability::CanWin, &proof[..]),
            Prospect::CannotWin(_) => (pb::Winnability::CannotWin, &[][..]),
            Prospect::Undecided => (pb::Winnability::Undecided, &[][..]),
        };
        let proof = output::plies(proof, voice);
        reply::Prospect { side: Some((*side).into()), winnability: Some(winnability), proof }
    });
    let response = reply::AdjudicateResponse {
        outcome: outcome.map(|outcome| output::outcome(outcome, voice)),
        explanation: sentences.join(" "),
        prospects,
        repeated_at: repeated_at.iter().map(|&plies| output::count(plies)),
        ended_at: ended_at.map(output::count),
    };
    response.encoded()
}
