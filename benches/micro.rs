//! Criterion benchmarks of the core and the cache: `cargo bench --features benchmarks --bench micro`.

mod games;

use std::{
    hint::black_box,
    sync::Arc,
    time::{Duration, Instant},
};

use chess_arbiter::internals::{
    Cache, Disk, Key, Row,
    core::{
        board::Board,
        knight::{Offset, Query, Solution},
        play::{Proposal, State},
        rules::{Game, Variant},
        square::Square,
        stop::Stop,
    },
};
use criterion::{Criterion, criterion_group, criterion_main};
use prometheus_client::registry::Registry;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn rules(criterion: &mut Criterion) {
    println!("positions from {}", games::source());
    let questions = games::questions();
    let game = |question: &games::Question| Game::new(Variant::Standard, &question.fen).unwrap();
    let mut group = criterion.benchmark_group("rules");
    let mut each = questions.iter().cycle();
    group.bench_function("read a FEN", |b| b.iter(|| game(each.next().unwrap())));
    for (name, is_legal) in [("play a move", true), ("refuse a move", false)] {
        let chosen = questions.iter().filter(|question| question.answer.is_some() == is_legal);
        let games: Vec<_> = chosen.map(|question| (game(question), &question.notation)).collect();
        let mut each = games.iter().cycle();
        group.bench_function(name, |b| {
            b.iter(|| {
                each.next().map(|(game, text)| game.clone().play(Proposal::Notation(text), None))
            })
        });
    }
    let games: Vec<_> = questions.iter().map(game).collect();
    let mut each = games.iter().cycle();
    group.bench_function("state and FEN", |b| {
        b.iter(|| each.next().map(|game| (State::of(game), game.position().fen())))
    });
    group.bench_function("legal moves", |b| {
        b.iter(|| each.next().map(|game| game.position().legal_moves()))
    });
}

fn g2_to_a8() -> Query {
    Query::new(Board::STANDARD, Square::new(7, 2), Square::new(1, 8), Vec::new())
}

fn solution() -> Solution {
    g2_to_a8().shape().solve(&Stop::never()).unwrap()
}

fn knight(criterion: &mut Criterion) {
    let (query, route) = (g2_to_a8(), solution().route.unwrap());
    let corner =
        Query::new(Board::STANDARD, Square::new(1, 1), Square::new(2, 2), Vec::new()).exact();
    let mut group = criterion.benchmark_group("knight 8x8");
    group.bench_function("solve a shape", |b| b.iter(solution));
    group.bench_function("fit a shape", |b| b.iter(|| black_box(&query).fit(&route)));
    group.bench_function("search", |b| b.iter(|| corner.solve(&Stop::never())));
}

fn cache(criterion: &mut Criterion) {
    const ROWS: i32 = 5000;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let directory = tempfile::tempdir().unwrap();
    let open = || {
        let disk = Disk { path: directory.path().join("cache.db"), max_bytes: 256 << 20 };
        Cache::new(Some(disk), &mut Registry::default())
    };
    let solution = Arc::new(solution());
    let key = |n: i32| {
        let blocked = Some(*blake3::hash(&n.to_le_bytes()).as_bytes());
        Key { end: Offset::new(6, 6), edges: None, blocked }
    };
    // The time for each row of doing `work` to all of them on a freshly opened cache.
    let for_each_row = |iterations: u64, work: &dyn Fn(&Cache)| {
        let (rounds, began) = (iterations.div_ceil(ROWS as u64), Instant::now());
        (0..rounds).for_each(|_| work(&open()));
        began.elapsed().mul_f64(iterations as f64 / (rounds * ROWS as u64) as f64)
    };
    let write = |cache: &Cache| {
        (0..ROWS).for_each(|n| cache.insert(key(n), solution.clone()));
        runtime.block_on(cache.close(Duration::from_secs(60)));
    };
    let read = |cache: &Cache| {
        runtime.block_on(async {
            for n in 0..ROWS {
                assert!(cache.get(&key(n)).await.is_some());
            }
        });
    };
    write(&open());

    let mut group = criterion.benchmark_group("cache");
    group.sample_size(10);
    group.bench_function("write a row", |b| b.iter_custom(|count| for_each_row(count, &write)));
    group.bench_function("disk hit", |b| b.iter_custom(|count| for_each_row(count, &read)));
    let (warm, first) = (Cache::new(None, &mut Registry::default()), key(0));
    warm.insert(first, solution.clone());
    group.bench_function("memory hit", |b| b.iter(|| warm.recall(black_box(&first))));
    let row = Row::encode(&first, &solution);
    group.bench_function("check a row", |b| b.iter(|| black_box(&row).decode()));
}

criterion_group!(benches, rules, knight, cache);
criterion_main!(benches);
