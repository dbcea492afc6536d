//! Every objection is produced, and is put in every language.

use std::collections::BTreeSet;

use chess_arbiter::internals::{
    LANGUAGES, Voice,
    core::{
        board::Board,
        facts::{San, Statement, Typed},
        letters::Letters,
        lone::Pattern,
        mend::{Amendment, Note},
        notation::{FenFault, Moment, Moments},
        objection::{Objection, Refusal},
        outcome::Outcome,
        piece::{Piece, Side, Wing},
        play::{Evidence, Proposal},
        record::Flaw,
        rules::{Game, Rules, Variant},
        square::Square,
        winnability::{Ground, Remark},
    },
};
use fluent_syntax::ast::Entry;

/// Lines of variant, FEN, history, move, `message_id` and English sentence.
const TABLE: &str = include_str!("../cases/sentences.txt");

fn refusal(variant: &str, fen: &str, history: &str, text: &str) -> Box<Refusal> {
    let variant = Rules::from_name(variant).unwrap_or(Variant::Standard.into());
    let mut game = Game::new(variant, fen).unwrap();
    history.split_whitespace().for_each(|m| game.replay(m).unwrap());
    let proposal = match text.split_once(" to ") {
        Some((start, end)) => {
            let [start, end] = [start, end].map(|name| Square::parse(name).unwrap().0);
            Proposal::Squares { start, end, promotion: None }
        }
        None => Proposal::Notation(text),
    };
    game.play(proposal, None).expect_err(text)
}

fn objections() -> Vec<Objection> {
    let lines = TABLE.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let mut all: Vec<_> = lines
        .map(|line| {
            let objection = refusal(line[0], line[1], line[2], line[3]).objection;
            assert_eq!([objection.id(), &Voice::english().say(&objection)], line[4..], "{line:?}");
            objection
        })
        .collect();
    all.push(Objection::NotYourTurn { side: Side::White });
    all.push(Objection::NoSquare { text: Typed::new("offboard") });
    let capturing = Pattern::Pawn { side: Side::White, capture: true };
    all.extend(capturing.judge(Board::STANDARD, Square::new(5, 2), Square::new(5, 3)).err());
    let russian = Proposal::Localised("Kf3", Letters::of("ru").unwrap());
    all.push(Game::new(Variant::Standard, "").unwrap().play(russian, None).unwrap_err().objection);
    all
}

fn squares_in(sentence: &str) -> BTreeSet<&str> {
    let words = sentence.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| matches!(word.as_bytes(), [.., b'a'..=b'i', b'1'..=b'9'])).collect()
}

/// Checks that the statements are all that there are, and read well in every language.
pub fn assert_all_said<S: Statement>(statements: &[S]) {
    let produced: BTreeSet<_> = statements.iter().map(S::id).collect();
    assert_eq!(produced, S::ids().iter().copied().collect());
    for statement in statements {
        let english = Voice::english().say(statement);
        for language in &LANGUAGES[1..] {
            let said = Voice::new(language.code, None).say(statement);
            println!("{said}");
            assert!(
                said != english && said.ends_with('.') && !said.contains(['{', '\n']),
                "{said}"
            );
            assert!(!said.starts_with(char::is_lowercase) && !said.contains("  "), "{said}");
            // French has a space at these marks, which must not break.
            assert!(
                !["von dem", " ;", " :", " »", "« "].iter().any(|it| said.contains(it)),
                "{said}"
            );
            assert_eq!(squares_in(&said), squares_in(&english), "{said}");
        }
    }
}

#[test]
fn every_objection_is_produced_and_said_in_every_language() {
    assert_all_said(&objections());
}

