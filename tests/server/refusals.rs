//! Refusals of what people and language models really send.

use crate::harness::{
    Client, Server, arbiter,
    pb::{self, Reason, Variant},
    requests::*,
};

async fn judge(
    client: &mut Client,
    history: &str,
    text: &str,
    side: pb::Side,
) -> pb::ValidateMoveResponse {
    let request = play(position(Variant::Standard, "", history), text);
    let request = pb::ValidateMoveRequest { side: side.into(), ..request };
    client.validate_move(request).await.unwrap().into_inner()
}

#[tokio::test]
async fn a_text_that_names_moves_plays_none_and_suggests_them_from_the_last() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let long = format!("{} so c5", "Let me think about a1 again. ".repeat(20_000));
    for (history, text, suggested) in [
        ("e4", "Final Answer: c5", "c5"),
        ("e4", r"\boxed{c5}", "c5"),
        ("e4", "<move>c5</move>", "c5"),
        ("e4", r#"{"move":"g8f6"}"#, "Nf6"),
        ("e4", "move=c7-c5", "c5"),
        ("e4", "Answer:Nf6!", "Nf6"),
        ("e4", "Not e5, Qh4 or d5; after 1.e4 I like 1...c5, or Nc6. Yes, c5.", "c5 Nc6 d5"),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5", "At 10:00 I play O-O.", "O-O"),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5", "I have 10:00 left", ""),
        ("e4 d5", "I asked ed about it", ""),
        ("", "Knight to f3", "Nf3"),
        ("", r#"{"from":"g1","to":"f3"}"#, "Nf3"),
        ("e4", "Answer: ♞ f6", "Nf6"),
        ("", "Queen to f3", ""),
        ("e4 e6", "1. **e4 e5**", "e5"),
        ("e4 d5", "1. e4 d5", ""),
        ("e4", &long, "c5"),
        ("e4 c5", "1. e4 e5", "e5"),
        ("e4 c5", "2. e5 e6", "e5"),
        ("e4", "1. e4 e5", "e5"),
        ("", "1. e4 e5", "e4"),
        ("", "1... e2 e4", "e4"),
        ("Nf3 d5", "1. Nf3 e5", ""),
    ] {
        let objection =
            judge(&mut client, history, text, pb::Side::Unspecified).await.objection.expect(text);
        let sans = Vec::from_iter(objection.suggestions.iter().map(|m| m.san.as_str()));
        assert_eq!(
            (objection.reason(), &*sans.join(" ")),
            (Reason::Unreadable, suggested),
            "{text:.80}"
        );
    }
}

#[tokio::test]
async fn a_start_and_an_end_are_still_one_move() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (history, text, uci) in [
        ("", "1. e2 e4", "e2e4"),
        ("e4", "1. e7 e5", "e7e5"),
        ("e4", "1... e7 e5", "e7e5"),
        ("e4 c5", "e4 e5", "e4e5"),
        ("e4 c5", "2. e4 e5", "e4e5"),
        ("e4 c5", "7. e4-e5", "e4e5"),
        ("e4 d5", "7. e4 x d5", "e4d5"),
        ("e4 d5", "7. e4 xd5", "e4d5"),
    ] {
        let verdict = judge(&mut client, history, text, pb::Side::Unspecified).await;
        assert_eq!(verdict.played.expect(text).uci, uci);
    }
}

#[tokio::test]
async fn an_opposing_piece_is_named_unless_its_owner_asks() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let named = "The knight on g1 is White's, and it is Black's turn.";
    for (side, said, squares) in [
        (pb::Side::Unspecified, named, &["g1"][..]),
        (pb::Side::Black, named, &["g1"]),
        (pb::Side::White, "It is Black's turn.", &[]),
    ] {
        let objection = judge(&mut client, "e4", "g1f3", side).await.objection.unwrap();
        assert_eq!((objection.reason(), &*objection.explanation), (Reason::NotYourTurn, said));
        assert_eq!(objection.squares, squares);
        assert_eq!(objection.pieces.len(), squares.len());
    }
}

#[test]
fn the_command_plays_nothing_of_a_sentence() {
    for (text, hint) in [("Final Answer: c5", "perhaps: c5"), ("Nf6 or Nc6", "perhaps: Nc6 or Nf6")]
    {
        let (status, said, _) = arbiter(&["move", text, "--moves", "e4"]);
        assert!(status == 1 && said.starts_with("illegal") && said.contains(hint), "{said}");
    }
}
