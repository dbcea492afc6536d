//! What a person says of a mended game: `{sure}`, `{stood}`, and that it is accepted.

use chess_arbiter::internals::core::{
    facts::Statement,
    mend::{MendOptions, Mended},
    pgn,
    record::{self, Options},
    stop::Stop,
};
use fastrand::Rng;

use crate::{
    faults,
    mending::{OPERA, edits, mended, plain, sans},
};

/// White castles through the bishop's check.
const CASTLED: &str = "1. e4 b6 2. Nf3 Ba6 3. g3 e6 4. Bg2 d6 5. O-O Nf6 6. Re1 Be7 1-0";

fn findings(mended: &Mended) -> Vec<(usize, &'static str, bool)> {
    mended.findings.iter().map(|(record, it)| (*record, it.flaw.id(), it.is_error())).collect()
}

fn accepted(texts: &[&str]) -> String {
    mended(texts, &MendOptions { is_accepted: true, ..MendOptions::default() }, "").1
}

fn without_error_notes(pgn: &str) -> String {
    let mut pieces = pgn.split("{ [%mended error]");
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |text, piece| text + piece.split_once('}').unwrap().1)
}

#[test]
fn a_confirmation_that_ends_the_text_stays_in_its_column() {
    let found = plain(&["1. e4 e5  4. Ba4 Nf6\n2. Nf3 Nc6  5. O-O Be7\n3. Bb5 a6 {sure}"]);
    let sure = found.words.iter().filter(|(_, word)| word.is_sure);
    assert_eq!(Vec::from_iter(sure.map(|(_, word)| &*word.written)), ["a6"]);
}

#[test]
fn a_confirmed_move_is_never_changed_or_doubted() {
    let truth = sans(&plain(&[OPERA]).game);
    let mut rng = Rng::with_seed(34);
    let mut kept = 0;
    for _ in 0..16 {
        let text = faults::record(&truth, faults::mixed, &mut rng);
        let free = plain(&[&text]);
        // The word that mending most wants to change, or else any.
        let edited = free
            .edits
            .iter()
            .map(|it| it.span)
            .find(|span| text.as_str()[*span].ends_with(char::is_numeric));
        let word =
            edited.or(pgn::games(&text).next().unwrap().main_spans().nth(rng.usize(..4))).unwrap();
        let marked = format!("{} {{ SURE }}{}", &text[..word.end()], &text[word.end()..]);
        let (found, pgn) = mended(&[&marked], &MendOptions::default(), "");
        if findings(&found).contains(&(0, "sure-does-not-fit", true)) {
            assert!(!pgn.contains("SURE") && accepted(&[&marked]).contains("[Mended"), "{marked}");
            continue;
        }
        let square = &text[word.end() - 2..word.end()];
        let (before, _) = pgn.split_once("{ SURE }").unwrap();
        let last =
            before.split(['{', '}']).step_by(2).flat_map(str::split_whitespace).last().unwrap();
        assert!(last.contains(square), "{marked}\n{pgn}");
        kept += 1;
    }
    assert!(kept > 5, "{kept}");
    // The sheet had lost a pair and been numbered on, so the pair that is put in no longer fits its numbers.
    let refilled = plain(&["1. e4 e5 Nf3 {sure} Nc6 {sure} 2. Bb5 a6 3. Ba4 Nf6 4. O-O"]);
    assert_eq!((refilled.game.ply_count(), refilled.doubts.len()), (9, 0), "{}", refilled.pgn);
    let holed = "1. e4 e5 2. Nf3 ?? 3. Bc4 Bc5 4. c3";
    let settled = plain(&[&holed.replace("??", "h6 {sure}"), &holed.replace("??", "Nc6")]);
    assert_eq!((edits(&settled), settled.doubts.len()), ("4:Nc6>h6".into(), 0));
}

