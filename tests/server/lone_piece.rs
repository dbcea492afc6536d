use crate::{
    harness::{
        Server,
        pb::{self, Piece, Reason, Side},
        requests::*,
    },
    oracle::Field,
};

/// Where a piece can go, with the squares that it crosses, found by walking as a beginner would.
fn walk(piece: Piece, side: Side, capture: bool, start: Point) -> Vec<(Point, Vec<Point>)> {
    let straight = vec![(0, 1), (1, 0), (0, -1), (-1, 0)];
    let diagonal = vec![(1, 1), (1, -1), (-1, -1), (-1, 1)];
    let (up, home) = if side == Side::White { (1, 2) } else { (-1, 7) };
    let (directions, range) = match piece {
        Piece::Pawn if capture => (vec![(-1, up), (1, up)], 1),
        Piece::Pawn => (vec![(0, up)], if start.1 == home { 2 } else { 1 }),
        Piece::Knight => {
            (diagonal.iter().flat_map(|&(x, y)| [(x, 2 * y), (2 * x, y)]).collect(), 1)
        }
        Piece::Bishop => (diagonal, 7),
        Piece::Rook => (straight, 7),
        Piece::Queen => ([straight, diagonal].concat(), 7),
        _ => ([straight, diagonal].concat(), 1),
    };
    let mut moves = Vec::new();
    for (x, y) in directions {
        let ray: Vec<Point> = (1..=range).map(|n| (start.0 + n * x, start.1 + n * y)).collect();
        moves.extend((0..ray.len()).map(|n| (ray[n], ray[..n].to_vec())));
    }
    moves
}

#[tokio::test]
async fn every_piece_side_start_and_end_matches_a_walk() {
    let server = Server::start(&[]);
    let (mut client, field) = (server.client().await, Field::open(8, 8));
    for piece in (1..=6).map(|number| Piece::try_from(number).unwrap()) {
        for (side, capture) in
            [Side::White, Side::Black].into_iter().flat_map(|side| [(side, false), (side, true)])
        {
            for start in field.squares() {
                let requests = field.squares().map(|end| pb::ValidateMoveRequest {
                    side: side.into(),
                    capture,
                    ..lone(piece, &pair(start), &pair(end))
                });
                let results = client
                    .batch_validate_moves(batch(requests))
                    .await
                    .unwrap()
                    .into_inner()
                    .results;
                let moves = walk(piece, side, capture, start);
                assert_eq!(results.len(), 64);
                for (end, result) in field.squares().zip(results) {
                    let reply = verdict(result).unwrap();
                    let crossed =
                        moves.iter().find(|(to, _)| *to == end).map(|(_, crossed)| crossed.clone());
                    let reason = if start == end { Reason::NoMovement } else { Reason::WrongShape };
                    assert_eq!(reply.legal, Some(crossed.is_some()), "{reply:?}");
                    assert_eq!(
                        reply.objection.as_ref().map(|o| o.reason()),
                        crossed.is_none().then_some(reason)
                    );
                    assert_eq!(
                        reply.traversed,
                        crossed.into_iter().flatten().map(pair).collect::<Vec<_>>()
                    );
                    assert_eq!(
                        (reply.piece(), reply.side(), reply.start, reply.end),
                        (piece, side, pair(start), pair(end))
                    );
                }
            }
        }
    }
}

#[tokio::test]
async fn other_boards() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let cases = [
        (Piece::Rook, "i1", "i4", board(9, 10), Ok("i2 i3")),
        (Piece::Pawn, "a9", "a7", board(9, 10), Ok("a8")),
        (Piece::Pawn, "a7", "a5", board(9, 10), Err((Reason::WrongShape, ""))),
        (Piece::Pawn, "a7", "a5", UNBOUNDED, Ok("a6")),
        (Piece::Bishop, "b2", "-1,-1", UNBOUNDED, Ok("1,1 0,0")),
        (Piece::Rook, "y1", "ab1", UNBOUNDED, Ok("z1 aa1")),
        (Piece::Rook, "a1", "a9", None, Err((Reason::OffBoard, "a9"))),
        (Piece::King, "i9", "i9", None, Err((Reason::OffBoard, "i9"))),
        (
            Piece::King,
            "j1",
            "-2147483648,2147483647",
            None,
            Err((Reason::OffBoard, "10,1 -2147483648,2147483647")),
        ),
    ];
    for (piece, start, end, board, expected) in cases {
        let request =
            pb::ValidateMoveRequest { board, side: Side::Black.into(), ..lone(piece, start, end) };
        let reply = client.validate_move(request).await.unwrap().into_inner();
        let actual = match reply.objection {
            None => Ok(reply.traversed.join(" ")),
            Some(objection) => Err((objection.reason(), objection.squares.join(" "))),
        };
        assert_eq!(
            actual,
            expected.map(String::from).map_err(|(reason, squares)| (reason, squares.into()))
        );
    }
}
