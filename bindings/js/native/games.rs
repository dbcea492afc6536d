//! `Game`. JavaScript names one by its place here, since an object for each would burden its collector.

use std::{cell::RefCell, sync::LazyLock};

use chess_arbiter::{BadInput, Game, GameOptions, Referee, bindings, pb};
use prost::Message;
use wasm_bindgen::prelude::*;

use crate::{Reply, reply, thrown};

/// The most games that are here at once. `src/native.ts` saves the others.
const PLACES: usize = 10_000;

thread_local! {
    /// Each has a cell of its own, so that a panic in one game leaves the others to be saved.
    static GAMES: [RefCell<Option<Box<Game>>>; PLACES] = const { [const { RefCell::new(None) }; PLACES] };
    /// The game that was made last, until it is given a place.
    static MADE: RefCell<Option<Game>> = const { RefCell::new(None) };
}

fn with<T>(place: usize, work: impl FnOnce(&mut Game) -> T) -> T {
    GAMES.with(|games| work(games[place].borrow_mut().as_mut().expect("a game was put there")))
}

fn made(make: impl FnOnce() -> Result<Game, BadInput>) -> Result<(), JsValue> {
    MADE.set(Some(make().map_err(thrown)?));
    Ok(())
}

#[wasm_bindgen]
pub fn places() -> usize {
    PLACES
}

/// Puts the game that was made last in the place of any other.
#[wasm_bindgen]
pub fn keep(place: usize) {
    GAMES.with(|games| games[place].replace(MADE.take().map(Box::new)));
}

static NEW_GAME: LazyLock<String> = LazyLock::new(|| Game::new().to_json());

/// A game that must give up its place, as its JSON. Most of that begins as a new game's does, so only the length of that
/// part is given.
#[wasm_bindgen]
pub fn pack(place: usize) -> String {
    let json = to_json(place);
    let common = json.bytes().zip(NEW_GAME.bytes()).take_while(|(a, b)| a == b).count();
    format!("{common} {}", &json[common..])
}

#[wasm_bindgen]
pub fn unpack(packed: &str) -> Result<(), JsValue> {
    let (common, rest) = packed.split_once(' ').unwrap_or_default();
    from_json(&[&NEW_GAME[..common.parse().unwrap_or(0)], rest].concat())
}

/// `position` has all of the start but its variant.
#[wasm_bindgen]
pub fn start(
    variant: &str,
    position: &str,
    language: String,
    piece_letters: String,
    automatic_draws: bool,
) -> Result<(), JsValue> {
    made(|| {
        let mut whole = bindings::position(variant)?;
        whole.merge(&*bindings::from_json::<pb::Position>(position)?)?;
        Game::from_position(&whole, &GameOptions { language, piece_letters, automatic_draws })
    })
}

#[wasm_bindgen]
pub fn from_pgn(
    pgn: &str,
    language: String,
    piece_letters: String,
    automatic_draws: bool,
) -> Result<(), JsValue> {
    made(|| Game::from_pgn(pgn, &GameOptions { language, piece_letters, automatic_draws }))
}

#[wasm_bindgen]
pub fn from_report(
    report: &str,
    language: String,
    piece_letters: String,
    automatic_draws: bool,
) -> Result<(), JsValue> {
    made(|| {
        let report = pb::GameReport::decode(&*bindings::from_json::<pb::GameReport>(report)?)?;
        Game::from_report(&report, &GameOptions { language, piece_letters, automatic_draws })
    })
}

#[wasm_bindgen]
pub fn from_json(json: &str) -> Result<(), JsValue> {
    made(|| Game::from_json(json))
}

#[wasm_bindgen]
pub fn to_json(place: usize) -> String {
    with(place, |game| game.to_json())
}

#[wasm_bindgen]
pub fn copy(place: usize) {
    MADE.set(Some(with(place, |game| game.clone())));
}

#[wasm_bindgen]
pub fn at(place: usize, ply: f64) -> Result<(), JsValue> {
    with(place, |game| made(|| game.at(if ply < 0.0 { usize::MAX } else { ply as usize })))
}

