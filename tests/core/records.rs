//! Reading and checking the records of games.

use chess_arbiter::internals::{
    Voice,
    core::{
        facts::Statement,
        letters::Letters,
        pgn::{self, Cursor, Written},
        play::Proposal,
        record::{self, FindingKind, Options, Report, Severity},
        rules::{Game, Variant},
        stop::Stop,
    },
};
use serde_json::Value;

const CASES: [&str; 2] =
    [include_str!("../cases/pgn.jsonl"), include_str!("../cases/records.jsonl")];

fn cases() -> impl Iterator<Item = Value> {
    CASES.into_iter().flat_map(str::lines).map(|line| serde_json::from_str(line).unwrap())
}

fn check<'a>(game: &Written<'a>) -> Report<'a> {
    record::check(game, &Options { with_tree: true, ..Options::default() }, &Stop::never()).unwrap()
}

/// Each game's findings by their names, with `!` before an error.
fn findings(text: &str) -> String {
    let name =
        |it: &record::Finding| format!("{}{}", if it.is_error() { "!" } else { "" }, it.flaw.id());
    let names = |game| check(&game).findings.iter().map(name).collect::<Vec<_>>().join(" ");
    pgn::games(text).map(names).collect::<Vec<_>>().join(" | ")
}

fn movetext(text: &str) -> String {
    let each = |game| {
        check(&game).pgn(&game).expect(text).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    };
    pgn::games(text).map(each).collect::<Vec<_>>().join(" | ")
}

#[test]
fn every_case_gives_its_games() {
    for case in include_str!("../cases/records.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let games: Vec<_> = pgn::games(case["pgn"].as_str().unwrap()).collect();
        assert_eq!(games.len(), case["games"].as_array().unwrap().len(), "{case}");
        for (game, expected) in games.iter().zip(case["games"].as_array().unwrap()) {
            let report = check(game);
            let context = format!("{case} {:?}", report.findings);
            if expected["or_error"] == true && !report.is_valid() {
                continue;
            }
            let fault = report
                .findings
                .iter()
                .find(|it| it.severity() == Severity::Error)
                .map(|it| it.when.as_ref().expect(&context).ply);
            assert_eq!(Value::from(fault), expected["fault_ply"], "{context}");
            assert_eq!(report.ply_count(), expected["plies"], "{context}");
            assert_eq!(
                report.game.as_ref().unwrap().position().fen(),
                expected["fen"],
                "{context}"
            );
            assert!(
                expected["warns"].as_bool().is_none_or(|warns| warns != report.findings.is_empty()),
                "{context}"
            );
            assert!(
                expected["result"].as_str().is_none_or(|it| it == report.result.as_str()),
                "{context}"
            );
            for (name, value) in expected["tags"].as_object().into_iter().flatten() {
                assert_eq!(&*game.tag(name).expect(&context).value(), value, "{context}");
            }
        }
    }
}

