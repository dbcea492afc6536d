//! `ValidatePosition`. `tests/core/fen.rs` has each fault.

use crate::harness::{
    Server, arbiter,
    pb::{self, Variant},
    requests::*,
};

fn ask(position: pb::Position, language: &str) -> pb::ValidatePositionRequest {
    pb::ValidatePositionRequest { position: Some(position), language: language.into() }
}

#[tokio::test]
async fn no_fen_is_an_error_and_each_fault_has_its_sentence_and_squares() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let reply = client
        .validate_position(ask(standard("P7/8/8/8/8/8/8/4K3 w - -"), "de"))
        .await
        .unwrap()
        .into_inner();
    let said: Vec<_> = reply
        .faults
        .iter()
        .map(|it| (&*it.message_id, &*it.explanation, it.squares.join(" "), it.error))
        .collect();
    assert_eq!(reply.playable, Some(false));
    assert_eq!(
        said,
        [
            ("fen-no-king", "Schwarz hat keinen König.", "".into(), Some(true)),
            (
                "fen-pawn-on-end-rank",
                "Auf a8 steht ein Bauer, also auf einer Grundreihe.",
                "a8".into(),
                Some(true)
            ),
        ]
    );
    let moved = client.validate_position(ask(position(Variant::Standard, "", "e4"), "")).await;
    assert_eq!(blame(&moved.unwrap_err()), "CONFLICTING_FIELDS position.moves");
}

#[tokio::test]
async fn playable_says_whether_the_other_calls_take_it() {
    let server = Server::start(&[]);
    let (mut client, mut rng, mut playable) =
        (server.client().await, fastrand::Rng::with_seed(23), 0);
    for round in 0..2700 {
        let start =
            pb::Position { variant: 1 + round % 9, composed: rng.bool(), ..Default::default() };
        let state = client
            .describe_position(describe(start.clone(), &[]))
            .await
            .unwrap()
            .into_inner()
            .state;
        let mut fen = state.unwrap().fen;
        for _ in 0..rng.usize(..4) {
            let (at, symbols) = (rng.usize(..fen.len()), "KQRBNPkqrbnp1-w");
            fen.replace_range(at..=at, &symbols[rng.usize(..symbols.len())..][..1]);
        }
        let edited = pb::Position { fen, ..start };
        let reply = client.validate_position(ask(edited.clone(), "")).await.unwrap().into_inner();
        assert_eq!(reply.playable(), client.describe_position(describe(edited, &[])).await.is_ok());
        playable += usize::from(reply.playable());
    }
    assert!((700..2000).contains(&playable), "{playable}");
}

#[test]
fn a_bad_fen_tag_is_worded_in_one_language() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.pgn");
    std::fs::write(&path, "[FEN \"8/8/8/8/8/8/8/K7 w - -\"] *").unwrap();
    let (_, out, _) = arbiter(&["check", "--language", "de", path.to_str().unwrap()]);
    assert!(out.contains("keine Stellung: Schwarz hat keinen König.\n"), "{out}");
}
