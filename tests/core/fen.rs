use chess_arbiter::internals::{
    Voice,
    core::{
        facts::Statement,
        notation::FenFault,
        play::State,
        rules::{
            self, Game, Rules,
            Variant::{self, *},
        },
    },
};
use fastrand::Rng;
use shakmaty::{
    CastlingMode, Chess, EnPassantMode, Piece, Position, Square, fen::Fen, variant::VariantPosition,
};

use crate::{positions::sample, sentences::assert_all_said};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn canonical(variant: Variant, fen: &str) -> String {
    Game::new(variant, fen).unwrap_or_else(|error| panic!("{fen:?}: {error:?}")).position().fen()
}

#[test]
fn every_spelling_of_the_start_is_the_start() {
    let spellings = [
        String::new(),
        "startpos".into(),
        START.replace(" 0 1", ""),
        START.replace(" 0 1", " 0"),
        START.replace(" 0 1", " 0 0"),
        START.replace(' ', "_"),
        START.replace(' ', " \t\u{a0}"),
        START.replace("KQkq", "qHkA"),
        format!("\"{START}\""),
        format!("FEN: {START}"),
        format!("{START} ;D1 20 ;D2 400"),
        format!("https://lichess.org/editor/{}?color=white", START.replace(' ', "_")),
        format!(
            "https://example.org/analysis?a=1&fen={}&b",
            START.replace('/', "%2F").replace(' ', "+")
        ),
        format!("\u{feff} “{START}”\r\n"),
    ];
    for fen in spellings {
        assert_eq!(canonical(Standard, &fen), START);
        assert_eq!(canonical(Chess960, &fen), START);
    }
}

