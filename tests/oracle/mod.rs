//! A plain breadth-first search that shares no code with the solver, for tests and benchmarks.

use std::collections::VecDeque;

pub type Point = (i32, i32);

/// A rectangular board counted from 1, with obstacles.
#[derive(Clone, Debug)]
pub struct Field {
    pub files: i32,
    pub ranks: i32,
    pub blocked: Vec<Point>,
}

impl Field {
    pub fn open(files: i32, ranks: i32) -> Self {
        Self { files, ranks, blocked: Vec::new() }
    }

    /// A board on which each square is blocked with probability `density`.
    pub fn random(rng: &mut fastrand::Rng, files: i32, ranks: i32, density: f64) -> Self {
        let open = Self::open(files, ranks);
        Self { blocked: open.squares().filter(|_| rng.f64() < density).collect(), ..open }
    }

    pub fn squares(&self) -> impl Iterator<Item = Point> + use<> {
        let ranks = self.ranks;
        (1..=self.files).flat_map(move |file| (1..=ranks).map(move |rank| (file, rank)))
    }

    fn contains(&self, (file, rank): Point) -> bool {
        file >= 1 && file <= self.files && rank >= 1 && rank <= self.ranks
    }

    /// The fewest moves from `start` to `end`.
    pub fn distance(&self, start: Point, end: Point) -> Option<usize> {
        const UNSEEN: u32 = u32::MAX;
        let index = |(file, rank): Point| ((rank - 1) * self.files + file - 1) as usize;
        let mut distances = vec![UNSEEN; (self.files * self.ranks) as usize];
        for &square in &self.blocked {
            distances[index(square)] = 0;
        }
        distances[index(start)] = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(here) = queue.pop_front() {
            let distance = distances[index(here)];
            if here == end {
                return Some(distance as usize);
            }
            for (x, y) in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)] {
                let next = (here.0 + x, here.1 + y);
                if self.contains(next) && distances[index(next)] == UNSEEN {
                    distances[index(next)] = distance + 1;
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// Panics unless `path` is a shortest path, or is `None` where there is none.
    pub fn assert_shortest(&self, start: Point, end: Point, path: Option<&[Point]>) {
        let context = || format!("{start:?} to {end:?} on {self:?}: {path:?}");
        assert_eq!(path.map(|path| path.len() - 1), self.distance(start, end), "{}", context());
        let Some(path) = path else { return };
        assert_eq!((path[0], path[path.len() - 1]), (start, end), "{}", context());
        for pair in path.windows(2) {
            let is_hop = ((pair[0].0 - pair[1].0) * (pair[0].1 - pair[1].1)).abs() == 2;
            assert!(
                is_hop && self.contains(pair[1]) && !self.blocked.contains(&pair[1]),
                "{}",
                context()
            );
        }
    }
}
