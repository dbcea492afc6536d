//! The calls that several commands make.

use super::{client::Client, flags::LettersFlag, report::Failure};
use crate::{
    core::text::Quoted,
    proto::{self as pb, validate_move_request::Subject},
};

pub async fn describe(
    client: &mut Client,
    position: pb::Position,
) -> Result<pb::PositionState, Failure> {
    let request = pb::DescribePositionRequest { position: Some(position), ..Default::default() };
    Ok(client.describe_position(request).await?.into_inner().state.unwrap_or_default())
}

pub fn move_request(
    position: &pb::Position,
    notation: &str,
    letters: &LettersFlag,
) -> pb::ValidateMoveRequest {
    pb::ValidateMoveRequest {
        subject: Some(Subject::Position(position.clone())),
        notation: notation.into(),
        piece_letters: letters.code(),
        ..Default::default()
    }
}

/// The service reads a history in English, but on a command line it has the same letters as the rest.
pub async fn replayed(
    client: &mut Client,
    mut position: pb::Position,
    letters: &LettersFlag,
) -> Result<pb::Position, Failure> {
    if letters.piece_letters.is_none() {
        return Ok(position);
    }
    for (notation, number) in std::mem::take(&mut position.moves).iter().zip(1..) {
        let reply =
            client.validate_move(move_request(&position, notation, letters)).await?.into_inner();
        if let Some(objection) = reply.objection {
            let why = objection.explanation;
            let problem = format!("number {number}: {} cannot be played. {why}", Quoted(notation));
            let (flag, reason) = (Some("--moves".into()), Some("INVALID_HISTORY".into()));
            return Err(Failure { flag, reason, ..Failure::bad_input(problem) });
        }
        position.moves.extend(reply.played.map(|played| played.uci));
    }
    Ok(position)
}
