//! `ValidateMove` and `DescribePosition` in whole positions.

use std::collections::BTreeSet;

use crate::harness::{
    Server,
    pb::{self, DrawClaim, Piece, Reason, Side, Termination, Variant::*},
    requests::*,
};

/// Every number of an enum but zero.
fn declared<E: TryFrom<i32>>() -> BTreeSet<i32> {
    (1..100).filter(|&number| E::try_from(number).is_ok()).collect()
}

fn by_squares(position: pb::Position, start: &str, end: &str) -> pb::ValidateMoveRequest {
    pb::ValidateMoveRequest { start: start.into(), end: end.into(), ..play(position, "") }
}

#[tokio::test]
async fn every_reason_is_produced_with_its_squares() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let std = |fen, notation| play(standard(fen), notation);
    let cases = [
        (Reason::Unreadable, std("", "hello"), ""),
        (Reason::OffBoard, by_squares(standard("R3k3/8/4K3/8/8/8/8/8 b - -"), "e8", "e9"), "e9"),
        (Reason::GameOver, std("R3k3/8/4K3/8/8/8/8/8 b - -", "Kd8"), ""),
        (
            Reason::NotYourTurn,
            pb::ValidateMoveRequest { side: Side::Black.into(), ..std("", "e4") },
            "",
        ),
        (Reason::NoMovement, std("", "--"), ""),
        (Reason::NoSuchPiece, std("", "e4e5"), ""),
        (Reason::Ambiguous, std("4k3/8/8/8/8/5N2/8/1N2K3 w - -", "Nd2"), ""),
        (Reason::WrongShape, std("", "e5"), ""),
        (Reason::NoCastlingRight, std("4k3/8/8/8/8/8/8/4K2R w - -", "O-O"), ""),
        (Reason::PathBlocked, std("", "Ra8"), "a2 a7"),
        (Reason::OwnPieceOnEnd, std("", "Ke2"), "e2"),
        (Reason::NothingToCapture, std("", "exd3"), ""),
        (Reason::CastlingOutOfCheck, std("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O"), "e8"),
        (Reason::CastlingThroughCheck, std("5r1k/7p/8/8/8/8/8/4K2R w K -", "O-O"), "f8"),
        (Reason::KingIntoCheck, std("6rk/7p/8/8/8/8/8/4K2R w K -", "O-O"), "g8"),
        (Reason::Pinned, std("4k3/8/8/K2Pp2r/8/8/8/8 w - e6", "dxe6"), "h5"),
        (Reason::CheckNotAnswered, std("4r2k/8/8/8/8/8/P7/4K3 w - -", "a3"), "e8"),
        (Reason::CaptureRequired, play(position(Antichess, "", "e4 d5"), "a3"), "e4"),
        (
            Reason::OwnKingExplodes,
            play(position(Atomic, "4k3/8/8/8/8/8/4p3/4K3 w - -", ""), "Kxe2"),
            "e1",
        ),
        (Reason::CheckForbidden, play(position(RacingKings, "", ""), "Nc3"), "c3"),
        (Reason::DropNotAllowed, std("", "N@f3"), ""),
        (Reason::PromotionRequired, std("8/P7/8/8/8/8/8/K1k5 w - -", "a8"), ""),
        (Reason::PromotionNotAllowed, std("", "e4=Q"), ""),
    ];
    let mut produced = BTreeSet::new();
    for (reason, request, squares) in cases {
        let reply = client.validate_move(request).await.unwrap().into_inner();
        assert_eq!((reply.legal, &reply.played, &reply.after), (Some(false), &None, &None));
        let objection = reply.objection.unwrap();
        assert_eq!((objection.reason(), &*objection.squares.join(" ")), (reason, squares));
        let has_candidates = matches!(reason, Reason::Ambiguous | Reason::CaptureRequired);
        assert_eq!(!objection.candidates.is_empty(), has_candidates);
        let name = reason.as_str_name().trim_start_matches("REASON_");
        assert_eq!(server.metric("arbiter_refusals_total", &[name]), 1);
        produced.insert(objection.reason);
    }
    assert_eq!(produced, declared::<Reason>());
}

