//! Short ways to write requests.

use super::pb::{self, validate_move_request::Subject};

pub type Point = (i32, i32);

pub fn pair((file, rank): Point) -> String {
    format!("{file},{rank}")
}

pub fn point(pair: &str) -> Point {
    let (file, rank) = pair.split_once(',').unwrap();
    (file.parse().unwrap(), rank.parse().unwrap())
}

pub fn board(file_count: i32, rank_count: i32) -> Option<pb::Board> {
    Some(pb::Board { file_count, rank_count, unbounded: false })
}

pub const UNBOUNDED: Option<pb::Board> =
    Some(pb::Board { file_count: 0, rank_count: 0, unbounded: true });

pub fn color(square: &str) -> pb::CheckColorRequest {
    pb::CheckColorRequest { square: square.into(), board: None }
}

pub fn path(start: &str, end: &str) -> pb::KnightPathRequest {
    pb::KnightPathRequest { start: start.into(), end: end.into(), ..Default::default() }
}

pub fn route(
    board: Option<pb::Board>,
    start: Point,
    end: Point,
    blocked: &[Point],
) -> pb::KnightPathRequest {
    let blocked = blocked.iter().copied().map(pair).collect();
    pb::KnightPathRequest {
        start: pair(start),
        end: pair(end),
        board,
        blocked,
        ..Default::default()
    }
}

/// A wall two files thick across a square board, which no knight can hop.
pub fn wall(side: i32, file: i32) -> Vec<Point> {
    (1..=side).flat_map(|rank| [(file, rank), (file + 1, rank)]).collect()
}

/// A search that must sweep half of a square board to find that there is no route. Each `variation`
/// is a different problem.
pub fn sealed(side: i32, variation: i32) -> pb::KnightPathRequest {
    route(board(side, side), (1, 1), (side, side), &wall(side, side / 2 + variation))
}

pub fn lone(piece: pb::Piece, start: &str, end: &str) -> pb::ValidateMoveRequest {
    let subject = Some(Subject::Piece(piece.into()));
    pb::ValidateMoveRequest { subject, start: start.into(), end: end.into(), ..Default::default() }
}

/// Thirty bytes that get a reply of ninety thousand.
pub fn long_queen_move() -> pb::ValidateMoveRequest {
    pb::ValidateMoveRequest {
        board: UNBOUNDED,
        ..lone(pb::Piece::Queen, "-4096,-4096", "4096,4096")
    }
}

pub fn position(variant: pb::Variant, fen: &str, moves: &str) -> pb::Position {
    let moves = moves.split_whitespace().map(String::from).collect();
    pb::Position { fen: fen.into(), variant: variant.into(), moves, ..Default::default() }
}

pub fn standard(fen: &str) -> pb::Position {
    position(pb::Variant::Standard, fen, "")
}

pub fn play(position: pb::Position, notation: &str) -> pb::ValidateMoveRequest {
    let subject = Some(Subject::Position(position));
    pb::ValidateMoveRequest { subject, notation: notation.into(), ..Default::default() }
}

pub fn describe(position: pb::Position, squares: &[&str]) -> pb::DescribePositionRequest {
    let squares = squares.iter().map(|&square| square.into()).collect();
    pb::DescribePositionRequest { position: Some(position), squares, ..Default::default() }
}

/// A history of `plies` knight moves, a multiple of four, that ends where it began.
pub fn shuffle(variant: pb::Variant, plies: usize) -> pb::Position {
    position(variant, "", &"Nf3 Nf6 Ng1 Ng8 ".repeat(plies / 4))
}

pub fn batch(
    requests: impl IntoIterator<Item = pb::ValidateMoveRequest>,
) -> pb::BatchValidateMovesRequest {
    pb::BatchValidateMovesRequest { requests: requests.into_iter().collect() }
}

pub fn item(id: impl ToString, request: pb::ValidateMoveRequest) -> pb::StreamValidateMovesRequest {
    pb::StreamValidateMovesRequest { id: id.to_string(), request: Some(request) }
}

/// A batch's or a stream's result, as the unary call would give it.
pub fn verdict(result: pb::MoveResult) -> Result<pb::ValidateMoveResponse, pb::RequestError> {
    match result.kind.unwrap() {
        pb::move_result::Kind::Response(response) => Ok(response),
        pb::move_result::Kind::Error(error) => Err(error),
    }
}

/// About 900 kB of games, whose plies fill a reply.
pub fn many_games() -> pb::ValidateGamesRequest {
    let game = "[Event \"?\"]\n\n1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 \
        8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 \
        15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0\n\n";
    let pgn = game.repeat(900_000 / game.len());
    pb::ValidateGamesRequest { pgn, include_plies: true, ..Default::default() }
}

/// The reason and the field of bad input, as in "MISSING_FIELD position".
pub fn blame(status: &tonic::Status) -> String {
    let details = tonic_types::StatusExt::get_error_details(status);
    let field = &details.bad_request().unwrap().field_violations[0].field;
    format!("{} {field}", details.error_info().unwrap().reason)
}
