//! `MendGame` and `arbiter mend`. `tests/core/mending.rs` has the mending itself.

use std::fs;

use crate::harness::{
    Server, arbiter,
    pb::{self, EditKind::*},
    requests::*,
};

fn ask(records: &[&str]) -> pb::MendGameRequest {
    pb::MendGameRequest {
        records: records.iter().map(|&it| it.into()).collect(),
        ..Default::default()
    }
}

#[tokio::test]
async fn a_reply_has_the_game_its_edits_and_its_doubts() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut request =
        ask(&["[White \"Ann\"]\n1. e4 e5 2. Nf4\n3. Bb5 a6 4. Ba4 Nf6 5. O-O ??  6. Re1"]);
    request.language = "de".into();
    let reply = client.mend_game(request.clone()).await.unwrap().into_inner();
    let edits: Vec<_> = reply
        .edits
        .iter()
        .map(|it| (it.kind(), it.record, it.line, it.column, it.ply, &*it.written))
        .collect();
    assert_eq!(
        edits,
        [
            (Replaced, 1, 2, 13, 3, "Nf4"),
            (Inserted, 1, 3, 4, 4, ""),
            (Replaced, 1, 3, 29, 10, "??")
        ]
    );
    assert_eq!(reply.edits[0].message, "\"Nf4\" wird als 2. Nf3 gelesen.");
    assert!(reply.complete() && reply.plies.len() == 11 && reply.pgn.contains("[White \"Ann\"]"));
    assert_eq!(client.mend_game(request.clone()).await.unwrap().into_inner(), reply);

    let rival = &reply.doubts.iter().find(|it| it.ply == 10).unwrap().rivals[0];
    request.settled = reply.plies[..9]
        .iter()
        .map(|ply| ply.played.clone().unwrap().uci)
        .chain([rival.san.clone()])
        .collect();
    let again = client.mend_game(request).await.unwrap().into_inner();
    assert!(again.edits[2].san == rival.san && again.doubts.iter().all(|it| it.ply > 10));
}

#[tokio::test]
async fn what_is_not_put_right_is_a_finding_of_its_record() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut request = ask(&["1. e4+ e5 1-0", "[Site \"Here\"]\n1. e4 e5 0-1"]);
    let reply = client.mend_game(request.clone()).await.unwrap().into_inner();
    let findings = reply.findings.iter().map(|it| (it.kind(), it.error(), it.record, it.line));
    assert_eq!(Vec::from_iter(findings), [(pb::FindingKind::ResultMismatch, true, 2, 2)]);
    assert!(reply.edits.len() == 1 && reply.pgn.ends_with("*\n\n") && reply.pgn.contains("Here"));
    request.allow = vec![pb::FindingKind::ResultMismatch.into()];
    assert_eq!(client.mend_game(request).await.unwrap().into_inner().findings, []);
}

#[tokio::test]
async fn a_reply_names_each_records_letters_and_is_a_proposal_until_it_is_accepted() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut request = ask(&["1. e4 e5 2. Sf3 Sc6 3. Lb6 *", "1. e4 e5 2. Cf3 Cc6 3. Fb5 {sure} *"]);
    let proposal = client.mend_game(request.clone()).await.unwrap().into_inner();
    assert_eq!(proposal.piece_letters, ["de", "fr"]);
    let last = proposal
        .words
        .iter()
        .filter(|it| it.ply == 5)
        .map(|it| (it.record, it.column, &*it.written, it.sure));
    assert_eq!(Vec::from_iter(last), [(1, 24, "Lb6", false), (2, 24, "Fb5", true)]);
    request.accept = true;
    let accepted = client.mend_game(request).await.unwrap().into_inner();
    assert!(
        accepted.pgn.ends_with("\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *\n\n") && accepted.edits.len() == 1
    );

    let pgn = [proposal.pgn, accepted.pgn].join("\n");
    let checked = client.validate_games(pb::ValidateGamesRequest { pgn, ..Default::default() });
    let games = checked.await.unwrap().into_inner().games;
    let kinds = games
        .iter()
        .map(|game| Vec::from_iter(game.findings.iter().map(|it| (it.kind(), it.error()))));
    assert_eq!(Vec::from_iter(kinds), [vec![(pb::FindingKind::Unconfirmed, false)], vec![]]);
}

