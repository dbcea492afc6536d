//! The files in `tests/cases`.

use serde_json::{Value, json};
use tonic_types::StatusExt;

use crate::harness::{Client, Server, pb, requests::*};

/// What the server says about a case, under the names that `expect` uses.
async fn observe(client: &mut Client, case: &Value) -> Value {
    let variant = format!("VARIANT_{}", case["variant"].as_str().unwrap_or("UNSPECIFIED"));
    let position = pb::Position {
        fen: case["fen"].as_str().unwrap().into(),
        variant: pb::Variant::from_str_name(&variant).unwrap().into(),
        moves: serde_json::from_value(case["moves"].clone()).unwrap_or_default(),
    };
    let reply = match case["notation"].as_str() {
        Some(notation) => {
            client.validate_move(play(position, notation)).await.map(|r| r.into_inner())
        }
        None => client.describe_position(describe(position, &[])).await.map(|reply| {
            pb::ValidateMoveResponse { after: reply.into_inner().state, ..Default::default() }
        }),
    };
    let reply = match reply {
        Ok(reply) => reply,
        Err(status) => return json!({ "error": status.get_details_error_info().unwrap().reason }),
    };
    let (played, after) = (reply.played.unwrap_or_default(), reply.after.unwrap_or_default());
    let claims = after.draw_claims().map(|claim| claim.as_str_name().replace("DRAW_CLAIM_", ""));
    json!({
        "legal": reply.legal,
        "reason": reply.objection.map(|o| o.reason().as_str_name().replace("REASON_", "")),
        "uci": played.uci,
        "san": played.san,
        "check": after.check,
        "fen_after": after.fen,
        "termination": after.outcome.map(|o| o.termination().as_str_name().replace("TERMINATION_", "")),
        "draw_claims": claims.collect::<Vec<_>>(),
    })
}

#[tokio::test]
async fn every_case_gives_its_expected_result() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let files = [include_str!("../cases/rules.jsonl"), include_str!("../cases/notation.jsonl")];
    for line in files.into_iter().flat_map(str::lines) {
        let case: Value = serde_json::from_str(line).unwrap();
        let observed = observe(&mut client, &case).await;
        for (name, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(observed.get(name), Some(expected), "{name} in {line}: {observed}");
        }
    }
}
