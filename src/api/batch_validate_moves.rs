//! `BatchValidateMoves`

use prost::Message;

use super::{
    referee::Referee,
    shared::{BadInput, limits},
};
use crate::pb::{self, move_result::Kind};

impl Referee {
    /// Judges up to 1,000 unrelated moves. Bad input in one fails only that one.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// use pb::{move_result::Kind, validate_move_request::Subject};
    ///
    /// let opening = pb::ValidateMoveRequest {
    ///     subject: Some(Subject::Position(pb::Position::default())),
    ///     notation: "e4".into(),
    ///     ..Default::default()
    /// };
    /// let request = pb::BatchValidateMovesRequest { requests: vec![opening, Default::default()] };
    /// let results = Referee::new().batch_validate_moves(&request)?.results;
    /// assert!(matches!(&results[0].kind, Some(Kind::Response(verdict)) if verdict.legal()));
    /// assert!(matches!(&results[1].kind, Some(Kind::Error(error)) if error.reason == "MISSING_FIELD"));
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn batch_validate_moves(
        &self,
        request: &pb::BatchValidateMovesRequest,
    ) -> Result<pb::BatchValidateMovesResponse, BadInput> {
        limits::REQUESTS.check(request.requests.len())?;
        let stop = self.stop();
        let mut results = Vec::new();
        for item in &request.requests {
            stop.count(item.encoded_len() as u64)?;
            results.push(move_result(self.validate_move(item)));
        }
        Ok(pb::BatchValidateMovesResponse { results })
    }
}

fn move_result(judged: Result<pb::ValidateMoveResponse, BadInput>) -> pb::MoveResult {
    let kind = match judged {
        Ok(response) => Kind::Response(response),
        Err(bad) => Kind::Error(bad.into()),
    };
    pb::MoveResult { kind: Some(kind) }
}
