use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::harness::{
    Server,
    pb::{self, Piece, Variant},
    requests::*,
};

#[track_caller]
fn assert_bad<T: std::fmt::Debug>(reply: Result<T, Status>, reason: &str, field: &str, says: &str) {
    let status = reply.unwrap_err();
    let info = status.get_details_error_info().unwrap();
    let violation = &status.get_details_bad_request().unwrap().field_violations[0];
    assert_eq!((status.code(), &*info.domain), (Code::InvalidArgument, "arbiter"));
    assert_eq!((&*info.reason, &*violation.field), (reason, field), "{}", status.message());
    assert!(status.message().starts_with(field) && status.message().contains(says), "{status}");
    assert!(status.message().len() < 1000);
}

#[tokio::test]
async fn squares_and_boards() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let both = Some(pb::Board { file_count: 8, rank_count: 8, unbounded: true });
    let (long, clipped) = ("x".repeat(100_000), format!("\"{}\"...", "x".repeat(64)));
    let cases = [
        ("i9", None, "INVALID_SQUARE", "square", "\"i9\" is off the 8x8 board; expected a1 to h8"),
        ("a0", None, "INVALID_SQUARE", "square", "off the 8x8 board"),
        ("a99999999999", None, "INVALID_SQUARE", "square", "off the 8x8 board"),
        ("2g\n\u{1b}", None, "INVALID_SQUARE", "square", r#""2g\n\u{1b}" is not a square"#),
        (&long, None, "INVALID_SQUARE", "square", &clipped),
        ("", None, "MISSING_FIELD", "square", "expected a square"),
        ("a1", board(8, 0), "INVALID_BOARD", "board.rank_count", "both counts"),
        ("a1", board(-1, 8), "INVALID_BOARD", "board.file_count", "negative"),
        ("a1", both, "INVALID_BOARD", "board", "unbounded"),
        ("a1", board(4097, 8), "LIMIT_EXCEEDED", "board.file_count", "4096"),
        ("0,-4097", UNBOUNDED, "LIMIT_EXCEEDED", "square", "4096"),
        ("-2147483648,0", UNBOUNDED, "LIMIT_EXCEEDED", "square", "4096"),
    ];
    for (square, board, reason, field, says) in cases {
        assert_bad(
            client.check_color(pb::CheckColorRequest { board, ..color(square) }).await,
            reason,
            field,
            says,
        );
    }
    assert_bad(client.knight_path(path("a1", "")).await, "MISSING_FIELD", "end", "");
    let off = route(None, (1, 1), (8, 8), &[(2, 3), (9, 9)]);
    assert_bad(client.knight_path(off).await, "INVALID_SQUARE", "blocked[1]", "9,9");
    let squares = describe(standard(""), &["e4", ""]);
    assert_bad(client.describe_position(squares).await, "INVALID_SQUARE", "squares[1]", "");
    assert_bad(
        client.describe_position(pb::DescribePositionRequest::default()).await,
        "MISSING_FIELD",
        "position",
        "",
    );
}

