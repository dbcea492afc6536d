//! Mending a faulty record. `cargo bench --bench mending` says how often it is right on real games.

use chess_arbiter::internals::{
    Voice,
    core::{
        facts::{San, Statement, Typed},
        letters::Letters,
        mend::{Amendment, Case, EditKind, MendOptions, Mended, Note},
        notation::Ply,
        pgn,
        play::Proposal,
        record::{self, FindingKind, Flaw, Options},
        rules::{Game, Variant},
        sheet,
        stop::Stop,
    },
};
use fastrand::Rng;

use crate::{faults, sentences::assert_all_said};

/// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
pub const OPERA: &str = "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 \
    9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 \
    16. Qb8+ Nxb8 17. Rd8# 1-0";

/// Mends the texts, and checks that the export is valid and is the same game.
pub fn mended(texts: &[&str], settings: &MendOptions, settled: &str) -> (Mended, String) {
    let games: Vec<_> = texts.iter().map(|text| sheet::games(text).next().unwrap()).collect();
    let case = Case::new(&games, settings, &Stop::never()).unwrap();
    let mut start = Game::from(case.start.clone());
    settled.split_whitespace().for_each(|m| start.replay(m).unwrap());
    let say = |note: &dyn Statement| Voice::english().say(note);
    let mended = case.mend(&start, &say, &Stop::never()).unwrap();
    let pgn = &mended.pgn;
    let [again] = &Vec::from_iter(pgn::games(pgn))[..] else { panic!("{pgn}") };
    let report = record::check(again, &Options::default(), &Stop::never()).unwrap();
    assert!(
        report.is_valid() && report.game.unwrap().uci_moves(0).eq(mended.game.uci_moves(0)),
        "{pgn}"
    );
    let collapsed = pgn.split_whitespace().collect::<Vec<_>>().join(" ");
    (mended, collapsed)
}

pub fn plain(texts: &[&str]) -> Mended {
    mended(texts, &MendOptions::default(), "").0
}

/// Each edit as "ply:written>san".
pub fn edits(mended: &Mended) -> String {
    Vec::from_iter(
        mended.edits.iter().map(|it| format!("{}:{}>{}", it.ply + 1, it.written, it.san())),
    )
    .join(" ")
}

pub fn sans(game: &Game) -> Vec<String> {
    Ply::all(game).iter().map(|ply| ply.played.as_ref().unwrap().san.to_string()).collect()
}

#[test]
fn each_kind_of_fault_is_mended() {
    let truth = sans(&plain(&[OPERA]).game);
    for (written, faulty, expected) in [
        ("Bc4", "Bc5", "11:Bc5>Bc4"),
        ("Bg5", "Bh6", "17:Bh6>Bg5"),
        ("Nbd7", "Nd7", "22:Nd7>Nbd7"),
        ("Bxf3 5. Qxf3", "BxN 5. QxBf3", "8:BxN>Bxf3 9:QxBf3>Qxf3"),
        ("dxe5 Bxf3", "de Bg4-f3", ""),
        ("Nc3", "N?3", "15:N?3>Nc3"),
        ("Qe7", "Qe77", "14:Qe77>Qe7"),
        ("Nf6", "??", "12:??>Nf6"),
        ("Bc4", "?", "11:?>Bc4"),
        ("Nf6", "_", "12:_>Nf6"),
        ("Bc4 Nf6", "... Nf6", "11:...>Bc4"),
        ("Nf6", "...", "12:...>Nf6"),
        ("Bc4 Nf6", "Bc4", "12:>Nf6"),
        ("Bc4 Nf6", "Nf6", "11:>Bc4"),
        ("6. Bc4 Nf6", "", "11:>Bc4 12:>Nf6"),
        ("Bc4 Nf6 7. Qb3", "Bc4 ?? 6. ... Nf6 7. Qb4", "13:Qb4>Qb3"),
        ("Bc4 Nf6", "Nf6 Bc4", "11:Nf6>Bc4 12:Bc4>Nf6"),
        ("Bc4 Nf6 7. Qb3", "Qb3 Nf6 7. Bc4", ""),
        ("Rxd7 Rxd7 14. Rd1", "Rd1 Rxd7 14. Rxd7", "25:Rd1>Rxd7 27:Rxd7>Rd1"),
        ("6. Bc4 Nf6", "6. Bc4 Nf6 6. Bc4 Nf6", "13:Bc4> 13:Nf6>"),
        ("Bc4", "Bc4 Zh9", "12:Zh9>"),
        ("Rd8#", "Rd8# Kd5 18. Ke4", "34:Kd5> 34:Ke4>"),
        ("Bc4", "Bxc4+", "11:Bxc4+>Bc4"),
        ("6. Bc4", "16. Bc4", ""),
    ] {
        let text = OPERA.replacen(written, faulty, 1);
        let found = plain(&[&text]);
        assert_eq!((edits(&found), found.is_complete), (expected.into(), true), "{text}");
        assert_eq!(sans(&found.game) == truth, !faulty.starts_with("Qb3"), "{text}");
    }
    let played_on = OPERA.replace("Rd8#", "Rd8# Qh1 18. Qh8");
    assert!(!plain(&[&played_on]).is_complete);
    let (mate, pgn) =
        mended(&["1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. QxP# 0-1"], &MendOptions::default(), "");
    assert!(edits(&mate) == "7:QxP#>Qxf7#" && pgn.ends_with("{ 0-1 } 1-0"), "{pgn}");
    assert_eq!(Vec::from_iter(mate.errors().map(|it| it.flaw.id())), ["result-against-board"]);
    let german = MendOptions { letters: Letters::of("de"), ..MendOptions::default() };
    let (found, _) = mended(&["d4 e5 dxe5 d6 exd6 Dxd6 DxD LxD Sf3"], &german, "");
    assert_eq!(edits(&found), "7:DxD>Qxd6 8:LxD>Bxd6");
}

