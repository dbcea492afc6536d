//! `CheckColor`

use crate::{
    proto as pb,
    service::{
        codec::Encoded,
        halt::Halt,
        input, wire,
        work::Meter,
        writer::{Writes, reply},
    },
};

pub fn answer(
    request: &Encoded<pb::CheckColorRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::CheckColorResponse>, Halt> {
    let request: pb::CheckColorRequest = wire::decode(request.bytes(), &[], meter)?;
    let board = input::board(request.board.as_ref())?;
    let (square, style) = input::square("square", &request.square, board)?;
    Ok(reply::CheckColorResponse { light: Some(square.is_light()), square: (square, style) }
        .encoded())
}