#[wasm_bindgen]
pub fn play(place: usize, notation: &str) -> Reply {
    with(place, |game| reply(game.play(notation).encode_to_vec()))
}

#[wasm_bindgen]
pub fn drag(place: usize, from: &str, to: &str, promotion: &str) -> Result<Reply, JsValue> {
    with(place, |game| {
        Ok(reply(game.drag(from, to, bindings::piece(promotion).map_err(thrown)?).encode_to_vec()))
    })
}

#[wasm_bindgen]
pub fn undo(place: usize) -> Option<String> {
    with(place, |game| game.undo())
}

#[wasm_bindgen]
pub fn fen(place: usize) -> String {
    with(place, |game| game.fen())
}

#[wasm_bindgen]
pub fn is_whites_turn(place: usize) -> bool {
    with(place, |game| game.turn() == pb::Side::White)
}

#[wasm_bindgen]
pub fn is_check(place: usize) -> bool {
    with(place, |game| game.is_check())
}

#[wasm_bindgen]
pub fn outcome(place: usize) -> Option<Reply> {
    with(place, |game| game.outcome().map(|outcome| reply(outcome.encode_to_vec())))
}

#[wasm_bindgen]
pub fn draw_claims(place: usize) -> Vec<String> {
    with(place, |game| game.draw_claims().iter().map(|claim| claim.as_str_name().into()).collect())
}

#[wasm_bindgen]
pub fn moves(place: usize) -> Vec<String> {
    with(place, |game| game.moves())
}

/// Each start, followed by its targets, with spaces between.
#[wasm_bindgen]
pub fn destinations(place: usize) -> Vec<String> {
    with(place, |game| {
        game.destinations()
            .iter()
            .map(|(start, targets)| format!("{start} {}", targets.join(" ")))
            .collect()
    })
}

#[wasm_bindgen]
pub fn premoves(place: usize) -> Vec<String> {
    with(place, |game| game.premoves())
}

#[wasm_bindgen]
pub fn pieces(place: usize) -> Reply {
    with(place, |game| reply(bindings::pieces(game)))
}

#[wasm_bindgen]
pub fn legal_moves(place: usize, square: Option<String>) -> Result<Reply, JsValue> {
    with(place, |game| bindings::legal_moves(game, square.as_deref()).map(reply).map_err(thrown))
}

#[wasm_bindgen]
pub fn history(place: usize) -> Reply {
    with(place, |game| reply(bindings::history(game)))
}

#[wasm_bindgen]
pub fn text(place: usize) -> String {
    with(place, |game| game.to_string())
}

#[wasm_bindgen]
pub fn svg(place: usize) -> String {
    with(place, |game| game.svg())
}

#[wasm_bindgen]
pub fn pgn(place: usize, names: Vec<String>, values: Vec<String>) -> Result<String, JsValue> {
    with(place, |game| {
        let tags = names.iter().zip(&values).map(|(name, value)| (name.as_str(), value.as_str()));
        game.pgn(&Vec::from_iter(tags)).map_err(thrown)
    })
}

#[wasm_bindgen]
pub fn rule(place: usize, field: &str, side: &str, max_nodes: f64) -> Result<Reply, JsValue> {
    with(place, |game| {
        let question = bindings::question(field, side, max_nodes as i32).map_err(thrown)?;
        let ruling = game.rule(question, |request| Referee::new().adjudicate(request));
        Ok(reply(ruling.map_err(thrown)?.encode_to_vec()))
    })
}

#[wasm_bindgen]
pub fn claim_draw(place: usize) -> Reply {
    with(place, |game| reply(game.claim_draw().encode_to_vec()))
}

#[wasm_bindgen]
pub fn agree_draw(place: usize) -> Reply {
    with(place, |game| reply(game.agree_draw().encode_to_vec()))
}

#[wasm_bindgen]
pub fn resume(place: usize) {
    with(place, |game| game.resume())
}
