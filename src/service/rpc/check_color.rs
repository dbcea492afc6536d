//! `CheckColor`

use crate::{
    proto as pb,
    service::{codec::Encoded, fields::Fields, halt::Halt, input, output, wire, work::Meter},
};

pub fn answer(
    request: &Encoded<pb::CheckColorRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::CheckColorResponse>, Halt> {
    let request: pb::CheckColorRequest = wire::decode(request.bytes(), &[], meter)?;
    let board = input::board(request.board.as_ref())?;
    let (square, style) = input::square("square", &request.square, board)?;
    let mut reply = Fields::with_capacity(16);
    output::color(&mut reply, square, style);
    Ok(reply.finish())
}
