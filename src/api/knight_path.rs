//! `KnightPath`: the shape's route if it fits, and otherwise the exact problem's.

use std::sync::Arc;

use super::shared::{
    BadInput, Cause, Encoded, Halt, Meter, Pause, Writes, cost, input, limits, reply,
};
use crate::{
    core::{
        knight::{Problem, Query, Solution},
        rules,
        square::{Square, Style},
    },
    proto as pb,
};

/// How far a request has got. The caller solves each problem, so that it can use a cache.
pub enum Stage {
    Solve(Problem, Routing),
    Done(Encoded<pb::KnightPathResponse>),
}

/// A request that waits for a solution.
#[derive(Clone)]
pub struct Routing {
    query: Arc<Query>,
    style: Style,
    /// The problem is the exact one, because the shape's route did not fit.
    is_exact: bool,
    /// No problem so far has needed a search.
    cached: bool,
    /// The cost of going through the blocked squares again.
    rereading: usize,
}

pub fn begin(request: &Encoded<pb::KnightPathRequest>, meter: &mut Meter) -> Result<Stage, Halt> {
    let (query, style) = query(request, meter)?;
    if query.end_is_blocked() {
        return Ok(Stage::Done(response(None, style, true)));
    }
    let (shape, rereading) = (query.shape(), request.0.len() * cost::BYTE);
    Ok(Stage::Solve(
        shape,
        Routing { query: query.into(), style, is_exact: false, cached: true, rereading },
    ))
}

impl Routing {
    pub fn resume(
        &self,
        solution: &Solution,
        cached: bool,
        meter: &mut Meter,
    ) -> Result<Stage, Pause> {
        let (route, cached) = (solution.route.as_deref(), self.cached && cached);
        let done = |path| Stage::Done(response(path, self.style, cached));
        meter.spend(route.map_or(0, <[_]>::len) * cost::SQUARE)?;
        if self.is_exact {
            return Ok(done(route.map(|route| self.query.place(route))));
        }
        meter.spend(self.rereading)?;
        Ok(match route.and_then(|route| self.query.fit(route)) {
            None => {
                Stage::Solve(self.query.exact(), Self { is_exact: true, cached, ..self.clone() })
            }
            path => done(path),
        })
    }
}

fn query(
    request: &Encoded<pb::KnightPathRequest>,
    meter: &mut Meter,
) -> Result<(Query, Style), Halt> {
    let request: pb::KnightPathRequest = limits::decode(&request.0, &[limits::BLOCKED], meter)?;
    if request.position.is_some() {
        input::no_board(request.board)?;
    } else if request.avoid_attacked {
        return Err(input::conflict("avoid_attacked", "needs a position").into());
    }
    let board = input::board(request.board.as_ref())?;
    let (start, mut style) = input::square("start", &request.start, board)?;
    let (end, _) = input::square("end", &request.end, board)?;
    let mut blocked = input::squares("blocked", &request.blocked, board)?;
    if let Some(position) = &request.position {
        let game = input::game(position, meter)?;
        let pieces = rules::obstacles(game.position(), start, end, request.avoid_attacked);
        let no_knight =
            || BadInput::new(Cause::InvalidSquare, "start", format!("no knight is on {start}"));
        blocked.extend(pieces.ok_or_else(no_knight)?);
        style = Style::Algebraic;
    }
    Ok((Query::new(board, start, end, blocked), style))
}

fn response(
    path: Option<Vec<Square>>,
    style: Style,
    cached: bool,
) -> Encoded<pb::KnightPathResponse> {
    let squares = || path.iter().flatten().copied();
    let style = style.covering(squares());
    let reply = reply::KnightPathResponse {
        reachable: Some(path.is_some()),
        move_count: path.as_ref().map(|path| path.len() as i32 - 1),
        path: squares().map(|square| (square, style)),
        cached: Some(cached),
    };
    reply.encoded()
}
