//! A game that a caller keeps. `views` shows it, `rulings` ends it off the board, and `pgn` and `saved` store it.

mod pgn;
mod rulings;
mod saved;
mod views;

use std::fmt;

use super::{
    shared::{BadInput, Cause, input, output},
    validate_move::{MoveJudge, typed},
};
use crate::{
    core::{
        facts::Statement,
        outcome::Outcome,
        piece::Piece,
        play::{Extras, Proposal},
        record::Annotated,
        rules::{self, Checkpoints, Position, Variant},
        square::Square,
        stop::Stop,
    },
    messages::Voice,
    pb,
};

/// A game from its start to its PGN.
///
/// A player's mistake is an answer, and changes nothing. The time that a move takes, or taking one back, does not
/// grow with the game. A clone is a game of its own.
///
/// ```
/// use chess_arbiter::{Game, pb};
///
/// let mut game = Game::new();
/// for text in ["f3", "e7e5", "2. g4", "Qh4#"] {
///     assert!(game.play(text).legal());
/// }
/// assert_eq!(game.winner(), Some(pb::Side::Black));
/// assert!(game.pgn(&[("White", "Ann")])?.contains("1. f3 e5 2. g4 Qh4# 0-1"));
/// assert_eq!(game.undo().as_deref(), Some("d8h4"));
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), chess_arbiter::BadInput>(())
/// ```
#[derive(Clone)]
pub struct Game {
    board: rules::Game,
    checkpoints: Checkpoints,
    /// An end that the board does not show: a ruling, an agreement or a recorded result.
    ruling: Option<Outcome>,
    record: Annotated,
    voice: Voice,
}

/// How a [`Game`] speaks, and what ends it. A release may add options, so begin with the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameOptions {
    /// The language of the explanations, as a BCP 47 tag. One that is not known means English.
    pub language: String,
    /// The language whose letters moves are written in, such as `de` for `Sf3`. English if it is empty.
    pub piece_letters: String,
    /// True by default. Without them, as on an analysis board, neither a fivefold repetition nor 75 moves,
    /// insufficient material or a dead position ends the game.
    pub automatic_draws: bool,
}

impl Default for GameOptions {
    fn default() -> Self {
        Self { language: String::new(), piece_letters: String::new(), automatic_draws: true }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Game {
    /// A game of standard chess, from the usual start.
    pub fn new() -> Self {
        let usual = Position::new(Variant::Standard.into(), "").expect("every variant has a start");
        Self::starting(usual, true, Voice::english())
    }

    /// The game after the moves of `position`. They all load, even past an automatic draw.
    ///
    /// ```
    /// use chess_arbiter::{Game, GameOptions, pb};
    ///
    /// let moves = vec!["Sf3".into()];
    /// let position = pb::Position { variant: pb::Variant::Atomic.into(), moves, ..Default::default() };
    /// let options = GameOptions { piece_letters: "de".into(), ..Default::default() };
    /// assert_eq!(Game::from_position(&position, &options)?.moves(), ["g1f3"]);
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn from_position(position: &pb::Position, options: &GameOptions) -> Result<Self, BadInput> {
        let voice = input::voice(&options.language, &options.piece_letters)?;
        let mut game = Self::starting(input::start(position)?, options.automatic_draws, voice);
        for (index, text) in position.moves.iter().enumerate() {
            game.board.play(typed(text, voice), None).map_err(|refusal| {
                let field = format_args!("position.moves[{index}]");
                input::bad_history(field, text, &refusal, Voice::new("", voice.letters))
            })?;
            game.checkpoints.follow(&game.board);
        }
        Ok(game)
    }

    fn starting(start: Position, automatic_draws: bool, voice: Voice) -> Self {
        let board = if automatic_draws {
            start.into()
        } else {
            rules::Game::without_automatic_draws(start)
        };
        Self {
            board,
            checkpoints: Checkpoints::default(),
            ruling: None,
            record: Annotated::default(),
            voice,
        }
    }

    /// Plays a move in any notation if it is legal, and otherwise says why not. The verdict has no `next_position`.
    pub fn play(&mut self, notation: &str) -> pb::ValidateMoveResponse {
        self.judge(typed(notation, self.voice))
    }

    /// The same for a move that was dragged. `promotion` is ignored unless the move promotes.
    ///
    /// ```
    /// use chess_arbiter::{Game, pb};
    ///
    /// let verdict = Game::new().drag("g1", "f3", Some(pb::Piece::Queen));
    /// assert_eq!(verdict.played.unwrap().san, "Nf3");
    /// ```
    pub fn drag(
        &mut self,
        from: &str,
        to: &str,
        promotion: Option<pb::Piece>,
    ) -> pb::ValidateMoveResponse {
        let promotion: Option<Piece> =
            promotion.and_then(|piece| input::piece("", piece.into()).ok()?);
        match (Square::parse(from), Square::parse(to)) {
            (Ok((start, _)), Ok((end, _))) => {
                self.judge(Proposal::Squares { start, end, promotion })
            }
            (Err(_), _) => self.judge(Proposal::NoSquare(from)),
            (_, Err(_)) => self.judge(Proposal::NoSquare(to)),
        }
    }

    fn judge(&mut self, proposal: Proposal) -> pb::ValidateMoveResponse {
        if let Some(outcome) = self.end() {
            return self.game_over(outcome);
        }
        let judge = MoveJudge {
            asker: None,
            extras: Extras::default(),
            voice: self.voice,
            counter: &Stop::never(),
        };
        let verdict = judge.judge(&mut self.board, proposal);
        if verdict.legal() {
            self.checkpoints.follow(&self.board);
            self.record.note_plies(self.board.ply_count());
        }
        verdict
    }

    fn game_over(&self, outcome: Outcome) -> pb::ValidateMoveResponse {
        let objection = pb::Objection {
            reason: pb::Reason::GameOver.into(),
            explanation: self.voice.say(&outcome),
            message_id: outcome.id().into(),
            outcome: Some(output::outcome(outcome, self.voice)),
            ..Default::default()
        };
        pb::ValidateMoveResponse {
            legal: Some(false),
            objection: Some(objection),
            ..Default::default()
        }
    }

    /// Takes back the last move, with its comments and variations, and any ruling or recorded result. Returns that move
    /// in UCI, if there is one.
    pub fn undo(&mut self) -> Option<String> {
        self.resume();
        let last = self.board.undo(&mut self.checkpoints)?;
        self.record.note_plies(self.board.ply_count());
        Some(last)
    }

    /// A game of its own, as this one stood after so many plies, with no ruling.
    ///
    /// ```
    /// let game = chess_arbiter::Game::from_pgn("1. e4 e5 2. Nf3 1-0", &Default::default())?;
    /// assert_eq!(game.at(1)?.moves(), ["e2e4"]);
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn at(&self, ply: usize) -> Result<Self, BadInput> {
        let plies = self.board.ply_count();
        if ply > plies {
            let problem = format!("the game has no such ply; expected 0 to {plies}");
            return Err(BadInput::new(Cause::LimitExceeded, "ply", problem));
        }
        let mut earlier = self.clone();
        earlier.resume();
        for _ in ply..plies {
            earlier.undo();
        }
        Ok(earlier)
    }

    fn end(&self) -> Option<Outcome> {
        self.ruling.or_else(|| self.board.outcome())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("fen", &self.fen())
            .field("outcome", &self.end())
            .finish_non_exhaustive()
    }
}
