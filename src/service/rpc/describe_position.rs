//! `DescribePosition`

use crate::{
    core::{
        board::Board,
        rules::{Extras, SquareReport, State},
        square::Square,
    },
    messages::Voice,
    proto as pb,
    service::{
        codec::Encoded,
        halt::Halt,
        input, output, wire,
        work::Meter,
        writer::{Writes, reply},
    },
};

pub fn answer(
    request: &Encoded<pb::DescribePositionRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::DescribePositionResponse>, Halt> {
    let request: pb::DescribePositionRequest =
        wire::decode(request.bytes(), &[wire::DESCRIBED_HISTORY, wire::SQUARES], meter)?;
    let position = input::required_position(request.position.as_ref())?;
    let squares = input::squares("squares", &request.squares, Board::STANDARD)?;
    let extras = Extras { pieces: true, legal_moves: true, premoves: request.include_premoves };
    input::pay_for(extras, position, meter)?;
    let game = input::game(position, meter)?;
    let position = game.position();
    let state = State::new(position, &game, extras);
    let reply = reply::DescribePositionResponse {
        state: Some(output::state(&state, Voice::english())),
        squares: squares.into_iter().map(|at| report(at, SquareReport::of(position, at))),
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
