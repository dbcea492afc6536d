//! `DescribePosition`

use super::shared::{Encoded, Halt, Meter, Writes, cost, input, limits, output, reply};
use crate::{
    core::{
        board::Board,
        rules::{Extras, Ply, SquareReport, State},
        square::Square,
    },
    messages::Voice,
    proto as pb,
};

pub fn answer(
    request: &Encoded<pb::DescribePositionRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::DescribePositionResponse>, Halt> {
    let request: pb::DescribePositionRequest =
        limits::decode(&request.0, &[limits::SQUARES], meter)?;
    let position = input::required_position(request.position.as_ref())?;
    let squares = input::squares("squares", &request.squares, Board::STANDARD)?;
    let premoves = request.include_premoves;
    let extras = Extras { pieces: true, legal_moves: true, premoves, dead_position: false };
    meter.spend(usize::from(request.include_plies) * position.moves.len() * cost::MOVE)?;
    let (game, voice) = (input::game(position, meter)?, Voice::new(&request.language, None));
    input::pay_for(extras, &game, meter)?;
    let (position, state) = (game.position(), State::new(&game, extras));
    let plies = if request.include_plies { Ply::all(&game) } else { Vec::new() };
    let reply = reply::DescribePositionResponse {
        state: Some(output::state(&state, voice)),
        squares: squares.into_iter().map(|at| report(at, SquareReport::of(position, at))),
        plies: output::plies(&plies, voice),
    };
    Ok(reply.encoded())
}

fn report(square: Square, report: SquareReport) -> impl Writes<pb::SquareReport> {
    let (side, piece) = report.occupant.unzip();
    reply::SquareReport {
        square,
        piece: piece.map(Into::into),
        side: side.map(Into::into),
        white_attackers: report.white_attackers,
        black_attackers: report.black_attackers,
        pinner: report.pinner,
    }
}
