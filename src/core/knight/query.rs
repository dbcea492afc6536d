//! A question as the caller put it, and its reduction to canonical problems.

use super::{edges::Edges, hop::Hop, problem::Problem, sort, view::View};
use crate::core::{board::Board, square::Square};

#[derive(Clone, Debug)]
pub struct Query {
    board: Board,
    start: Square,
    end: Square,
    /// Sorted, without repeats or `start`.
    blocked: Vec<Square>,
}

impl Query {
    /// Every square must be on `board`, and within `MAX_SIDE` of the origin.
    pub fn new(board: Board, start: Square, end: Square, mut blocked: Vec<Square>) -> Self {
        blocked.retain(|&square| square != start);
        if !blocked.is_sorted() {
            let by_rank = sort::by_coordinate(blocked.iter().copied(), |square| square.rank);
            blocked = sort::by_coordinate(by_rank.iter().copied(), |square| square.file);
        }
        blocked.dedup();
        Self { board, start, end, blocked }
    }

    /// A blocked end is unreachable, and has no problem to reduce to.
    pub fn end_is_blocked(&self) -> bool {
        self.blocked.binary_search(&self.end).is_ok()
    }

    /// Level one: the same displacement on the empty plane.
    pub fn shape(&self) -> Problem {
        Problem::new(View::shape(self.start, self.end), None, Vec::new())
    }

    /// The first image of the shape's route that stays on the board and avoids the obstacles.
    /// Those can only lengthen a route, so an image that fits is a shortest path.
    pub fn fit(&self, shape_route: &[Hop]) -> Option<Vec<Square>> {
        let is_free = |square: &Square| {
            self.board.contains(*square) && self.blocked.binary_search(square).is_err()
        };
        View::canonical(self.start, self.end)
            .map(|view| view.place(shape_route))
            .find(|path| path.iter().all(is_free))
    }

    /// Level two: the least image of the whole query, and the function that maps its route back.
    pub fn exact(&self) -> (Problem, impl Fn(&[Hop]) -> Vec<Square> + use<>) {
        // The edges and the least obstacle nearly always settle it, and are found without sorting.
        let glimpse = |view: View| {
            (self.edges(view), self.blocked.iter().map(|&at| view.see(at).order()).min())
        };
        let glimpses: Vec<_> =
            View::canonical(self.start, self.end).map(|view| (glimpse(view), view)).collect();
        let least = glimpses.iter().map(|&(glimpse, _)| glimpse).min();
        let (edges, blocked, view) =
            (glimpses.into_iter().filter(|&(glimpse, _)| Some(glimpse) == least))
                .map(|((edges, _), view)| (edges, view.see_sorted(&self.blocked), view))
                .min_by(|a, b| a.1.cmp(&b.1))
                .expect("every pair of squares has a canonical view");
        let problem = Problem::new(View::shape(self.start, self.end), edges, blocked);
        (problem, move |route: &[Hop]| view.place(route))
    }

    fn edges(&self, view: View) -> Option<Edges> {
        let Board::Bounded { files, ranks } = self.board else {
            return None;
        };
        let corners = [Square::new(1, 1), Square::new(files, ranks)];
        Some(Edges::around(corners.map(|corner| view.see(corner)), 0))
    }
}