#[test]
fn each_fault_gets_the_finding_that_names_it() {
    let stale = "[FEN \"r5k1/8/8/8/8/8/8/R5K1 w Qq - 0 1\"]";
    let later = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\"]";
    for (text, expected) in [
        ("1. d4 N f6 *", "!lone-knight"),
        ("1. d4 N d5 2. c4 N 2... e6 *", ""),
        ("1. d4 d5 2. Nf3 ?? 3. ?? Nf6 *", "move-number !illegal-after-gap"),
        ("1. e4 e5 2. Nf3 3. Bb5 *", "move-number !illegal-after-gap"),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5 a6 4. Ba4 Nf6 9. O-O *", "move-number !numbers-run-ahead"),
        ("1. e4 e5 2... Nf3 *", "!numbers-run-ahead"),
        ("1. e4 e5 2. ... Nf3 *", "!numbers-run-ahead"),
        ("1- e4 e5 2-Nf3 2. ... Nc6 3 Bb5 … a6 4. *", ""),
        (&format!("{later} 31... Kd7 32. e4 (32. e3) Kd6 33. Kd2 *"), ""),
        (&format!("{later} 31... Kd7 33. e4 *"), "!numbers-run-ahead"),
        (
            "1. Nxf3 e5+ 2. e4# f6 3. Nxe5 + *",
            "!false-capture !false-check !false-mate !false-check",
        ),
        ("1. e4 f6 2. Qh5++ g6+- 3. d3+= a6=+ 4. Qg6++- *", "!false-double-check"),
        ("1. f3 e5 2. g4 Qh4++ 0-1", ""),
        ("1. Sf3 Sf6 2. Tg1 *", "!illegal-in-these-letters"),
        ("1. e4 {a 1... e5 {b} 2. Nf3 *", "!swallowed-by-brace move-number !illegal-after-gap"),
        ("1. e4 {a {b} 1... e5 *", ""),
        ("1. e4 {a e5 {b} *", "!swallowed-by-brace"),
        ("1. e4 e5; 2. Nf3\n*", "!swallowed-by-semicolon"),
        ("1. e4 e5 ; 2. Nf6 or 3. Nf3 is a joke\n*", ""),
        ("[Event \"a\"]", "!no-moves"),
        ("[Event \"a\"] e4 *\n\n[Eve", " | !bad-tag"),
        ("[Event \"a\"] e4\n[Event \"b\"] e4 *", " | "),
        ("[Event \"a\"]\n[Event \"b\"] e4 *", "repeated-tag | "),
        ("[White \"a] [Black \"b\"] e4 *", "!bad-tag"),
        ("Event \"a\"]\n[Site \"b\"]\ne4 *", "!bad-tag"),
        ("[Event \"a\"]\nnote\n[Site \"b\"]\ne4 *", "!stray-symbol"),
        ("e4 *\n[see above]\n\n[Event \"b\"] e4 *", "text-after-game | "),
        ("Dear all, my game:\n1. e4 e5 *", "text-after-game"),
        ("[Result \"1-0\"] 1. e4 e5 2.\n\n[Event \"b\"] e4 *", "!no-result | "),
        ("1. e4 e5 2. Nf3; Nc6 3. Bb5", "!swallowed-by-semicolon"),
        ("1. e4 e5 ; good 1-0", "moves-after-semicolon"),
        ("1. e4 e5 2. Nf3 ... 40. 1-0", "!numbers-run-ahead"),
        ("1. e4 (5) e5 2. 5 *", "numbers-run-ahead !numbers-run-ahead"),
        ("1. d4 d5 2. D b3 *", "!illegal-move"),
        ("1. e4 b5 2. d3 c5 3. c4 bc4 4. bb3 *", "!illegal-move"),
        ("[Variant \"wild/5\"] 1. e4&nbsp;e5 *", "no-position"),
        ("1. e4 e5 1-0 1-0", "text-after-game"),
        ("1. e4 e5 1-0 0-1", "text-after-game !second-result"),
        ("1. e4 e5 1-0 2. Nf3 *", " | !numbers-run-ahead"),
        ("1. e4 *e5* 2. Nf3 *", "!stray-symbol | !numbers-run-ahead"),
        ("1. e4 (1. d4 1-0\n\n1. c4 *", "!unclosed-variation | "),
        ("1. e4 {a 1-0\n\n1. c4 {b} *", "!unclosed-comment | "),
        ("[A \"\"] e4 {a *\n[B \"\"] c4 *\n[C \"\"] d4 *", "!unclosed-comment |  | "),
        ("[A \"\"] e4 {see\n[B \"c\"]\n} *", ""),
        (&format!("{stale} O-O-O *"), "chess960-implied"),
        (&format!("[Variant \"Standard\"]{stale} O-O-O *"), "stale-castling !illegal-move"),
        (&format!("{} O-O-O *", stale.replace("Qq", "Aa")), ""),
        (&format!("{} O-O-O *", stale.replace(" w", &format!("{:2000}w", ""))), "chess960-implied"),
        ("[Variant \"wild/fr\"] e4 *", "no-position"),
        ("[Variant \"From Position\"] e4 *", "no-position"),
        ("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 149 90\"] Ra2 1-0", "win-after-draw"),
        ("[pgn][Event \"a\"]\n1. e4 e5 1-0[/pgn]", ""),
        ("> [Event \"a\"]\n>\n> 1. e4\n> e5 *\n>\n>> [Event \"b\"]\n>> 1. d4 *", " | "),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Kh1 *", "!king-move-for-castling"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ke1-g1 *", ""),
        ("1. d4 Pf6 *", "!illegal-in-these-letters"),
        ("1. Pd4 Pf6 *", ""),
        ("[White “Ann”] [Black “Bob”] 1. e4 *\n\n[White \"Cy\"] 1. d4 *", " | "),
        ("[Variant \"giveaway\"] 1. e3 *", "!unknown-variant"),
        ("[Variant \"nocastle\"] 1. e3 *", "!unknown-variant"),
        ("0. e4 e5 1. Nf3 Nc6 2. Bb5 *", "move-number"),
        ("1. e4 (1. d4+ d5 7. c4) e5 *", "false-check numbers-run-ahead"),
        ("[Result \"*\"] 1. e4 1-0", "result-not-tagged"),
        ("1. e4 e5 2.\u{fffd}f3 *", "!illegal-move undecoded-bytes"),
        ("1. e4 e5 2. \u{fffd}xe5 *", "!illegal-move undecoded-bytes"),
    ] {
        assert_eq!(findings(text), expected, "{text}");
    }
    let said = |text, index: usize| {
        Voice::english().say(&check(&pgn::games(text).next().unwrap()).findings[index].flaw)
    };
    assert!(said("1. e4 e5 2. Nf3 3. Bb5", 1).ends_with("Black's move 2 seems to be missing."));
    assert!(said("1. Sf3 Sf6 2. Tg1 *", 0).ends_with("piece letters of: de."));
    let russian = Options { letters: Letters::of("ru").unwrap(), ..Options::default() };
    let report =
        record::check(&pgn::games("1. e4 e5 2. Кхf3 *").next().unwrap(), &russian, &Stop::never())
            .unwrap();
    assert_eq!(report.findings[0].flaw.id(), "false-capture");
    let game = pgn::games("1. e4 e5 2. D d4 *").next().unwrap();
    assert!(
        !record::check(
            &game,
            &Options { letters: Letters::of("de").unwrap(), ..Options::default() },
            &Stop::never()
        )
        .unwrap()
        .is_valid()
    );
}

