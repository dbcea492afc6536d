//! Arbiter for JavaScript. A request comes as JSON, and every message goes out encoded.

#![cfg(target_family = "wasm")]

use std::cell::RefCell;

use chess_arbiter::{BadInput, GameOptions, Referee, bindings, pb};
use prost::Message;
use wasm_bindgen::prelude::*;

/// Bad input is thrown as an array of its message, its reason and its field.
fn thrown(bad: BadInput) -> JsValue {
    vec![bad.message(), bad.reason().into(), bad.field().into()].into()
}

/// The length of the latest reply, which JavaScript reads where it lies. A copy would cost as much as a move.
type Reply = usize;

thread_local!(static LATEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

fn reply(encoded: Vec<u8>) -> Reply {
    let length = encoded.len();
    LATEST.set(encoded);
    length
}

#[wasm_bindgen]
pub fn reply_address() -> *const u8 {
    LATEST.with_borrow(|encoded| encoded.as_ptr())
}

#[wasm_bindgen]
pub fn whole_memory() -> JsValue {
    wasm_bindgen::memory()
}

#[wasm_bindgen]
pub fn call(method: &str, request: &str) -> Result<Reply, JsValue> {
    bindings::call(&Referee::new(), method, &encode(method, request)?).map(reply).map_err(thrown)
}

#[wasm_bindgen]
pub fn encode(method: &str, request: &str) -> Result<Vec<u8>, JsValue> {
    bindings::request_from_json(method, request).map_err(thrown)
}

fn made(make: impl FnOnce() -> Result<chess_arbiter::Game, BadInput>) -> Result<Game, JsValue> {
    make().map(Game).map_err(thrown)
}

#[wasm_bindgen]
pub struct Game(chess_arbiter::Game);

#[wasm_bindgen]
impl Game {
    /// `position` has all of the start but its variant.
    pub fn start(
        variant: &str,
        position: &str,
        language: String,
        piece_letters: String,
        automatic_draws: bool,
    ) -> Result<Game, JsValue> {
        made(|| {
            let mut whole = bindings::position(variant)?;
            whole.merge(&*bindings::from_json::<pb::Position>(position)?)?;
            chess_arbiter::Game::from_position(
                &whole,
                &GameOptions { language, piece_letters, automatic_draws },
            )
        })
    }

    pub fn from_pgn(
        pgn: &str,
        language: String,
        piece_letters: String,
        automatic_draws: bool,
    ) -> Result<Game, JsValue> {
        made(|| {
            chess_arbiter::Game::from_pgn(
                pgn,
                &GameOptions { language, piece_letters, automatic_draws },
            )
        })
    }

    pub fn from_report(
        report: &str,
        language: String,
        piece_letters: String,
        automatic_draws: bool,
    ) -> Result<Game, JsValue> {
        made(|| {
            let report = pb::GameReport::decode(&*bindings::from_json::<pb::GameReport>(report)?)?;
            chess_arbiter::Game::from_report(
                &report,
                &GameOptions { language, piece_letters, automatic_draws },
            )
        })
    }

    pub fn from_json(json: &str) -> Result<Game, JsValue> {
        made(|| chess_arbiter::Game::from_json(json))
    }

    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }

    pub fn at(&self, ply: f64) -> Result<Game, JsValue> {
        made(|| self.0.at(if ply < 0.0 { usize::MAX } else { ply as usize }))
    }

    pub fn play(&mut self, notation: &str) -> Reply {
        reply(self.0.play(notation).encode_to_vec())
    }

    pub fn drag(&mut self, from: &str, to: &str, promotion: &str) -> Result<Reply, JsValue> {
        Ok(reply(
            self.0.drag(from, to, bindings::piece(promotion).map_err(thrown)?).encode_to_vec(),
        ))
    }

    pub fn undo(&mut self) -> Option<String> {
        self.0.undo()
    }

    pub fn fen(&self) -> String {
        self.0.fen()
    }

    pub fn is_whites_turn(&self) -> bool {
        self.0.turn() == pb::Side::White
    }

    pub fn is_check(&self) -> bool {
        self.0.is_check()
    }

    pub fn outcome(&self) -> Option<Reply> {
        self.0.outcome().map(|outcome| reply(outcome.encode_to_vec()))
    }

    pub fn draw_claims(&self) -> Vec<String> {
        self.0.draw_claims().iter().map(|claim| claim.as_str_name().into()).collect()
    }

    pub fn moves(&self) -> Vec<String> {
        self.0.moves()
    }

    /// Each start, followed by its targets, with spaces between.
    pub fn destinations(&self) -> Vec<String> {
        self.0
            .destinations()
            .iter()
            .map(|(start, targets)| format!("{start} {}", targets.join(" ")))
            .collect()
    }

    pub fn premoves(&self) -> Vec<String> {
        self.0.premoves()
    }

    pub fn pieces(&self) -> Reply {
        reply(bindings::pieces(&self.0))
    }

    pub fn legal_moves(&self, square: Option<String>) -> Result<Reply, JsValue> {
        bindings::legal_moves(&self.0, square.as_deref()).map(reply).map_err(thrown)
    }

    pub fn history(&self) -> Reply {
        reply(bindings::history(&self.0))
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }

    pub fn svg(&self) -> String {
        self.0.svg()
    }

    pub fn pgn(&self, names: Vec<String>, values: Vec<String>) -> Result<String, JsValue> {
        let tags = names.iter().zip(&values).map(|(name, value)| (name.as_str(), value.as_str()));
        self.0.pgn(&Vec::from_iter(tags)).map_err(thrown)
    }

    pub fn rule(&mut self, field: &str, side: &str, max_nodes: f64) -> Result<Reply, JsValue> {
        let question = bindings::question(field, side, max_nodes as i32).map_err(thrown)?;
        let ruling = self.0.rule(question, |request| Referee::new().adjudicate(request));
        Ok(reply(ruling.map_err(thrown)?.encode_to_vec()))
    }

    pub fn claim_draw(&mut self) -> Reply {
        reply(self.0.claim_draw().encode_to_vec())
    }

    pub fn agree_draw(&mut self) -> Reply {
        reply(self.0.agree_draw().encode_to_vec())
    }

    pub fn resume(&mut self) {
        self.0.resume();
    }
}
