use std::collections::BTreeSet;

use chess_arbiter::internals::{
    Voice,
    core::{
        letters,
        piece::{Piece, Side},
        play::Proposal,
        rules::{Game, Variant},
        square::{Square, Style},
    },
};
use fastrand::Rng;

use crate::positions::sample;

/// The move's UCI, or the objection's sentence.
fn answer(variant: Variant, fen: &str, notation: &str) -> String {
    match Game::new(variant, fen).unwrap().play(Proposal::Notation(notation), None) {
        Ok(played) => played.uci.to_string(),
        Err(refusal) => Voice::english().say(&refusal.objection),
    }
}

#[test]
fn each_legal_move_is_spelled_as_shakmaty_spells_it() {
    use shakmaty::{CastlingMode, Position, PositionError, fen::Fen, san::San, variant};
    let twins = [
        (Variant::Standard, variant::Variant::Chess),
        (Variant::Chess960, variant::Variant::Chess),
        (Variant::Antichess, variant::Variant::Antichess),
        (Variant::Atomic, variant::Variant::Atomic),
        (Variant::Horde, variant::Variant::Horde),
        (Variant::Crazyhouse, variant::Variant::Crazyhouse),
    ];
    for (ours, theirs) in twins {
        let mode = CastlingMode::from_chess960(ours == Variant::Chess960);
        for game in sample(ours, 400, 9) {
            let fen = game.position().fen();
            let setup = fen.parse::<Fen>().unwrap().into_setup();
            let twin = variant::VariantPosition::from_setup(theirs, setup, mode);
            let twin = twin.or_else(PositionError::ignore_impossible_check).unwrap();
            let expected: BTreeSet<_> = (twin.legal_moves().iter())
                .map(|&m| format!("{} {}", m.to_uci(mode), San::from_move(&twin, m)))
                .collect();
            let spelled = (game.position().legal_moves().iter())
                .map(|m| format!("{} {}", m.uci, m.san.trim_end_matches(['+', '#'])))
                .collect();
            assert_eq!(expected, spelled, "{fen}");
        }
    }
}

#[test]
fn the_longest_spellings_fit() {
    for (fen, uci, san) in [
        ("Q2r2k1/5ppp/8/Q2Q4/8/8/8/K7 w - -", "a5d8", "Qa5xd8#"),
        ("3r2k1/4Pppp/8/8/8/8/8/K7 w - -", "e7d8q", "exd8=Q#"),
    ] {
        let played = Game::new(Variant::Standard, fen).unwrap().play(Proposal::Notation(uci), None);
        assert_eq!(played.unwrap().san.as_str(), san);
    }
}

#[test]
fn each_legal_moves_san_and_uci_read_back_as_that_move() {
    for game in Variant::ALL.into_iter().flat_map(|variant| sample(variant, 400, 8)) {
        for legal in game.position().legal_moves() {
            for spelling in [&legal.san, &legal.uci] {
                let played = game.clone().play(Proposal::Notation(spelling), None);
                assert_eq!(played.as_ref(), Ok(&legal), "{spelling} in {}", game.position().fen());
            }
        }
    }
}

#[test]
fn each_legal_move_reads_back_in_every_languages_letters() {
    let variants = [Variant::Standard, Variant::Antichess, Variant::Crazyhouse];
    for game in variants.into_iter().flat_map(|variant| sample(variant, 60, 8)) {
        for (legal, letters) in game
            .position()
            .legal_moves()
            .iter()
            .flat_map(|m| letters::ALL.iter().map(move |l| (m, l)))
        {
            for spelling in [letters.spell(&legal.san), legal.uci.to_string()] {
                let played = game.clone().play(Proposal::Localised(&spelling, letters), None);
                assert_eq!(played.as_ref(), Ok(legal), "{spelling} in {}", letters.code);
            }
        }
    }
}

#[test]
fn under_other_letters_english_and_small_ones_are_not_read() {
    let mut game = Game::new(Variant::Standard, "4k3/8/8/8/2n5/1P6/8/3QKB2 w - -").unwrap();
    for text in ["Bxc4", "BXC4", "Qd4", "lxc4", "ke2", "Pb4"] {
        let german = Proposal::Localised(text, letters::Letters::of("de").unwrap());
        let refusal = game.play(german, None).unwrap_err();
        assert!(Voice::english().say(&refusal.objection).contains("is not a move"), "{text}");
    }
}

#[test]
fn decoration_is_ignored() {
    let spellings = [
        "1. Nf3",
        "12 . Nf3",
        "1…Nf3",
        "\u{feff}Nf3\r\n",
        "N f3",
        "g1 f3",
        "g1→f3",
        "NG1XF3",
        "♞f3",
        "♘\u{fe0f}f3",
        "Nf3 !!",
        "Nf3 $14",
        "Nf3⁉",
        "1 Nf3",
        "Nf3+-",
        "Nf3! +/-",
        "Nf3 (=)",
        "Nf3=",
        "Nf3 $1 $16",
        "\u{a0}Nf3\u{200b}",
        "Ng1 - f3",
        "Nf3N",
        "Nf3+ N {new}",
        "Nf3 CHECK",
        "Nf3 =/∞",
        "Nf3 ½–½",
    ];
    for spelling in spellings {
        assert_eq!(answer(Variant::Standard, "", spelling), "g1f3", "{spelling:?}");
    }
}

