//! The library's `Game`, through its public names. `tests/games` holds the packages to it.

use std::{env, fs, path::Path};

use chess_arbiter::{
    Game, GameOptions, Referee,
    pb::{self, Termination, validate_move_request::Subject},
};
use fastrand::Rng;
use serde_json::{Value, json};

const FIVEFOLD: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
const ANNOTATED: &str = "[White \"Ann\"][Result \"1-0\"][PlyCount \"3\"][Termination \"normal\"]\n\
    {Before} 1. e4! {[%clk 0:05:00]} e5 {Solid} (1... c5) 2. Nf3 {Last} (2. f4) 1-0";

fn analysis() -> GameOptions {
    GameOptions { automatic_draws: false, ..Default::default() }
}

fn position(fen: &str, moves: &str) -> pb::Position {
    pb::Position {
        fen: fen.into(),
        moves: moves.split_whitespace().map(String::from).collect(),
        ..Default::default()
    }
}

fn loaded(pgn: &str) -> Game {
    Game::from_pgn(pgn, &GameOptions::default()).unwrap()
}

fn termination(game: &Game) -> Option<Termination> {
    game.outcome().map(|outcome| outcome.termination())
}

fn reports(request: pb::ValidateGamesRequest) -> Vec<pb::GameReport> {
    Referee::new().validate_games(&request).unwrap().games
}

/// It also checks that saving and loading changes nothing that is written.
fn movetext(game: &Game) -> String {
    let pgn = game.pgn(&[]).unwrap();
    assert_eq!(Game::from_json(&game.to_json()).unwrap().pgn(&[]).unwrap(), pgn);
    pgn.split("\n\n").nth(1).unwrap().replace('\n', " ")
}

#[test]
fn after_any_moves_and_undos_a_verdict_is_the_referees_on_the_whole_record() {
    let mut rng = Rng::with_seed(40);
    for variant in 1..=9 {
        let start = pb::Position { variant, ..Default::default() };
        let mut game = Game::from_position(&start, &GameOptions::default()).unwrap();
        for _ in 0..400 {
            if game.outcome().is_some() || rng.u8(..12) == 0 {
                (0..rng.u8(1..20)).for_each(|_| _ = game.undo());
            }
            let moves = game.moves();
            let back = moves.iter().rev().nth(1).map(|uci| format!("{}{}", &uci[2..4], &uci[..2]));
            let notation = match rng.u8(..8) {
                0 => "O-O".into(),
                1..4 if let Some(back) = back => back,
                _ => rng.choice(game.legal_moves()).unwrap().san,
            };
            let subject = Some(Subject::Position(pb::Position { moves, ..start.clone() }));
            let request = pb::ValidateMoveRequest { subject, notation, ..Default::default() };
            assert_eq!(
                game.play(&request.notation),
                Referee::new().validate_move(&request).unwrap()
            );
        }
    }
}

#[test]
fn repetitions_are_counted_through_a_long_shuffle_and_back() {
    let mut game =
        Game::from_position(&position("", &format!("{FIVEFOLD} ").repeat(20)), &analysis())
            .unwrap();
    for plies in (0..=320).rev() {
        let claims = [
            (plies >= 8, pb::DrawClaim::ThreefoldRepetition),
            (plies >= 100, pb::DrawClaim::FiftyMoves),
        ];
        assert_eq!(
            game.draw_claims(),
            Vec::from_iter(claims.iter().filter(|it| it.0).map(|it| it.1)),
            "{plies}"
        );
        assert_eq!(game.outcome(), None);
        game.undo();
    }
}

#[test]
fn moves_load_past_a_draw_which_stays_until_its_own_move_is_taken_back() {
    let played_on = position("", &format!("{FIVEFOLD} f3 e5 g4 Qh4"));
    let mut game = Game::from_position(&played_on, &GameOptions::default()).unwrap();
    for _ in 0..5 {
        assert_eq!(termination(&game), Some(Termination::FivefoldRepetition));
        assert_eq!(game.play("a3").objection.unwrap().reason(), pb::Reason::GameOver);
        game.undo();
    }
    assert_eq!(game.outcome(), None);
    assert_eq!(
        Game::from_position(&played_on, &analysis()).unwrap().winner(),
        Some(pb::Side::Black)
    );
    let error = Game::from_position(&position("", "e4 e4"), &analysis()).unwrap_err();
    assert_eq!((error.reason(), error.field()), ("INVALID_HISTORY", "position.moves[1]"));
}

