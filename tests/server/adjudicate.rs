//! Flag falls and dead positions.

use chess_arbiter::internals::proto::POOL;
use prost_reflect::DynamicMessage;
use tonic::Code;

use crate::{
    games::reports,
    harness::{
        CAN_SEE_MEMORY, Server, arbiter,
        pb::{self, Side, Termination::*, Variant, Winnability::*},
        requests::*,
        wait_until,
    },
};

const LOCKED: &str = "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -";
const ATOMIC_LOCK: &str = "4k3/8/8/3p4/3P4/8/8/4K3 b - -";
/// Neither a mate nor a proof is found.
pub const ENDLESS: &str = "8/8/3b3p/4bp1P/5p1K/4bPp1/5bP1/5k2 b - -";

fn ask(position: pb::Position, flagged: Side) -> pb::AdjudicateRequest {
    pb::AdjudicateRequest {
        position: Some(position),
        flagged: flagged.into(),
        ..Default::default()
    }
}

#[tokio::test]
async fn each_ruling_follows_from_the_prospects() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let knight = || standard("8/8/4k3/4p3/8/2N5/8/4K3 b - -");
    let (neither, mated) = (Side::Unspecified, position(Variant::Standard, "", "f3 e5 g4 Qh4"));
    let cases: [(_, _, _, &[_]); 10] = [
        (knight(), Side::Black, Some((TimeForfeit, Side::White)), &[CanWin]),
        (knight(), neither, None, &[CanWin, CanWin]),
        (standard(LOCKED), Side::Black, Some((TimeDraw, neither)), &[CannotWin]),
        (standard(LOCKED), neither, Some((DeadPosition, neither)), &[CannotWin, CannotWin]),
        (
            standard("7k/8/8/8/8/8/1q6/K7 w - -"),
            Side::White,
            Some((TimeDraw, neither)),
            &[CannotWin],
        ),
        (
            position(Variant::Atomic, ATOMIC_LOCK, ""),
            Side::Black,
            Some((TimeDraw, neither)),
            &[CannotWin],
        ),
        (mated, Side::Black, Some((Checkmate, Side::Black)), &[CannotWin]),
        (
            shuffle(Variant::Standard, 16),
            Side::White,
            Some((FivefoldRepetition, neither)),
            &[CanWin],
        ),
        (
            position(Variant::Atomic, "", ""),
            Side::White,
            Some((TimeForfeit, Side::Black)),
            &[CanWin],
        ),
        (
            position(Variant::Horde, "4k3/8/8/8/8/8/8/Q7 w - -", ""),
            neither,
            None,
            &[CannotWin, CanWin],
        ),
    ];
    for (position, flagged, outcome, expected) in cases {
        let reply = client.adjudicate(ask(position.clone(), flagged)).await.unwrap().into_inner();
        assert_eq!(
            reply.outcome.map(|it| (it.termination(), it.winner())),
            outcome,
            "{position:?}"
        );
        assert_eq!(
            reply.prospects.iter().map(pb::Prospect::winnability).collect::<Vec<_>>(),
            expected
        );
        for prospect in reply.prospects.iter().filter(|it| it.winnability() == CanWin) {
            let mut whole = position.clone();
            whole.moves.extend(prospect.proof.iter().map(|ply| ply.played.clone().unwrap().uci));
            let end = client
                .describe_position(describe(whole, &[]))
                .await
                .unwrap()
                .into_inner()
                .state
                .unwrap();
            // No win follows a game's end.
            let winner = if reply.ended_at.is_some() { 0 } else { prospect.side };
            assert_eq!(
                (end.outcome.unwrap().winner, end.fen),
                (winner, prospect.proof.last().unwrap().fen.clone())
            );
        }
    }
    let hurried = pb::AdjudicateRequest { max_nodes: 1, ..ask(standard(LOCKED), neither) };
    let outcome = client.adjudicate(hurried).await.unwrap().into_inner().outcome;
    assert_eq!(outcome.unwrap().termination(), DeadPosition);
    let reply = client.adjudicate(ask(standard(LOCKED), Side::Black)).await.unwrap().into_inner();
    assert!(
        reply
            .explanation
            .ends_with("The pawns are locked, and White's bishop can never give check.")
    );
    for max_nodes in [-1, 30_000_001] {
        let status =
            client.adjudicate(pb::AdjudicateRequest { max_nodes, ..ask(knight(), neither) }).await;
        assert_eq!(status.unwrap_err().code(), Code::InvalidArgument);
    }
}

