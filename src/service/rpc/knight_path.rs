//! `KnightPath`: the shape's route if it fits, and otherwise the exact problem's.

use std::ops::ControlFlow;

use tonic::Status;

use crate::{
    core::{
        knight::{Hop, Query},
        rules,
        square::{Square, Style},
    },
    proto as pb,
    service::{
        codec::Encoded,
        context::Service,
        error::{BadInput, Cause},
        halt::Halt,
        input, wire,
        work::{Meter, cost},
        writer::{Writes, reply},
    },
};

pub async fn answer(
    service: &Service,
    request: Encoded<pb::KnightPathRequest>,
) -> Result<Encoded<pb::KnightPathResponse>, Status> {
    let (caller, solver) = (&service.caller, &service.solver);
    // Fitting the shape and finding the key both go through the blocked squares again.
    let rereading = request.len() * cost::BYTE;
    let (query, style) = service.run(move |meter| query(&request, meter)).await?;
    if query.end_is_blocked() {
        return Ok(reply(None, style, true));
    }
    let shape = solver.solve(query.shape(), caller).await?;
    let shape_is_cached = shape.cached;
    let fitted = caller.run(move |meter| {
        let route = shape.solution.route.as_deref();
        meter.spend(rereading + naming(route))?;
        Ok(match route.and_then(|route| query.fit(route)) {
            Some(path) => ControlFlow::Break(reply(Some(path), style, shape.cached)),
            None => ControlFlow::Continue(Box::new(query.exact())),
        })
    });
    let (problem, place) = match fitted.await? {
        ControlFlow::Break(reply) => return Ok(reply),
        ControlFlow::Continue(exact) => *exact,
    };
    let exact = solver.solve(problem, caller).await?;
    let written = caller.run(move |meter| {
        let route = exact.solution.route.as_deref();
        meter.spend(naming(route))?;
        Ok(reply(route.map(&place), style, shape_is_cached && exact.cached))
    });
    written.await
}

/// The cost of putting a route into a reply.
fn naming(route: Option<&[Hop]>) -> usize {
    route.map_or(0, <[_]>::len) * cost::SQUARE
}

fn query(
    request: &Encoded<pb::KnightPathRequest>,
    meter: &mut Meter,
) -> Result<(Query, Style), Halt> {
    let request: pb::KnightPathRequest =
        wire::decode(request.bytes(), &[wire::BLOCKED, wire::ROUTED_HISTORY], meter)?;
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

fn reply(path: Option<Vec<Square>>, style: Style, cached: bool) -> Encoded<pb::KnightPathResponse> {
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