#[test]
fn other_dialects_are_written_back_in_one() {
    let cases = [
        (Standard, "4k3/8/8/8/4P3/8/8/4K3 b - e3", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
        (Chess960, "4k3/8/8/8/8/8/8/RR2K2R w HB -", "4k3/8/8/8/8/8/8/RR2K2R w KB - 0 1"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/Q~3K3/nQ w - -", "4k3/8/8/8/8/8/8/Q~3K3[Qn] w - - 0 1"),
        (Crazyhouse, "4k2q~/8/8/8/8/8/8/4K2N~ w - -", "4k2q~/8/8/8/8/8/8/4K2N~[] w - - 0 1"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3/ w - -", "4k3/8/8/8/8/8/8/4K3[] w - - 0 1"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 4 9 +1+0", "4k3/8/8/8/8/8/8/4K3 w - - 2+3 4 9"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - -", "4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1"),
    ];
    for (variant, fen, expected) in cases {
        assert_eq!(canonical(variant, fen), expected);
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let cases = [
        (Standard, " ", "the board is missing"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w -", "the en passant field is missing"),
        (Standard, "4k3/8/8/6/8/8/8/4K3 w - -", "rank 5 has 6 squares"),
        (Standard, "4k3/8/8/8/8/8/8/4K3RR w - -", "rank 1 has 10 squares"),
        (Standard, "4k3/8/8/8/8/8/4K3 w - -", "the board has 7 ranks"),
        (Standard, "4k3//8/8/8/8/8/8/4K3 w - -", "the board has 9 ranks"),
        (Standard, "/4k3/8/8/8/8/8/8/4K3 w - -", "the board has 9 ranks"),
        (Standard, "4k3/8/8/8/8/8/8/4K3/ w - -", "the board has 9 ranks"),
        (Standard, "4k3/44/8/8/8/8/8/4K3 w - -", "rank 7 has two digits in a row"),
        (Standard, "4k3/8/3é4/8/8/8/8/4K3 w - -", "rank 6 has 'é'"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 W - -", "the side to move is \"W\""),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w K -", "castling right K, but no white rook on h1"),
        (Standard, "4k3/8/8/8/8/8/8/5K1R w K -", "no white king on e1 (it would fit Chess960"),
        (Standard, "4k3/8/8/8/8/8/8/4K2R w KH -", "right H is White's second"),
        (Standard, "4k3/8/8/8/8/8/8/4K2R w K- -", "the castling field has '-'"),
        (Chess960, "4k3/8/8/8/8/8/8/4K2R w Q -", "no white rook on rank 1 to the a-side"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - e9", "the en passant field is \"e9\""),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - e6", "en passant square e6, but no black pawn on e5"),
        (Standard, "4k3/8/8/4p3/8/8/8/4K3 w - e3", "it must be on rank 6"),
        (Standard, "4k3/4p3/8/4p3/8/8/8/4K3 w - e6", "e7 is occupied"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - - -1 1", "the halfmove clock is \"-1\""),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - - 0 4294967296", "the move number is"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", "\"e4\" follows the move number"),
        (Standard, "position startpos moves e2e4", "moves follow the position"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - -; 4k3/8/8/8/8/8/8/3K4 w - -", "no EPD operation"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - - 3 9 hmvc 4;", "given twice"),
        (Standard, "https://lichess.org/analysis/atomic/4k3/8/8/8/8/8/8/4K3_w_-_-", "for Atomic"),
        (Standard, "https://lichess.org/abcd1234", "holds no FEN"),
        (Standard, "8/8/8/8/8/8/8/8 w - -", "the board is empty"),
        (Standard, "8/8/8/8/8/8/8/4K3 w - -", "there is no black king"),
        (Standard, "4k3/8/8/8/8/8/8/8 w - -", "there is no white king"),
        (Standard, "4k3/8/8/8/8/8/8/K6K w - -", "there are 2 white kings, on a1 and h1"),
        (Standard, "8/8/8/8/8/8/8/Kk6 w - -", "the kings stand next to each other"),
        (Standard, "P3k3/8/8/8/8/8/8/4K3 w - -", "there is a pawn on a8"),
        (Standard, "k7/8/8/8/8/8/8/R3K3 w - -", "black king is in check from the rook on a1, but"),
        (Standard, "4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "White has 9 pawns"),
        (Standard, "qq2k3/pppppppp/8/8/8/8/8/4K3 w - -", "Black has 8 pawns and 1 piece that only"),
        (Standard, "4k3/8/8/8/8/8/8/4K3[Q] w - -", "a pocket, which belongs to Crazyhouse only"),
        (Standard, "4k3/8/8/8/8/8/8/4K3/Q w - -", "a ninth is a pocket"),
        (Standard, "4k3/8/8/8/8/8/8/Q~3K3 w - -", "a1 is marked as promoted"),
        (Standard, "4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1", "belongs to Three-check only"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1", "expected 0 to 3 a side"),
        (ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 0+0 0 1", "both sides have given three checks"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[K] w - -", "the pocket has 'K'"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[QQq] w - -", "3 queens where the two sets have 2"),
        (Crazyhouse, "4k3/8/8/8/8/8/P~7/4K3[] w - -", "rank 2 has a \"~\""),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K2R~ w K -", "rook on h1, but a promoted rook cannot"),
        (Crazyhouse, "4k3/8/8/8/8/8/8/4K3[Q w - -", "does not end with"),
        (Chess960, "4k3/8/8/8/8/8/K7/7R w K -", "no white king on rank 1"),
        (Standard, "4k3/8/8/8/8/8/8/4KR1r w F -", "the rook on f1 is not in a corner (it would"),
        (Standard, "4k3/8/8/8/8/8/8/R3K3 w B -", "no white rook on b1"),
        (Antichess, "4k3/8/8/8/8/8/8/4K2R w K -", "Antichess has no castling"),
        (Atomic, "8/8/8/8/8/8/8/4K3 w - -", "there is no black king"),
        (Horde, "4k3/8/8/8/8/8/8/4K3 w - -", "the board has 2 kings; Horde has exactly one"),
        (Horde, "P3k3/8/8/8/8/8/8/P7 w - -", "there is a pawn on a8"),
        (
            Horde,
            "4k3/8/8/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPP3 w - -",
            "White has 37 pieces and pawns",
        ),
        (RacingKings, "8/8/8/8/8/8/k2P4/7K w - -", "has no pawns, but there is one on d2"),
        (RacingKings, "8/8/8/8/8/8/k7/r6K w - -", "Racing Kings allows no checks"),
        (RacingKings, "8/8/8/8/8/k7/8/4NNNK w - -", "White has 1 piece more than"),
        (RacingKings, "k6K/8/8/8/8/8/8/8 b - -", "the race was already over"),
    ];
    let mut all: Vec<FenFault> = Vec::new();
    for (variant, fen, expected) in cases {
        let fault = Game::new(variant, fen).expect_err(fen);
        assert!(Voice::english().phrase(&fault).contains(expected), "{fen}: {fault:?}");
        all.push(fault);
    }
    let inner = |fault: &FenFault| match fault {
        FenFault::FitsChess960 { fault } => Some((**fault).clone()),
        _ => None,
    };
    all.extend(all.clone().iter().filter_map(inner));
    all.push(rules::Position::examine(Standard.into(), IMPOSSIBLE_CHECK).1.remove(0).fault);
    assert_all_said(&all);
}

const IMPOSSIBLE_CHECK: &str = "4k3/8/8/8/8/3n1n2/8/4K3 w - -";

#[test]
fn every_fault_of_a_position_is_listed_with_its_squares() {
    let listed = |composed, fen| {
        let (_, faults) = rules::Position::examine(Rules { composed, ..Standard.into() }, fen);
        let each = faults.iter().map(|it| {
            let squares: String = it.squares.iter().map(|square| format!(" {square}")).collect();
            format!("{}{}{squares}", if it.is_error { "!" } else { "" }, &it.fault.id()[4..])
        });
        each.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        listed(false, "P3k2p/8/8/8/8/8/8/K3R2K w kq e6"),
        "!castling-no-piece h8, !castling-no-piece a8, !several-kings a1 h1, !pawn-on-end-rank a8, \
         !pawn-on-end-rank h8, !en-passant-no-pawn e5 e6, !waiting-side-in-check e1 e8"
    );
    assert_eq!(listed(false, "8/8/8/8/8/8/8/R7 w - -"), "!no-king, !no-king");
    assert_eq!(listed(false, "P7/9 x K"), "!rank-count");
    assert_eq!(listed(false, IMPOSSIBLE_CHECK), "impossible-check e1 d3 f3");
    let queens = "qq2k3/pppppppp/8/8/8/8/8/4K3 w - -";
    assert_eq!(listed(false, queens), "!too-many-promoted a8 b8");
    assert_eq!(listed(true, queens), "too-many-promoted a8 b8");
    assert!(listed(true, "qqqqkqqq/pppppppp/q7/8/8/8/PPPP4/K7 w - -").starts_with("!too-many-men"));
}

/// It also has a fault exactly when shakmaty's own reader finds one.
#[test]
fn an_edited_position_is_playable_exactly_when_no_fault_is_an_error() {
    let (mut rng, mut playable) = (Rng::with_seed(23), 0);
    for variant in Variant::ALL {
        for game in sample(variant, 150, 12) {
            for _ in 0..25 {
                let mut setup = game.position().fen().parse::<Fen>().unwrap().into_setup();
                for _ in 0..rng.usize(1..6) {
                    let (at, piece) =
                        (Square::new(rng.u32(..64)), rng.choice(*b"PPNBRQQKppnbrqqk"));
                    setup.promoted.discard(at);
                    match rng.u8(..10) {
                        0 => setup.turn = !setup.turn,
                        1 if rng.bool() => setup.ep_square = Some(at),
                        1..5 => setup.board.discard_piece_at(at),
                        _ => setup
                            .board
                            .set_piece_at(at, Piece::from_char(piece.unwrap().into()).unwrap()),
                    }
                }
                let (fen, rules) =
                    (Fen::try_from_setup(setup).unwrap().to_string(), game.position().rules);
                let faults = rules::Position::examine(rules, &fen).1;
                let is_playable = Game::new(rules, &fen).is_ok();
                assert_eq!(is_playable, faults.iter().all(|it| !it.is_error), "{variant} {fen}");
                assert!(faults.len() <= 32);
                let name = variant.to_string().replace("standard chess", "Standard");
                let theirs = VariantPosition::from_setup(
                    name.parse().unwrap(),
                    fen.parse::<Fen>().unwrap().into_setup(),
                    CastlingMode::from_chess960(rules.chess960),
                );
                assert_eq!(faults.is_empty(), theirs.is_ok(), "{variant} {fen} {faults:?}");
                playable += usize::from(is_playable);
            }
        }
    }
    assert!(playable > 5000, "{playable}");
}

#[test]
fn standard_chess_is_written_as_shakmaty_writes_it() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..300 {
        let (mut game, mut twin) = (Game::new(Standard, "").unwrap(), Chess::new());
        while let Some(m) = rng.choice(twin.legal_moves()).filter(|_| twin.fullmoves().get() < 130)
        {
            game.replay(&m.to_uci(CastlingMode::Standard).to_string()).unwrap();
            twin.play_unchecked(m);
            let (state, fen) = (State::of(&game), game.position().fen());
            assert_eq!(fen, Fen::from_position(&twin, EnPassantMode::Legal).to_string());
            assert!(state.outcome.is_some() || !twin.legal_moves().is_empty(), "{fen}");
        }
    }
}

#[test]
fn the_counters_do_not_overflow() {
    let mut game = Game::new(Standard, "4k3/8/8/8/8/8/8/R3K3 b - - 4294967295 4294967295").unwrap();
    game.replay("Kd7").unwrap();
    assert_eq!(game.position().fen(), "8/3k4/8/8/8/8/8/R3K3 w - - 4294967295 4294967295");
}

#[test]
fn damaged_text_is_refused_or_is_a_position_that_reads_back() {
    let symbols: Vec<char> = "KQRBNPkqrbnp1234567890/ ~[]+-wAHah_\"é♘\0".chars().collect();
    let mut rng = Rng::with_seed(10);
    for variant in Variant::ALL {
        for game in sample(variant, 150, 11) {
            let fen = game.position().fen();
            assert_eq!(canonical(variant, &fen), fen);
            for _ in 0..60 {
                let mut text: Vec<char> = fen.chars().collect();
                for _ in 0..rng.usize(1..=3) {
                    let at = rng.usize(..text.len());
                    let cut = at..at + rng.usize(0..=1);
                    text.splice(cut, rng.choice(&symbols).copied().filter(|_| rng.u8(..5) > 0));
                }
                let text: String = text.into_iter().collect();
                match Game::new(variant, &text) {
                    Ok(game) => {
                        if text.starts_with(char::is_alphanumeric)
                            && text.is_ascii()
                            && variant != Crazyhouse
                        {
                            let board =
                                |fen: &str| fen.split([' ', '_', '+']).next().map(String::from);
                            assert_eq!(board(&game.position().fen()), board(&text));
                        }
                        let again = Game::new(variant, &game.position().fen()).unwrap();
                        assert_eq!(
                            again.position().legal_moves(),
                            game.position().legal_moves(),
                            "{text}"
                        );
                    }
                    Err(fault) => {
                        let listed = rules::Position::examine(variant.into(), &text).1;
                        assert!(listed.iter().any(|it| it.fault == fault), "{text}")
                    }
                }
            }
        }
    }
}