/// `records.rs` and `tests/server/games.rs` produce them.
#[test]
fn every_finding_is_said_in_every_language() {
    use Flaw::*;
    let (text, word) = (|| Typed("x".into()), || String::from("1-0"));
    assert_all_said(&[
        IllegalMove { refusal: refusal("", "", "", "e5") },
        IllegalAfterGap { refusal: refusal("", "", "", "e5"), side: Side::Black, number: 2 },
        IllegalInTheseLetters { refusal: refusal("", "", "", "e5"), codes: "de".into() },
        KingMoveForCastling { refusal: refusal("", "", "", "e5"), meant: San("O-O".into()) },
        SwallowedByBrace,
        SwallowedBySemicolon,
        ResultNotTagged { tag: text(), result: word() },
        RecordsDiffer { result: word(), other: word() },
        WinAfterDraw { result: word() },
        NumbersRunAhead { text: text(), side: Side::White, number: 2 },
        NumbersFallBehind { text: text(), side: Side::Black, number: 2 },
        NoMoves,
        Stood { refusal: refusal("", "", "", "e5") },
        SureDoesNotFit { text: text() },
        NothingRead,
        StoodIsLegal { text: text() },
        NearlyAMark { text: text() },
        Unconfirmed,
        NoteLeft,
        MarkWithoutMove { text: text() },
        SecondResult { result: "1-0".into(), other: "0-1".into() },
        StartsDiffer,
        NoPosition,
        Chess960Implied,
        StaleCastling { text: text() },
        LoneKnight { text: text() },
        BraceInComment,
        MovesAfterSemicolon,
        RepeatedTag { text: text() },
        MoveNumber { text: text(), side: Side::White, number: 2 },
        FalseCapture,
        FalseCheck,
        FalseDoubleCheck,
        FalseMate,
        CutShort,
        UnknownVariant { text: text() },
        BadFen { fault: FenFault::EmptyBoard },
        NoResult,
        VariationsLeftOut,
        UnclosedComment,
        UnclosedVariation,
        VariationWithoutMove,
        BadTag { text: text() },
        Stray { text: text() },
        TooManyPlies { limit: 1 },
        NestedTooDeeply { limit: 1 },
        GameTooLong,
        TooManyWords { limit: 1 },
        UnknownResult { text: text() },
        Litter { text: text() },
        ResultsDiffer { tag: text(), result: word() },
        ResultAgainstBoard { result: word(), board: word() },
        PlayedOnAfterFivefold,
        PlayedOnAfter75Moves,
        PlayedOnWithoutMaterial,
        Undecoded,
        WinnerCannotWin { side: Side::Black },
    ]);
}

#[test]
fn every_ruling_and_ground_is_said_in_every_language() {
    use Ground::*;
    use Remark::*;
    let side = Side::White;
    assert_all_said(&[
        AlreadyOver { moment: Moment::Start },
        PlayGoesOn,
        CanMate { side },
        CanWin { side },
        Undecided { side },
    ]);
    assert_all_said(&[
        Material { side },
        PieceNeverChecks { side, piece: Piece::Bishop },
        NeverChecks { side },
        AlwaysAFlight { side },
        NeverReachesCentre { side },
        NothingExplodes { side },
        AlwaysAMove { side },
        NotInTime { side },
        EveryLineFails { side },
    ]);
}

#[test]
fn every_outcome_and_all_evidence_is_said_in_every_language() {
    use Evidence::*;
    use Outcome::*;
    let side = Side::Black;
    #[rustfmt::skip]
    assert_all_said(&[
        Centre { side }, ThreeChecks { side }, Explosion { side }, HordeTaken { side }, Race { side }, DrawnRace,
        NoMove { side }, NoPiece { side }, Checkmate { side }, Stalemate, InsufficientMaterial, DeadPosition,
        SeventyFiveMoves, FivefoldRepetition, TimeForfeit { side }, TimeDraw { side }, Resignation { side },
        ResignationDraw { side }, ThreefoldRepetition, FiftyMoves, Undecided, Agreement, RecordedWin { side }, RecordedDraw,
    ]);
    let moment = || Moment::After { number: "12...".into(), played: San("Nf6".into()) };
    let moments =
        || Moments(vec![Moment::Start, Moment::Before { side, number: "3".into() }, moment()]);
    assert_all_said(&[
        Refused,
        Stood { times: 3, moments: moments() },
        StoodTooSeldom { times: 2, moments: moments() },
        HistoryMissing,
        OtherTurn { moment: moment(), side },
        OtherCastling { moment: moment(), side, wing: Wing::Queen },
        OtherEnPassant { moment: moment() },
        OtherCounters { moment: moment() },
        Quiet { plies: 100, number: 31 },
        QuietTooBriefly { plies: 99, lacking: 1 },
        NoFiftyMoveRule,
    ]);
}