#[test]
fn warnings_crowd_out_no_error_and_allowed_ones_no_warning() {
    let text = format!("{} (Ke2) }} 1-0 0-1", "Nf3+ Nf6+ Ng1+ Ng8+ ".repeat(40));
    let game = pgn::games(&text).next().unwrap();
    let found = check(&game).findings;
    assert_eq!(found.iter().filter(|it| it.severity() == Severity::Error).count(), 2);
    let allowed = vec![FindingKind::FalseMark, FindingKind::Syntax];
    let found = record::check(&game, &Options { allowed, ..Options::default() }, &Stop::never())
        .unwrap()
        .findings;
    let ids: Vec<_> = found.iter().map(|it| it.flaw.id()).collect();
    assert_eq!(ids, ["played-on-fivefold", "illegal-move", "stray-symbol", "second-result"]);
}

#[test]
fn the_export_loses_no_comment_sign_or_result() {
    for (text, expected) in [
        (
            "{a}\n[Event \"x\"] e4 * {b}\n\n{c}\n[Event \"y\"] d4 *\n\n{d}",
            "{ a } 1. e4 { b } * | { c } 1. d4 { d } *",
        ),
        (
            "e4D e5 ~ Nf3<=> Nc6 -> Bb5/\\ a6=∞ Ba4↑↑ Nf6 Δ ∇ ⌓ ⇄ ⊙ O-ON! *",
            "1. e4 $201 1... e5 $13 2. Nf3 $132 2... Nc6 $40 3. Bb5 $140 3... a6 $44 4. Ba4 $32 4... Nf6 $140 $141 $142 $132 $22 5. O-O $146 $1 *",
        ),
        (
            "e4 *\n\nSee you\nnext week.\n\n[Event \"y\"] d4 *",
            "1. e4 { See you next week. } * | 1. d4 *",
        ),
        ("e4 ($1 d4) $2 {after} () e5 *", "1. e4 $2 (1. d4 $1) { after } 1... e5 *"),
        ("[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\"] 31... Kd7 32. e4 *", "31... Kd7 32. e4 *"),
        ("[Result \"+:-\"] +:-", "{ +:- } 1-0"),
        ("[Result \"-/+\"] e4 -/+", "1. e4 { -/+ } 0-1"),
        ("[Result \"0-1\"] e4 -/+ 0-1", "1. e4 $17 0-1"),
        ("[Result \"0-0\"] e4 0-0", "1. e4 { 0-0 } *"),
        ("e4 1/2-0", "1. e4 { 1/2-0 } *"),
        ("[Result \"adjourned\"] e4 *", "1. e4 { adjourned } *"),
    ] {
        assert_eq!(movetext(text), expected);
    }
}

