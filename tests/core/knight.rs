use std::collections::{HashMap, HashSet};

use chess_arbiter::internals::core::{
    board::Board,
    knight::{Problem, Query, Solution},
    square::Square,
    stop::{Stop, Stopped},
};
use fastrand::Rng;

use crate::oracle::{Field, Point};

/// The two levels, with a map for a cache.
#[derive(Default)]
struct Solver(HashMap<Problem, Solution>);

impl Solver {
    fn solve(&mut self, problem: &Problem) -> &Solution {
        let solve = || problem.solve(&Stop::never()).unwrap();
        self.0.entry(problem.clone()).or_insert_with(solve)
    }

    fn path(&mut self, query: &Query) -> Option<Vec<Point>> {
        if query.end_is_blocked() {
            return None;
        }
        let fitted = query.fit(self.solve(&query.shape()).route.as_ref().unwrap());
        let path = fitted.or_else(|| exact_path(query, |problem| self.solve(problem).clone()))?;
        Some(points(path))
    }
}

fn exact_path(query: &Query, solve: impl FnOnce(&Problem) -> Solution) -> Option<Vec<Square>> {
    solve(&query.exact()).route.map(|route| query.place(&route))
}

fn points(path: Vec<Square>) -> Vec<Point> {
    path.into_iter().map(|square| (square.file, square.rank)).collect()
}

fn query(board: Board, start: Point, end: Point, blocked: &[Point]) -> Query {
    let square = |&(file, rank): &Point| Square::new(file, rank);
    Query::new(board, square(&start), square(&end), blocked.iter().map(square).collect())
}

fn bounded(field: &Field, start: Point, end: Point) -> Query {
    query(Board::Bounded { files: field.files, ranks: field.ranks }, start, end, &field.blocked)
}

fn random_square(rng: &mut Rng, field: &Field) -> Point {
    (rng.i32(1..=field.files), rng.i32(1..=field.ranks))
}

#[test]
fn every_pair_on_every_board_up_to_10x10_matches_bfs() {
    let mut solver = Solver::default();
    for (files, ranks) in Field::open(10, 10).squares() {
        let field = Field::open(files, ranks);
        for start in field.squares() {
            for end in field.squares() {
                let path = solver.path(&bounded(&field, start, end));
                field.assert_shortest(start, end, path.as_deref());
            }
        }
    }
}

#[test]
fn the_standard_board_needs_37_rows() {
    let (mut solver, field) = (Solver::default(), Field::open(8, 8));
    for start in field.squares() {
        for end in field.squares() {
            solver.path(&bounded(&field, start, end));
        }
    }
    assert_eq!(solver.0.len(), 37);
}

/// A key that only slid the pair to a1 would answer these wrongly.
#[test]
fn pairs_whose_distance_depends_on_the_edges_get_their_own_answer() {
    let (field, mut solver) = (Field::open(8, 8), Solver::default());
    let pairs = field.squares().flat_map(|start| field.squares().map(move |end| (start, end)));
    let mut length = |start, end| solver.path(&bounded(&field, start, end)).unwrap().len();
    let differing = pairs.filter(|&(start, end)| {
        let slid = (1 + (start.0 - end.0).abs(), 1 + (start.1 - end.1).abs());
        length((1, 1), slid) != length(start, end)
    });
    assert_eq!(differing.count(), 188);
}

#[test]
fn random_boards_with_obstacles_match_bfs() {
    let mut rng = Rng::with_seed(1);
    let mut solver = Solver::default();
    for round in 0..12_000 {
        let (files, ranks) = match round % 8 {
            narrow @ 1..=3 => (narrow, rng.i32(1..=60)),
            4 => (4, 4),
            5 => (rng.i32(1..=60), rng.i32(1..=4)),
            6 => (rng.i32(5..=12), rng.i32(5..=12)),
            _ => (rng.i32(5..=70), rng.i32(5..=70)),
        };
        let density = f64::from(rng.u8(0..=12)) * 0.05;
        let field = Field::random(&mut rng, files, ranks, density);
        let (start, end) = (random_square(&mut rng, &field), random_square(&mut rng, &field));
        let query = bounded(&field, start, end);
        field.assert_shortest(start, end, solver.path(&query).as_deref());

        // The search must be right even where level one would have spared it.
        if !query.end_is_blocked() {
            let searched = exact_path(&query, |problem| solver.solve(problem).clone());
            field.assert_shortest(start, end, searched.map(points).as_deref());
        }
    }
}