#[test]
fn without_automatic_draws_rulings_and_the_export_pass_over_them() {
    let locked = "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -";
    for (position, expected) in [
        (position("", FIVEFOLD), Termination::TimeForfeit),
        (position("r3k3/8/8/8/8/8/8/4K3 w - - 170 99", ""), Termination::TimeForfeit),
        (position("4k3/8/8/8/8/8/8/4K3 w - -", ""), Termination::TimeDraw),
        (position(locked, ""), Termination::TimeDraw),
    ] {
        let mut game = Game::from_position(&position, &analysis()).unwrap();
        assert!(game.outcome().is_none() && movetext(&game).ends_with('*'));
        let ruling = game.flag(pb::Side::White).unwrap();
        assert_eq!((&ruling.outcome, ruling.ended_at), (&game.outcome(), None));
        assert_eq!(termination(&game), Some(expected));
    }
}

#[test]
fn a_record_is_kept_as_far_as_the_game_still_has_it() {
    let mut game = loaded(ANNOTATED);
    let has_tags = |game: &Game| {
        ["White \"Ann", "Termination", "PlyCount"].map(|it| game.pgn(&[]).unwrap().contains(it))
    };
    let opening = "{ Before } 1. e4 $1 { [%clk 0:05:00] } 1... e5 { Solid } (1... c5)";
    assert_eq!(movetext(&game), format!("{opening} 2. Nf3 {{ Last }} (2. f4) 1-0"));
    assert_eq!((termination(&game), has_tags(&game)), (Some(Termination::Recorded), [true; 3]));
    assert_eq!(movetext(&game.at(2).unwrap()), format!("{opening} *"));
    game.resume();
    assert_eq!((termination(&game), has_tags(&game)), (None, [true, false, true]));
    game.undo();
    assert!(game.play("Nf3").legal() && !game.to_json().contains("Last"));
    assert_eq!(movetext(&game), format!("{opening} 2. Nf3 *"));
    assert_eq!(has_tags(&game), [true, false, false]);
    assert_eq!(
        Vec::from_iter(game.history().into_iter().map(|ply| ply.comment)),
        ["[%clk 0:05:00]", "Solid", ""]
    );
    assert!(game.pgn(&[("white", "Bea")]).unwrap().contains("[White \"Bea\"]"));
}

#[test]
fn the_outcome_has_the_records_result() {
    for (moves, result, expected) in [
        ("e4", "*", None),
        ("e4", "1/2-1/2", Some(Termination::Recorded)),
        ("f3 e5 g4 Qh4", "*", Some(Termination::Checkmate)),
        (&format!("{FIVEFOLD} f3 e5 g4 Qh4"), "1/2-1/2", Some(Termination::FivefoldRepetition)),
        (&format!("{FIVEFOLD} f3 e5 g4 Qh4"), "0-1", Some(Termination::Checkmate)),
        (&format!("{FIVEFOLD} f3"), "0-1", Some(Termination::Recorded)),
    ] {
        let game = loaded(&format!("{moves} {result}"));
        assert!(
            termination(&game) == expected && movetext(&game).ends_with(result),
            "{moves} {result}"
        );
    }
    for (pgn, said) in [
        ("", "no move"),
        ("1. e4 e4 *", "line 1, column 7"),
        ("1. e4 *\n\n1. d4 *", "several games"),
    ] {
        assert!(Game::from_pgn(pgn, &analysis()).unwrap_err().message().contains(said), "{pgn}");
    }
}

#[test]
fn a_report_loads_from_whichever_form_of_its_game_it_holds() {
    let bare = || pb::ValidateGamesRequest { pgn: ANNOTATED.into(), ..Default::default() };
    let from = |request| Game::from_report(&reports(request)[0], &GameOptions::default());
    for request in [
        pb::ValidateGamesRequest { include_pgn: true, ..bare() },
        pb::ValidateGamesRequest { include_text: true, ..bare() },
        pb::ValidateGamesRequest { include_variations: true, ..bare() },
    ] {
        assert_eq!(from(request).unwrap().to_json(), loaded(ANNOTATED).to_json());
    }
    assert!(from(bare()).unwrap_err().message().contains("include_pgn"));
    // In French, R is the king.
    let pgn = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - -\"] 1. Rd1 *".into();
    assert!(
        from(pb::ValidateGamesRequest {
            pgn,
            piece_letters: "fr".into(),
            include_text: true,
            ..bare()
        })
        .is_err()
    );
}

#[test]
fn an_undecided_ruling_stops_play_and_leaves_every_way_on() {
    let mut game = Game::new();
    let hurried = pb::AdjudicateRequest {
        flagged: pb::Side::White.into(),
        max_nodes: 1,
        ..Default::default()
    };
    game.rule(hurried, |request| Referee::new().adjudicate(request)).unwrap();
    assert!(termination(&game) == Some(Termination::Undecided) && !game.play("e4").legal());
    assert!(movetext(&game) == "*" && game.pgn(&[("Result", "0-1")]).unwrap().ends_with("0-1\n\n"));
    assert_eq!(game.clone().agree_draw().termination(), Termination::Agreement);
    assert!(game.at(0).unwrap().play("e4").legal());
    game.flag(pb::Side::White).unwrap();
    assert_eq!(game.agree_draw().termination(), Termination::TimeForfeit);
    assert_eq!(game.pgn(&[("Result", "1-0")]).unwrap_err().reason(), "CONFLICTING_FIELDS");
}

