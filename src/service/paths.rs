//! `KnightPath`: the shape's route if it fits, and otherwise the exact problem's.

use std::ops::ControlFlow;

use tonic::Status;

use super::{Service, codec::Encoded, error::BadInput, fields::Fields, input, output, wire};
use crate::{
    core::{
        knight::Query,
        square::{Square, Style},
    },
    proto as pb,
};

pub async fn knight_path(
    service: &Service,
    request: Encoded<pb::KnightPathRequest>,
) -> Result<Encoded<pb::KnightPathResponse>, Status> {
    let size = request.len();
    let parsed =
        service.run(size, move |metrics, _| query(&request).map_err(|bad| metrics.reject(bad)));
    let (query, style) = parsed.await?;
    if query.end_is_blocked() {
        return Ok(reply(None, style, true));
    }
    let shape = service.solver.solve(query.shape()).await?;
    let fitted = service.run(size, move |_, _| {
        Ok(match shape.solution.route.as_ref().and_then(|route| query.fit(route)) {
            Some(path) => ControlFlow::Break(path),
            None => ControlFlow::Continue(Box::new(query.exact())),
        })
    });
    match fitted.await? {
        ControlFlow::Break(path) => Ok(reply(Some(path), style, shape.cached)),
        ControlFlow::Continue(exact) => {
            let (problem, place) = *exact;
            let exact = service.solver.solve(problem).await?;
            let path = exact.solution.route.as_deref().map(place);
            Ok(reply(path, style, shape.cached && exact.cached))
        }
    }
}

fn query(request: &Encoded<pb::KnightPathRequest>) -> Result<(Query, Style), BadInput> {
    let request: pb::KnightPathRequest = wire::decode(request.bytes(), &[wire::BLOCKED])?;
    let board = input::board(request.board.as_ref())?;
    let (start, style) = input::square("start", &request.start, board)?;
    let (end, _) = input::square("end", &request.end, board)?;
    let blocked = input::squares("blocked", &request.blocked, board)?;
    Ok((Query::new(board, start, end, blocked), style))
}

fn reply(path: Option<Vec<Square>>, style: Style, cached: bool) -> Encoded<pb::KnightPathResponse> {
    let mut reply = Fields::with_capacity(64);
    output::path(&mut reply, path.as_deref(), style, cached);
    reply.finish()
}
