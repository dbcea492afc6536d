//! Takes the actions on standard input with Rust's `Game`, and prints what it shows after each. See `compare.py`.

use std::io;

use chess_arbiter::{BadInput, Game, GameOptions, Referee, pb};
use serde_json::{Value, json};

fn main() {
    let mut game = Game::new();
    for line in io::stdin().lines() {
        let action: Vec<Value> = serde_json::from_str(&line.unwrap()).unwrap();
        let answer = take(&mut game, &action).unwrap_or_else(|bad| bad.message().into());
        let outcome =
            game.outcome().map(|it| json!([it.termination().as_str_name(), it.explanation]));
        let shown = json!({
            "answer": answer,
            "saved": game.to_json().parse::<Value>().unwrap(),
            "fen": game.fen(),
            "check": game.is_check(),
            "outcome": outcome,
            "claims": Vec::from_iter(game.draw_claims().iter().map(|it| it.as_str_name())),
            "moves": Vec::from_iter(game.legal_moves().into_iter().map(|it| it.local_san + &it.san)),
            "destinations": game.destinations(),
            "history": Vec::from_iter(game.history().into_iter().map(|it| it.fen + &it.comment)),
            "pgn": game.pgn(&[]).unwrap(),
            "text": game.to_string(),
        });
        println!("{shown}");
    }
}

fn take(game: &mut Game, action: &[Value]) -> Result<Value, BadInput> {
    let text = |index: usize| action[index].as_str().unwrap();
    let said =
        |verdict: pb::ValidateMoveResponse| json!(verdict.objection.map(|it| it.explanation));
    let side = || if text(1) == "white" { pb::Side::White } else { pb::Side::Black }.into();
    let mut rule = |question: pb::AdjudicateRequest| {
        let max_nodes = action[2].as_i64().unwrap() as i32;
        game.rule(pb::AdjudicateRequest { max_nodes, ..question }, |it| {
            Referee::new().adjudicate(it)
        })
    };
    match text(0) {
        "flag" => {
            return Ok(rule(pb::AdjudicateRequest { flagged: side(), ..Default::default() })?
                .explanation
                .into());
        }
        "resign" => {
            return Ok(rule(pb::AdjudicateRequest { resigned: side(), ..Default::default() })?
                .explanation
                .into());
        }
        "play" => return Ok(said(game.play(text(1)))),
        "drag" => return Ok(said(game.drag(text(1), text(2), Some(pb::Piece::Queen)))),
        "undo" => return Ok(game.undo().into()),
        "claim" => return Ok(game.claim_draw().explanation.into()),
        "agree" => return Ok(game.agree_draw().result.into()),
        "resume" => game.resume(),
        "copy" => *game = game.clone(),
        "at" => *game = game.at(action[1].as_u64().unwrap() as usize)?,
        "load" => *game = Game::from_json(&action[1].to_string())?,
        "read" => *game = Game::from_pgn(text(1), &GameOptions::default())?,
        _ => {
            let variant = pb::Variant::from_str_name(text(1)).unwrap().into();
            let start = pb::Position { variant, fen: text(2).into(), ..Default::default() };
            let options = GameOptions {
                language: text(3).into(),
                piece_letters: text(3).into(),
                automatic_draws: action[4] == true,
            };
            *game = Game::from_position(&start, &options)?;
        }
    }
    Ok(Value::Null)
}
