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
        chess960: case["chess960"] == true,
        ..Default::default()
    };
    let reply = match case["notation"].as_str() {
        Some(notation) => {
            let piece_letters = case["piece_letters"].as_str().unwrap_or("").into();
            let request = pb::ValidateMoveRequest { piece_letters, ..play(position, notation) };
            client.validate_move(request).await.map(|r| r.into_inner())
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
        "start": reply.start,
        "suggestion": reply.objection.as_ref().and_then(|o| Some(&o.suggestions.first()?.uci)),
        "local_san": played.local_san,
        "insufficient_material": after.insufficient_material().map(|side| side.as_str_name().replace("SIDE_", "")).collect::<Vec<_>>(),
        "reason": reply.objection.map(|o| o.reason().as_str_name().replace("REASON_", "")),
        "uci": played.uci,
        "san": played.san,
        "check": after.check,
        "fen_after": after.fen,
        "termination": after.outcome.clone().map(|o| o.termination().as_str_name().replace("TERMINATION_", "")),
        "draw_claims": claims.collect::<Vec<_>>(),
    })
}

#[tokio::test]
async fn every_case_gives_its_expected_result() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let files = [
        include_str!("../cases/rules.jsonl"),
        include_str!("../cases/notation.jsonl"),
        include_str!("../cases/reported.jsonl"),
        include_str!("../cases/typed.jsonl"),
    ];
    for line in files.into_iter().flat_map(str::lines) {
        let case: Value = serde_json::from_str(line).unwrap();
        let observed = observe(&mut client, &case).await;
        for (name, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(observed.get(name), Some(expected), "{name} in {line}: {observed}");
        }
    }
}

#[tokio::test]
async fn a_refusal_is_data_in_the_players_language() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut refuse = async |fen, notation| {
        let (language, piece_letters) = ("pt-BR".into(), "pt".into());
        let request =
            pb::ValidateMoveRequest { language, piece_letters, ..play(standard(fen), notation) };
        client.validate_move(request).await.unwrap().into_inner().objection.unwrap()
    };
    let blocked = refuse("", "Bh3").await;
    assert_eq!(blocked.explanation, "O bispo em f1 está bloqueado pelo peão em g2.");
    assert_eq!(blocked.message_id, "path-blocked");
    let (piece, side) = (pb::Piece::Pawn.into(), pb::Side::White.into());
    assert_eq!(
        blocked.pieces,
        [pb::PlacedPiece { square: "g2".into(), piece, side, promoted: false }]
    );
    assert_eq!(blocked.suggestions.iter().map(|m| &m.local_san).collect::<Vec<_>>(), ["Ch3", "h3"]);
    let outcome = refuse("R3k3/8/4K3/8/8/8/8/8 b - -", "Rd8").await.outcome.unwrap();
    assert_eq!(
        (outcome.termination(), outcome.winner()),
        (pb::Termination::Checkmate, pb::Side::White)
    );
}
