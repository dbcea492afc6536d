//! Sheets as people type them are read as the same game, with no edit and no doubt.

use chess_arbiter::internals::core::{
    letters::{self, Letters},
    mend::MendOptions,
    pgn,
    play::Proposal,
    record::{self, Options},
    rules::{Game, Variant},
    sheet,
    stop::Stop,
};
use fastrand::Rng;

use crate::mending::{OPERA, edits, mended, plain, sans};

/// Writes a game from its numbered pairs of moves. The last of Black's may be empty.
type Layout = fn(&[(usize, String, String)]) -> String;

fn each(rows: &[(usize, String, String)], row: fn(usize, &str, &str) -> String) -> String {
    rows.iter().map(|(number, white, black)| row(*number, white, black)).collect()
}

const LAYOUTS: [Layout; 9] = [
    |rows| each(rows, |n, w, b| format!("{n};{w};{b}\r\n")),
    |rows| format!("Nr.;Weiß;Schwarz\n{};;\n", each(rows, |n, w, b| format!("{n}; {w}; {b};\n"))),
    |rows| each(rows, |n, w, b| format!("\"{n}\",\"{w}\",\"{b}\"\n")),
    |rows| each(rows, |n, w, b| format!("{n}. {w} {b} ; ")),
    |rows| each(rows, |n, w, b| format!("|{n}|{w}|{b}|\n")),
    |rows| {
        format!(
            "| No | White | Black |\n|:--|---|--:|\n{}",
            each(rows, |n, w, b| format!("| {n}. | {w} | {b} |\n"))
        )
    },
    |rows| format!("[\n{}]", each(rows, |_, w, b| format!("  ['{w}', '{b}'],\n"))),
    |rows| format!("[{}]", each(rows, |_, w, b| format!("{w}, {b}, "))),
    |rows| {
        let height = rows.len() / 2 + 2;
        let entry = |index: usize| match rows.get(index) {
            Some((number, white, black)) if index + 1 == rows.len() => {
                format!("{number}. {white} {black} Resigns 1-0")
            }
            Some((number, white, black)) => format!("{number}. {white} {black}"),
            None => format!("{}.", index + 1),
        };
        (0..height).map(|row| format!("{:24} {}\n", entry(row), entry(row + height))).collect()
    },
];

fn rows(words: &[String]) -> Vec<(usize, String, String)> {
    let row = |(pair, number): (&[String], usize)| {
        (number, pair[0].clone(), pair.get(1).cloned().unwrap_or_default())
    };
    words.chunks(2).zip(1..).map(row).collect()
}

#[track_caller]
fn assert_reads_as(text: &str, truth: &[String]) {
    assert_eq!(sheet::games(text).count(), 1, "{text}");
    let found = plain(&[text]);
    assert_eq!((sans(&found.game), edits(&found)), (truth.into(), String::new()), "{text}");
    assert!(!found.is_proposal() && !found.pgn.contains("Mended"), "{text}\n{}", found.pgn);
}

fn words(moves: &str) -> Vec<String> {
    moves.split_whitespace().map(String::from).collect()
}

#[test]
fn every_layout_in_every_language_is_the_same_game() {
    let truth = sans(&plain(&[OPERA]).game);
    for letters in &letters::ALL {
        let local = Vec::from_iter(truth.iter().map(|san| letters.spell(san)));
        for layout in LAYOUTS {
            assert_reads_as(&layout(&rows(&local)), &truth);
        }
    }
}

#[test]
fn a_slip_is_the_only_edit_in_every_layout() {
    let mut slipped = sans(&plain(&[OPERA]).game);
    slipped[10] = "Bc5".into();
    let german = Vec::from_iter(slipped.iter().map(|san| Letters::of("de").unwrap().spell(san)));
    for layout in LAYOUTS {
        let text = layout(&rows(&german));
        assert_eq!(edits(&plain(&[&text])), "11:Lc5>Bc4", "{text}");
    }
}

#[test]
fn random_games_are_read_in_halves_and_in_any_letters() {
    let mut rng = Rng::with_seed(34);
    for round in 0..60 {
        let mut game = Game::new(Variant::Standard, "").unwrap();
        let mut halves = Vec::new();
        while let Some(m) =
            rng.choice(game.position().legal_moves()).filter(|_| game.ply_count() < 40)
        {
            let piece = m.san.get(..1).filter(|it| "KQRBN".contains(it)).unwrap_or("");
            let link = [" ", " - ", "- ", " -"][round % 4];
            halves.push(match m.san.starts_with('O') {
                true => m.san.replace('-', " - "),
                false => format!("{piece}{}{link}{}", &m.uci[..2], &m.uci[2..]),
            });
            game.play(Proposal::Notation(&m.uci), None).unwrap();
        }
        let letters = rng.choice(&letters::ALL).unwrap();
        let numbered = each(&rows(&halves), |n, w, b| format!("{n}. {w} {b} "));
        assert_reads_as(&letters.spell(&numbered), &sans(&game));
        assert_reads_as(&letters.spell(&halves.join(" ")), &sans(&game));
    }
}