#[test]
fn the_unbounded_board_matches_bfs_on_a_board_with_far_edges() {
    const ROOM: i32 = 40;
    let mut rng = Rng::with_seed(2);
    for _ in 0..1500 {
        let (files, ranks) = (rng.i32(1..=24), rng.i32(1..=24));
        let density = [0.0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95][rng.usize(..7)];
        let patch = Field::random(&mut rng, files, ranks, density);
        let (start, end) = (random_square(&mut rng, &patch), random_square(&mut rng, &patch));
        let path = Solver::default().path(&query(Board::Unbounded, start, end, &patch.blocked));

        let shift = |&(file, rank): &Point| (file + ROOM, rank + ROOM);
        let blocked = patch.blocked.iter().map(shift).collect();
        let field = Field { files: files + 2 * ROOM, ranks: ranks + 2 * ROOM, blocked };
        let path: Option<Vec<Point>> = path.map(|path| path.iter().map(shift).collect());
        field.assert_shortest(shift(&start), shift(&end), path.as_deref());
    }
}

#[test]
fn long_routes_on_open_boards_match_bfs() {
    let mut rng = Rng::with_seed(3);
    for (files, ranks) in [(4096, 2), (4096, 3), (4, 4096), (4096, 5), (300, 300), (700, 90)] {
        let field = Field::open(files, ranks);
        for _ in 0..25 {
            let (start, end) = (random_square(&mut rng, &field), random_square(&mut rng, &field));
            let path = Solver::default().path(&bounded(&field, start, end));
            field.assert_shortest(start, end, path.as_deref());
        }
    }
}

#[test]
fn all_16_images_of_a_problem_share_their_rows() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..400 {
        let (files, ranks) = (rng.i32(3..=12), rng.i32(3..=12));
        let mut field = Field::random(&mut rng, files, ranks, 0.3);
        let ends = [random_square(&mut rng, &field), random_square(&mut rng, &field)];
        field.blocked.retain(|square| !ends.contains(square));
        for unbounded in [false, true] {
            let mut solver = Solver::default();
            let mut row_counts = HashSet::new();
            for image in 0..16 {
                let shift = if unbounded { rng.i32(-4000..4000) } else { 0 };
                let map = |&(file, rank): &Point| {
                    let file = if image & 1 == 0 { file } else { files + 1 - file };
                    let rank = if image & 2 == 0 { rank } else { ranks + 1 - rank };
                    if image & 4 == 0 { (file + shift, rank) } else { (rank, file + shift) }
                };
                let board = match (unbounded, image & 4) {
                    (true, _) => Board::Unbounded,
                    (false, 0) => Board::Bounded { files, ranks },
                    (false, _) => Board::Bounded { files: ranks, ranks: files },
                };
                let mut blocked: Vec<Point> = field.blocked.iter().map(map).collect();
                rng.shuffle(&mut blocked);
                let (start, end) = (map(&ends[image / 8]), map(&ends[1 - image / 8]));
                solver.path(&query(board, start, end, &blocked));
                row_counts.insert(solver.0.len());
            }
            assert_eq!(row_counts.len(), 1, "{ends:?} on {field:?}");
        }
    }
}

#[test]
fn a_walled_in_end_is_found_without_sweeping_the_plane() {
    let (near, far) = ((-4000, -4000), (4000, 4000));
    let cage: Vec<Point> = Field::open(9, 9)
        .squares()
        .filter(|&(file, rank)| (file - 5).abs().max((rank - 5).abs()) >= 3)
        .map(|(file, rank)| (far.0 + file - 5, far.1 + rank - 5))
        .collect();
    for (start, end) in [(near, far), (far, near)] {
        let problem = query(Board::Unbounded, start, end, &cage).exact();
        let solution = problem.solve(&Stop::never()).unwrap();
        assert_eq!(solution.route, None);
        assert!(solution.effort < problem.size() / 200, "{}", solution.effort);
    }
}

#[test]
fn a_search_stops_when_told_to() {
    let problem = query(Board::Unbounded, (1, 1), (800, 800), &[(2, 3)]).exact();
    assert_eq!(problem.solve(&Stop::new(&|| true)), Err(Stopped));
}