#[test]
fn a_confirmed_move_that_nothing_fits_is_an_error_and_the_others_hold() {
    let found =
        plain(&["1. e4 e5 2. Ka6 {sure} Nc6 3. a3 {sure} Nf6", "1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6"]);
    assert_eq!(findings(&found), [(0, "sure-does-not-fit", true)]);
    assert_eq!(sans(&found.game).join(" "), "e4 e5 Nf3 Nc6 a3 Nf6");
    let torn = plain(&["1. e4 e5 2. a3 {sure} Nf6 3. d3", "1. e4 e5 2. Nc3 {sure} Nf6 3. d3"]);
    assert_eq!((findings(&torn), torn.game.ply_count()), (vec![(1, "sure-does-not-fit", true)], 5));
    assert_eq!(findings(&plain(&["1. e4 ?? {sure} 2. d4"])), [(0, "sure-does-not-fit", true)]);
}

#[test]
fn an_illegal_move_that_stood_ends_the_game_on_both_sheets() {
    let stood = CASTLED.replace("O-O", "O-O {Stood}");
    let slipped = CASTLED.replace("Nf3", "Nf4").replace("3. g3 e6", "3. g3");
    let legal = CASTLED.replace("O-O", "Rf1").replace("Re1", "d3");
    for (texts, record) in [
        (&[&*stood][..], 0),
        (&[&stood, CASTLED], 0),
        (&[&slipped, &stood], 1),
        (&[&stood.replace("Bg2", "Bg3")], 0),
    ] {
        let found = plain(texts);
        assert_eq!(sans(&found.game).join(" "), "e4 b6 Nf3 Ba6 g3 e6 Bg2 d6", "{texts:?}");
        assert_eq!(findings(&found), [(record, "illegal-move-stood", false)], "{texts:?}");
        assert!(
            accepted(texts).ends_with("d6 { 5. O-O (Stood) Nf6 6. Re1 Be7 } 1-0"),
            "{}",
            accepted(texts)
        );
    }
    assert!(!plain(&[&stood, CASTLED]).is_proposal());
    let both = accepted(&[&stood, &legal]);
    assert!(both.ends_with("Be7 } { 5. Rf1 Nf6 6. d3 Be7 } 1-0"), "{both}");
    let torn = plain(&[&stood, &legal.replace("Rf1", "Rf1 {sure}")]);
    assert!(findings(&torn).contains(&(1, "sure-does-not-fit", true)));
    let misplaced = plain(&["1. e4 e5 {stood} 2. Nf3 *"]);
    assert_eq!(
        (findings(&misplaced), misplaced.game.ply_count()),
        (vec![(0, "stood-is-legal", true)], 3)
    );
}

#[test]
fn an_illegal_move_on_both_sheets_is_a_doubt_that_names_stood() {
    let german = CASTLED.replace('N', "S").replace('B', "L").replace('R', "T");
    let (found, pgn) = mended(&[CASTLED, &german], &MendOptions::default(), "");
    assert!(
        found.doubts.iter().any(|it| !it.notes.is_empty()) && pgn.contains("\"stood\""),
        "{pgn}"
    );
    let ambiguous = OPERA.replace("Nbd7", "Nd7");
    assert!(plain(&[&ambiguous, &ambiguous]).doubts.iter().all(|it| it.notes.is_empty()));
}

#[test]
fn an_accepted_game_has_only_the_records_own_comments_and_is_strictly_valid() {
    let first =
        "[Site \"Here\"] 1. e4 {mine} e5 {sure} 2. Nf4 ?? 3. Bb5+ a6 {Arbiter: late} Resigns 1-0";
    let texts = [first, "[Site \"There\"] 1. e4 e5 2. Nf3 Nc6 1-0"];
    let pgn = accepted(&texts);
    assert!(
        pgn.ends_with(
            "\"1-0\"] 1. e4 { mine } 1... e5 2. Nf3 Nc6 3. Bb5 a6 { Arbiter: late } { Resigns } 1-0"
        ),
        "{pgn}"
    );
    let report =
        record::check(&pgn::games(&pgn).next().unwrap(), &Options::default(), &Stop::never());
    assert!(report.unwrap().findings.is_empty());

    let proposal = plain(&texts).pgn;
    assert_eq!(accepted(&[&proposal]), pgn);
    assert_eq!(
        (plain(&[&proposal]).pgn, findings(&plain(&[&proposal]))),
        (proposal, vec![(0, "unconfirmed", false)])
    );
    let torn = accepted(&["1. e4 e5 2. Nf4 1-0", "1. e4 e5 2. Nf3 0-1"]);
    assert!(torn.contains("[Mended \"proposal\"]") && torn.contains("Nf4"), "{torn}");
}

