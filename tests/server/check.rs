//! `arbiter check`

use std::{
    fs,
    io::{self, Write},
    process::Stdio,
};

use serde_json::Value;

use crate::{
    harness::{BINARY, command},
    puzzles::scratch,
};

const GOOD: &str = "[White \"Ré\"]\n[Black \"B\"]\n\n1. e4 {é} e5 2. Nf3 Nc6 *\n\n";
const BAD: &str =
    "[White \"A\"]\n[Black \"\u{1b}[2J\"]\n\n1. d3 h6 2. Nf3 a6 3. Nd2 b6 4. Nf1 *\n\n";

fn check(bytes: impl AsRef<[u8]>, flags: &[&str]) -> (i32, String, String) {
    check_named("a.pgn", bytes, flags)
}

fn check_named(name: &str, bytes: impl AsRef<[u8]>, flags: &[&str]) -> (i32, String, String) {
    let (directory, _) = scratch();
    fs::write(directory.path().join(name), bytes).unwrap();
    let output =
        command(BINARY).current_dir(&directory).args(["check", name]).args(flags).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_finding_reads_like_a_compilers() {
    let expected =
        "a.pgn:9:23: error: game 2, A - \u{fffd}[2J: 3. Nd2: That could mean Nbd2 or Nfd2.\n";
    let (status, output, _) = check([GOOD, BAD].concat(), &[]);
    assert!(
        status == 1 && output.starts_with(expected) && output.contains("repair: 3. Nbd2 for Nd2"),
        "{output}"
    );
    assert!(output.ends_with("2 games, 8 half-moves: 1 valid, 1 not, 0 warnings\n"), "{output}");
    assert_eq!(check(GOOD, &[]).0, 0);
    let (status, output, error) = check(GOOD, &["missing.pgn"]);
    assert!(
        status == 2 && output.starts_with("1 game") && error.contains("missing.pgn"),
        "{error}"
    );
}

#[test]
fn the_output_is_the_same_in_order_on_any_threads_and_however_games_are_parted() {
    for gap in ["\n\n", "\r", " "] {
        let pgn =
            [GOOD.repeat(2500), BAD.into()].concat().repeat(3).replace("*\n\n", &format!("*{gap}"));
        let (status, json, error) = check(&pgn, &["--json", "--threads", "1"]);
        assert_eq!((status, &*error), (1, ""));
        assert!(check(&pgn, &["--json", "--threads", "3"]).1 == json);
        let step = 3 + gap.matches(['\n', '\r']).count();
        for (index, line) in json.lines().enumerate() {
            let report: Value = serde_json::from_str(line).unwrap();
            assert!(
                report["line"] == 1 + step * index
                    && report["valid"] == (index % 2501 < 2500)
                    && report["number"] == index + 1
                    && report["file"] == "a.pgn",
                "{line}"
            );
        }
        assert_eq!(json.lines().count(), 7503);
        let (_, clean, findings) = check(&pgn, &["--pgn"]);
        assert!(
            clean.matches("[Event").count() == 7500 && findings.contains("game 7503,"),
            "{findings}"
        );
    }
}

#[test]
fn encodings_are_told_not_guessed_and_bad_bytes_change_no_verdict() {
    let clean = check(GOOD, &["--pgn"]).1;
    let utf16: Vec<u8> =
        format!("\u{feff}{GOOD}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin: Vec<u8> = GOOD.chars().map(|c| c as u8).collect();
    assert_eq!(check(&utf16, &["--pgn", "--encoding", "latin1"]).1, clean);
    assert_eq!(check(&latin, &["--pgn", "--encoding", "latin1"]).1, clean);
    let (status, output, _) = check(&latin, &[]);
    assert!(
        status == 0
            && output.lines().last().unwrap().contains("1 game did not decode, so give --encoding"),
        "{output}"
    );
    let (status, output, error) = check(&latin, &["--pgn", "--strict"]);
    assert!(
        status == 1 && output.is_empty() && error.lines().last().unwrap().contains("--encoding"),
        "{error}"
    );
    assert!(check(&latin, &["--json"]).2.contains("--encoding"));
}

#[test]
fn what_is_not_pgn_gets_one_line() {
    for bytes in
        [b"PK\x03\x04\x14\0\0\0\x08\0 e4 [a \"b\"]".repeat(9000), b"Dear all,\nsee you.".into()]
    {
        let (status, output, error) = check(bytes, &[]);
        assert!(status == 2 && output.is_empty() && error.lines().count() == 1, "{error}");
        assert!(error.contains("not PGN"));
    }
}

#[test]
fn an_endless_game_costs_no_later_one() {
    let (bytes, words) = ("longer than 2 MiB", "over 200000 words");
    for (filler, limit) in [("(", words), ("x", bytes), ("{ ", bytes), ("Nf3 Nf6 Ng1 Ng8 ", words)]
    {
        let pgn = format!("[Round \"1\"] e4 {}\n\n{BAD}", filler.repeat(5_000_000 / filler.len()));
        let (status, output, _) = check(pgn, &[]);
        assert!(status == 1 && output.contains(limit) && output.lines().count() < 110);
        assert!(output.contains("a.pgn:6:23: error: game 2,"), "{output}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly_and_is_no_success() {
    let (directory, _) = scratch();
    fs::write(directory.path().join("a.pgn"), GOOD.repeat(9000)).unwrap();
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut check = command(BINARY);
    let output = check
        .current_dir(&directory)
        .args(["check", "--json", "a.pgn"])
        .stdout(Stdio::from(writer))
        .output()
        .unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(2), &b""[..]));
}

#[test]
fn strict_fails_on_warnings_that_are_not_allowed() {
    let marked = "1. e4 (1. d4+) e5 3. Nf3 Nc6 3. Bb5 *";
    let status = |text, flags: &[&str]| check(text, flags).0;
    assert_eq!([status(marked, &[]), status(GOOD, &["--strict"])], [0; 2]);
    assert_eq!(status(marked, &["--strict", "--allow", "false-mark"]), 1);
    let (status, output, _) = check(marked, &["--strict", "--allow", "false-mark,MOVE_NUMBER"]);
    assert_eq!((status, &*output), (0, "1 game, 5 half-moves: 1 valid, 0 not, 0 warnings\n"));
    assert_eq!(check("e4 e5 } *", &["--allow", "syntax"]).0, 1);
    assert!(check(marked, &["--allow", "all"]).2.contains("move-number"));
}

#[test]
fn packed_files_are_read_and_archives_and_directories_get_advice() {
    let gzip = |text: &str| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
        packer.write_all(text.as_bytes()).unwrap();
        packer.finish().unwrap()
    };
    let mut bzip2 = bzip2::write::BzEncoder::new(Vec::new(), Default::default());
    bzip2.write_all(GOOD.as_bytes()).unwrap();
    let zstd = zstd::encode_all(GOOD.as_bytes(), 0).unwrap();
    for (name, packed) in
        [("a.pgn.gz", gzip(GOOD)), ("a.BZ2", bzip2.finish().unwrap()), ("a.zst", zstd)]
    {
        assert_eq!(check_named(name, packed.repeat(2), &[]), check(GOOD.repeat(2), &[]), "{name}");
        let (status, _, error) = check_named(name, &packed[..packed.len() - 5], &[]);
        assert!(status == 2 && error.contains(name), "{error}");
    }
    let mut long = zstd::Encoder::new(Vec::new(), 1).unwrap();
    long.window_log(31).unwrap();
    long.write_all(GOOD.as_bytes()).unwrap();
    assert_eq!(check_named("a.zst", long.finish().unwrap(), &[]), check(GOOD, &[]));
    assert!(check_named("a.zip", "PK", &[]).2.contains("unzip"));
    assert!(check(GOOD, &["."]).2.contains(&format!(".{}*.pgn", std::path::MAIN_SEPARATOR)));
}

#[test]
fn no_shape_of_a_large_file_loses_a_game() {
    let padded = format!("1. e4 {{{}}} e5 *\n", "x".repeat(500));
    let tagged = format!("[Event \"a\"]\n{padded}");
    for game in [padded.clone(), format!("\u{feff}{tagged}\n"), format!("% x\n{tagged}\n"), tagged]
    {
        let (status, output, _) = check(game.repeat(14_000), &[]);
        assert_eq!(
            (status, &*output),
            (0, "14000 games, 28000 half-moves: 14000 valid, 0 not, 0 warnings\n")
        );
    }
    let plain = format!("[Event \"{}\"]\n1. e4 e5 *\n", "x".repeat(500));
    let (_, output, _) =
        check(format!("[Event \"a\"]\n1. d4 {{open *\n{}", plain.repeat(14_000)), &[]);
    assert!(output.ends_with("14000 valid, 1 not, 0 warnings\n"), "{output}");
}
