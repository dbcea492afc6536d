//! Published perft counts and real games, which are other people's and are not kept here.
//! `REFERENCE_DATA` names a directory with `perft.jsonl` and `games.jsonl`; `docs/architecture.md`
//! gives their format.

use std::{env, fs, path::Path};

use chess_arbiter::internals::core::rules::{Game, Variant};
use serde_json::Value;

use crate::harness::{Server, pb, requests::*};

pub fn records(file: &str) -> Vec<(pb::Variant, Value)> {
    let directory = env::var("REFERENCE_DATA").expect("REFERENCE_DATA should name a directory");
    let text = fs::read_to_string(Path::new(&directory).join(file)).unwrap();
    let records: Vec<_> =
        text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
    assert!(!records.is_empty());
    println!("{} records in {file}", records.len());
    let variant = |record: &Value| {
        pb::Variant::from_str_name(&format!("VARIANT_{}", record["variant"].as_str()?))
    };
    records.into_iter().map(|record| (variant(&record).unwrap(), record)).collect()
}

#[tokio::test]
#[ignore = "needs REFERENCE_DATA"]
async fn every_game_replays_to_its_san_and_final_fen() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (variant, game) in records("games.jsonl") {
        let (start, moves) = (game["fen"].as_str().unwrap_or(""), game["san"].as_str().unwrap());
        let mut fen = start.to_owned();
        for san in moves.split_whitespace() {
            let reply = client
                .validate_move(play(position(variant, &fen, ""), san))
                .await
                .unwrap()
                .into_inner();
            assert_eq!(reply.played.map(|played| played.san).as_deref(), Some(san), "in {fen}");
            fen = reply.after.unwrap().fen;
        }
        let whole = client.describe_position(describe(position(variant, start, moves), &[])).await;
        let at_once = whole.unwrap().into_inner().state.unwrap().fen;
        assert!(moves.is_empty() || at_once == fen, "{game}");
        assert_eq!(game["final_fen"].as_str().unwrap_or(&at_once), at_once);
    }
}

#[tokio::test]
#[ignore = "needs REFERENCE_DATA"]
async fn every_position_gives_its_counts_to_depth_2_through_the_api() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (variant, record) in records("perft.jsonl") {
        let position = position(variant, record["fen"].as_str().unwrap(), "");
        let described = client.describe_position(describe(position.clone(), &[])).await.unwrap();
        let moves = described.into_inner().state.unwrap().legal_moves;
        let requests = moves.iter().map(|m| pb::ValidateMoveRequest {
            include_legal_moves: true,
            ..play(position.clone(), &m.uci)
        });
        let results =
            client.batch_validate_moves(batch(requests)).await.unwrap().into_inner().results;
        let replies = results
            .into_iter()
            .map(|result| verdict(result).unwrap().after.unwrap().legal_moves.len());
        for (depth, nodes) in [("1", moves.len()), ("2", replies.sum())] {
            assert!(
                record["nodes"].get(depth).is_none_or(|expected| expected == nodes),
                "{nodes} in {record}"
            );
        }
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn every_position_gives_its_count_at_depth_3_through_the_core() {
    for (variant, record) in records("perft.jsonl") {
        let game =
            Game::new(Variant::ALL[variant as usize - 1], record["fen"].as_str().unwrap()).unwrap();
        if let Some(expected) = record["nodes"].get("3") {
            assert_eq!(expected, crate::perft::perft(&game, 3), "{record}");
        }
    }
}

#[tokio::test]
#[ignore = "needs REFERENCE_DATA"]
async fn every_real_pgn_file_gives_its_games() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let directory = Path::new(&env::var_os("REFERENCE_DATA").unwrap()).join("pgn");
    let lines = fs::read_to_string(directory.join("expected.jsonl")).unwrap();
    let expected: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(expected.len() > 1000);
    let mut invalid = 0;
    for expected in expected.chunk_by(|a, b| a["file"] == b["file"]) {
        let bytes = fs::read(directory.join(expected[0]["file"].as_str().unwrap())).unwrap();
        let games = crate::games::reports(&mut client, &String::from_utf8_lossy(&bytes)).await;
        assert_eq!(games.len(), expected.len(), "{}", expected[0]);
        for (game, expected) in games.iter().zip(expected) {
            crate::games::assert_as_expected(&mut client, game, expected).await;
            if game.valid() {
                let request = pb::WriteGameRequest {
                    position: game.start.clone(),
                    plies: game.plies.clone(),
                    tags: game.tags.clone(),
                    result: game.result.clone(),
                    ..Default::default()
                };
                let written = client.write_game(request).await.unwrap().into_inner().pgn;
                assert_eq!(written.split("\n\n").next(), game.pgn.split("\n\n").next());
            }
            invalid += usize::from(!game.valid());
        }
    }
    assert!(invalid <= 12, "{invalid} games are not valid");
}
