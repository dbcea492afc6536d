//! The knight solver beside plain breadth-first search, corner to corner.

use chess_arbiter::internals::Key;
use chess_arbiter::internals::core::{board::Board, knight::Query, square::Square, stop::Stop};
use fastrand::Rng;

use crate::{harness::requests::wall, heading, oracle::Field, race, shown};

/// Walls across the board every `spacing` files, each with a gap at alternate ends.
fn maze(side: i32, spacing: i32) -> Field {
    let walls = (1..side / spacing).flat_map(|n| {
        let gap = if n % 2 == 0 { 1..=4 } else { side - 3..=side };
        wall(side, n * spacing).into_iter().filter(move |(_, rank)| !gap.contains(rank))
    });
    Field { blocked: walls.collect(), ..Field::open(side, side) }
}

fn scattered(side: i32, density: f64) -> Field {
    let mut field = Field::random(&mut Rng::with_seed(1), side, side, density);
    // The corners stay open, or the problem would be over before it began.
    field.blocked.retain(|&(file, rank)| (9..=2 * side - 7).contains(&(file + rank)));
    field
}

pub fn run() {
    let sealed = |file| Field { blocked: wall(1000, file), ..Field::open(1000, 1000) };
    let cases = [
        ("open 1000×1000", Field::open(1000, 1000)),
        ("1000×1000, 1% blocked", scattered(1000, 0.01)),
        ("1000×1000, 6% blocked", scattered(1000, 0.06)),
        ("300×300, 55% blocked", scattered(300, 0.55)),
        ("1000×1000 maze", maze(1000, 31)),
        ("300×300 narrow maze", maze(300, 6)),
        ("1000×1000 sealed across the middle", sealed(500)),
        ("1000×1000 sealed near the start", sealed(100)),
    ];
    heading(&["board", "moves", "key", "solver", "plain BFS", "BFS ÷ solver"]);
    for (name, field) in cases {
        let Field { files, ranks, .. } = field;
        let blocked: Vec<_> =
            field.blocked.iter().map(|&(file, rank)| Square::new(file, rank)).collect();
        let key = || {
            let (start, end) = (Square::new(1, 1), Square::new(files, ranks));
            let query = Query::new(Board::Bounded { files, ranks }, start, end, blocked.clone());
            let exact = (!blocked.is_empty()).then(|| query.exact());
            (query.shape(), exact, query)
        };
        // All that a cold request does, apart from its keys. With obstacles it always searches.
        let (shape, exact, query) = key();
        let go = Stop::never();
        let solve = || {
            let fitted = query.fit(&shape.solve(&go).unwrap().route.unwrap());
            let Some(problem) = &exact else { return fitted };
            problem.solve(&go).unwrap().route.map(|route| query.place(&route))
        };
        let path = solve().map(|path| path.iter().map(|at| (at.file, at.rank)).collect::<Vec<_>>());
        field.assert_shortest((1, 1), (files, ranks), path.as_deref());

        let [key, solver, bfs] = race([
            &mut || {
                let (shape, exact, _) = key();
                std::hint::black_box((Key::of(&shape), exact.as_ref().map(Key::of)));
                1
            },
            &mut || solve().map_or(0, |path| path.len()),
            &mut || field.distance((1, 1), (files, ranks)).unwrap_or(0),
        ]);
        let moves = path.map_or("none".into(), |path| (path.len() - 1).to_string());
        println!(
            "| {name} | {moves} | {} | {} | {} | {:.1} |",
            shown(key),
            shown(solver),
            shown(bfs),
            bfs / solver
        );
    }
}