#[tokio::test]
async fn an_empty_row_has_empty_words_after_its_number() {
    let server = Server::start(&[]);
    let request = ask(&["1. e4 e5  4. Ba4 Nf6\n2.        5. O-O Be7\n3. Bb5 a6"]);
    let reply = server.client().await.mend_game(request).await.unwrap().into_inner();
    let empty = reply.words.iter().filter(|it| it.written.is_empty());
    let places = Vec::from_iter(empty.map(|it| (it.ply, it.line, it.column)));
    assert_eq!(places, [(3, 2, 3), (4, 2, 3)]);
}

#[tokio::test]
async fn a_text_is_divided_into_the_records_that_mending_takes() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let sheets = ["1;e4;e5\n2;Nf3;1-0", "1. d4 d5  3. Nc3 0-1\n2. c4 e6"];
    let request = pb::ValidateGamesRequest {
        pgn: sheets.join("\n\n"),
        divide_only: true,
        ..Default::default()
    };
    let games = client.validate_games(request).await.unwrap().into_inner().games;
    let divided = games.iter().map(|game| (&*game.text, game.valid));
    assert_eq!(Vec::from_iter(divided), sheets.map(|sheet| (sheet, None)));
    for sheet in sheets {
        assert_eq!(client.mend_game(ask(&[sheet])).await.unwrap().into_inner().edits, []);
    }
}

#[test]
fn a_round_goes_from_sheets_to_a_file_that_is_strictly_valid() {
    let directory = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &[u8]| {
        let path = directory.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    };
    let first = file(
        "first.pgn",
        b"[White \"M\xfcller\"] [Black \"Ann\"]\n1. e4 e5 2. Sf3 ?? 3. Lc4 Lc5 aufg. 1-0\n\n\
        [White \"Bob\"] [Black \"Cy\"]\n1. e4 b6 2. Cf3 Aa6 3. g3 e6 4. Ag2 d6 5. O-O {stood} Cf6 0-1\n\n\
        [White \"Di\"] [Black \"Ed\"]\n1;d4;d5\n2;c4;e6\n1/2-1/2\n",
    );
    let second = file(
        "second.pgn",
        "[White \"Müller\"] [Black \"Ann\"]\n1. e4 e5 2. Nf3 ?? 3. Bc4 1-0".as_bytes(),
    );
    let mend = ["mend", "--encoding", "latin1", "--other-encoding", "utf-8", &first, &second];
    let (status, proposed, account) = arbiter(&mend);
    assert!(
        status == 1 && !account.contains("no partner") && !account.contains("game 3"),
        "{account}"
    );
    let proposed = file("proposed.pgn", proposed.as_bytes());
    let (_, _, warning) = arbiter(&["adjudicate", "--file", &proposed, "--game", "1"]);
    assert!(warning.contains("no person has accepted"), "{warning}");
    assert_eq!(arbiter(&["check", "--strict", &proposed]).0, 1);
    assert_eq!(arbiter(&["mend", &proposed]).0, 1);

    let (status, finished, _) = arbiter(&[&mend[..], &["--accept"]].concat());
    assert!(
        status == 0 && finished.contains("Müller") && !finished.to_lowercase().contains("mended"),
        "{finished}"
    );
    assert_eq!(arbiter(&["check", "--strict", &file("finished.pgn", finished.as_bytes())]).0, 0);
    assert_eq!(arbiter(&["mend", "--accept", &proposed]).1, finished);
}

