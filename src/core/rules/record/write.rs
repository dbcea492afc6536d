//! Writes a game from its moves.

use std::borrow::Cow;

use super::setup;
use crate::core::{
    objection::Refusal,
    piece::Side,
    rules::{
        ending::ending,
        format::pgn::{
            result::GameResult,
            writer::{Writer, collapsed, words},
        },
        game::{Game, Proposal},
    },
};

pub struct Transcript {
    game: Game,
    writer: Writer,
}

impl Transcript {
    /// The tags that [`finish`](Self::finish) writes by itself.
    pub const OWN_TAGS: [&str; 4] = [setup::TAGS[0], setup::TAGS[1], setup::TAGS[2], "Result"];

    pub fn new(game: Game) -> Self {
        Self { game, writer: Writer::default() }
    }

    pub fn play(&mut self, notation: &str, comment: &str) -> Result<(), Box<Refusal>> {
        let (number, turn) = (self.game.position().move_number(), self.game.position().turn());
        let played = self.game.play(Proposal::Notation(notation), None)?;
        self.writer.play(number, turn == Side::White, &played.san);
        if words(comment).next().is_some() {
            self.writer.comment(comment);
        }
        Ok(())
    }

    /// The result of a mate, a stalemate or a variant's own end.
    pub fn forced_result(&self) -> Option<GameResult> {
        ending(&self.game.position().inner).map(GameResult::from)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn finish<'a>(
        self,
        tags: impl Iterator<Item = (&'a str, &'a str)>,
        result: GameResult,
    ) -> String {
        let mut tags: Vec<(&str, Cow<str>)> =
            tags.map(|(name, value)| (name, collapsed(value).into())).collect();
        tags.extend(setup::tags(self.game.start(), |_| false));
        self.writer.finish(&tags, result)
    }
}
