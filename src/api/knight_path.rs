//! `KnightPath`

use std::sync::Arc;

use super::{
    referee::Referee,
    shared::{BadInput, Cause, input, limits, output},
};
use crate::{
    core::{
        knight::{Problem, Query, Solution},
        rules,
        square::{Square, Style},
    },
    pb,
};

impl Referee {
    /// Finds a knight's shortest path. Only the server has a cache, so each call solves its problem anew.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let request = pb::KnightPathRequest { start: "g1".into(), end: "h5".into(), ..Default::default() };
    /// assert_eq!(Referee::new().knight_path(&request)?.move_count(), 3);
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn knight_path(
        &self,
        request: &pb::KnightPathRequest,
    ) -> Result<pb::KnightPathResponse, BadInput> {
        let stop = self.stop();
        Routing::read(request)?
            .answer(|problem| Ok(Solved { solution: problem.solve(&stop)?.into(), cached: false }))
    }
}

#[derive(Clone)]
pub struct Solved {
    pub solution: Arc<Solution>,
    /// No search was started for it.
    pub cached: bool,
}

/// A request that has been read.
pub struct Routing {
    query: Query,
    style: Style,
}

impl Routing {
    pub fn read(request: &pb::KnightPathRequest) -> Result<Self, BadInput> {
        limits::check_history(request.position.as_ref())?;
        limits::BLOCKED.check(request.blocked.len())?;
        if request.position.is_some() {
            input::no_board(request.board)?;
        } else if request.avoid_attacked {
            return Err(input::conflict("avoid_attacked", "needs a position"));
        }
        let board = input::board(request.board.as_ref())?;
        let (start, mut style) = input::square("start", &request.start, board)?;
        let (end, _) = input::square("end", &request.end, board)?;
        let mut blocked = input::squares("blocked", &request.blocked, board)?;
        if let Some(position) = &request.position {
            let game = input::game(position)?;
            let pieces = rules::obstacles(game.position(), start, end, request.avoid_attacked);
            let no_knight =
                || BadInput::new(Cause::InvalidSquare, "start", format!("no knight is on {start}"));
            blocked.extend(pieces.ok_or_else(no_knight)?);
            style = Style::Algebraic;
        }
        Ok(Self { query: Query::new(board, start, end, blocked), style })
    }

    /// Takes the route for the same displacement on the empty plane if that fits, and otherwise the exact
    /// problem's. The caller solves those problems, so that it can use a cache.
    pub fn answer<E>(
        &self,
        mut solve: impl FnMut(Problem) -> Result<Solved, E>,
    ) -> Result<pb::KnightPathResponse, E> {
        if self.query.end_is_blocked() {
            return Ok(self.response(None, true));
        }
        let shape = solve(self.query.shape())?;
        if let Some(path) = shape.solution.route.as_ref().and_then(|route| self.query.fit(route)) {
            return Ok(self.response(Some(path), shape.cached));
        }
        let exact = solve(self.query.exact())?;
        let path = exact.solution.route.as_ref().map(|route| self.query.place(route));
        Ok(self.response(path, shape.cached && exact.cached))
    }

    fn response(&self, path: Option<Vec<Square>>, cached: bool) -> pb::KnightPathResponse {
        let squares = path.as_deref().unwrap_or_default();
        let style = self.style.covering(squares.iter().copied());
        pb::KnightPathResponse {
            reachable: Some(path.is_some()),
            move_count: path.as_ref().map(|path| output::count(path.len() - 1)),
            path: squares.iter().map(|square| square.name(style)).collect(),
            cached: Some(cached),
        }
    }
}
