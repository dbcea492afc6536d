//! Arbiter for JavaScript. A request comes as JSON, and every message goes out encoded.

#![cfg(target_family = "wasm")]

mod games;

use std::cell::RefCell;

use chess_arbiter::{BadInput, Referee, bindings};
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