#[test]
fn a_doubt_is_settled_by_the_other_sheet_or_by_a_person() {
    let sheet = "1. e4 e5 2. Nf3 ?? 3. Bc4 Bc5 4. c3";
    let alone = plain(&[sheet]);
    let doubt = alone.doubts.iter().find(|it| it.ply == 3).unwrap();
    assert!((1..=5).contains(&doubt.rivals.len()));
    let both = plain(&[sheet, "e4 e5 Nf3 a6 Bc5"]);
    assert_eq!((edits(&both), both.edits[1].record), ("4:??>a6 5:Bc5>Bc4".into(), 1));
    let (chosen, _) = mended(&[sheet], &MendOptions::default(), "e4 e5 Nf3 h6");
    assert!(edits(&chosen) == "4:??>h6" && chosen.doubts.iter().all(|it| it.ply > 3));
    let (longer, _) = mended(&["1. e4 e6"], &MendOptions::default(), "e4 e5 Nf3");
    assert_eq!(
        (sans(&longer.game).join(" "), edits(&longer)),
        ("e4 e5 Nf3".into(), "2:e6>e5".into())
    );
}

#[test]
fn the_export_loses_nothing() {
    let text = "[White \"A \\\"B\\\"\"] {start} 1. e4! {good} (1. d4 d5) e5 $1 2. Nf4 (2. Ke3) } Nc6 ; last\n3. Bb5 *\n\nsee you";
    let (_, pgn) = mended(&[text, "e4 {good} e5 {theirs}"], &MendOptions::default(), "");
    for part in [
        r#"[White "A \"B\""]"#,
        "[Mended \"proposal\"] { start } 1. e4 $1 { good } (1. d4 d5) 1... e5 $1 { theirs } 2. Nf3",
        r#"{ [%mended 8f25] Sheet 1: "Nf4" is read as 2. Nf3. }"#,
        "{ (2. Ke3) } { ) }",
        "{ last }",
        "{ see you } *",
    ] {
        assert!(pgn.contains(part), "{part} in {pgn}");
    }
    for open in ["1. e4 {oops e5 2. Nf3", "1. e4 (oops e5 2. Nf3"] {
        let (found, pgn) = mended(&[open], &MendOptions::default(), "");
        assert!(!found.is_complete && pgn.contains("oops e5 2. Nf3"), "{pgn}");
    }
}

/// The record with the edits made in its text, from the last to the first.
fn applied(text: &str, mended: &Mended, record: usize) -> String {
    let mut result = text.to_owned();
    for edit in mended.edits.iter().rev().filter(|it| it.record == record) {
        let at = edit.place.column as usize - 1;
        assert_eq!(edit.amendment.kind() == EditKind::Inserted, edit.written.is_empty());
        assert!(text[at..].starts_with(&edit.written));
        result.replace_range(at..at + edit.written.len(), &format!("{} ", edit.san()));
    }
    result
}