#[test]
fn text_that_is_not_one_move_is_unreadable() {
    let typos = [
        " ",
        "-",
        "-e4",
        "e9",
        "i4",
        "e44",
        "2e4",
        "Nf3 Nf6",
        "e2e4e5",
        "O",
        "O-O-O-O",
        "O-O-",
        "N",
        "e4/",
        "e4=QQ",
        "NN@e4",
        "P@e8=Q",
        "1.",
        "1-0",
        "e4$",
        "N0f3",
        "Cf3",
        "Dxd5",
        "Fc4",
        "Ae2",
        "e4 {x} e5",
        "e4 {open",
    ];
    for typo in typos {
        let answer = answer(Variant::Standard, "", typo);
        assert!(answer.contains("is not a move"), "{typo:?}: {answer}");
    }
}

#[test]
fn a_leading_b_is_a_bishop_only_when_no_b_pawn_could_be_meant() {
    let standard = |fen, notation| answer(Variant::Standard, fen, notation);
    assert_eq!(standard("4k3/8/8/8/8/8/1P6/4KB2 w - - 0 1", "bc4"), "f1c4");
    assert_eq!(standard("4k3/8/8/8/8/8/1P6/4KB2 w - - 0 1", "bb5"), "f1b5");
    assert_eq!(
        standard("4k3/8/8/8/8/1P6/8/4KB2 w - - 0 1", "bc4"),
        "The pawn on b3 moves diagonally only to capture, and c4 is empty."
    );
    assert_eq!(standard("", "b1c3"), "b1c3");
    assert_eq!(standard("", "B1C3"), "b1c3");
    assert_eq!(standard("4k3/8/8/8/8/8/8/4KB2 w - - 0 1", "B1c4"), "f1c4");
}

#[test]
fn notation_without_a_start_reports_on_the_piece_that_gets_furthest() {
    let mut game = Game::new(Variant::Standard, "4k3/4r3/8/8/8/8/4N3/N3K3 w - -").unwrap();
    let refusal = game.play(Proposal::Notation("Nc3"), None).unwrap_err();
    assert_eq!(
        (refusal.attempt.start, refusal.attempt.side),
        (Some(Square::new(5, 2)), Some(Side::White))
    );
}

#[test]
fn a_refusal_names_the_piece_that_is_really_on_the_start() {
    let refusal = Game::new(Variant::Standard, "")
        .unwrap()
        .play(Proposal::Notation("Ne7e5"), None)
        .unwrap_err();
    assert_eq!(
        (refusal.attempt.side, refusal.attempt.piece),
        (Some(Side::Black), Some(Piece::Pawn))
    );
}

/// Up to `most` characters of `alphabet`.
fn text_of(alphabet: &str, most: usize, rng: &mut Rng) -> String {
    let alphabet = Vec::from_iter(alphabet.chars());
    (0..rng.usize(..=most)).map(|_| alphabet[rng.usize(..alphabet.len())]).collect()
}

/// Up to eight characters, from ASCII, from the scripts and symbols after it, or from anywhere.
fn any_text(rng: &mut Rng) -> String {
    let last = ['\u{7f}', '\u{2fff}', char::MAX][rng.usize(..3)];
    (0..rng.usize(..=8)).map(|_| rng.char(..=last)).collect()
}

fn text_like_san(rng: &mut Rng) -> String {
    let start = ["NBRQKb", "abcdefgh", "12345678", "x"].map(|part| text_of(part, 1, rng));
    format!("{}{}{}", start.concat(), rng.char('a'..='h'), rng.u8(1..=8))
}

#[test]
fn any_text_is_a_listed_move_or_a_refusal() {
    let games = [
        (Variant::Crazyhouse, "r3k2r/1P6/8/3pP3/8/2N2N2/1B6/R3K2R[Qp] w KQkq d6 0 1"),
        (Variant::Standard, "r3k2r/1P6/8/3pP3/1b6/2N2N2/1B4P1/R3K2R w KQkq d6 0 1"),
    ]
    .map(|(variant, fen)| Game::new(variant, fen).unwrap());
    let rng = &mut Rng::with_seed(9);
    for game in games.iter().cycle().take(7000) {
        let jumble = text_of("abcdefghNBRQKPO0123456789x@=+#.()$é♘– -", 7, rng);
        for text in [any_text(rng), jumble, text_like_san(rng)] {
            match game.clone().play(Proposal::Notation(&text), None) {
                Ok(played) => assert!(game.position().legal_moves().contains(&played), "{text:?}"),
                Err(refusal) => {
                    assert!(Voice::english().say(&refusal.objection).ends_with('.'), "{text:?}");
                }
            }
        }
    }
}

#[test]
fn any_text_is_a_square_that_reads_back_or_is_refused() {
    let (rng, mut squares) = (&mut Rng::with_seed(9), 0);
    for _ in 0..20_000 {
        let text = if rng.bool() { any_text(rng) } else { text_of("abzAZ01259, +−-", 8, rng) };
        let Ok((square, _)) = Square::parse(&text) else { continue };
        for style in [Style::Algebraic, Style::Pair] {
            assert_eq!(Square::parse(&square.name(style)).unwrap().0, square, "{text:?}");
        }
        squares += 1;
    }
    assert!(squares > 100, "{squares}");
}
