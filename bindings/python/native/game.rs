//! `Game`. Each method holds the GIL and runs no Python, so nothing can interrupt it half done. Only a ruling lets go,
//! and it works on a copy.

use std::collections::BTreeMap;

use chess_arbiter::{BadInput, GameOptions, bindings, pb};
use prost::Message;
use pyo3::{exceptions::PyRuntimeError, prelude::*, types::PyString};

use crate::errors::{guarded, raised};

/// The language, the piece letters, and whether there are automatic draws.
type Options = (String, String, bool);

fn options((language, piece_letters, automatic_draws): Options) -> GameOptions {
    GameOptions { language, piece_letters, automatic_draws }
}

fn made(make: impl FnOnce() -> Result<chess_arbiter::Game, BadInput>) -> PyResult<Game> {
    guarded(|| make().map(Game).map_err(raised))
}

fn colour(side: pb::Side) -> &'static str {
    if side == pb::Side::White { "white" } else { "black" }
}

/// Why a ruling failed.
struct Failure(PyErr);

impl From<BadInput> for Failure {
    fn from(bad: BadInput) -> Self {
        Self(raised(bad))
    }
}

#[pyclass]
pub struct Game(chess_arbiter::Game);

#[pymethods]
impl Game {
    /// `position` has all of the start but its variant.
    #[new]
    fn new(variant: &str, position: &[u8], given: Options) -> PyResult<Self> {
        made(|| {
            let mut whole = bindings::position(variant)?;
            whole.merge(position)?;
            chess_arbiter::Game::from_position(&whole, &options(given))
        })
    }

    #[staticmethod]
    fn from_pgn(pgn: &Bound<'_, PyString>, given: Options) -> PyResult<Self> {
        made(|| chess_arbiter::Game::from_pgn(&pgn.to_string_lossy(), &options(given)))
    }

    #[staticmethod]
    fn from_report(report: &[u8], given: Options) -> PyResult<Self> {
        made(|| chess_arbiter::Game::from_report(&pb::GameReport::decode(report)?, &options(given)))
    }

    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        made(|| chess_arbiter::Game::from_json(json))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn at(&self, ply: i64) -> PyResult<Self> {
        made(|| self.0.at(ply.try_into().unwrap_or(usize::MAX)))
    }

    fn play(&mut self, notation: &Bound<'_, PyString>) -> PyResult<Vec<u8>> {
        guarded(|| Ok(self.0.play(&notation.to_string_lossy()).encode_to_vec()))
    }

    fn drag(&mut self, from: &str, to: &str, promotion: &str) -> PyResult<Vec<u8>> {
        let promotion = bindings::piece(promotion).map_err(raised)?;
        guarded(|| Ok(self.0.drag(from, to, promotion).encode_to_vec()))
    }

    fn undo(&mut self) -> Option<String> {
        self.0.undo()
    }

    fn fen(&self) -> String {
        self.0.fen()
    }

    fn turn(&self) -> &'static str {
        colour(self.0.turn())
    }

    fn winner(&self) -> Option<&'static str> {
        self.0.winner().map(colour)
    }

    fn is_check(&self) -> bool {
        self.0.is_check()
    }

    fn outcome(&self) -> Option<Vec<u8>> {
        self.0.outcome().map(|outcome| outcome.encode_to_vec())
    }

    fn draw_claims(&self) -> Vec<i32> {
        self.0.draw_claims().into_iter().map(i32::from).collect()
    }

    fn moves(&self) -> Vec<String> {
        self.0.moves()
    }

    fn destinations(&self) -> BTreeMap<String, Vec<String>> {
        self.0.destinations()
    }

    fn premoves(&self) -> Vec<String> {
        self.0.premoves()
    }

    fn pieces(&self) -> Vec<u8> {
        bindings::pieces(&self.0)
    }

    fn legal_moves(&self, square: Option<&str>) -> PyResult<Vec<u8>> {
        bindings::legal_moves(&self.0, square).map_err(raised)
    }

    fn history(&self) -> Vec<u8> {
        bindings::history(&self.0)
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn svg(&self) -> String {
        self.0.svg()
    }

    fn pgn(&self, tags: Vec<(String, String)>) -> PyResult<String> {
        let tags = Vec::from_iter(tags.iter().map(|(name, value)| (name.as_str(), value.as_str())));
        guarded(|| self.0.pgn(&tags).map_err(raised))
    }

    /// `ask` takes an encoded request, and returns the encoded reply.
    fn rule(
        this: &Bound<'_, Self>,
        field: &str,
        side: &str,
        max_nodes: i32,
        ask: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<u8>> {
        let question = bindings::question(field, side, max_nodes).map_err(raised)?;
        let mut copy = this.borrow().0.clone();
        let before = copy.to_json();
        let ruling = copy.rule(question, |request| {
            let reply: Vec<u8> = ask
                .call1((request.encode_to_vec(),))
                .and_then(|it| it.extract())
                .map_err(Failure)?;
            Ok::<_, Failure>(pb::AdjudicateResponse::decode(&*reply).map_err(BadInput::from)?)
        });
        let ruling = ruling.map_err(|Failure(error)| error)?;
        let game = &mut this.borrow_mut().0;
        if game.to_json() != before {
            return Err(PyRuntimeError::new_err(
                "the game was changed while it was being ruled on",
            ));
        }
        *game = copy;
        Ok(ruling.encode_to_vec())
    }

    fn claim_draw(&mut self) -> Vec<u8> {
        self.0.claim_draw().encode_to_vec()
    }

    fn agree_draw(&mut self) -> Vec<u8> {
        self.0.agree_draw().encode_to_vec()
    }

    fn resume(&mut self) {
        self.0.resume();
    }
}