#[tokio::test]
async fn every_termination_is_produced_in_its_order() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let (draw, white, black) = (Side::Unspecified, Side::White, Side::Black);
    let cases = [
        (Termination::Checkmate, black, position(Standard, "", "f3 e5 g4 Qh4")),
        (Termination::Checkmate, white, standard("R3k3/8/4K3/8/8/8/8/8 b - - 150 200")),
        (Termination::Stalemate, draw, standard("k7/2K5/8/8/3B4/8/8/8 b - -")),
        (Termination::Stalemate, draw, standard("k7/1p1N4/1K6/8/4B3/8/8/8 b - -")),
        (Termination::InsufficientMaterial, draw, standard("k7/8/8/8/8/8/8/K7 w - - 150 200")),
        (Termination::SeventyFiveMoves, draw, standard("k7/8/8/8/8/8/8/KR6 w - - 150 200")),
        (Termination::FivefoldRepetition, draw, shuffle(Standard, 152)),
        (Termination::FivefoldRepetition, draw, shuffle(Standard, 16)),
        (Termination::FivefoldRepetition, draw, shuffle(Crazyhouse, 152)),
        (Termination::VariantEnd, white, position(KingOfTheHill, "k7/8/8/8/4K3/8/8/8 b - -", "")),
        (
            Termination::VariantEnd,
            white,
            position(ThreeCheck, "k7/8/8/8/8/8/8/1R5K w - - 1+3", "Ra1"),
        ),
        (Termination::VariantEnd, white, position(Antichess, "8/8/8/p7/P7/8/8/8 w - -", "")),
        (Termination::VariantEnd, black, position(Antichess, "8/8/8/8/P7/8/8/8 w - -", "")),
        (Termination::VariantEnd, white, position(Atomic, "", "Nf3 a6 Ne5 a5 Nxd7")),
        (Termination::VariantEnd, black, position(Horde, "k7/8/8/8/8/8/8/8 b - -", "")),
        (Termination::VariantEnd, draw, position(RacingKings, "7K/k7/8/8/8/8/8/8 b - -", "Ka8")),
    ];
    let mut produced = BTreeSet::new();
    for (termination, winner, position) in cases {
        let state = client
            .describe_position(describe(position, &[]))
            .await
            .unwrap()
            .into_inner()
            .state
            .unwrap();
        let outcome = state.outcome.unwrap();
        assert_eq!(
            (outcome.termination(), outcome.winner()),
            (termination, winner),
            "{}",
            state.fen
        );
        let is_final = matches!(
            termination,
            Termination::Checkmate | Termination::Stalemate | Termination::VariantEnd
        );
        assert_eq!(state.legal_moves.is_empty(), is_final, "{}", state.fen);
        assert_eq!(state.draw_claims, [0; 0]);
        produced.insert(outcome.termination);
    }
    // These are rulings, which `adjudicate.rs`, `claims.rs` and the tests of `Game` produce.
    produced.extend(Termination::DeadPosition as i32..=Termination::Recorded as i32);
    assert_eq!(produced, declared::<Termination>());
}

#[tokio::test]
async fn a_legal_move_is_spelled_out() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut ask = async |request| client.validate_move(request).await.unwrap().into_inner();

    let castled = ask(by_squares(standard("r3k3/8/8/8/8/8/8/3K4 b q -"), "5,8", "A8")).await;
    assert_eq!((&*castled.start, &*castled.end, castled.side()), ("e8", "c8", Side::Black));
    assert_eq!(castled.traversed, ["d8"]);
    let (played, after) = (castled.played.unwrap(), castled.after.unwrap());
    assert_eq!(
        [played.uci, played.san, played.rook_start, played.rook_end],
        ["e8c8", "O-O-O+", "a8", "d8"]
    );
    assert_eq!(
        (after.turn(), after.check, &*after.checkers.join(" ")),
        (Side::White, Some(true), "d8")
    );
    assert_eq!(
        (after.insufficient_material, after.legal_moves),
        (vec![Side::White.into()], vec![])
    );

    let en_passant = ask(play(position(Standard, "", "e4 a6 e5 d5"), "e5d6")).await.played.unwrap();
    assert_eq!(
        (en_passant.captured(), &*en_passant.capture_square, &*en_passant.end),
        (Piece::Pawn, "d5", "d6")
    );

    let with_queen = |fen, start, end| pb::ValidateMoveRequest {
        promotion: Piece::Queen.into(),
        include_legal_moves: true,
        ..by_squares(standard(fen), start, end)
    };
    let pushed = ask(with_queen("", "e2", "e4")).await;
    assert_eq!(
        (&*pushed.played.unwrap().uci, pushed.after.unwrap().legal_moves.len()),
        ("e2e4", 20)
    );
    let promoted = ask(with_queen("8/P7/8/8/8/8/8/K1k5 w - -", "a7", "a8")).await.played.unwrap();
    assert_eq!((&*promoted.uci, promoted.promotion()), ("a7a8q", Piece::Queen));

    let dropped = ask(play(position(Crazyhouse, "", "e4 d5 exd5 Nf6"), "@e4")).await;
    assert_eq!((&*dropped.start, dropped.traversed.len()), ("", 0));
    assert_eq!(dropped.played.map(|m| [m.uci, m.san]).unwrap(), ["P@e4", "@e4"]);
}

#[tokio::test]
async fn repetition_counts_castling_rights_and_runs_through_crazyhouse_captures() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut claims = async |position| {
        let state =
            client.describe_position(describe(position, &[])).await.unwrap().into_inner().state;
        state.unwrap().draw_claims().collect::<Vec<_>>()
    };
    let rooks = |times| {
        position(Standard, "r3k3/8/8/8/8/8/8/4K2R w Kq -", &"Rg1 Rb8 Rh1 Ra8 ".repeat(times))
    };
    assert_eq!(claims(rooks(2)).await, []);
    assert_eq!(claims(rooks(3)).await, [DrawClaim::ThreefoldRepetition]);
    let trades = position(
        Crazyhouse,
        "k7/8/8/8/8/8/8/7K[Nn] w - -",
        &"N@b8 Kxb8 Kg1 N@h1 Kxh1 Ka8 ".repeat(2),
    );
    assert_eq!(claims(trades).await, [DrawClaim::ThreefoldRepetition]);
}

#[tokio::test]
async fn squares_are_reported_in_order() {
    let server = Server::start(&[]);
    let request = describe(standard("4k3/4r3/8/8/8/8/4N3/4K3 w - -"), &["E2", "3,3"]);
    let reports =
        server.client().await.describe_position(request).await.unwrap().into_inner().squares;
    let knight = pb::SquareReport {
        square: "e2".into(),
        piece: Piece::Knight.into(),
        side: Side::White.into(),
        white_attackers: vec!["e1".into()],
        black_attackers: vec!["e7".into()],
        pinner: "e7".into(),
    };
    let empty = pb::SquareReport {
        square: "c3".into(),
        white_attackers: vec!["e2".into()],
        ..Default::default()
    };
    assert_eq!(reports, [knight, empty]);
}
