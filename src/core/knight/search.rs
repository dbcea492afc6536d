//! Shortest routes among edges and obstacles.
//!
//! A* crosses a sparse board in about as many steps as the route has hops, but a step costs ten
//! times as much as in breadth-first search, and in a maze A* visits as many squares. So A* gets a
//! step budget that is small relative to the board, and breadth-first search takes over when it
//! runs out. Both search from both ends, so an enclosed start or end is detected quickly.

use std::mem;

use super::{
    edges::Edges,
    grid::{CellIndex, Grid, Trail},
    hop::{Hop, Offset},
    plane,
    solution::Solution,
};
use crate::core::stop::{Stop, Stopped};

/// Bounds A*'s stacks, which grow by up to seven points a step.
const MAX_ASTAR_STEPS: u64 = 100_000;

pub fn solve(
    arena: Edges,
    blocked: &[Offset],
    end: Offset,
    stop: &Stop,
) -> Result<Solution, Stopped> {
    let grid = Grid::new(arena, blocked);
    let budget = (arena.area() / 256 + 2 * plane::distance(end) as u64).min(MAX_ASTAR_STEPS);
    let mut effort = arena.area() / 256 + blocked.len() as u64;

    let mut forward = AStar::new(&grid, Offset::ZERO, end);
    let mut backward = AStar::new(&grid, end, Offset::ZERO);
    for _ in 0..=budget {
        stop.count(2)?;
        effort += 20;
        let route = match (forward.step(), backward.step()) {
            (Progress::Arrived, _) => Some(forward.trail.way_to(grid.cell(end), forward.bound)),
            (_, Progress::Arrived) => {
                Some(backward.trail.way_back(grid.cell(Offset::ZERO), backward.bound))
            }
            (Progress::WalledIn, _) | (_, Progress::WalledIn) => None,
            (Progress::Searching, Progress::Searching) => continue,
        };
        return Ok(Solution { route, effort });
    }
    drop((forward, backward));

    let mut forward = Wave::new(&grid, Offset::ZERO);
    let mut backward = Wave::new(&grid, end);
    while !forward.front.is_empty() && !backward.front.is_empty() {
        let (smaller, larger) = if forward.front.len() <= backward.front.len() {
            (&mut forward, &backward)
        } else {
            (&mut backward, &forward)
        };
        stop.count(smaller.front.len() as u64)?;
        effort += smaller.front.len() as u64;
        if let Some(meeting) = smaller.advance_until(&larger.trail) {
            let mut route = forward.trail.way_to(meeting, forward.distance);
            route.extend(backward.trail.way_back(meeting, backward.distance));
            return Ok(Solution { route: Some(route), effort });
        }
    }
    Ok(Solution { route: None, effort })
}

enum Progress {
    Searching,
    Arrived,
    WalledIn,
}

/// A* with the distance on the empty plane as its estimate. A hop changes that by exactly one, so
/// a route's estimated length stays the same or grows by two, and two stacks replace the heap.
struct AStar<'a> {
    grid: &'a Grid,
    trail: Trail<'a>,
    goal: Offset,
    /// No route is shorter than this.
    bound: u32,
    /// Open points whose estimated route length is `bound`.
    on_course: Vec<Offset>,
    /// Open points whose estimated route length is `bound + 2`.
    detours: Vec<Offset>,
}

impl<'a> AStar<'a> {
    fn new(grid: &'a Grid, start: Offset, goal: Offset) -> Self {
        Self {
            grid,
            trail: Trail::new(grid),
            goal,
            bound: plane::distance(goal - start) as u32,
            on_course: vec![start],
            detours: Vec::new(),
        }
    }

    fn step(&mut self) -> Progress {
        let here = loop {
            match self.on_course.pop() {
                Some(point) if self.trail.is_closed(self.grid.cell(point)) => {}
                Some(point) => break point,
                None if self.detours.is_empty() => return Progress::WalledIn,
                None => {
                    mem::swap(&mut self.on_course, &mut self.detours);
                    self.bound += 2;
                }
            }
        };
        let remaining = plane::distance(self.goal - here);
        self.trail.reach(self.grid.cell(here), self.bound - remaining as u32);
        if remaining == 0 {
            return Progress::Arrived;
        }
        let first_new = self.on_course.len();
        for next in Hop::ALL.map(|hop| here + hop.offset()) {
            if self.trail.is_closed(self.grid.cell(next)) {
                continue;
            }
            if plane::distance(self.goal - next) < remaining {
                self.on_course.push(next);
            } else {
                self.detours.push(next);
            }
        }
        // Try the hop that lands nearest the goal first, which leaves the most ways around later obstacles.
        self.on_course[first_new..].sort_by_key(|&next| -(self.goal - next).length_squared());
        Progress::Searching
    }
}

/// A breadth-first search from one end.
struct Wave<'a> {
    trail: Trail<'a>,
    /// The cells at `distance`.
    front: Vec<CellIndex>,
    behind: Vec<CellIndex>,
    distance: u32,
}

impl<'a> Wave<'a> {
    fn new(grid: &'a Grid, start: Offset) -> Self {
        let mut trail = Trail::new(grid);
        trail.reach(grid.cell(start), 0);
        Self { trail, front: vec![grid.cell(start)], behind: Vec::new(), distance: 0 }
    }

    /// Advances one move, stopping at the first cell that `other` has reached. The waves did not
    /// touch before, so that cell is on the other's front and on a shortest route.
    fn advance_until(&mut self, other: &Trail) -> Option<CellIndex> {
        mem::swap(&mut self.front, &mut self.behind);
        self.front.clear();
        self.distance += 1;
        for &cell in &self.behind {
            for next in self.trail.open_neighbours(cell) {
                self.trail.reach(next, self.distance);
                if other.is_closed(next) {
                    return Some(next);
                }
                self.front.push(next);
            }
        }
        None
    }
}