#[tokio::test]
async fn every_shared_ruling_holds() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let kind = POOL.get_message_by_name("arbiter.v1.AdjudicateRequest").unwrap();
    for line in include_str!("../cases/rulings.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let request = DynamicMessage::deserialize(kind.clone(), &case["request"]).unwrap();
        let request: pb::AdjudicateRequest = request.transcode_to().unwrap();
        let outcome = client.adjudicate(request).await.unwrap().into_inner().outcome.expect(line);
        let name = outcome.termination().as_str_name().trim_start_matches("TERMINATION_");
        assert!(case["termination"].as_array().unwrap().contains(&name.into()), "{name} in {line}");
    }
}

#[tokio::test]
async fn the_first_end_counts_and_what_is_not_known_is_no_win() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut played_past = shuffle(Variant::Standard, 16);
    played_past.moves.extend(["f3", "e5", "g4", "Qh4"].map(String::from));
    let reply = client.adjudicate(ask(played_past, Side::Unspecified)).await.unwrap().into_inner();
    assert_eq!(
        (reply.outcome.unwrap().termination(), reply.ended_at),
        (FivefoldRepetition, Some(16))
    );
    assert!(reply.explanation.starts_with("The game was already over after 8... Ng8."));

    let late = standard("8/8/4k3/8/8/8/8/R3K3 b - - 149 120");
    let reply = client.adjudicate(ask(late, Side::Unspecified)).await.unwrap().into_inner();
    assert_eq!((reply.outcome, reply.ended_at), (None, None), "the counter makes no position dead");

    let request = pb::AdjudicateRequest { max_nodes: 1000, ..ask(standard(ENDLESS), Side::White) };
    let outcome = client.adjudicate(request).await.unwrap().into_inner().outcome.unwrap();
    assert_eq!(
        (outcome.termination(), outcome.winner, &*outcome.result),
        (pb::Termination::Undecided, 0, "*")
    );
    let (status, output, _) =
        arbiter(&["adjudicate", "--resigned", "w", "--max-nodes", "1000", "--fen", ENDLESS]);
    assert!(status == 1 && output.starts_with("undecided"), "{output}");
}