#[test]
fn moves_in_pieces_are_whole_moves() {
    let truth = sans(&plain(&[OPERA]).game);
    let book = "1 P - K 4 P - K 4 2 Kt - K B 3 P - Q 3 3 P - Q 4 B - Kt 5 4 P x P B x Kt 5 Q x B P x P \
        6 B - Q B 4 Kt - K B 3 7 Q - Q Kt 3 Q - K 2 8 Kt - B 3 P - B 3 9 B - K Kt 5 P - Q Kt 4 10 Kt x P P x Kt \
        11 B x Kt P ch Q Kt - Q 2 12 Castles Q R R - Q 1 13 R x Kt R x R 14 R - Q 1 Q - K 3 15 B x R ch Kt x B \
        16 Q - Kt 8 ch Kt x Q 17 R - Q 8 mate 1 - 0";
    assert_reads_as(book, &truth);
    assert_reads_as(&book.replace("Kt", "N").replace("Castles Q R", "castles long"), &truth);
    assert!(!plain(&[&book.replace("Kt", "N")]).pgn.contains('$'));
    let font = OPERA.replace('Q', "£").replace('R', "¦").replace('B', "¥").replace('N', "¤");
    assert_reads_as(&font, &truth);
    assert_reads_as(
        &OPERA.replace('x', " x ").replace("Nf", "N f").replace("O-O-O", "0 - 0 - 0"),
        &truth,
    );
    assert_reads_as(
        "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. Castles Castles",
        &words("e4 e5 Nf3 Nf6 Be2 Be7 O-O O-O"),
    );
    assert_reads_as("1. e4 e5 2. d2 d4 exd4 3. Ng1 - f3", &words("e4 e5 d4 exd4 Nf3"));
    // Between White's move and Black's, a dash joins nothing.
    assert_eq!(edits(&plain(&["1. e4 - e5 2. d4 - d5 3. Nf4 - Nc6 4. Nxe5"])), "5:Nf4>Nf3");
    assert_eq!(edits(&plain(&["1. e2 e4 e7 e5 2. g1 f4 b8 c6 3. f1 b5 a7 a6"])), "3:g1 f4>Nf3");
}

#[test]
fn closing_words_and_headings_are_comments() {
    for closing in [
        "Resigns",
        "Black resigns",
        "aufg.",
        "Ab.",
        "сдался",
        "(time)",
        "Black lost a game on move 2",
        "3. Draw agreed",
    ] {
        let text = format!("[Round \"3\"]\nBoard 2, Ann - Bob\n1. e4 f5 2. Qh5+ {closing} 1-0");
        assert_reads_as(&text, &words("e4 f5 Qh5+"));
        let (_, pgn) = mended(&[&text], &MendOptions::default(), "");
        assert!(
            pgn.contains("{ Board 2, Ann - Bob } 1. e4")
                && pgn.ends_with(&format!("{{ {closing} }} 1-0")),
            "{pgn}"
        );
    }
    assert_eq!(edits(&plain(&["1. e4 d5 2. PxP QxP Resigns"])), "3:PxP>exd5 4:QxP>Qxd5");
    for unread in
        ["[White \"Ann\"] hello there *", "[White \"Ann\"]\n\nhello there\n\n[White \"Bob\"] e4"]
    {
        assert!(plain(&[unread]).errors().next().is_some(), "{unread}");
    }
}

#[test]
fn clock_times_and_words_in_parentheses_are_comments() {
    for asides in [
        ["89", "2", "05", "1"],
        ["1:29", "1:28:07", "0:05", "59:59"],
        ["(89)", "(1:28)", "(05)", "(draw offered)"],
        ["(best by test)", "(1)", "(12 min)", "(3)"],
    ] {
        let [a, b, c, d] = asides;
        let text = format!("1. e4 {a} e5 {b}\n2. Nf3 {c} Nc6 {d}\n1-0");
        assert_reads_as(&text, &words("e4 e5 Nf3 Nc6"));
        let (_, pgn) = mended(&[&text], &MendOptions::default(), "");
        let kept =
            format!("1. e4 {{ {a} }} 1... e5 {{ {b} }} 2. Nf3 {{ {c} }} 2... Nc6 {{ {d} }} 1-0");
        assert!(pgn.ends_with(&kept), "{pgn}");
    }
    assert_reads_as(
        "1. e4 9 e5 9 2. Nf3 8 Nf6 8 3. Bc4 7 Bc5 7 4. 00 6 00 6 5. d3",
        &words("e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O d3"),
    );
    // Numbers that have lost their dots still show a gap.
    assert_eq!(edits(&plain(&["1. e4 e5 3 Bb5 a6 4 Bxc6 dxc6 5 Nxe5"])), "3:>Nf3 4:>Nc6");
}