#[test]
fn wording_that_a_native_reader_would_notice() {
    let said = |language, history, text| {
        Voice::new(language, None).say(&refusal("", "", history, text).objection)
    };
    assert_eq!(said("de", "", "Ra2"), "Auf a2 steht schon ein eigener Bauer.");
    assert_eq!(said("de", "", "Ra3"), "Der Turm auf a1 wird vom Bauern auf a2 blockiert.");
    assert_eq!(said("es", "", "i1 to j2"), "El tablero de 8x8 no tiene la casilla i1 ni j2.");
    let latin = objections().pop().unwrap();
    assert!(Voice::english().say(&latin).contains(r#""K" is a Latin letter"#));
}

#[test]
fn castling_names_the_attacked_squares() {
    for (fen, expected) in [
        ("4kr2/8/8/8/8/8/8/4K2R w K -", "f1"),
        ("4k1r1/8/8/8/8/8/8/4K2R w K -", "g1"),
        ("4krr1/8/8/8/8/8/8/4K2R w K -", "f1 g1"),
        ("3kr3/8/8/8/8/8/8/4K2R w K -", ""),
    ] {
        let attacked = refusal("", fen, "", "O-O").attacked;
        assert_eq!(attacked.iter().map(Square::to_string).collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn no_catalogue_has_a_missing_or_unused_key() {
    let needed = [
        Objection::ids(),
        Flaw::ids(),
        Remark::ids(),
        Outcome::ids(),
        Evidence::ids(),
        Moment::ids(),
        FenFault::ids(),
        Amendment::ids(),
        Note::ids(),
        Ground::ids(),
        &["list-and", "list-or", "piece-on"],
    ]
    .concat();
    for language in &LANGUAGES {
        let is_used = |key: &str| {
            [format!("{{ {key} }}"), format!(".join = {key}")]
                .iter()
                .any(|it| language.source.contains(it))
        };
        let mut keys = BTreeSet::new();
        for entry in fluent_syntax::parser::parse(language.source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            assert!(keys.insert(key), "{key} is twice in {}", language.code);
            let attributes = message.attributes.iter().map(|attribute| attribute.id.name);
            let parts = attributes
                .filter(|&name| !["case", "join"].contains(&name))
                .map(|name| format!("{key}.{name}"));
            for part in parts.chain(message.value.map(|_| key.into())) {
                assert!(needed.contains(&&*part) || is_used(&part), "{part} in {}", language.code);
            }
        }
        for key in &needed {
            assert!(keys.contains(key), "{} lacks {key}", language.code);
        }
    }
}

#[test]
fn pieces_agree_in_gender_and_case() {
    let pinned = refusal("", "4k3/4q3/8/8/8/8/4R3/4K3 w - -", "", "Ra2").objection;
    let said =
        ["de-AT", "es", "fr", "pt_BR", "RU", "tlh"].map(|tag| Voice::new(tag, None).say(&pinned));
    let expected = [
        "Der Turm auf e2 ist durch die Dame auf e7 gefesselt.",
        "La torre de e2 está clavada por la dama de e7.",
        "La tour en e2 est clouée par la dame en e7.",
        "A torre em e2 está cravada pela dama em e7.",
        "Ладья на e2 связана ферзём на e7.",
        "The rook on e2 is pinned by the queen on e7.",
    ];
    assert_eq!(said, expected);
    let ambiguous = refusal("", "4k3/8/8/8/8/5N2/8/1N2K3 w - -", "", "Nd2").objection;
    assert_eq!(
        Voice::new("de", Letters::of("de")).say(&ambiguous),
        "Das kann Sbd2 oder Sfd2 bedeuten."
    );
}

#[test]
fn suggestions_are_what_was_probably_meant() {
    for (variant, fen, history, text, expected) in [
        ("", "", "e4 d5", "d5", "exd5"),
        ("", "", "", "e5", "e4"),
        ("", "", "", "Nf6", "Nf3"),
        ("", "", "", "Bf3", "Nf3 f3"),
        ("", "", "", "Nf9", "Nf3"),
        ("", "", "", "P-K4", "e4"),
        ("", "", "e4", "P-B4", "c5 f5"),
        ("", "", "", "Kt-KB3", "Nf3"),
        ("", "", "e4 d5", "PxP", "exd5"),
        ("", "", "", "Cf3", "Nf3"),
        ("", "", "", "Кf3", "Nf3"),
        ("", "", "", "Qh5", ""),
        ("", "", "", "hello", ""),
        ("", "", "", "e7e5", ""),
        ("", "k7/4P3/8/8/8/8/8/K7 w - -", "", "e8", "e8=Q+ e8=N e8=R+"),
        ("", "k7/4P3/8/8/8/8/8/K7 w - -", "", "e8=T", "e8=R+"),
        ("", "4k3/8/8/8/8/8/8/R3K3 w Q -", "", "O-O", "O-O-O"),
        ("crazyhouse", "4k3/8/8/8/8/8/8/N3K3[N] w - -", "", "Nf3", "N@f3"),
    ] {
        let suggestions = refusal(variant, fen, history, text).suggestions;
        let sans: Vec<_> = suggestions.iter().map(|m| m.san.as_str()).collect();
        assert_eq!(sans.join(" "), expected, "{text}");
    }
}

#[test]
fn the_manual_lists_every_objection() {
    let page = include_str!("../../docs/languages.md");
    for id in Objection::ids() {
        assert!(page.contains(&format!("`{id}`")), "{id}");
    }
}