#[test]
fn a_sound_record_is_unchanged_and_the_edits_turn_a_faulty_one_into_the_mended_game() {
    let mut rng = Rng::with_seed(24);
    for round in 0..130 {
        let variant = Variant::ALL[round % 9];
        let settings = MendOptions { rules: variant.into(), ..MendOptions::default() };
        let mut game = Game::new(variant, "").unwrap();
        while let Some(m) =
            rng.choice(game.position().legal_moves()).filter(|_| game.ply_count() < 24)
        {
            game.play(Proposal::Notation(&m.uci), None).unwrap();
        }
        let truth = sans(&game);
        if truth.len() < 20 {
            continue;
        }
        let sound = faults::record(&truth, |_, _| {}, &mut rng).replace("3. ", "?? 3. ");
        let (same, _) = mended(&[&sound], &settings, "");
        assert!(
            same.edits.is_empty() && same.doubts.is_empty() && sans(&same.game) == truth,
            "{sound}"
        );

        let (_, sheets, damage) = faults::ROWS[round % 13];
        let texts: Vec<_> = (0..sheets).map(|_| faults::record(&truth, damage, &mut rng)).collect();
        let (found, _) = mended(&Vec::from_iter(texts.iter().map(String::as_str)), &settings, "");
        for (record, text) in texts.iter().enumerate() {
            let text = applied(text, &found, record);
            // Edits put the moves right, and leave the numbers between them as they were.
            let options = Options { allowed: vec![FindingKind::MoveNumber], ..settings.options() };
            let report =
                record::check(&pgn::games(&text).next().unwrap(), &options, &Stop::never())
                    .unwrap();
            let moves = sans(report.game.as_ref().unwrap());
            assert!(report.is_valid() && sans(&found.game).starts_with(&moves), "{texts:?} {text}");
            assert!(sheets == 2 || moves.len() == found.game.ply_count(), "{texts:?} {text}");
        }
        for doubt in &found.doubts {
            let before = found.game.after(doubt.ply).unwrap();
            assert!(doubt.rivals.iter().all(|m| before.position().legal_moves().contains(m)));
        }
    }
}

#[test]
fn any_text_is_mended_to_a_valid_game() {
    let bits = [
        "e4",
        "e5",
        "Nf3",
        "Nc6",
        "O-O",
        "QxQ",
        "??",
        "...",
        "_",
        "1.",
        "2.",
        "3...",
        "9.",
        "(",
        ")",
        "{a}",
        "{",
        "}",
        "$3",
        "N",
        "D",
        "--",
        "é?",
        "Kd5",
        "\n\n",
        ";x\n",
        "[bad]",
        "%",
        "@e4",
        "e8=Q",
        "4294967295.",
        "(=)",
        "\u{fffd}",
        "{sure}",
        "{stood}",
        "Resigns",
        "Sf3",
        "P - K 4",
        "Castles",
        "e2",
        "-",
        "|",
        ";",
        "\n",
        "1-0\n2. e4",
    ];
    let mut rng = Rng::with_seed(7);
    for _ in 0..400 {
        let mut text = || {
            let words: Vec<_> =
                (0..rng.usize(..14)).map(|_| bits[rng.usize(..bits.len())]).collect();
            format!("[Event \"?\"] {}", words.join(" "))
        };
        let texts = [text(), text()];
        let count = rng.usize(1..=2);
        let settings = MendOptions { is_accepted: rng.bool(), ..MendOptions::default() };
        mended(&[&*texts[0], &*texts[1]][..count], &settings, ["", "d4"][rng.usize(..2)]);
    }
}

#[test]
fn every_edit_and_note_is_said_in_every_language() {
    use Amendment::*;
    let (text, number, played) =
        (|| Typed("x".into()), || String::from("2."), || San("Nf3".into()));
    assert_all_said(&[
        Replaced { text: text(), number: number(), played: played() },
        Filled { number: number(), played: played() },
        Inserted { number: number(), played: played() },
        Deleted { text: text() },
        GivenUp { text: text() },
        Unmarked { number: number(), played: played() },
        Renumbered { text: text() },
    ]);
    assert_all_said(&[
        Note::MayHaveStood { number: number(), text: text() },
        Note::Doubt { moves: vec![played(), played()] },
        Note::OnSheet { sheet: 2, amendment: Deleted { text: text() } },
        Note::GivenUp,
        Note::SetAside { text: text(), line: 3, column: 7 },
        Note::AmongProse { text: text(), line: 3, column: 7 },
        Note::TwoMoves { text: text(), line: 3, column: 7 },
        Note::NotMended { line: 3, flaw: Flaw::NoResult },
        Note::OtherTag { name: "Site".into(), value: "x".into() },
    ]);
}
