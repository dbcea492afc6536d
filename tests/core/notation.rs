use chess_arbiter::internals::core::{
    piece::{Piece, Side},
    rules::{Game, Proposal, Variant},
    square::{Square, Style},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::positions::sample;

/// The move's UCI, or the objection's sentence.
fn answer(variant: Variant, fen: &str, notation: &str) -> String {
    match Game::new(variant, fen).unwrap().play(Proposal::Notation(notation), None) {
        Ok(played) => played.uci,
        Err(refusal) => refusal.objection.explanation,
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
    ];
    for spelling in spellings {
        assert_eq!(answer(Variant::Standard, "", spelling), "g1f3", "{spelling:?}");
    }
}

#[test]
fn text_that_is_not_one_move_is_unreadable() {
    let typos = [
        " ", "-", "-e4", "e9", "i4", "e44", "2e4", "Nf3 Nf6", "e2e4e5", "O", "O-O-O-O", "O-O-",
        "N", "e4/", "e4=QQ", "NN@e4", "P@e8=Q", "1.", "1-0", "e4$", "N0f3", "Cf3", "Dxd5", "Fc4",
        "Ae2",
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
fn explanations_name_the_pieces_involved() {
    use Variant::*;
    let cases = [
        (
            Standard,
            "4k3/4r3/8/8/8/8/4N3/4K3 w - -",
            "Nc3",
            "The knight on e2 is pinned by the rook on e7.",
        ),
        (Standard, "", "Qd4", "The queen on d1 is blocked by the pawn on d2."),
        (
            Standard,
            "6bk/8/8/3pP3/8/8/K7/8 w - d6",
            "exd6",
            "Capturing on d6 would expose the king to the bishop on g8.",
        ),
        (
            Atomic,
            "k3r3/8/8/8/3p4/4N3/8/3RK3 w - -",
            "Rxd4",
            "Capturing on d4 would expose the king to the rook on e8.",
        ),
        (
            Standard,
            "k7/8/8/8/8/5N2/8/1N2K3 w - -",
            "Nf3",
            "One knight is already on f3, and no other can go there.",
        ),
        (
            Standard,
            "k7/8/8/3p4/4P3/8/3P4/K7 w - -",
            "d5",
            "No pawn can be pushed to d5; to capture, write exd5.",
        ),
        (
            Standard,
            "k7/8/8/3pP3/8/8/8/K7 w - -",
            "exd6",
            "There is nothing on d6, and en passant takes only a pawn that has just stepped twice.",
        ),
        (
            Chess960,
            "4k3/8/8/8/8/8/8/4K2R w K -",
            "e1g1",
            "A king moves one square at a time; to castle, move it onto its rook.",
        ),
        (
            KingOfTheHill,
            "4k3/8/8/8/4K3/8/8/8 b - -",
            "Ke7",
            "The game is over: White won by reaching the centre.",
        ),
        (Standard, "", "Nd2", "White's own pawn stands on d2."),
        (Standard, "", "Ndf3", "White has no knight on the d-file."),
        (Standard, "", "e4e5", "There is no piece on e4."),
        (Standard, "", "e7e5", "It is White's turn."),
        (
            Standard,
            "",
            "O-O",
            "Castling kingside is blocked by the bishop on f1 and the knight on g1.",
        ),
        (Standard, "", "N@f3", "Pieces are dropped only in Crazyhouse."),
        (Standard, "4k3/8/8/8/8/5N2/8/1N2K3 w - -", "Nd2", "That could mean Nbd2 or Nfd2."),
        (Standard, "3r3k/2P1P3/8/8/8/8/8/K7 w - -", "xd8=N", "That could mean cxd8=N or exd8=N."),
        (
            Standard,
            "4k3/8/8/8/8/8/8/4K2R w K -",
            "e1g1q",
            "Only a pawn that reaches the last rank promotes.",
        ),
        (
            Standard,
            "R3k3/8/4K3/8/8/8/8/8 b - -",
            "Kd8",
            "The game is over: White won by checkmate.",
        ),
        (
            Chess960,
            "4k3/8/8/8/8/8/8/4K1RR w H -",
            "e1g1",
            "White has no right to castle with that rook.",
        ),
        (
            Chess960,
            "4k3/8/8/8/8/8/8/rRK5 w B -",
            "O-O-O",
            "The king would castle into check from the rook on a1.",
        ),
        (
            Antichess,
            "7k/8/8/3p4/4P3/8/8/8 w - -",
            "e5",
            "A capture must be made when there is one: exd5.",
        ),
        (
            Atomic,
            "4k3/8/8/8/8/8/3p4/3QK3 w - -",
            "Qxd2",
            "Capturing on d2 would blow up the king on e1.",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/4K3[P] w - -",
            "@a8",
            "A pawn cannot be dropped on the first or last rank.",
        ),
        (
            Crazyhouse,
            "4k3/8/8/8/8/8/8/r3K3[N] w - -",
            "N@a1",
            "The king would still be in check from the rook on a1.",
        ),
        (
            Crazyhouse,
            "4k3/p7/8/8/8/8/8/4K3[N] w - -",
            "N@a7",
            "A drop cannot capture the pawn on a7.",
        ),
        (Crazyhouse, "", "Q@e4", "White has no queen to drop."),
    ];
    for (variant, fen, notation, expected) in cases {
        assert_eq!(answer(variant, fen, notation), expected);
    }
}

#[test]
fn notation_without_a_start_reports_on_the_piece_that_gets_furthest() {
    let mut game = Game::new(Variant::Standard, "4k3/4r3/8/8/8/8/4N3/N3K3 w - -").unwrap();
    let refusal = game.play(Proposal::Notation("Nc3"), None).unwrap_err();
    assert_eq!((refusal.start, refusal.side), (Some(Square::new(5, 2)), Some(Side::White)));
}

#[test]
fn a_refusal_names_the_piece_that_is_really_on_the_start() {
    let refusal = Game::new(Variant::Standard, "")
        .unwrap()
        .play(Proposal::Notation("Ne7e5"), None)
        .unwrap_err();
    assert_eq!((refusal.side, refusal.piece), (Some(Side::Black), Some(Piece::Pawn)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_listed_move_or_a_refusal(
        text in r"\PC{0,8}|[a-hNBRQKPO0-9x@=+#.()$é♘– -]{0,7}|[NBRQKb]?[a-h]?[1-8]?x?[a-h][1-8]",
    ) {
        let fen = "r3k2r/1P6/8/3pP3/8/2N2N2/1B6/R3K2R[Qp] w KQkq d6 0 1";
        let game = Game::new(Variant::Crazyhouse, fen).unwrap();
        match game.clone().play(Proposal::Notation(&text), None) {
            Ok(played) => prop_assert!(game.position().legal_moves().contains(&played)),
            Err(refusal) => prop_assert!(refusal.objection.explanation.ends_with('.')),
        }
    }

    #[test]
    fn any_text_is_a_square_that_reads_back_or_is_refused(text in r"\PC{0,8}|[a-zA-Z0-9, +−-]{0,14}") {
        if let Ok((square, _)) = Square::parse(&text) {
            for style in [Style::Algebraic, Style::Pair] {
                prop_assert_eq!(Square::parse(&square.name(style)).unwrap().0, square);
            }
        }
    }
}
