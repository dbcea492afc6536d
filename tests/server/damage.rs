//! `check` and `mend` never pass a damaged record off as a clean one.

use std::fs::{self, File};

use chess_arbiter::internals::core::{
    play::Proposal,
    rules::{Game, Variant},
};
use fastrand::Rng;
use pgn_reader::{Reader, SanPlus, Visitor};
use serde_json::Value;

use crate::harness::{BINARY, command};

struct Run {
    status: i32,
    output: String,
    error: String,
}

/// The word `OTHER` among the `arguments` is a file that holds `other`.
fn run(arguments: &str, stdin: &[u8], other: &str) -> Run {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("OTHER"), other).unwrap();
    fs::write(directory.path().join("stdin"), stdin).unwrap();
    let mut command = command(BINARY);
    command.current_dir(&directory).args(arguments.split(' '));
    let done = command.stdin(File::open(directory.path().join("stdin")).unwrap()).output().unwrap();
    Run {
        status: done.status.code().unwrap(),
        output: String::from_utf8(done.stdout).unwrap(),
        error: String::from_utf8(done.stderr).unwrap(),
    }
}

/// Each game's main line, as pgn-reader finds it.
fn main_lines(pgn: &str) -> Vec<String> {
    use std::ops::ControlFlow::{self, Continue};
    struct Moves;
    impl Visitor for Moves {
        type Tags = ();
        type Movetext = Vec<String>;
        type Output = String;

        fn begin_tags(&mut self) -> ControlFlow<String> {
            Continue(())
        }

        fn begin_movetext(&mut self, (): ()) -> ControlFlow<String, Vec<String>> {
            Continue(Vec::new())
        }

        fn san(&mut self, moves: &mut Vec<String>, san: SanPlus) -> ControlFlow<String> {
            moves.push(san.to_string());
            Continue(())
        }

        fn end_game(&mut self, moves: Vec<String>) -> String {
            moves.join(" ")
        }
    }
    Reader::new(pgn.as_bytes()).read_games(&mut Moves).map(Result::unwrap).collect()
}

