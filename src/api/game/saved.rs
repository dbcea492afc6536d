//! A game as JSON. Users store it, so a released version must open in every later release.

use serde::{Deserialize, Serialize};

use super::{Game, GameOptions, rulings::off_the_board};
use crate::{
    api::shared::{BadInput, Cause},
    core::{
        outcome::{Outcome, Termination},
        pgn::GameResult,
        piece::Side,
        record::Annotated,
    },
    pb,
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SavedGame {
    version: u32,
    /// The name of a `pb::Variant`.
    variant: String,
    chess960: bool,
    composed: bool,
    /// The start.
    fen: String,
    /// In UCI.
    moves: Vec<String>,
    language: String,
    piece_letters: String,
    automatic_draws: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruling: Option<SavedRuling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<SavedRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRuling {
    /// The name of a `pb::Termination`.
    termination: String,
    /// `white` or `black`: the winner or, in a draw, the side that would have lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<String>,
}

/// The tags, comments and variations of the game's first plies.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SavedRecord {
    pgn: String,
    /// The game has not been changed since it was loaded.
    has_result: bool,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Game {
    /// All of the game, with its options and any ruling. Python and JavaScript save and load the same JSON.
    ///
    /// ```
    /// use chess_arbiter::Game;
    ///
    /// let mut game = Game::new();
    /// game.play("e4");
    /// assert_eq!(Game::from_json(&game.to_json())?.fen(), game.fen());
    /// # Ok::<(), chess_arbiter::BadInput>(())
    /// ```
    pub fn to_json(&self) -> String {
        let start = self.board.start();
        let saved = SavedGame {
            version: VERSION,
            variant: pb::Variant::from(start.rules.variant).as_str_name().into(),
            chess960: start.rules.chess960,
            composed: start.rules.composed,
            fen: start.fen(),
            moves: self.moves(),
            language: self.voice.language().into(),
            piece_letters: self.voice.letters.map_or("", |letters| letters.code).into(),
            automatic_draws: self.board.has_automatic_draws(),
            ruling: self.ruling.map(SavedRuling::from),
            record: self
                .record
                .remainder(&self.board)
                .map(|(pgn, has_result)| SavedRecord { pgn, has_result }),
        };
        serde_json::to_string(&saved).expect("it has only strings, numbers and flags")
    }

    /// The game that [`to_json`](Self::to_json) saved. Every move is judged again.
    pub fn from_json(json: &str) -> Result<Self, BadInput> {
        let malformed = |error| BadInput::malformed(format!("it is no saved game: {error}"));
        let Versioned { version } = serde_json::from_str(json).map_err(malformed)?;
        if version != VERSION {
            return Err(damaged(
                "version",
                &format!("{version} is unknown to this release, which reads {VERSION}"),
            ));
        }
        let saved: SavedGame = serde_json::from_str(json).map_err(malformed)?;
        let SavedGame {
            chess960,
            composed,
            fen,
            moves,
            language,
            piece_letters,
            automatic_draws,
            ..
        } = saved;
        let variant = pb::Variant::from_str_name(&saved.variant)
            .ok_or_else(|| damaged("variant", "it is unknown"))?
            .into();
        let position =
            pb::Position { variant, chess960, composed, fen, moves, chess960_number: None };
        let mut game = Self::from_position(
            &position,
            &GameOptions { language, piece_letters, automatic_draws },
        )?;
        if let Some(ruling) = saved.ruling {
            let ruling = ruling.outcome().ok_or_else(|| damaged("ruling", "it is unknown"))?;
            let contradicts = |own: Outcome| GameResult::from(own) != ruling.into();
            if ruling.termination() != Termination::Recorded && game.end().is_some_and(contradicts)
            {
                return Err(damaged("ruling", "the game had already ended otherwise"));
            }
            game.ruling = Some(ruling);
        }
        if let Some(SavedRecord { pgn, has_result }) = saved.record {
            game.record = Annotated::new(&pgn, &game.board, has_result).ok_or_else(|| {
                damaged("record", "it is no valid record of the game's first moves")
            })?;
            let result = game.end().map_or(GameResult::Unknown, GameResult::from);
            if game.record.result().is_some_and(|it| {
                it != result && (it != GameResult::Unknown || game.ruling.is_some())
            }) {
                return Err(damaged("record", "its result is not the game's"));
            }
        }
        Ok(game)
    }
}

fn damaged(field: &str, problem: &str) -> BadInput {
    BadInput::new(Cause::InvalidRecord, field, problem)
}

impl From<Outcome> for SavedRuling {
    fn from(outcome: Outcome) -> Self {
        let side = match outcome {
            Outcome::TimeDraw { side } | Outcome::ResignationDraw { side } => Some(side),
            _ => outcome.winner(),
        };
        let termination = pb::Termination::from(outcome.termination()).as_str_name().into();
        Self { termination, side: side.map(|side| side.key().into()) }
    }
}

impl SavedRuling {
    fn outcome(&self) -> Option<Outcome> {
        let side = match &self.side {
            Some(name) => {
                Some([Side::White, Side::Black].into_iter().find(|side| side.key() == name)?)
            }
            None => None,
        };
        off_the_board(pb::Termination::from_str_name(&self.termination)?, side)
    }
}
