//! Five minutes of mixed load, with every answer checked and the server's memory watched:
//! `cargo test --release --features benchmarks --test soak -- --ignored --nocapture`. `SOAK_SECS` sets the length.

#[path = "../benches/games.rs"]
mod games;
mod harness;
#[allow(dead_code, reason = "the other tests use the rest")]
mod oracle;

use std::{
    env,
    time::{Duration, Instant},
};

use fastrand::Rng;
use futures_util::{StreamExt, future::join_all, stream};
use games::Question;
use harness::{BINARY, Client, Server, command, pb, requests::*};
use oracle::Field;

fn request(question: &Question) -> pb::ValidateMoveRequest {
    play(standard(&question.fen), &question.notation)
}

fn check(question: &Question, reply: pb::ValidateMoveResponse) {
    let answer = reply.played.zip(reply.after).map(|(played, after)| (played.san, after.fen));
    assert_eq!(answer, question.answer, "{} in {}", question.notation, question.fen);
}

/// Asks one thing, chosen by `kind` from 0 to 99, and returns how many answers were checked.
async fn ask(client: &mut Client, questions: &[Question], kind: u8, rng: &mut Rng) -> usize {
    let some = &questions[rng.usize(..questions.len() - 200)..][..rng.usize(1..200)];
    match kind {
        0..40 => {
            check(&some[0], client.validate_move(request(&some[0])).await.unwrap().into_inner())
        }
        40..45 => {
            let reply = client.batch_validate_moves(batch(some.iter().map(request))).await.unwrap();
            let results = some.iter().zip(reply.into_inner().results);
            return results
                .map(|(question, result)| check(question, verdict(result).unwrap()))
                .count();
        }
        45..50 => {
            let items: Vec<_> = some.iter().map(|question| item("", request(question))).collect();
            let mut replies =
                client.stream_validate_moves(stream::iter(items)).await.unwrap().into_inner();
            // Most streams are abandoned part of the way through.
            let read = &some[..rng.usize(..=some.len())];
            for question in read {
                check(
                    question,
                    verdict(replies.next().await.unwrap().unwrap().result.unwrap()).unwrap(),
                );
            }
            return read.len();
        }
        50..55 => {
            let history = shuffle(pb::Variant::Standard, rng.usize(..3000));
            let state =
                client.describe_position(describe(history, &[])).await.unwrap().into_inner().state;
            assert_eq!(state.unwrap().legal_moves.len(), 20);
        }
        55..60 => {
            let status =
                client.check_color(color(&"?".repeat(rng.usize(1..5000)))).await.unwrap_err();
            assert_eq!(status.code(), tonic::Code::InvalidArgument);
        }
        _ => {
            let (side, density) =
                if kind == 60 { (rng.i32(130..300), 0.02) } else { (rng.i32(4..24), 0.4) };
            let mut field = Field::random(rng, side, side, density);
            let [start, end] = [(); 2].map(|()| (rng.i32(1..=side), rng.i32(1..=side)));
            field.blocked.retain(|&square| square != end);
            let reply =
                client.knight_path(route(board(side, side), start, end, &field.blocked)).await;
            let path: Vec<Point> =
                reply.unwrap().get_ref().path.iter().map(|name| point(name)).collect();
            field.assert_shortest(start, end, Some(&path[..]).filter(|path| !path.is_empty()));
        }
    }
    1
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
#[ignore = "takes five minutes"]
async fn no_wrong_answer_and_flat_memory() {
    let length =
        Duration::from_secs(env::var("SOAK_SECS").map_or(300, |secs| secs.parse().unwrap()));
    let directory = tempfile::tempdir().unwrap();
    let mut server = Server::spawn(
        command(BINARY)
            .env("ARBITER_CACHE", directory.path().join("cache.db"))
            .args(["--cache-max-mb", "16"]),
    );
    let questions = games::questions();
    println!("moves from {}", games::source());

    // The memory tier grows until it is full, which would hide a leak or pass for one.
    join_all((100..108).map(async |seed| {
        let (mut rng, mut client) = (Rng::with_seed(seed), server.client().await);
        while server.metric("arbiter_cache_size_bytes", &["memory"]) < 16_700_000 {
            for _ in 0..500 {
                ask(&mut client, &questions, 99, &mut rng).await;
            }
        }
    }))
    .await;

    let until = Instant::now() + length;
    let callers = join_all((0..8).map(async |seed| {
        let (mut rng, mut checked) = (Rng::with_seed(seed), 0);
        while Instant::now() < until {
            let mut client = server.client().await;
            for _ in 0..200 {
                checked += ask(&mut client, &questions, rng.u8(..100), &mut rng).await;
            }
        }
        checked
    }));
    let watch = async {
        let mut samples = Vec::new();
        for _ in 0..20 {
            tokio::time::sleep(length / 20).await;
            samples.push(server.memory("VmRSS"));
        }
        samples
    };
    let (checked, samples) = tokio::join!(callers, watch);
    println!("{} answers checked; resident MB: {samples:.0?}", checked.iter().sum::<usize>());
    server.stop();
    assert_eq!(server.warnings(), [""; 0]);
    // The allocator finds its working size during the first quarter.
    let [settled, last] =
        [&samples[5..10], &samples[15..]].map(|quarter| quarter.iter().sum::<f64>() / 5.0);
    assert!(last < settled * 1.1, "memory grew from {settled:.0} MB to {last:.0} MB");
}
