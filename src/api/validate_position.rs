//! `ValidatePosition`

use super::shared::{Encoded, Halt, Meter, Writes, cost, input, limits, reply};
use crate::{
    core::{facts::Statement, rules::Position},
    messages::Voice,
    proto as pb,
};

pub fn answer(
    request: &Encoded<pb::ValidatePositionRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::ValidatePositionResponse>, Halt> {
    meter.spend(cost::LEGAL_MOVES)?;
    let request: pb::ValidatePositionRequest = limits::decode(&request.0, &[], meter)?;
    let position = input::required_position(request.position.as_ref())?;
    if !position.moves.is_empty() {
        return Err(input::conflict("position.moves", "a set-up position has no moves").into());
    }
    let (rules, fen) = input::setup(position)?;
    let (voice, (_, faults)) =
        (Voice::new(&request.language, None), Position::examine(rules, &fen));
    let reply = reply::ValidatePositionResponse {
        playable: Some(!faults.iter().any(|it| it.is_error)),
        faults: faults.iter().map(|it| reply::SetupFault {
            message_id: it.fault.id(),
            explanation: voice.say(&it.fault),
            squares: it.squares.iter().copied(),
            error: Some(it.is_error),
        }),
    };
    Ok(reply.encoded())
}
