//! `arbiter color`, `path`, `move` and `show`. The drawings themselves are checked in the docs.

use std::{
    io::{self, Write},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::{
    harness::{BINARY, arbiter, command},
    puzzles::scratch,
};

#[test]
fn the_first_line_answers_and_the_status_says_yes_or_no() {
    let cases: [(&[&str], i32, &str); 21] = [
        (&["color", "d3"], 0, "d3 is light"),
        (&["color", " G5 "], 0, "g5 is dark"),
        (&["color", "-1,0", "--board", "unbounded"], 0, "-1,0 is light"),
        (&["path", "a1", "a1"], 0, "a1"),
        (&["path", "a1", "c5", "--board=9X10"], 0, "a1 -> b3 -> c5"),
        (&["path", "a1", "b2", "--board", "3x3"], 1, "no route from a1 to b2"),
        (&["path", "a1", "h8", "--blocked", "b3,c2"], 1, "no route from a1 to h8"),
        (&["path", "a1", "h8", "--blocked", "2,3 c2"], 1, "no route from a1 to h8"),
        (
            &["path", "a1", "h8", "--blocked", "2,3", "--blocked", "3, 2"],
            1,
            "no route from a1 to h8",
        ),
        (&["move", "1. Nf3 d5"], 0, "legal: Nf3 (g1f3)"),
        (
            &["move", "e2 e5"],
            1,
            "illegal: A pawn moves straight forward, one square or two from its starting rank, so it cannot go from e2 to e5.",
        ),
        (&["colour", "d3"], 0, "d3 is light"),
        (&["show", "--moves", "e4 f5 Qh5"], 0, "Black to move, in check from h5"),
        (&["show", "R3k3/8/4K3/8/8/8/8/8 b - -"], 0, "checkmate: White wins"),
        (
            &["move", "b1g1", "--variant", "960", "--fen", "4k3/8/8/8/8/8/8/RK5R w KQ -"],
            0,
            "legal: O-O (b1h1)",
        ),
        (&["move", "Re7", "--piece-letters", "fr", "--moves", "e4 e5 Re2"], 0, "legal: Re7 (e8e7)"),
        (
            &["move", "e7e5", "--language", "ru"],
            1,
            "illegal: На e7 стоит пешка чёрных, а сейчас ход белых.",
        ),
        (&["move", "e4"], 0, "legal: e4 (e2e4)"),
        (
            &["move", "Qh4", "--moves", "1. f3 e5 ! 2.g4 ?? $4"],
            0,
            "legal: Qh4# (d8h4), checkmate: Black wins",
        ),
        (&["move", "Kh3", "--variant", "racingKings"], 0, "legal: Kh3 (h2h3)"),
        (&["move", "e7e5"], 1, "illegal: The pawn on e7 is Black's, and it is White's turn."),
    ];
    for (args, status, answer) in cases {
        let (actual, output, error) = arbiter(args);
        assert_eq!(
            (actual, output.lines().next(), &*error),
            (status, Some(answer), ""),
            "{args:?}"
        );
    }
}

#[test]
fn bad_input_is_status_2_and_names_the_cause() {
    let cases: [(&[&str], &str); 12] = [
        (&["color", "i9"], "\"i9\" is off the 8x8 board"),
        (&["color", "d3", "--board", "9"], "expected files by ranks"),
        (&["color", "d3", "--board", "0x0"], "expected files by ranks"),
        (&["path", "a1", "h8", "--blocked", "b3,7"], "--blocked: number 2"),
        (&["path", "a1", "--jsno"], "no such flag"),
        (&["move", "e4", "--fen", "8/8 w - -"], "--fen: the board has 2 ranks"),
        (&["move", "e4", "--variant", "shogi"], "crazyhouse"),
        (&["move", "e4", "--moves", "e4 e4"], "--moves: number 2"),
        (&["move", "e4", "--fen", "4k3/8/8/8/8/8/8/4K3", "w", "-", "-"], "put it in quotes"),
        (&["show", "--chess960-number", "960"], "--chess960-number: 960 is no array"),
        (&["move", "e4", "--piece-letters", "xx"], "en, de"),
        (&["--threads", "0"], "--threads"),
    ];
    for (args, cause) in cases {
        let (status, output, error) = arbiter(args);
        assert!(status == 2 && output.is_empty() && error.contains(cause), "{args:?}: {error}");
    }
}

#[test]
fn json_is_the_grpc_reply() {
    let reply = |args| serde_json::from_str::<Value>(&arbiter(args).1).unwrap();
    assert_eq!(reply(&["color", "a1", "--json"]), json!({ "light": false, "square": "a1" }));
    assert_eq!(reply(&["path", "g2", "a8", "--json"])["moveCount"], 4);
    assert_eq!(reply(&["move", "e5", "--json"])["objection"]["reason"], "REASON_WRONG_SHAPE");
}

#[test]
fn a_board_too_large_to_read_is_not_drawn() {
    let lines = |size| arbiter(&["path", "a1", "b3", "--board", size]).1.lines().count();
    assert_eq!([lines("25x32"), lines("26x8"), lines("8x33")], [2 + 1 + 33, 2, 2]);
}

#[test]
fn colour_is_for_terminals_and_no_color_wins() {
    let is_coloured = |variables: &[(&str, &str)]| {
        let output = command(BINARY).args(["move", "e4"]).envs(variables.iter().copied()).output();
        output.unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!is_coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_is_no_panic_and_a_question_leaves_no_file() {
    let (directory, _) = scratch();
    for args in [&["path", "g2", "a8"][..], &["completions", "bash"], &["--help"]] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = command(BINARY)
            .current_dir(&directory)
            .args(args)
            .stdout(Stdio::from(writer))
            .output()
            .unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{args:?}");
    }
    assert_eq!(directory.path().read_dir().unwrap().count(), 0);
}

#[test]
fn version_completions_and_the_examples_in_the_help() {
    assert_eq!(arbiter(&["--version"]).1, format!("arbiter {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        assert!(arbiter(&["completions", shell]).1.contains("cache-max-mb"));
    }
    for question in ["color", "path", "move", "show"] {
        let help = arbiter(&[question, "--help"]).1;
        let examples: Vec<_> =
            help.lines().filter_map(|line| line.strip_prefix("  arbiter ")).collect();
        assert!(examples.len() >= 2);
        for example in examples {
            // Every second part is in quotes.
            let parts = example.split('\'').zip([false, true].into_iter().cycle());
            let words = parts.flat_map(|(part, is_quoted)| match is_quoted {
                true => vec![part],
                false => part.split_whitespace().collect(),
            });
            let output = command(BINARY).args(words).output().unwrap();
            assert!(output.stderr.is_empty() && !output.stdout.is_empty(), "{example}");
        }
    }
}

#[test]
fn moves_are_played_in_turn_up_to_the_first_illegal_one() {
    let expected = ["legal: e4 (e2e4)", "legal: d5 (d7d5)", "illegal: No pawn", "perhaps: exd5"];
    let begins = |output: &str| {
        assert!(
            output.lines().zip(expected).all(|(line, start)| line.starts_with(start)),
            "{output}"
        );
        assert_eq!(output.matches("legal:").count(), 3);
    };
    for args in [&["move", "1.", "e4", "d5", "2.", "d5", "a6"][..], &["move", "1. e4 d5 2. d5 a6"]]
    {
        let (status, output, _) = arbiter(args);
        assert_eq!(status, 1);
        begins(&output);
    }
    let typed = "\u{feff}1. e4 {best, by test} d5\r\n2 d5 a6 1-0";
    for bytes in [typed.into(), typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()]
    {
        let mut piped = command(BINARY);
        let mut child =
            piped.args(["move", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(&bytes).unwrap();
        begins(str::from_utf8(&child.wait_with_output().unwrap().stdout).unwrap());
    }
}

#[test]
fn errors_are_json_under_json() {
    let error = |args| serde_json::from_str::<Value>(&arbiter(args).2).unwrap()["error"].take();
    let bad_fen = error(&["show", "--fen", "8/8 w - -", "--json"]);
    assert_eq!([&bad_fen["flag"], &bad_fen["reason"]], ["--fen", "INVALID_FEN"]);
    assert!(error(&["color", "--json"])["message"].as_str().unwrap().contains("<SQUARE>"));
}

#[test]
fn a_path_takes_no_position_from_the_environment_and_the_help_leads_with_commands() {
    let output = command(BINARY).args(["path", "d4", "e6"]).env("ARBITER_FEN", "startpos").output();
    assert!(output.unwrap().stdout.starts_with(b"d4 -> e6"));
    assert!(!arbiter(&["--help"]).1.contains("--listen"));
    assert!(arbiter(&["serve", "--help"]).1.contains("--listen"));
}
