//! The end of a game: its result and sentence, resignations and claims.

use std::fs;

use crate::harness::{
    Server, arbiter,
    pb::{self, Side, Termination, Variant::*},
    requests::*,
};

#[tokio::test]
async fn an_outcome_has_its_result_and_names_its_cause() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (variant, fen, moves, result, said) in [
        (Standard, "", "f3 e5 g4 Qh4", "0-1", "Black won by checkmate."),
        (Standard, "k7/8/1Q6/8/8/8/8/K7 b - -", "", "1/2-1/2", "The game is drawn by stalemate."),
        (
            ThreeCheck,
            "k7/8/8/8/8/8/8/KR6 w - - 1+3 0 1",
            "Rb8",
            "1-0",
            "White won by giving three checks.",
        ),
        (Atomic, "", "Nf3 a6 Ne5 a5 Nxd7", "1-0", "White won by blowing up the king."),
        (Antichess, "8/8/8/8/8/8/r7/R7 w - -", "Rxa2", "0-1", "Black won by losing every piece."),
        (Antichess, "8/8/8/8/8/p7/P7/8 w - -", "", "1-0", "White won by having no move left."),
    ] {
        let mut request = describe(position(variant, fen, moves), &[]);
        request.include_plies = true;
        let reply = client.describe_position(request.clone()).await.unwrap().into_inner();
        let outcome = reply.state.clone().unwrap().outcome.unwrap();
        assert_eq!([outcome.result, outcome.explanation], [result, said]);
        assert_eq!(reply.plies.len(), moves.split_whitespace().count());
        assert!(reply.plies.last().is_none_or(|last| last.fen == reply.state.unwrap().fen));
        request.language = "de".into();
        let german = client.describe_position(request).await.unwrap().into_inner();
        assert_ne!(german.state.unwrap().outcome.unwrap().explanation, said);
    }
}

#[tokio::test]
async fn a_resignation_loses_unless_the_opponent_cannot_win() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let resign = |side: Side| pb::AdjudicateRequest {
        position: Some(standard("4k3/8/8/8/8/8/8/3QK3 w - -")),
        resigned: side.into(),
        ..Default::default()
    };
    for (side, termination, result, said) in [
        (Side::Black, Termination::Resignation, "1-0", "White won by resignation. White could"),
        (Side::White, Termination::ResignationDraw, "1/2-1/2", "White resigned, but the opponent"),
    ] {
        let reply = client.adjudicate(resign(side)).await.unwrap().into_inner();
        let outcome = reply.outcome.unwrap();
        assert_eq!(
            (outcome.termination(), &*outcome.result, reply.prospects.len()),
            (termination, result, 1)
        );
        assert!(reply.explanation.starts_with(said), "{}", reply.explanation);
    }
    for (flagged, claim_draw, field) in [(1, false, "resigned"), (0, true, "claim_draw")] {
        let both = pb::AdjudicateRequest { flagged, claim_draw, ..resign(Side::Black) };
        assert_eq!(
            blame(&client.adjudicate(both).await.unwrap_err()),
            format!("CONFLICTING_FIELDS {field}")
        );
    }
}

#[tokio::test]
async fn a_claim_is_ruled_on_with_its_evidence() {
    use Termination::*;
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let game = |fen, moves: &str| position(Standard, fen, moves);
    let rook = "4k3/8/8/8/8/8/8/R3K3 w - - 99 80";
    let cases: [(_, _, &[i32], _); 10] = [
        (
            shuffle(Standard, 8),
            Some(ThreefoldRepetition),
            &[0, 4, 8],
            "at the start, after 2... Ng8 and after 4... Ng8.",
        ),
        (
            game("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"),
            None,
            &[3, 7],
            "only twice, after 2. Ng1 and after 4. Ng1,",
        ),
        (shuffle(Standard, 16), Some(FivefoldRepetition), &[0, 4, 8, 12, 16], "has stood 5 times"),
        (
            game("", "Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Rg1 Ng8 Rh1 Nf6"),
            None,
            &[6, 10],
            "after 1... Nf6 too, but White could still castle kingside then.",
        ),
        (
            game("", "e4 Nf6 e5 d5 Nf3 Ng8 Ng1 Nf6"),
            None,
            &[8],
            "after 2... d5 too, but differed in whether a pawn",
        ),
        (game(rook, ""), None, &[0], "the count is at 99, with 1 to go."),
        (game(rook, "Ra2"), Some(FiftyMoves), &[1], "The last 100 half-moves, from move 30 on,"),
        (
            game("4k3/8/8/8/8/8/8/R3K3 w - -", "Ra2 Kd8 Ra3 Ke8 Ra1"),
            None,
            &[5],
            "it was White's turn then.",
        ),
        (
            game("4k3/8/4K3/8/8/8/8/R7 w - - 99 80", "Ra8"),
            Some(Checkmate),
            &[1],
            "White won by checkmate.",
        ),
        (position(Crazyhouse, rook, "Ra2"), None, &[1], "no fifty-move rule"),
    ];
    for (position, termination, repeated_at, said) in cases {
        let request = pb::AdjudicateRequest {
            position: Some(position),
            claim_draw: true,
            ..Default::default()
        };
        let reply = client.adjudicate(request).await.unwrap().into_inner();
        assert_eq!(reply.outcome.as_ref().map(pb::Outcome::termination), termination, "{reply:?}");
        assert!(reply.repeated_at == repeated_at && reply.prospects.is_empty(), "{reply:?}");
        assert!(reply.explanation.contains(said), "{reply:?}");
    }
}

#[test]
fn an_arbiter_asks_about_a_move_of_a_game_in_a_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("round.pgn");
    fs::write(&path, "1. e4 *\n\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 e5 5. Ke3 *\n\n[FEN \"4k3/8/8/8/8/8/8/R3K3 w - -\"] 40. Ra2 Kd8 41. Ra1 Ke8 42. Ra2 {open").unwrap();
    for (arguments, status, said) in [
        ("adjudicate --claim-draw --game 2 --at 4b --moves Ng8", 0, "threefold repetition: a draw"),
        ("adjudicate --claim-draw --game 2 --at 4... --moves Nc6", 0, "play goes on"),
        ("adjudicate --resigned black --game 1", 0, "resignation: White wins"),
        ("move Nxe5 --game 2 --at 5", 1, "illegal: "),
        ("show --game 2 --at 1w", 0, "White to move"),
        ("show --game 2", 2, "round.pgn:3:"),
        ("show --game 2 --at 5b", 2, "A king moves one square"),
        ("show --game 1 --at 3w", 2, "is White's move 1, and the last Black's move 1"),
        ("show --game 1 --at 0b", 2, "no such move"),
        (
            "adjudicate --claim-draw --game 3 --at 42w",
            0,
            "before White's move 40 and after 41... Ke8",
        ),
        ("show --game 4", 2, "has 3 games"),
        ("show", 2, "has 3 games"),
        ("show startpos", 2, "give no other"),
    ] {
        let words: Vec<_> =
            arguments.split(' ').chain(["--file", path.to_str().unwrap()]).collect();
        let (code, out, errors) = arbiter(&words);
        let all = out + &errors;
        assert!(code == status && all.contains(said), "{arguments}: {all}");
    }
}
