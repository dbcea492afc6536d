//! `ValidateGames` and `WriteGame`.

use serde_json::Value;
use tonic_types::StatusExt;

use crate::harness::{
    Client, Server,
    pb::{self, FindingKind::*, Variant},
    requests::*,
};

fn request(pgn: &str) -> pb::ValidateGamesRequest {
    let (include_plies, include_pgn, include_repairs) = (true, true, true);
    pb::ValidateGamesRequest {
        pgn: pgn.into(),
        include_plies,
        include_pgn,
        include_repairs,
        ..Default::default()
    }
}

pub async fn reports(client: &mut Client, pgn: &str) -> Vec<pb::GameReport> {
    let mut games = Vec::new();
    loop {
        let request = pb::ValidateGamesRequest { skip_games: games.len() as i32, ..request(pgn) };
        let reply = client.validate_games(request).await.unwrap().into_inner();
        games.extend(reply.games);
        if !reply.more {
            return games;
        }
    }
}

/// Checks a report against a line of expected values, and that its export reads back as itself.
pub async fn assert_as_expected(client: &mut Client, game: &pb::GameReport, expected: &Value) {
    let is_fault = |found: &&pb::Finding| found.kind() == IllegalMove && !found.in_variation;
    let fault = game.findings.iter().find(is_fault).map(|found| i64::from(found.ply));
    let context = format!("{expected} {:?}", game.findings);
    assert_eq!(
        (Value::from(game.ply_count), fault),
        (expected["plies"].clone(), expected["fault_ply"].as_i64()),
        "{context}"
    );
    let fen = &game.last.as_ref().expect(&context).fen;
    assert_eq!(fen, expected["fen"].as_str().unwrap_or(fen), "{context}");
    for (name, value) in expected["tags"].as_object().into_iter().flatten() {
        assert!(game.tags.iter().any(|tag| &tag.name == name && value == &tag.value), "{context}");
    }
    assert_eq!(game.valid(), !game.pgn.is_empty());
    if game.valid() {
        let again = &reports(client, &game.pgn).await[..];
        assert!(
            matches!(again, [same] if same.pgn == game.pgn && same.last == game.last),
            "{}",
            game.pgn
        );
        let movetext = game.pgn.split_once("\n\n").unwrap().1;
        assert!(
            movetext.lines().all(|line| line.chars().count() < 80 || !line.trim().contains(' '))
        );
    }
}

#[tokio::test]
async fn every_case_gives_its_games() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for line in include_str!("../cases/pgn.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let games = reports(&mut client, case["pgn"].as_str().unwrap()).await;
        assert_eq!(games.len(), case["games"].as_array().unwrap().len(), "{line}");
        for (game, expected) in games.iter().zip(case["games"].as_array().unwrap()) {
            assert_as_expected(&mut client, game, expected).await;
        }
    }
}