#[test]
fn an_error_outlasts_any_number_of_acceptances_until_its_note_is_deleted() {
    let accepting = MendOptions { is_accepted: true, ..MendOptions::default() };
    for texts in [
        &["1. e4 e5 1-0", "1. e4 e5 0-1"][..],
        &["[White \"Ann\"] 1-0", "[White \"Ann\"] 0-1"],
        &["1. f3 e5 2. g4 Qh4# 1-0"],
        &["1. e4 e5 2. Ka6 {sure} Nc6 1-0"],
        &["1. e4 e5 {left open 2. Nf3 Nc6 1-0"],
        &["1. e4 e5 {stood} 2. Nf3 *"],
        &["[White \"Ann\"] Resigns *"],
    ] {
        let proposal = accepted(texts);
        let (again, pgn) = mended(&[&proposal], &accepting, "");
        assert!(findings(&again).contains(&(0, "note-left", true)), "{proposal}");
        assert!(!again.is_accepted && pgn.contains("[Mended"), "{pgn}");
    }
    let torn = accepted(&["1. e4 e5 1-0", "1. e4 e5 0-1"]);
    assert_eq!(accepted(&[&torn]), torn);
    let settled = accepted(&[&without_error_notes(&torn)]);
    assert!(!settled.to_lowercase().contains("mended"), "{settled}");
}

#[test]
fn a_note_is_dropped_only_as_it_was_written() {
    let proposal =
        mended(&["1. e4 e5 2. Nf4 Nc6 3. Bb5 a6 {mine} 1-0"], &MendOptions::default(), "").1;
    let start = proposal.find("{ [%mended").unwrap();
    let note = &proposal[start..=start + proposal[start..].find('}').unwrap()];
    let edited = |new: &str| accepted(&[&proposal.replacen(note, new, 1)]);
    for (index, _) in note.match_indices(' ') {
        let pgn = edited(&format!("{} Ann{}", &note[..index], &note[index..]));
        assert!(pgn.contains("[Mended") && pgn.contains(" Ann "), "{pgn}");
    }
    // With no closing brace, it runs on over the moves. The second acceptance sees only sound PGN.
    let once = edited(note.trim_end_matches('}'));
    let twice = accepted(&[&without_error_notes(&once)]);
    assert!(twice.contains("[Mended") && twice.contains("Nc6"), "{twice}");

    for moved in [note.replace(' ', "\r\n  "), format!("(2. Bc4 {note} {{sure}})")] {
        let pgn = edited(&moved);
        assert!(!pgn.to_lowercase().contains("mended") && !pgn.contains("sure"), "{pgn}");
    }
}

#[test]
fn a_result_that_is_typed_after_another_is_an_error() {
    let is_refused = |text| findings(&plain(&[text])).contains(&(0, "second-result", true));
    assert!(["1. e4 e5 * 1-0", "1. e4 e5 1-0\n0-1"].into_iter().all(is_refused));
    assert!(
        !["1. e4 e5 1-0 1-0", "1. e4 e5 1-0 *", "1. e4 e5 1-0 Board 2 0-1"]
            .into_iter()
            .any(is_refused)
    );
}

#[test]
fn a_short_form_of_a_legal_move_cannot_have_stood() {
    for text in [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. BxN {stood} dxc6 1-0",
        "1. d4 d5 2. Nf3 Nf6 3. Nd2 {stood} e6 1-0",
    ] {
        assert_eq!(findings(&plain(&[text])), [(0, "stood-is-legal", true)], "{text}");
    }
    for text in [
        "1. e4 e5 2. _ {stood} d6 1-0",
        "1. a4 b5 2. axb5 a6 3. bxa6 e6 4. a7 e5 5. axb8 {stood} d6 1-0",
    ] {
        assert_eq!(findings(&plain(&[text])), [(0, "illegal-move-stood", false)], "{text}");
    }
}