/// The tags of a seeded game, and its moves in pairs, with comments and variations.
fn seeded_game(rng: &mut fastrand::Rng) -> (String, Vec<String>) {
    let (mut game, mut pairs) = (Game::new(Variant::Standard, "").unwrap(), Vec::new());
    for ply in 0..2 * rng.usize(2..12) {
        let legal = game.position().legal_moves();
        let Some([m, other]) =
            (!legal.is_empty()).then(|| [(); 2].map(|()| rng.choice(&legal).unwrap()))
        else {
            break;
        };
        let number = format!("{}{}", ply / 2 + 1, [".", "..."][ply % 2]);
        if ply % 2 == 0 {
            pairs.push(String::new());
        }
        let aside = [String::new(), " {a note}".into(), format!(" ({number} {})", other.san)];
        let shown = if ply % 2 == 0 || rng.bool() { &number } else { "" };
        *pairs.last_mut().unwrap() += &format!("{shown} {}{} ", m.san, aside[rng.usize(..3)]);
        game.play(Proposal::Notation(&m.uci), None).unwrap();
    }
    let gap = if rng.bool() { "\n" } else { " " };
    (format!("[Event \"Open\"]{gap}[White \"Ann\"]{gap}[Result \"*\"]\n\n"), pairs)
}

#[test]
fn a_game_that_loses_a_pair_a_bracket_a_quote_or_its_end_has_a_finding() {
    let mut rng = fastrand::Rng::with_seed(22);
    for _ in 0..150 {
        let (tags, pairs) = seeded_game(&mut rng);
        let whole = format!("{tags}{}*", pairs.concat());
        assert_eq!(findings(&whole), "", "{whole}");
        let without_pair = |lost: usize| {
            format!("{tags}{}{}*", pairs[..lost].concat(), pairs[lost + 1..].concat())
        };
        let brackets = whole.match_indices(['[', ']', '{', '}', '(', ')', '"']);
        let damaged = (0..pairs.len() - 1)
            .map(without_pair)
            .chain(brackets.map(|(at, _)| [&whole[..at], &whole[at + 1..]].concat()))
            .chain((1..whole.len()).map(|end| whole[..end].into()));
        for text in damaged {
            assert!(findings(&text).contains(char::is_alphabetic), "{text}");
        }
    }
}

#[test]
fn any_text_gives_the_same_games_whole_and_in_parts_of_any_size() {
    let texts: Vec<_> = cases().map(|case| case["pgn"].as_str().unwrap().to_owned()).collect();
    let bits = [
        "\n\n", "\n", "\r\n\r\n", "{", "}", "(", "[", "\"", ";", "%", " *", " 1-0", "\u{feff}",
        "> ", "word ", "1. ", "`",
    ];
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..3000 {
        let mut text: String =
            (0..rng.usize(1..6)).flat_map(|_| [&texts[rng.usize(..texts.len())], "\n"]).collect();
        for _ in 0..rng.usize(..8) {
            let at = text.floor_char_boundary(rng.usize(..=text.len()));
            let end = text.floor_char_boundary(at + rng.usize(..2) * rng.usize(..60));
            text.replace_range(at..end, bits[rng.usize(..bits.len())]);
        }
        let whole: Vec<_> = pgn::games(&text).collect();
        assert!(
            whole.is_empty() || whole.iter().map(|game| game.text).collect::<String>() == text,
            "{text:?}"
        );
        let (mut cursor, mut parted) = (Cursor::START, Vec::new());
        while cursor.offset < text.len() {
            let start = cursor;
            cursor.skip_games(&text, text.len().min(start.offset + rng.usize(1..600)));
            parted.extend(start.games(&text, cursor.offset));
        }
        assert!(parted == whole, "{text:?}");
        for export in whole.iter().filter_map(|game| check(game).pgn(game)) {
            let again: Vec<_> = pgn::games(&export).map(|game| check(&game).pgn(&game)).collect();
            assert_eq!(again, [Some(export.clone())], "{text:?}");
        }
    }
}
