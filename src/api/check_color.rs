//! `CheckColor`

use super::shared::{Encoded, Halt, Meter, Writes, input, limits, reply};
use crate::proto as pb;

pub fn answer(
    request: &Encoded<pb::CheckColorRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::CheckColorResponse>, Halt> {
    let request: pb::CheckColorRequest = limits::decode(&request.0, &[], meter)?;
    let board = input::board(request.board.as_ref())?;
    let (square, style) = input::square("square", &request.square, board)?;
    Ok(reply::CheckColorResponse { light: Some(square.is_light()), square: (square, style) }
        .encoded())
}