#[test]
fn a_move_that_stood_can_be_written_back_into_a_proposal() {
    let with_stood = |texts: &[&str]| {
        let (found, proposal) = mended(texts, &MendOptions::default(), "");
        let read_as = format!("5. {}", sans(&found.game)[8]);
        accepted(&[&proposal.replacen(&read_as, "5. O-O {stood}", 1)])
    };
    let sheet = "1. e4 {sure} b6 {sure} 2. Nf3 {sure} Ba6 {sure} 3. g3 {sure} e6 {sure} 4. Bg2 {sure} d6 {sure} 5. O-O Nf6 1-0";
    let finished = with_stood(&[sheet]);
    assert!(finished.contains("d6 { 5. O-O (stood)") && !finished.contains("mended"), "{finished}");
    let torn = with_stood(&[sheet, &sheet.replace("1-0", "0-1")]);
    assert!(torn.contains("[Mended") && torn.contains("{ [%mended error]"), "{torn}");
}

#[test]
fn a_confirmed_move_stays_its_players_and_keeps_its_number_if_it_can() {
    for text in [
        "1. e4 e5 2. Nf6 {sure} Nf6 1-0",
        "1. e4 e5 2. Ke2 Nc6 3. Ke1 Nf6 4. Nf3 d6 5. Bc4 Be7 6. O-O {sure} O-O 7. d3 h6 1-0",
    ] {
        let found = plain(&[text]);
        let mut confirmed = found.words.iter().filter(|(_, word)| word.is_sure);
        assert!(confirmed.all(|(_, word)| word.ply % 2 == 0), "{}", found.pgn);
        assert!(found.words.iter().any(|it| it.1.is_sure) || found.errors().count() == 1, "{text}");
    }
    let found = plain(&["1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 {sure} 4. Ba4 b5 5. Bxb5 axb5 1-0"]);
    assert_eq!(sans(&found.game)[5], "h6", "{}", found.pgn);
    // The sheet has lost a move, so each later word is in the other player's box.
    let shifted = plain(&["1. e4 e5 2. Nf3 Bb5 {sure} 3. a6 Bxc6 4. dxc6 Nxe5"]);
    assert_eq!((edits(&shifted), findings(&shifted)), ("4:>Nc6".into(), vec![]));
}

#[test]
fn a_mark_is_obeyed_as_people_type_it_or_else_is_warned_of() {
    let typed = |mark: &str| CASTLED.replace("O-O", &format!("O-O {mark}"));
    for mark in ["{Stood.}", "stood", "(stood)", "; stood\n"] {
        let found = plain(&[&typed(mark)]);
        assert_eq!(findings(&found), [(0, "illegal-move-stood", false)], "{mark}");
    }
    for mark in ["{Sure.}", "sure", "( Sure )"] {
        let sheets = [&format!("1. e4 e5 2. a3 {mark} Nf6 *"), "1. e4 e5 2. Nc3 Nf6 *"];
        assert!(accepted(&sheets).ends_with("1. e4 e5 2. a3 Nf6 *"), "{mark}");
    }
    for mark in ["{stood, not claimed}", "{illegal; \"stood\"}", "{sure?}"] {
        assert_eq!(findings(&plain(&[&typed(mark)])), [(0, "nearly-a-mark", false)], "{mark}");
    }
    let finished = accepted(&[&typed("{stood}")]);
    assert!(findings(&plain(&[&finished, CASTLED])).contains(&(0, "nearly-a-mark", false)));
    for text in ["1. e4 e5 2. {sure} Nf3 *", "{sure} 1. e4 *", "1. e4 e5 2. O-O 1-0 {stood}"] {
        assert!(findings(&plain(&[text])).contains(&(0, "mark-without-move", true)), "{text}");
    }
    for text in [
        "1. e4 {White stood better} e5 *",
        "Ann - Bob 1-0\n1. e4 e5 {sure}",
        "1. e4! {good} (1. d4) {sure} *",
    ] {
        assert_eq!(findings(&plain(&[text])), [], "{text}");
    }
}

#[test]
fn both_sheets_keep_their_closing_words_after_a_move_that_stood() {
    let sheets = [CASTLED.replace("O-O", "O-O {stood}"), CASTLED.replace("1-0", "Resigns 1-0")];
    let pgn = accepted(&[&sheets[0], &sheets[1]]);
    assert!(pgn.ends_with("6. Re1 Be7 } { Resigns } 1-0"), "{pgn}");
}