#[tokio::test]
async fn each_finding_has_its_kind_and_place() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let shuffled = |times| "Nf3 Nf6 Ng1 Ng8 ".repeat(times);
    let deep = format!("e4 {}{}", "(d4 ".repeat(300), ")".repeat(300));
    let cases: [(&str, &[_]); 23] = [
        ("[Event \"é\"] e4\r\n{é} e5 Ke3 Nf6 *", &[(IllegalMove, true, 2, 8, 3)]),
        (
            "e4 (d4 Qd4) e5 (-- d4) --",
            &[(IllegalMove, true, 1, 8, 2), (IllegalMove, true, 1, 24, 3)],
        ),
        ("[Result \"0-0\"] e4 e5 0-0", &[]),
        ("1.e4 e5 2.N f3 *", &[(IllegalMove, true, 1, 11, 3)]),
        ("1. 5254 5755 1-0", &[(IllegalMove, true, 1, 4, 1)]),
        ("1.Sf3 Sf6 1-0", &[(IllegalMove, true, 1, 3, 1)]),
        ("e4 oops", &[(IllegalMove, true, 1, 4, 2)]),
        ("[Variant \"Shogi\"] e4 *", &[(BadSetup, true, 1, 11, 0)]),
        ("[fen \"8/8 w - -\"] e4 *", &[(BadSetup, true, 1, 7, 0)]),
        ("e4 {open", &[(Syntax, true, 1, 4, 0)]),
        ("e4 (d4 (c4) 1-0", &[(Syntax, true, 1, 4, 0)]),
        (
            "(d4) e4 ) }",
            &[(Syntax, true, 1, 1, 0), (Syntax, true, 1, 9, 0), (Syntax, true, 1, 11, 0)],
        ),
        ("[Event \"a\"]\n[Site b]\ne4 *", &[(Syntax, true, 2, 1, 0)]),
        (&deep, &[(Syntax, true, 1, 1028, 0)]),
        ("e4 *\n\nthe end", &[(Syntax, false, 3, 1, 0)]),
        ("[Result \"0-1\"] e4 1-0", &[(ResultMismatch, true, 1, 19, 0)]),
        ("f3 e5 g4 Qh4#1-0", &[(ResultMismatch, true, 1, 14, 0)]),
        (&shuffled(4), &[]),
        (&shuffled(5), &[(PlayedOn, false, 1, 65, 17)]),
        (&shuffled(5001), &[(PlayedOn, false, 1, 65, 17), (Syntax, true, 1, 80_001, 20_001)]),
        ("[FEN \"4k3/8/8/8/8/8/4r3/4K3 w - -\"] Kxe2 Ke7 Ke3 *", &[(PlayedOn, false, 1, 42, 2)]),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 149 90\"] Ra2 Ke7 *", &[(PlayedOn, false, 1, 47, 2)]),
        ("e4\u{fffd} {\u{fffd}} e5 \u{fffd}-\u{fffd}", &[(Encoding, false, 1, 3, 0)]),
    ];
    for (pgn, expected) in cases {
        let [game] = &reports(&mut client, pgn).await[..] else { panic!("{pgn}") };
        let found =
            game.findings.iter().map(|it| (it.kind(), it.error(), it.line, it.column, it.ply));
        assert_eq!(found.collect::<Vec<_>>(), expected, "{pgn:.80}");
    }
    let games = reports(&mut client, "[A \"1\"] e4 {open\n\n[A \"2\"] d4 {closed} *").await;
    assert_eq!(
        games.iter().map(|it| (it.valid(), it.line)).collect::<Vec<_>>(),
        [(false, 1), (true, 3)]
    );
    let games = reports(&mut client, "[Site \"1\"]\n\n[B \"2\"]\n[Site \"2\"] e4").await;
    assert_eq!(games.iter().map(|it| it.tags.len()).collect::<Vec<_>>(), [1, 2]);
    let flood = &reports(&mut client, &format!("e4 {} Ke7", "(Ke2) ".repeat(500))).await[0];
    assert!(flood.findings.len() == 100 && !flood.findings[99].in_variation);
}

#[tokio::test]
async fn the_export_keeps_comments_glyphs_and_variations() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let pgn = "[annotator \"a \\\"b\\\"\"][white \"W\"][FEN \"1k6/8/8/8/8/8/P7/RK6 w A -\"]\n\
               {first} 1.a2-a4!? ± ; rest}\n(1.0-0-0N -- {x} (1... Ka7) $3) Kb7+- 1/2-1/2 {last}";
    let game = &reports(&mut client, pgn).await[0];
    let expected = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"W\"]\n\
        [Black \"?\"]\n[Result \"1/2-1/2\"]\n[FEN \"1k6/8/8/8/8/8/P7/RK6 w Q - 0 1\"]\n[SetUp \"1\"]\n\
        [Variant \"Chess960\"]\n[annotator \"a \\\"b\\\"\"]\n\n\
        { first } 1. a4 $5 $16 { rest) } (1. O-O-O $146 1... -- $3 { x } (1... Ka7))\n\
        1... Kb7 $18 { last } 1/2-1/2\n\n";
    assert_eq!(game.pgn, expected, "{:?}", game.findings);
    assert_eq!(game.plies.iter().map(|ply| &ply.comment).collect::<Vec<_>>(), ["rest}", "last"]);
}

#[tokio::test]
async fn a_slip_that_shows_only_later_is_repaired() {
    let server = Server::start(&[]);
    let pgn = "1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 4. Ba4 Nf6 5. O-O Be7 6. Re1 d6 7. c3 h6 8. d4 b5 9. Bxb5 axb5";
    let request = pb::ValidateGamesRequest { language: "de".into(), ..request(pgn) };
    let game = &server.client().await.validate_games(request).await.unwrap().into_inner().games[0];
    let finding = &game.findings[0];
    assert_eq!((finding.ply, &*finding.message), (14, "Der Bauer steht bereits auf h6."));
    let repair = pb::Repair { ply: 6, written: "h6".into(), san: "a6".into(), ply_count: 18 };
    assert!(finding.repairs.contains(&repair), "{:?}", finding.repairs);
}

