//! A knight query in the caller's coordinates, and its reduction to canonical problems.

use super::{
    edges::Edges,
    hop::{Hop, Offset},
    problem::Problem,
    view::View,
};
use crate::core::{board::Board, square::Square};

#[derive(Clone, Debug)]
pub struct Query {
    board: Board,
    start: Square,
    end: Square,
    /// The canonical view: the one in which the edges, and then the obstacles, are lexicographically smallest.
    view: View,
    /// The obstacles in `view`'s coordinates, sorted, without duplicates or `start`.
    blocked: Vec<Offset>,
}

impl Query {
    /// Every square must be on `board`, and within `MAX_SIDE` of the origin.
    pub fn new(board: Board, start: Square, end: Square, mut blocked: Vec<Square>) -> Self {
        if blocked.contains(&start) {
            blocked.retain(|&square| square != start);
        }
        let seen = |view: View| blocked.iter().map(move |&square| view.see(square));
        let sorted = |view| {
            let mut obstacles: Vec<Offset> = seen(view).collect();
            obstacles.sort_unstable_by_key(|obstacle| obstacle.order());
            obstacles.dedup();
            obstacles
        };
        // Compare views first by their edges and smallest obstacle, which needs no sort and nearly always decides.
        let glimpse = |view| (edges(board, view), seen(view).map(Offset::order).min());
        let glimpses: Vec<_> =
            View::canonical(start, end).map(|view| (glimpse(view), view)).collect();
        let least = glimpses.iter().map(|&(glimpse, _)| glimpse).min();
        let (blocked, view) = (glimpses.into_iter().filter(|&(glimpse, _)| Some(glimpse) == least))
            .map(|(_, view)| (sorted(view), view))
            .min_by(|(a, _), (b, _)| a.cmp(b))
            .expect("every pair of squares has a canonical view");
        Self { board, start, end, view, blocked }
    }

    /// Whether the end square is an obstacle. If so, it is unreachable and there is no problem to solve.
    pub fn end_is_blocked(&self) -> bool {
        self.is_blocked(self.end)
    }

    fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&self.view.see(square)).is_ok()
    }

    /// Level one: the same displacement on the empty plane.
    pub fn shape(&self) -> Problem {
        Problem { end: View::shape(self.start, self.end), edges: None, blocked: Vec::new() }
    }

    /// The first image of the shape's route that stays on the board and avoids the obstacles. Edges
    /// and obstacles can only lengthen a route, so an image that fits is a shortest path.
    pub fn fit(&self, shape_route: &[Hop]) -> Option<Vec<Square>> {
        let is_free = |&square: &Square| self.board.contains(square) && !self.is_blocked(square);
        View::canonical(self.start, self.end)
            .map(|view| view.place(shape_route))
            .find(|path| path.iter().all(is_free))
    }

    /// Level two: the whole query, with its edges and obstacles, in the canonical view.
    pub fn exact(&self) -> Problem {
        Problem {
            end: View::shape(self.start, self.end),
            edges: edges(self.board, self.view),
            blocked: self.blocked.clone(),
        }
    }

    /// The squares of the exact problem's route.
    pub fn place(&self, exact_route: &[Hop]) -> Vec<Square> {
        self.view.place(exact_route)
    }
}

fn edges(board: Board, view: View) -> Option<Edges> {
    let Board::Bounded { files, ranks } = board else {
        return None;
    };
    let corners = [Square::new(1, 1), Square::new(files, ranks)];
    Some(Edges::around(corners.map(|corner| view.see(corner)), 0))
}
