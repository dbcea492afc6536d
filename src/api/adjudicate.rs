//! `Adjudicate`

use super::{
    referee::Referee,
    shared::{BadInput, Cause, input, limits, output},
};
use crate::{
    core::{
        notation::Moment,
        outcome::Outcome,
        piece::Side,
        play::ClaimRuling,
        rules::Game,
        stop::Stop,
        winnability::{self, Event, Prospect, Remark, Ruling},
    },
    messages::Voice,
    pb,
};

const MAX_NODES: u64 = 30_000_000;

/// Once a game is over its prospects decide nothing, so they get only a short search.
const NODES_AFTER_THE_END: u64 = 28_000;

impl Referee {
    /// Rules on a flag fall, a resignation or a claim of a draw, or else on whether the position is dead.
    /// A hard position takes about a second.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let position = pb::Position { fen: "8/8/4k3/4p3/8/2N5/8/4K3 b - -".into(), ..Default::default() };
    /// let request = pb::AdjudicateRequest {
    ///     position: Some(position),
    ///     flagged: pb::Side::Black.into(),
    ///     ..Default::default()
    /// };
    /// // A lone knight can mate with the pawn's help, so White wins.
    /// assert_eq!(Referee::new().adjudicate(&request)?.outcome.unwrap().result, "1-0");
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn adjudicate(
        &self,
        request: &pb::AdjudicateRequest,
    ) -> Result<pb::AdjudicateResponse, BadInput> {
        limits::check_history(request.position.as_ref())?;
        let max_nodes = max_nodes(request.max_nodes)?;
        let event = event(request)?;
        let game = input::game(input::required_position(request.position.as_ref())?)?;
        let voice = Voice::new(&request.language, None);

        let decision = match request.claim_draw {
            true => on_claim(&game, voice),
            false => on_prospects(&game, event, max_nodes, voice, &self.stop())?,
        };
        Ok(reply(&game, decision, voice))
    }
}

pub(super) fn claim(game: &Game, voice: Voice) -> pb::AdjudicateResponse {
    reply(game, on_claim(game, voice), voice)
}

fn reply(game: &Game, decision: Decision, voice: Voice) -> pb::AdjudicateResponse {
    let ended_at = game.end().map(|end| end.plies);
    let outcome = game.end().map(|end| end.outcome).or(decision.outcome);
    let mut sentences = Vec::new();
    if let Some(plies) = ended_at {
        sentences.push(voice.say(&Remark::AlreadyOver { moment: Moment::after(game, plies) }));
    }
    sentences.extend(outcome.map(|outcome| voice.say(&outcome)));
    sentences.extend(decision.grounds);
    pb::AdjudicateResponse {
        outcome: outcome.map(|outcome| output::outcome(outcome, voice)),
        explanation: sentences.join(" "),
        prospects: decision.prospects.into_iter().map(|it| prospect(it, voice)).collect(),
        repeated_at: decision.repeated_at.into_iter().map(output::count).collect(),
        ended_at: ended_at.map(output::count),
    }
}

fn max_nodes(given: i32) -> Result<u64, BadInput> {
    match u64::try_from(given) {
        Ok(0) => Ok(winnability::DEFAULT_NODES),
        Ok(nodes @ ..=MAX_NODES) => Ok(nodes),
        _ => {
            let problem = format!("{given} is past the limits; expected 0 to {MAX_NODES}");
            Err(BadInput::new(Cause::LimitExceeded, "max_nodes", problem))
        }
    }
}

pub(super) fn event(request: &pb::AdjudicateRequest) -> Result<Option<Event>, BadInput> {
    const PROBLEM: &str = "give one of a flag fall, a resignation and a claim, not two";
    let flagged = input::side("flagged", request.flagged)?.map(Event::FlagFall);
    let resigned = input::side("resigned", request.resigned)?.map(Event::Resignation);
    if flagged.is_some() && resigned.is_some() {
        return Err(input::conflict("resigned", PROBLEM));
    }
    let event = flagged.or(resigned);
    if event.is_some() && request.claim_draw {
        return Err(input::conflict("claim_draw", PROBLEM));
    }
    Ok(event)
}

/// What the question itself comes to. An earlier end of the game overrides its outcome.
struct Decision {
    outcome: Option<Outcome>,
    /// Sentences that say why. There are none where they would not explain the game's real end.
    grounds: Vec<String>,
    prospects: Vec<(Side, Prospect)>,
    repeated_at: Vec<usize>,
}

fn on_claim(game: &Game, voice: Voice) -> Decision {
    let ClaimRuling { outcome, repeated_at, evidence } = ClaimRuling::of(game);
    // The evidence for a claim also explains an automatic draw on the last move.
    let is_relevant = match game.end().map(|end| end.outcome) {
        None => true,
        Some(Outcome::FivefoldRepetition | Outcome::SeventyFiveMoves) => !game.has_played_on(),
        Some(_) => false,
    };
    let grounds = evidence.iter().filter(|_| is_relevant).map(|it| voice.say(it)).collect();
    Decision { outcome, grounds, prospects: Vec::new(), repeated_at }
}

fn on_prospects(
    game: &Game,
    event: Option<Event>,
    max_nodes: u64,
    voice: Voice,
    stop: &Stop,
) -> Result<Decision, BadInput> {
    let is_over = game.end().is_some();
    let nodes = if is_over { max_nodes.min(NODES_AFTER_THE_END) } else { max_nodes };
    let ruling = Ruling::of(game, event, nodes, stop)?;
    let grounds = if is_over { Vec::new() } else { ruling.grounds() };
    Ok(Decision {
        outcome: ruling.outcome,
        grounds: grounds.iter().map(|ground| voice.say(&**ground)).collect(),
        prospects: ruling.prospects,
        repeated_at: Vec::new(),
    })
}

fn prospect((side, prospect): (Side, Prospect), voice: Voice) -> pb::Prospect {
    let (winnability, proof) = match prospect {
        Prospect::CanWin(proof, _) => (pb::Winnability::CanWin, proof),
        Prospect::CannotWin(_) => (pb::Winnability::CannotWin, Vec::new()),
        Prospect::Undecided => (pb::Winnability::Undecided, Vec::new()),
    };
    pb::Prospect {
        side: output::side(side),
        winnability: winnability.into(),
        proof: output::plies(proof, voice),
    }
}