#[tokio::test]
async fn a_composed_start_is_passed_on_and_needs_leave_elsewhere() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/QQQQKQQQ w kq - 0 1";
    let start = reports(&mut client, &format!("[FEN \"{fen}\"] *")).await.remove(0).start.unwrap();
    assert!(
        start.composed && !reports(&mut client, "e4 *").await[0].start.as_ref().unwrap().composed
    );
    let request =
        pb::ValidateMoveRequest { include_next_position: true, ..play(start.clone(), "e4") };
    assert!(
        client.validate_move(request).await.unwrap().into_inner().next_position.unwrap().composed
    );
    let asked = pb::AdjudicateRequest { position: Some(start.clone()), ..Default::default() };
    let prospects = client.adjudicate(asked).await.unwrap().into_inner().prospects;
    assert!(prospects.iter().all(|it| it.winnability() == pb::Winnability::CanWin));
    for refused in [
        pb::Position { composed: false, ..start.clone() },
        pb::Position { variant: Variant::Crazyhouse.into(), ..start.clone() },
        pb::Position { fen: fen.replacen("/8/", "/7Q/", 1), ..start.clone() },
    ] {
        let status = client.describe_position(describe(refused, &[])).await.unwrap_err();
        assert_eq!(status.get_details_error_info().unwrap().reason, "INVALID_FEN");
    }
}

#[tokio::test]
async fn allow_accepts_damage_and_no_other_error() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let allowing =
        |pgn, allow: &[i32]| pb::ValidateGamesRequest { allow: allow.into(), ..request(pgn) };
    let every_kind = Vec::from_iter(1..=10);
    for (pgn, allow, is_valid) in [
        ("1. e4+ e5 *", &[MoveNumber as i32][..], false),
        ("1. e4+ e5 *", &[FalseMark as i32], true),
        ("1. e4 e4 *", &every_kind, false),
        ("1. e4 {open", &every_kind, false),
    ] {
        let game =
            &client.validate_games(allowing(pgn, allow)).await.unwrap().into_inner().games[0];
        assert_eq!((game.valid(), game.findings.is_empty()), (is_valid, is_valid), "{pgn}");
    }
    for (allow, expected) in [
        (&[8, 0][..], "INVALID_ENUM allow[1]"),
        (&[99], "INVALID_ENUM allow[0]"),
        (&[8; 33], "LIMIT_EXCEEDED allow"),
    ] {
        assert_eq!(
            blame(&client.validate_games(allowing("e4", allow)).await.unwrap_err()),
            expected
        );
    }
}

#[tokio::test]
async fn a_long_reply_comes_in_pages() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let pgn: String = (0..400)
        .map(|round| format!("[Round \"{round}\"] {} *\n", "Nf3 Nf6 Ng1 Ng8 ".repeat(40)))
        .collect();
    assert!(client.validate_games(request(&pgn)).await.unwrap().get_ref().more);
    let places = reports(&mut client, &pgn).await.into_iter().map(|game| (game.line, game.number));
    assert!(places.eq((1..=400).zip(1..)));
}