#[tokio::test]
async fn moves_fail_alike_alone_and_in_a_batch() {
    type Move = pb::ValidateMoveRequest;
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let (knight, e4) = (|| lone(Piece::Knight, "b1", "c3"), || play(standard(""), "e4"));
    let unknown_piece = Some(pb::validate_move_request::Subject::Piece(7));
    let history = |moves| play(position(Variant::Standard, "", moves), "e4");
    let cases = [
        (Move::default(), "MISSING_FIELD", "piece", "a piece or a position"),
        (lone(Piece::Unspecified, "b1", "c3"), "MISSING_FIELD", "piece", ""),
        (lone(Piece::Pawn, "e2", "e4"), "MISSING_FIELD", "side", "a pawn needs"),
        (lone(Piece::King, "e1", "?"), "INVALID_SQUARE", "end", ""),
        (play(standard(""), ""), "MISSING_FIELD", "notation", ""),
        (Move { start: "e2".into(), ..play(standard(""), "") }, "MISSING_FIELD", "end", ""),
        (Move { subject: unknown_piece, ..knight() }, "INVALID_ENUM", "piece", "7"),
        (Move { side: -1, ..knight() }, "INVALID_ENUM", "side", "-1"),
        (Move { promotion: 9, ..e4() }, "INVALID_ENUM", "promotion", "9"),
        (
            play(pb::Position { variant: 10, ..standard("") }, "e4"),
            "INVALID_ENUM",
            "position.variant",
            "10",
        ),
        (Move { notation: "Nc3".into(), ..knight() }, "CONFLICTING_FIELDS", "notation", ""),
        (Move { end: "e4".into(), ..e4() }, "CONFLICTING_FIELDS", "notation", "not both"),
        (Move { promotion: Piece::Queen.into(), ..e4() }, "CONFLICTING_FIELDS", "promotion", ""),
        (Move { capture: true, ..e4() }, "CONFLICTING_FIELDS", "capture", ""),
        (Move { board: board(8, 8), ..e4() }, "CONFLICTING_FIELDS", "board", ""),
        (
            play(standard("4k3/8/8/6/8/8/8/4K3 w - -"), "e4"),
            "INVALID_FEN",
            "position.fen",
            "rank 5 has 6 squares",
        ),
        (
            history("e4 Ke7"),
            "INVALID_HISTORY",
            "position.moves[1]",
            "\"Ke7\" cannot be played (OWN_PIECE_ON_END)",
        ),
        (history("oops"), "INVALID_HISTORY", "position.moves[0]", "\"oops\" is not a move"),
        (
            play(shuffle(Variant::Standard, 20_004), "e4"),
            "LIMIT_EXCEEDED",
            "position.moves",
            "20000",
        ),
    ];
    for (request, reason, field, says) in cases {
        let alone = client.validate_move(request.clone()).await;
        let message = alone.as_ref().unwrap_err().message().to_owned();
        assert_bad(alone, reason, field, says);

        let reply = client.batch_validate_moves(batch([e4(), request, knight()])).await.unwrap();
        let results: Vec<_> = reply.into_inner().results.into_iter().map(verdict).collect();
        let error =
            pb::RequestError { code: 3, reason: reason.into(), field: field.into(), message };
        assert_eq!(results[1], Err(error));
        assert!(results[0].as_ref().unwrap().legal() && results[2].as_ref().unwrap().legal());
    }
    assert_eq!(server.metric("arbiter_bad_requests_total", &["INVALID_HISTORY"]), 4);
}

#[tokio::test]
async fn each_limit_admits_its_value_and_refuses_one_more() {
    let server = Server::start(&[]);
    let mut client = server.client().await;

    let blocked = |count| route(board(4096, 4096), (1, 1), (4096, 4096), &vec![(9, 9); count]);
    assert_bad(client.knight_path(blocked(65_537)).await, "LIMIT_EXCEEDED", "blocked", "65536");
    assert_eq!(client.knight_path(blocked(65_536)).await.unwrap().get_ref().move_count, Some(2730));

    let mut history = shuffle(Variant::Standard, 20_000);
    assert!(client.validate_move(play(history.clone(), "e4")).await.unwrap().get_ref().legal());
    history.moves.push("e4".into());
    assert_bad(
        client.describe_position(describe(history, &[])).await,
        "LIMIT_EXCEEDED",
        "position.moves",
        "20001",
    );

    let squares = |count| describe(standard(""), &vec!["a1"; count]);
    assert_bad(client.describe_position(squares(65)).await, "LIMIT_EXCEEDED", "squares", "64");
    assert_eq!(client.describe_position(squares(64)).await.unwrap().get_ref().squares.len(), 64);

    let items = |count| batch(vec![Default::default(); count]);
    assert_bad(
        client.batch_validate_moves(items(1001)).await,
        "LIMIT_EXCEEDED",
        "requests",
        "1000",
    );
    assert_eq!(
        client.batch_validate_moves(items(1000)).await.unwrap().get_ref().results.len(),
        1000
    );

    // The square's tag and length take four bytes.
    let padded = |bytes: usize| color(&("d3".to_owned() + &" ".repeat(bytes - 6)));
    assert_eq!(
        client.check_color(padded((1 << 20) + 1)).await.unwrap_err().code(),
        Code::OutOfRange
    );
    assert!(client.check_color(padded(1 << 20)).await.unwrap().get_ref().light());
}
