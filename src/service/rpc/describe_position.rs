//! `DescribePosition`

use crate::{
    core::board::Board,
    proto as pb,
    service::{
        codec::Encoded,
        error::{BadInput, Cause},
        fields::Fields,
        halt::Halt,
        input, output, wire,
        work::{Meter, cost},
    },
};

pub fn answer(
    request: &Encoded<pb::DescribePositionRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::DescribePositionResponse>, Halt> {
    let request: pb::DescribePositionRequest =
        wire::decode(request.bytes(), &[wire::DESCRIBED_HISTORY, wire::SQUARES], meter)?;
    let position = request.position.as_ref().ok_or_else(|| {
        BadInput::new(Cause::MissingField, "position", "missing; an empty one is the usual start")
    })?;
    let squares = input::squares("squares", &request.squares, Board::STANDARD)?;
    meter.spend(cost::LEGAL_MOVES)?;
    let mut reply = Fields::with_capacity(2048);
    output::description(&mut reply, &input::game(position, meter)?, &squares);
    Ok(reply.finish())
}
