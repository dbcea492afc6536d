//! What a game server needs beyond a verdict. `tests/python/differential.py` plays whole games.

use tonic_types::StatusExt;

use crate::{
    harness::{
        Server,
        pb::{self, Variant},
        requests::*,
    },
    mailbox::Mailbox,
    oracle::Field,
};

fn in_position(fen: &str, start: &str, end: &str, avoid_attacked: bool) -> pb::KnightPathRequest {
    pb::KnightPathRequest { position: Some(standard(fen)), avoid_attacked, ..path(start, end) }
}

#[tokio::test]
async fn knight_routes_in_positions_are_those_of_a_plain_search() {
    let server = Server::start(&[]);
    let (mut client, mut rng) = (server.client().await, fastrand::Rng::with_seed(3));
    let (mut position, mut tally) = (standard(""), [0; 2]);
    for _ in 0..250 {
        let described = client.describe_position(describe(position.clone(), &[])).await;
        let state = described.unwrap().into_inner().state.unwrap();
        let whole = Mailbox::new(&state.fen);
        for start in Field::open(8, 8).squares().filter(|&at| whole.kind(at) == Some('n')) {
            let (end, avoid) = ((rng.i32(1..=8), rng.i32(1..=8)), rng.bool());
            let (mut board, is_white) = (whole.clone(), whole.is_white(start) == Some(true));
            board.0.remove(&start);
            let is_prey = board.is_white(end) == Some(!is_white) && board.kind(end) != Some('k');
            let is_forbidden = |&at: &Point| {
                (board.kind(at).is_some() && !(at == end && is_prey))
                    || (avoid && at != start && !board.attackers(at, !is_white).is_empty())
            };
            let mut field = Field::open(8, 8);
            field.blocked = field.squares().filter(is_forbidden).collect();
            let request = in_position(&state.fen, &pair(start), &pair(end), avoid);
            let reply = client.knight_path(request).await.unwrap().into_inner();
            let at =
                |name: &String| (i32::from(name.as_bytes()[0] - b'`'), name[1..].parse().unwrap());
            let path: Vec<Point> = reply.path.iter().map(at).collect();
            field.assert_shortest(start, end, reply.reachable().then_some(&path));
            tally[usize::from(reply.reachable())] += 1;
        }
        match rng.choice(state.legal_moves).filter(|_| position.moves.len() < 80) {
            Some(m) => position.moves.push(m.uci),
            None => position.moves.clear(),
        }
    }
    assert!(tally.iter().all(|&count| count > 100), "{tally:?}");
}

#[tokio::test]
async fn a_route_avoids_what_the_knight_shielded_and_is_shared_with_its_mirror_image() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let request = in_position("8/8/4N3/4r3/8/8/6k1/K7 w - -", "e6", "d6", true);
    let reply = client.knight_path(request).await.unwrap().into_inner();
    assert!(reply.reachable() && !reply.path.contains(&"e8".into()), "{reply:?}");
    let mirrored = in_position("8/8/3N4/3r4/8/8/1k6/7K w - -", "d6", "e6", true);
    let again = client.knight_path(mirrored).await.unwrap().into_inner();
    assert_eq!((again.move_count, again.cached), (reply.move_count, Some(true)));
}

#[tokio::test]
async fn fields_that_do_not_go_together_are_named() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let fault = |status: tonic::Status| {
        let field = &status.get_details_bad_request().unwrap().field_violations[0].field;
        format!("{} {field}", status.get_details_error_info().unwrap().reason)
    };
    let knight = in_position("", "g1", "e4", false);
    for (request, expected) in [
        (in_position("", "e2", "e4", false), "INVALID_SQUARE start"),
        (
            pb::KnightPathRequest { board: board(8, 8), ..knight.clone() },
            "CONFLICTING_FIELDS board",
        ),
        (
            pb::KnightPathRequest { avoid_attacked: true, ..path("a1", "b3") },
            "CONFLICTING_FIELDS avoid_attacked",
        ),
    ] {
        assert_eq!(fault(client.knight_path(request).await.unwrap_err()), expected);
    }
    for (variant, fen, number, reason) in [
        (Variant::Standard, "startpos", 0, "CONFLICTING_FIELDS"),
        (Variant::Horde, "", 0, "CONFLICTING_FIELDS"),
        (Variant::RacingKings, "", 0, "CONFLICTING_FIELDS"),
        (Variant::Standard, "", 960, "INVALID_FEN"),
        (Variant::Atomic, "", -1, "INVALID_FEN"),
    ] {
        let position = pb::Position { chess960_number: Some(number), ..position(variant, fen, "") };
        let status = client.describe_position(describe(position, &[])).await.unwrap_err();
        assert_eq!(fault(status), format!("{reason} position.chess960_number"));
    }
}

#[tokio::test]
async fn the_next_position_is_short_and_always_within_the_limit() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut next = async |position, notation| {
        let request =
            pb::ValidateMoveRequest { include_next_position: true, ..play(position, notation) };
        client.validate_move(request).await.unwrap().into_inner().next_position
    };
    let after_e5 = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let opened = position(Variant::Standard, "", "e4 e5 Nf3");
    assert_eq!(
        next(opened.clone(), "Nc6").await,
        Some(position(Variant::Standard, after_e5, "g1f3 b8c6"))
    );
    assert_eq!(next(opened, "Ke6").await, None);
    let longest = next(shuffle(Variant::Crazyhouse, 20_000), "Nf3").await.unwrap();
    assert_eq!(next(longest, "Nf6").await.unwrap().moves.len(), 20_000);
}

#[tokio::test]
async fn premoves_include_recaptures_and_en_passant_and_nothing_impossible() {
    let server = Server::start(&[]);
    let position = standard("7k/3p4/8/4P3/8/8/1r6/KB6 b - -");
    let request = pb::DescribePositionRequest { include_premoves: true, ..describe(position, &[]) };
    let reply = server.client().await.describe_position(request).await.unwrap().into_inner();
    let premoves = reply.state.unwrap().premoves;
    let has = |uci: &str| premoves.contains(&uci.into());
    assert!(has("e5d6") && has("a1b1") && has("a1b2") && !has("e5f6"), "{premoves:?}");
}
