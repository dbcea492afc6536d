//! `CheckColor`

use super::{
    referee::Referee,
    shared::{BadInput, input},
};
use crate::pb;

impl Referee {
    /// Says whether a square is light.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let request = pb::CheckColorRequest { square: "d3".into(), ..Default::default() };
    /// assert!(Referee::new().check_color(&request)?.light());
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn check_color(
        &self,
        request: &pb::CheckColorRequest,
    ) -> Result<pb::CheckColorResponse, BadInput> {
        let board = input::board(request.board.as_ref())?;
        let (square, style) = input::square("square", &request.square, board)?;
        Ok(pb::CheckColorResponse { light: Some(square.is_light()), square: square.name(style) })
    }
}