#[tokio::test]
async fn what_cannot_be_mended_is_refused() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (request, expected) in [
        (ask(&[]), "MISSING_FIELD records"),
        (ask(&["e4"; 3]), "LIMIT_EXCEEDED records"),
        (ask(&[&"e4 ".repeat(1001)]), "LIMIT_EXCEEDED records[0]"),
        (ask(&["e4", ""]), "INVALID_RECORD records[1]"),
        (ask(&["hello there"]), "INVALID_RECORD records[0]"),
        (ask(&["1. e4 * 1. d4 *"]), "INVALID_RECORD records[0]"),
        (ask(&["[FEN \"8/8\"] e4"]), "INVALID_RECORD records[0]"),
        (
            pb::MendGameRequest { settled: vec!["e4".into(), "e4".into()], ..ask(&["e4"]) },
            "INVALID_HISTORY settled[1]",
        ),
    ] {
        assert_eq!(blame(&client.mend_game(request).await.unwrap_err()), expected);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_plies_of_nonsense_wait_among_the_long_searches_and_a_sound_record_does_not() {
    let server = Server::start(&["--threads", "1", "--max-searches", "1"]);
    let mut client = server.client().await;
    let held = crate::searches::hold_a_thread(&server, &client);
    let holes: String = (1..=500).map(|number| format!("{number}. ?? ?? ")).collect();
    let mendings = [holes, "Qz9 Kxa1 ".repeat(500)].map(|record| {
        let mut client = client.clone();
        tokio::spawn(async move { client.mend_game(ask(&[&record])).await })
    });
    crate::harness::wait_until(|| server.metric("grpc_server_started_total", &["MendGame"]) == 2);

    assert!(client.mend_game(ask(&["1. e4 e5 *"])).await.unwrap().get_ref().complete());
    assert!(client.validate_move(play(standard(""), "e4")).await.unwrap().get_ref().legal());
    assert!(!mendings.iter().any(|mending| mending.is_finished()));
    held.abort();
    for mending in mendings {
        assert!(!mending.await.unwrap().unwrap().get_ref().doubts.is_empty());
    }
}

#[test]
fn a_file_is_written_whole_and_the_status_says_whether_to_look_at_it() {
    let directory = tempfile::tempdir().unwrap();
    let run = |texts: &[&[u8]]| {
        let paths =
            ["a.pgn", "b.pgn"].map(|name| directory.path().join(name).display().to_string());
        texts.iter().zip(&paths).for_each(|(text, path)| fs::write(path, text).unwrap());
        arbiter(&[&["mend", &paths[0], &paths[1]][..=texts.len()]].concat())
    };
    let sound = "[White \"Ann\"] [Black \"Bob\"] 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 *\n\n";
    let slipped = "[White \"Cy\"] [Black \"Di\"] 1. e4 d5 2. exd5 QxP 3. Nc3 Qxg2 4. Bxg2 *\n\n";
    let (status, out, account) = run(&[[sound, slipped].concat().as_bytes()]);
    let (_, checked, hint) =
        arbiter(&["check", "--pgn", directory.path().join("a.pgn").to_str().unwrap()]);
    assert!(
        status == 1
            && out.starts_with(&checked)
            && out.contains("Qxd5")
            && hint.contains("arbiter mend"),
        "{out}{account}"
    );
    assert!(
        account.contains("game 2, Cy - Di: 0 doubts, 1 change\n")
            && account.ends_with("2 games: 1 sound, 1 mended\n"),
        "{account}"
    );

    let (unusable, holed) =
        ("[FEN \"8/8\"]\n\n1. e4 {kept} *", sound.replace("e6", "??").replace("Be7", ""));
    let (status, out, account) = run(&[[&holed, unusable].concat().as_bytes()]);
    assert!(
        status == 1 && out.contains(unusable) && account.contains("  doubt: 2... "),
        "{out}{account}"
    );
    assert_eq!(run(&[b"[White \"R\xe9ti\"] 1. e4 *"]).0, 2);

    let (status, out, _) =
        run(&[sound.as_bytes(), sound.replace("Ann", "Cy").replace("Bob", "Di").as_bytes()]);
    assert!(status == 1 && out.contains("Ann") && out.contains("Cy"), "{out}");
    let (status, _, account) = run(&[b"1. e4 e5 1-0", b"1. e4 e5 0-1"]);
    assert!(status == 1 && account.ends_with("--allow result-mismatch\n"), "{account}");
    let endless = format!("[Round \"1\"] e4 {{{}}} e5 *", "word ".repeat(1_500_000));
    let (status, out, _) = run(&[format!("{endless}\n\n{sound}").as_bytes()]);
    assert!(status == 1 && out.starts_with(&endless) && out.matches("Bg5").count() == 1);
    assert!(run(&[unusable.as_bytes(), b"1. e4 {theirs} *"]).1.contains("{theirs}"));

    // By names, whatever the order; and by order, where there are none.
    let nameless = "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxg2 *\n\n";
    let (status, out, account) =
        run(&[[&holed, slipped].concat().as_bytes(), [nameless, sound].concat().as_bytes()]);
    assert!(
        status == 1 && out.contains("Be7") && out.matches("[Event").count() == 2,
        "{out}{account}"
    );
    let (status, out, account) = run(&[sound.as_bytes(), [sound, slipped].concat().as_bytes()]);
    assert!(
        status == 1 && out.contains("Bxg2") && account.contains("b.pgn: game 2 has no partner"),
        "{account}"
    );
}