#[test]
fn empty_rows_above_the_closing_words_are_dropped() {
    let text = "1. e4 e5   4. Ba4 Nf6\n2. Nf3 Nc6   5.\n3. Bb5 a6   6.\nResigns 1-0";
    let (_, pgn) = mended(&[text], &MendOptions::default(), "");
    assert!(pgn.ends_with("4. Ba4 Nf6 { Resigns } 1-0"), "{pgn}");
}

#[test]
fn each_sheet_of_a_file_has_its_own_heading_and_can_be_read_alone() {
    let table = "Board 2\n| No | White | Black |\n|---|---|---|\n| 1 | d4 | 0-1 |\n";
    let text = format!("[\"e4\", \"1-0\"]\n[\"c4\", \"*\"]\n\n{table}");
    let sheets = Vec::from_iter(sheet::games(&text).map(|game| game.text.trim()));
    assert_eq!(sheets, ["[\"e4\", \"1-0\"]", "[\"c4\", \"*\"]", table.trim()]);
}

#[test]
fn a_variation_that_is_left_open_keeps_its_text_in_order() {
    for text in [
        "Ann - Bob 1-0\n1. e4 (1. d4 d5",
        "1. e4 e5  4. a3 a6\n2. h3 h6  5. b3 b6\n3. g3 (3. d4 d5",
    ] {
        let (found, pgn) = mended(&[text], &MendOptions::default(), "");
        assert!(!found.is_complete && pgn.contains("d4 d5 }"), "{pgn}");
    }
}

#[test]
fn a_bare_fen_is_the_start_even_if_the_moves_fit_the_usual_one() {
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1";
    for text in
        [format!("{fen}\n1. e4 e5"), format!("[White \"Ann\"]\n\nFEN: {fen} 1. e4 e5 ; a gift")]
    {
        let found = plain(&[&text]);
        assert_eq!((found.game.start().fen(), found.game.ply_count()), (fen.into(), 2), "{text}");
    }
}

#[test]
fn other_letters_that_give_a_game_as_likely_are_a_doubt() {
    let found = plain(&["1. e4 e5 2. Se2"]);
    let rivals = Vec::from_iter(found.doubts.iter().map(|it| (it.ply, it.rivals[0].san.as_str())));
    assert!(matches!(
        (sans(&found.game)[2].as_str(), &rivals[..]),
        ("Ne2", [(2, "Be2")]) | ("Be2", [(2, "Ne2")])
    ));
    assert!(plain(&["1. e4 e5 2. Se2", "1. e4 e5 2. Ne2"]).doubts.is_empty());
    let english = MendOptions { letters: Letters::of("en"), ..MendOptions::default() };
    assert_eq!(edits(&mended(&["1. Sf3 d5 2. Ne5"], &english, "").0), "1:Sf3>Nf3");
}

#[test]
fn sound_pgn_is_written_as_check_writes_it_whatever_its_comments_hold() {
    let asides = [
        "; Nc3\n",
        ";e5\n",
        "; 2. Qh5 Nc6\n",
        "; d4; c4\n",
        "; 1-0\n",
        ";\n",
        "{a | b}",
        "N",
        "(1. d4 ; d5\n)",
        "-",
    ];
    let mut rng = Rng::with_seed(5);
    let mut sound = 0;
    for _ in 0..400 {
        let mut text = String::from("[White \"Ann\"]\n\n1. e4 ");
        for word in ["e5", "2. Nf3", "Nc6", "3. Bb5", "a6 *\n\n\"A fine game\", said Ann."] {
            text += &format!(
                "{} {word} ",
                rng.choice(asides).filter(|_| rng.u8(..3) == 0).unwrap_or("")
            );
        }
        let [written] = &Vec::from_iter(pgn::games(&text))[..] else { panic!("{text}") };
        let options = Options { with_tree: true, ..Options::default() };
        if let Some(pgn) = record::check(written, &options, &Stop::never()).unwrap().pgn(written) {
            assert_eq!((sheet::games(&text).count(), plain(&[&text]).pgn), (1, pgn), "{text}");
            sound += 1;
        }
    }
    assert!(sound > 200, "{sound}");
}
