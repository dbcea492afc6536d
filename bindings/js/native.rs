//! The referee for JavaScript: requests and replies as JSON, or encoded for a server.

#![cfg(target_family = "wasm")]

use chess_arbiter::{BadInput, Referee, bindings};
use wasm_bindgen::prelude::*;

/// Bad input is thrown as an array of its message, its reason and its field.
fn thrown(bad: BadInput) -> JsValue {
    vec![bad.message(), bad.reason().into(), bad.field().into()].into()
}

#[wasm_bindgen]
pub fn call(method: &str, request: &str) -> Result<String, JsValue> {
    let reply = bindings::call(&Referee::new(), method, &encode(method, request)?);
    Ok(decode(method, reply.map_err(thrown)?))
}

#[wasm_bindgen]
pub fn encode(method: &str, request: &str) -> Result<Vec<u8>, JsValue> {
    bindings::request_from_json(method, request).map_err(thrown)
}

#[wasm_bindgen]
pub fn decode(method: &str, reply: Vec<u8>) -> String {
    bindings::reply_to_json(method, reply)
}
