//! The ends that come from off the board.

use super::Game;
use crate::{
    api::{
        adjudicate,
        referee::Referee,
        shared::{BadInput, Cause, output},
        validate_move::next_position,
    },
    core::{
        outcome::Outcome,
        piece::Side,
        winnability::{Event, Ground},
    },
    pb::{self, Termination},
};

impl Game {
    /// Rules on `side` running out of time. It loses, unless its opponent cannot win.
    ///
    /// If the search can tell neither, play stops with the outcome `UNDECIDED`. Then ask again through
    /// [`rule`](Self::rule) with more nodes, agree a draw, resume, or give a person's `Result` to [`pgn`](Self::pgn).
    ///
    /// ```
    /// use chess_arbiter::{Game, pb};
    ///
    /// let mut game = Game::new();
    /// game.flag(pb::Side::White)?;
    /// assert_eq!(game.outcome().unwrap().explanation, "Black won on time.");
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn flag(&mut self, side: pb::Side) -> Result<pb::AdjudicateResponse, BadInput> {
        let question = pb::AdjudicateRequest { flagged: side.into(), ..Default::default() };
        self.rule(question, |request| Referee::new().adjudicate(request))
    }

    /// The same for `side` resigning.
    pub fn resign(&mut self, side: pb::Side) -> Result<pb::AdjudicateResponse, BadInput> {
        let question = pb::AdjudicateRequest { resigned: side.into(), ..Default::default() };
        self.rule(question, |request| Referee::new().adjudicate(request))
    }

    /// Rules on the flag fall or resignation in `question`, with its `max_nodes`. The game fills in the rest, and `ask`
    /// answers: a referee that can be stopped, or a server. If that fails, the game is unchanged.
    ///
    /// ```
    /// use chess_arbiter::{Game, Referee, pb};
    ///
    /// let question = pb::AdjudicateRequest { resigned: pb::Side::Black.into(), max_nodes: 100_000, ..Default::default() };
    /// let ruling = Game::new().rule(question, |request| Referee::new().adjudicate(request))?;
    /// assert_eq!(ruling.outcome.unwrap().result, "1-0");
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn rule<E: From<BadInput>>(
        &mut self,
        question: pb::AdjudicateRequest,
        ask: impl FnOnce(&pb::AdjudicateRequest) -> Result<pb::AdjudicateResponse, E>,
    ) -> Result<pb::AdjudicateResponse, E> {
        let Some(event) = adjudicate::event(&question)? else {
            let problem = "missing; give the side that is flagged, or the one that resigned";
            return Err(BadInput::new(Cause::MissingField, "flagged", problem).into());
        };
        if let Some(outcome) = self.decided() {
            return Ok(self.restated(outcome));
        }
        let language = self.voice.language().into();
        let reply = ask(&pb::AdjudicateRequest {
            position: Some(self.to_be_ruled_on()),
            language,
            ..question
        })?;

        let (Event::FlagFall(loser) | Event::Resignation(loser)) = event;
        let can_win = match reply.prospects.first().map(pb::Prospect::winnability) {
            Some(pb::Winnability::CanWin) => Some(true),
            Some(pb::Winnability::CannotWin) => Some(false),
            _ => None,
        };
        let outcome = event.outcome(can_win);
        self.end_with(outcome);
        if reply.ended_at.is_none() {
            return Ok(reply);
        }
        // The referee took insufficient material for the game's end, which it is not in this one.
        let ground = self.voice.say(&Ground::Material { side: loser.opponent() });
        let restated = self.restated(outcome);
        let explanation = format!("{} {ground}", restated.explanation);
        Ok(pb::AdjudicateResponse { explanation, prospects: reply.prospects, ..restated })
    }

    /// Rules on a claim of threefold repetition or fifty moves. If it is not granted, play goes on.
    ///
    /// ```
    /// let mut game = chess_arbiter::Game::new();
    /// assert_eq!(game.claim_draw().outcome, None);
    /// ```
    pub fn claim_draw(&mut self) -> pb::AdjudicateResponse {
        if let Some(outcome) = self.end() {
            return self.restated(outcome);
        }
        let reply = adjudicate::claim(&self.board, self.voice);
        if let Some(granted) =
            reply.outcome.as_ref().and_then(|it| off_the_board(it.termination(), None))
        {
            self.end_with(granted);
        }
        reply
    }

    /// Ends the game in a draw, unless it has already ended. Returns its outcome.
    ///
    /// ```
    /// let mut game = chess_arbiter::Game::new();
    /// assert_eq!(game.agree_draw().result, "1/2-1/2");
    /// game.resume();
    /// assert!(game.play("e4").legal());
    /// ```
    pub fn agree_draw(&mut self) -> pb::Outcome {
        let outcome = self.decided().unwrap_or_else(|| {
            self.end_with(Outcome::Agreement);
            Outcome::Agreement
        });
        output::outcome(outcome, self.voice)
    }

    /// Takes back a ruling, an agreement or a recorded result, and no move.
    pub fn resume(&mut self) {
        if self.ruling.take().is_some() {
            self.record.drop_result();
        }
    }

    fn end_with(&mut self, outcome: Outcome) {
        self.ruling = Some(outcome);
        self.record.drop_result();
    }

    /// The game's end, unless that is still open to a decision.
    pub(super) fn decided(&self) -> Option<Outcome> {
        self.end().filter(|&outcome| outcome != Outcome::Undecided)
    }

    /// A referee always has automatic draws, so a game without them shows it no history and no clock.
    fn to_be_ruled_on(&self) -> pb::Position {
        let now = self.board.position();
        match self.board.has_automatic_draws() {
            true => next_position(&self.board),
            false => output::position(now.rules, now.fen_with_clock_reset(), Vec::new()),
        }
    }

    fn restated(&self, outcome: Outcome) -> pb::AdjudicateResponse {
        let end = self.board.end().filter(|_| self.ruling.is_none());
        pb::AdjudicateResponse {
            outcome: Some(output::outcome(outcome, self.voice)),
            explanation: self.voice.say(&outcome),
            ended_at: end.map(|end| output::count(end.plies)),
            ..Default::default()
        }
    }
}

/// The outcome that a game can be given from off the board. `side` is as in `Outcome`.
pub(super) fn off_the_board(termination: Termination, side: Option<Side>) -> Option<Outcome> {
    Some(match (termination, side) {
        (Termination::TimeForfeit, Some(side)) => Outcome::TimeForfeit { side },
        (Termination::TimeDraw, Some(side)) => Outcome::TimeDraw { side },
        (Termination::Resignation, Some(side)) => Outcome::Resignation { side },
        (Termination::ResignationDraw, Some(side)) => Outcome::ResignationDraw { side },
        (Termination::Recorded, Some(side)) => Outcome::RecordedWin { side },
        (Termination::Recorded, None) => Outcome::RecordedDraw,
        (Termination::ThreefoldRepetition, None) => Outcome::ThreefoldRepetition,
        (Termination::FiftyMoves, None) => Outcome::FiftyMoves,
        (Termination::Agreement, None) => Outcome::Agreement,
        (Termination::Undecided, None) => Outcome::Undecided,
        _ => return None,
    })
}