#[tokio::test]
async fn a_written_game_reads_back_whatever_its_tags_and_comments_hold() {
    let server = Server::start(&[]);
    let (mut client, mut rng) = (server.client().await, fastrand::Rng::with_seed(4));
    let pieces = [
        "\"",
        "\\",
        "]",
        "[",
        "\"] [A \"",
        "}",
        "{",
        "\n",
        "\n\n[B \"c\"]",
        "\r",
        "%",
        " %x",
        ";",
        "(",
        "1-0",
        "é",
        "\0",
        " ",
        "word",
    ];
    let collapsed =
        |text: &str| text.replace('\0', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    for round in 0..400 {
        let mut awkward =
            || (0..rng.usize(..40)).map(|_| pieces[rng.usize(..pieces.len())]).collect::<String>();
        let tags = ["Event", "Note_1"].map(|name| pb::Tag { name: name.into(), value: awkward() });
        let comments = [(); 3].map(|()| awkward());
        let variant = [Variant::Standard, Variant::Atomic, Variant::ThreeCheck][round % 3];
        let position = pb::Position {
            chess960_number: (round % 2 == 0).then_some(round as i32),
            ..position(variant, "", "e4 e5 d3")
        };
        let request = pb::WriteGameRequest {
            position: Some(position.clone()),
            tags: tags.to_vec(),
            result: String::new(),
            comments: comments.to_vec(),
            ..Default::default()
        };
        let pgn = client.write_game(request).await.unwrap().into_inner().pgn;
        let [game] = &reports(&mut client, &pgn).await[..] else { panic!("{pgn}") };
        let state =
            client.describe_position(describe(position, &[])).await.unwrap().into_inner().state;
        // A brace in the last comment has no move number after it to clear it.
        assert_eq!(game.findings.len(), usize::from(comments[2].contains('{')), "{pgn}");
        assert!(game.pgn == pgn && !pgn.contains("\n%"), "{pgn}");
        assert_eq!(game.last.as_ref().unwrap().fen, state.unwrap().fen);
        for tag in &tags {
            let is_one_line = !tag.value.contains(char::is_control);
            let value = if is_one_line { tag.value.clone() } else { collapsed(&tag.value) };
            let expected = pb::Tag { value, ..tag.clone() };
            assert!(game.tags.contains(&expected), "{tag:?} in {pgn}");
        }
        let read = game.plies.iter().map(|ply| collapsed(&ply.comment));
        assert!(read.eq(comments.map(|comment| collapsed(&comment).replace('}', ")"))), "{pgn}");
    }
}

#[tokio::test]
async fn what_cannot_be_written_is_refused() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mate = pb::WriteGameRequest {
        position: Some(position(Variant::Standard, "", "f3 e5 g4 Qh4")),
        ..Default::default()
    };
    assert!(
        client
            .write_game(mate.clone())
            .await
            .unwrap()
            .get_ref()
            .pgn
            .ends_with("2. g4 Qh4# 0-1\n\n")
    );
    assert!(
        client
            .write_game(pb::WriteGameRequest { result: "*".into(), ..mate.clone() })
            .await
            .is_ok()
    );
    let named = |names: &[&str]| {
        let tags =
            names.iter().map(|&name| pb::Tag { name: name.into(), value: "x".into() }).collect();
        pb::WriteGameRequest { tags, ..mate.clone() }
    };
    let tagged = |name: &str, value: &str| pb::WriteGameRequest {
        tags: vec![pb::Tag { name: name.into(), value: value.into() }],
        ..mate.clone()
    };
    let set_up = Some(standard("4k3/8/8/8/8/8/8/R3K3 w - -"));
    for (request, reason) in [
        (tagged("Result", "1-0"), "INVALID_TAG"),
        (
            pb::WriteGameRequest {
                position: Some(position(Variant::Chess960, "", "")),
                ..tagged("Variant", "Standard")
            },
            "INVALID_TAG",
        ),
        (
            pb::WriteGameRequest {
                position: Some(position(Variant::Atomic, "", "")),
                ..tagged("Variant", "Atomic960")
            },
            "INVALID_TAG",
        ),
        (pb::WriteGameRequest { result: "*".into(), ..tagged("Result", "0-1") }, "INVALID_TAG"),
        (tagged("Variant", "Atomic"), "INVALID_TAG"),
        (tagged("Variant", "Chess960"), "INVALID_TAG"),
        (tagged("FEN", "4k3/8/8/8/8/8/8/R3K3 w - -"), "INVALID_TAG"),
        (pb::WriteGameRequest { position: set_up, ..tagged("SetUp", "0") }, "INVALID_TAG"),
        (pb::WriteGameRequest { result: "1-0".into(), ..mate.clone() }, "CONFLICTING_FIELDS"),
        (
            pb::WriteGameRequest { comments: vec!["one".into()], ..mate.clone() },
            "CONFLICTING_FIELDS",
        ),
        (pb::WriteGameRequest { result: "2-0".into(), ..mate.clone() }, "INVALID_TAG"),
        (named(&["a b"]), "INVALID_TAG"),
        (named(&["fen"]), "INVALID_TAG"),
        (named(&["Site", "site"]), "INVALID_TAG"),
        (pb::WriteGameRequest::default(), "MISSING_FIELD"),
    ] {
        let status = client.write_game(request).await.unwrap_err();
        assert_eq!(status.get_details_error_info().unwrap().reason, reason, "{status}");
    }
}