#[test]
fn a_ruling_that_is_stopped_changes_nothing() {
    let hard = position("8/8/3b3p/4bp1P/5p1K/4bPp1/5bP1/5k2 b - -", "");
    let mut game = Game::from_position(&hard, &GameOptions::default()).unwrap();
    let question = pb::AdjudicateRequest { flagged: pb::Side::White.into(), ..Default::default() };
    let error =
        game.rule(question, |request| Referee::with_stop(|| true).adjudicate(request)).unwrap_err();
    assert_eq!((error.reason(), game.outcome()), ("CANCELLED", None));
}

/// Each line has a game in version 1, and what it must show. The file is never regenerated.
#[test]
fn saved_games_of_version_1_open_whole() {
    for line in include_str!("../fixtures/saved-games-1.jsonl").lines() {
        let line: Value = line.parse().unwrap();
        let game = Game::from_json(&line["saved"].to_string()).unwrap();
        let termination = termination(&game).map(|it| it.as_str_name());
        assert_eq!(json!([game.fen(), termination, game.pgn(&[]).unwrap()]), line["shows"]);
        assert_eq!(game.to_json().parse::<Value>().unwrap(), line["saved"]);
    }
}

#[test]
fn a_damaged_saved_game_is_refused() {
    let saved: Value = loaded("1. f3 {Weak} e5 2. g4 Qh4# 0-1").to_json().parse().unwrap();
    for (field, value, said) in [
        ("version", json!(2), "version"),
        ("variant", json!("shogi"), "variant"),
        ("variant", json!("VARIANT_ATOMIC"), "record"),
        ("fen", json!("8/8"), "fen"),
        ("moves", json!(["f2f3", "e7e4"]), "moves[1]"),
        ("moves", json!(["f2f4", "e7e5", "g2g4", "d8h4"]), "record"),
        ("moves", json!(["f2f3"]), "record"),
        ("moves", json!(null), "no saved game"),
        ("ruling", json!({ "termination": "TERMINATION_AGREEMENT" }), "ruling"),
        ("ruling", json!({ "termination": "TERMINATION_RESIGNATION" }), "ruling"),
        ("ruling", json!({ "termination": "TERMINATION_RECORDED" }), "record"),
        ("mvoes", json!([]), "mvoes"),
    ] {
        let mut damaged = saved.clone();
        damaged[field] = value;
        let error = Game::from_json(&damaged.to_string()).unwrap_err();
        assert!(error.message().contains(said), "{damaged}: {error}");
    }
}

#[test]
fn a_board_is_told_what_it_needs() {
    let mut game =
        Game::from_position(&position("8/4P1k1/8/8/8/8/8/4K2R w K -", ""), &analysis()).unwrap();
    assert_eq!(game.destinations()["e7"], ["e8"]);
    assert!(game.destinations()["e1"].contains(&"g1".into()));
    assert_eq!(game.legal_moves_from("E7").unwrap().len(), 4);
    for (to, reason) in [
        ("e8", pb::Reason::PromotionRequired),
        ("e9", pb::Reason::OffBoard),
        ("offboard", pb::Reason::Unreadable),
    ] {
        assert_eq!(game.drag("e7", to, None).objection.unwrap().reason(), reason);
    }
    assert!(game.drag("e7", "e8", Some(pb::Piece::Knight)).legal() && game.is_check());
    assert!(game.to_string().starts_with(" 8  .  .  .  . <N> .  .  . \n"));
    for mark in ["last-move e7", "last-move e8", "check g7"] {
        assert!(game.svg().contains(mark), "{mark}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn every_valid_real_game_loads_and_writes_what_check_does() {
    let mut valid = 0;
    for entry in Path::new(&env::var_os("REFERENCE_DATA").unwrap()).join("pgn").read_dir().unwrap()
    {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|it| it != "pgn") {
            continue;
        }
        let pgn = String::from_utf8_lossy(&fs::read(&path).unwrap()).into();
        let request = pb::ValidateGamesRequest {
            pgn,
            include_pgn: true,
            include_text: true,
            ..Default::default()
        };
        for report in reports(request) {
            let game = Game::from_pgn(&report.text, &GameOptions::default());
            assert_eq!(game.is_ok(), report.valid(), "{}", report.text);
            let Ok(game) = game else { continue };
            assert_eq!(Game::from_json(&game.to_json()).unwrap().pgn(&[]).unwrap(), report.pgn);
            assert_eq!(game.pgn(&[]).unwrap(), report.pgn);
            assert!(report.result == "*" || game.outcome().unwrap().result == report.result);
            valid += 1;
        }
    }
    assert!(valid >= 990, "{valid}");
}