#[tokio::test]
async fn no_proof_plays_on_after_an_automatic_draw() {
    use chess_arbiter::internals::core::{
        play::{Proposal, State},
        rules::{self, Game},
    };
    let server = Server::start(&[]);
    let mut client = server.client().await;
    let mut rng = fastrand::Rng::with_seed(30);
    for (number, variant) in (1..).zip(rules::Variant::ALL) {
        let mut proofs = 0;
        while proofs < 8 {
            let mut game = Game::new(variant, "").unwrap();
            let plies = rng.usize(..250);
            while game.ply_count() < plies && State::of(&game).outcome.is_none() {
                let m = rng.choice(game.position().legal_moves()).unwrap();
                game.play(Proposal::Notation(&m.uci), None).unwrap();
            }
            let fen = game.position().fen();
            let counters = fen.rsplitn(3, ' ').last().unwrap();
            let fen = format!("{counters} {} 200", 150 - rng.u32(1..12));
            let mut next = position(number.try_into().unwrap(), &fen, "");
            let flagged = if rng.bool() { Side::White } else { Side::Black };
            let request =
                pb::AdjudicateRequest { max_nodes: 100_000, ..ask(next.clone(), flagged) };
            let prospect =
                client.adjudicate(request).await.unwrap().into_inner().prospects.remove(0);
            for (index, ply) in prospect.proof.iter().enumerate() {
                let uci = &ply.played.as_ref().unwrap().uci;
                let request =
                    pb::ValidateMoveRequest { include_next_position: true, ..play(next, uci) };
                let reply = client.validate_move(request).await.unwrap().into_inner();
                let winner = reply.after.unwrap().outcome.map(|it| it.winner);
                assert_eq!(
                    winner,
                    (index + 1 == prospect.proof.len()).then_some(prospect.side),
                    "{fen}"
                );
                next = reply.next_position.unwrap();
            }
            proofs += usize::from(!prospect.proof.is_empty());
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_long_search_stays_within_its_memory_and_stops_when_cancelled() {
    let server = Server::start(&[]);
    let (mut client, before) =
        (server.client().await, CAN_SEE_MEMORY.then(|| server.memory("VmHWM")));
    let request =
        |max_nodes| pb::AdjudicateRequest { max_nodes, ..ask(standard(ENDLESS), Side::White) };
    let reply = client.adjudicate(request(12_000_000)).await.unwrap().into_inner();
    assert_eq!(reply.prospects[0].winnability(), pb::Winnability::Undecided);
    if let Some(before) = before {
        let added = server.memory("VmHWM") - before;
        assert!(added < 64.0, "{added} MB");
    }

    let longest = request(30_000_000);
    let call = tokio::spawn(async move { client.adjudicate(longest).await });
    wait_until(|| server.metric("arbiter_running_searches", &[]) == 1);
    call.abort();
    wait_until(|| server.metric("arbiter_running_searches", &[]) == 0);
    assert_eq!(server.metric("grpc_server_handled_total", &["Adjudicate", "Canceled"]), 1);
}

#[tokio::test]
async fn a_game_that_is_over_gets_no_long_search() {
    let server = Server::start(&["--max-searches", "1", "--search-queue", "0"]);
    let request =
        |fen| pb::AdjudicateRequest { max_nodes: 30_000_000, ..ask(standard(fen), Side::White) };
    let (mut client, longest) = (server.client().await, request(ENDLESS));
    let call = tokio::spawn(async move { client.adjudicate(longest).await });
    while server.metric("arbiter_running_searches", &[]) == 0 {
        tokio::task::yield_now().await;
    }
    // A second long search would be refused.
    let fields: Vec<_> = ENDLESS.split(' ').take(4).collect();
    let drawn = format!("{} 150 200", fields.join(" "));
    let reply = server.client().await.adjudicate(request(&drawn)).await.unwrap().into_inner();
    assert_eq!(reply.outcome.unwrap().termination(), pb::Termination::SeventyFiveMoves);
    assert_eq!((reply.prospects[0].winnability(), reply.ended_at), (CannotWin, Some(0)));
    call.abort();
}

#[tokio::test]
async fn a_dead_position_is_reported_unless_the_analysis_is_declined() {
    let server = Server::start(&[]);
    let mut client = server.client().await;
    for (fen, detect_dead_position, expected) in [
        (LOCKED, None, Some(DeadPosition)),
        (LOCKED, Some(true), Some(DeadPosition)),
        (LOCKED, Some(false), None),
        (&format!("{LOCKED} 99 99"), None, Some(DeadPosition)),
        (&format!("{LOCKED} 149 99"), None, Some(pb::Termination::SeventyFiveMoves)),
        ("4k3/8/8/8/8/8/8/2B1K3 w - -", None, Some(InsufficientMaterial)),
        ("4k3/8/8/8/8/8/8/R3K3 w - -", None, None),
    ] {
        let request =
            pb::ValidateMoveRequest { detect_dead_position, ..play(standard(fen), "Kd2") };
        let after = client.validate_move(request).await.unwrap().into_inner().after.unwrap();
        assert_eq!(after.outcome.map(|it| it.termination()), expected, "{fen}");
        assert_eq!(after.ended_at.is_some(), expected.is_some_and(|it| it != DeadPosition));
        assert_eq!(after.draw_claims, [0; 0], "{fen}");
    }
    let request = play(position(Variant::Atomic, ATOMIC_LOCK, ""), "Kd8");
    let after = client.validate_move(request).await.unwrap().into_inner().after.unwrap();
    assert_eq!(after.outcome.unwrap().termination(), DeadPosition);
    let won = format!("[Variant \"Atomic\"][FEN \"{ATOMIC_LOCK}\"] Kd8 1-0");
    assert_eq!(
        reports(&mut client, &won).await[0].findings[0].kind(),
        pb::FindingKind::WinnerCannotWin
    );
    for (result, count) in [("1-0", 1), ("1/2-1/2", 0)] {
        let game =
            reports(&mut client, &format!("[FEN \"{LOCKED}\"] Kd2 {result}")).await.remove(0);
        assert!(game.valid() && game.findings.len() == count);
        assert!(game.findings.iter().all(|it| it.kind() == pb::FindingKind::WinnerCannotWin));
    }
    let (status, output, _) = arbiter(&["adjudicate", "--flagged", "White", "--moves", "f3 e5 g4"]);
    assert!(
        status == 0
            && output.starts_with("time forfeit: Black wins")
            && output.ends_with("mate: 2... Qh4#\n"),
        "{output}"
    );
}
