//! `ValidatePosition`

use super::{
    referee::Referee,
    shared::{BadInput, input, limits, output},
};
use crate::{
    core::{facts::Statement, rules::Position},
    messages::Voice,
    pb,
};

impl Referee {
    /// Lists all that is wrong with a position that someone has set up.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let position = pb::Position { fen: "4k3/8/8/8/8/8/8/P3K3 w - -".into(), ..Default::default() };
    /// let request = pb::ValidatePositionRequest { position: Some(position), ..Default::default() };
    /// let reply = Referee::new().validate_position(&request)?;
    /// assert!(!reply.playable());
    /// assert_eq!(reply.faults[0].squares, ["a1"]);
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn validate_position(
        &self,
        request: &pb::ValidatePositionRequest,
    ) -> Result<pb::ValidatePositionResponse, BadInput> {
        limits::check_history(request.position.as_ref())?;
        let position = input::required_position(request.position.as_ref())?;
        if !position.moves.is_empty() {
            return Err(input::conflict("position.moves", "a set-up position has no moves"));
        }
        let (rules, fen) = input::setup(position)?;
        let voice = Voice::new(&request.language, None);

        let (_pieces, faults) = Position::examine(rules, &fen);
        let messages = faults.iter().map(|found| pb::SetupFault {
            message_id: found.fault.id().into(),
            explanation: voice.say(&found.fault),
            squares: output::squares(&found.squares),
            error: Some(found.is_error),
        });
        Ok(pb::ValidatePositionResponse {
            playable: Some(!faults.iter().any(|found| found.is_error)),
            faults: messages.collect(),
        })
    }
}