fn assert_cases_hold(lines: &str) {
    let mut failures = Vec::new();
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| case[name].as_str().unwrap_or("");
        let list =
            |name: &str| case[name].as_array().into_iter().flatten().filter_map(Value::as_str);
        let encoding = encoding_rs::Encoding::for_label(
            text("encoding").replace("latin-1", "latin1").as_bytes(),
        );
        let stdin = encoding.unwrap_or(encoding_rs::UTF_8).encode(text("stdin")).0;
        let Run { status, output, error } = run(text("args"), &stdin, text("other"));
        let collapsed = Vec::from_iter(output.split_whitespace()).join(" ");
        let holds = case["status"].as_array().unwrap().contains(&status.into())
            && (case["games"].is_null() || list("games").eq(main_lines(&output)))
            && list("has").all(|part| collapsed.contains(part))
            && !list("lacks").any(|part| collapsed.contains(part))
            && list("says").all(|part| collapsed.contains(part) || error.contains(part));
        if !holds {
            failures.push(format!("{line}\nstatus {status}\n{output}{error}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_damaged_case_holds() {
    assert_cases_hold(include_str!("../cases/damaged.jsonl"));
    assert_cases_hold(include_str!("../cases/pairs-and-gaps.jsonl"));
}

#[test]
fn every_sheet_case_holds() {
    assert_cases_hold(include_str!("../cases/sheets.jsonl"));
    assert_cases_hold(include_str!("../cases/accounted.jsonl"));
    assert_cases_hold(include_str!("../cases/remarks.jsonl"));
}

/// A seeded game with a result, as its header, its lines of whole moves, and its plies. Each side keeps
/// mostly to its own half, so that many games are still legal after a gap.
fn seeded_game(rng: &mut Rng) -> (String, Vec<String>, String) {
    let mut game = Game::new(Variant::Standard, "").unwrap();
    let mut plies = Vec::new();
    for _ in 0..rng.usize(12..24) {
        let mut legal = game.position().legal_moves();
        legal.retain(|m| !m.san.contains(['x', '+', '#']));
        let Some(m) = rng.choice(legal) else { break };
        game.play(Proposal::Notation(&m.uci), None).unwrap();
        plies.push(m.san.to_string());
    }
    let result = rng.choice(["1-0", "0-1", "1/2-1/2"]).unwrap();
    let pairs =
        plies.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}", pair.join(" ")));
    let pairs = Vec::from_iter(pairs);
    let mut lines =
        Vec::from_iter(pairs.chunks(rng.usize(1..=2)).map(|line| line.join(" ") + "\n"));
    lines.push(result.into());
    (format!("[White \"Ann\"]\n[Result \"{result}\"]\n\n"), lines, plies.join(" "))
}

#[test]
fn a_game_that_is_cut_or_loses_lines_never_passes_with_other_moves() {
    let mut rng = Rng::with_seed(29);
    let mut still_legal = 0;
    for round in 0..120 {
        let (header, mut lines, truth) = seeded_game(&mut rng);
        let damaged = if round % 2 == 0 {
            let moves = lines.concat();
            header + &moves[..rng.usize(..moves.len())]
        } else {
            let first = rng.usize(..lines.len() - 3);
            lines.drain(first..=rng.usize(first..lines.len() - 3).min(first + 1));
            if lines[first..].concat().matches('.').count() < 2 {
                continue;
            }
            header + &lines.concat()
        };
        let checked = run("check --pgn -", damaged.as_bytes(), "");
        let is_true = |run: &Run| main_lines(&run.output) == [truth.as_str()];
        assert!(checked.status != 0 || is_true(&checked), "{damaged}");
        let mended = run("mend -", damaged.as_bytes(), "");
        let lists_a_change =
            mended.error.contains(" change") && !mended.error.contains(" 0 changes");
        assert!(mended.status != 0 || is_true(&mended) || lists_a_change, "{damaged}");
        let excused = run("check --allow cut-short,move-number -", damaged.as_bytes(), "");
        still_legal += usize::from(excused.status == 0);
    }
    assert!(still_legal > 30, "{still_legal}");
}

#[test]
fn output_onto_an_input_is_refused_and_changes_nothing() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.pgn");
    fs::write(&path, "1. e4 *\n").unwrap();
    for arguments in ["check --pgn a.pgn", "check ./a.pgn", "check -", "mend a.pgn", "mend - a.pgn"]
    {
        let mut command = command(BINARY);
        command.current_dir(&directory).args(arguments.split(' '));
        command.stdin(File::open(&path).unwrap());
        let done =
            command.stdout(File::options().append(true).open(&path).unwrap()).output().unwrap();
        assert_eq!(done.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&done.stderr).contains("this same file"), "{arguments}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "1. e4 *\n");
    }
}

#[test]
fn a_file_with_no_game_is_bad_input() {
    for text in ["", " \n", "\u{feff}", "{only a comment}"] {
        for arguments in ["check -", "mend -"] {
            assert_eq!(run(arguments, text.as_bytes(), "").status, 2, "{arguments} {text:?}");
        }
    }
}

#[test]
fn nothing_from_a_file_turns_the_terminals_text_round() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a\u{202e}b.pgn");
    let pgn = "[White \"A\u{202e}nn\"]\n[Variant \"x\u{2066}\"]\n\n*\n\n\
        [White \"B\u{2067}\"]\n\n1. e4 e5 2. N\u{202d}f3 Nc6 3. Bb5 \u{202e} *";
    fs::write(&path, pgn).unwrap();
    let path = path.to_str().unwrap();
    let (_, checked, _) = crate::harness::arbiter(&["check", path]);
    let (_, _, mended) = crate::harness::arbiter(&["mend", path]);
    let (_, _, shown) = crate::harness::arbiter(&["show", "--file", path, "--game", "2"]);
    let (_, moved, _) = crate::harness::arbiter(&["move", "N\u{202e}f3"]);
    for said in [checked, mended, shown, moved] {
        let turns = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        assert!(!said.is_empty() && !said.contains(turns), "{said:?}");
    }
}
