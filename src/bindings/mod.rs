//! What the Python and JavaScript packages share: the referee by a method's name, and a game's arguments as text. It is
//! not supported for anything else.
//!
//! The packages take the names from the proto file, so an unknown one is a bug, and panics.

mod lists;
mod names;
mod reader;

use prost::{Message, Name};
use prost_reflect::MethodDescriptor;

pub use self::{
    lists::{history, legal_moves, pieces},
    names::{piece, position, question},
    reader::GameReader,
};
pub use crate::schema::DESCRIPTORS;
use crate::{
    api::{BadInput, Referee},
    json,
    schema::{self, POOL},
};

/// Answers an encoded request with an encoded reply.
pub fn call(referee: &Referee, method: &str, request: &[u8]) -> Result<Vec<u8>, BadInput> {
    fn answer<Q: Message + Default, R: Message>(
        rpc: fn(&Referee, &Q) -> Result<R, BadInput>,
        referee: &Referee,
        request: &[u8],
    ) -> Result<Vec<u8>, BadInput> {
        Ok(rpc(referee, &Q::decode(request)?)?.encode_to_vec())
    }
    match method {
        "CheckColor" => answer(Referee::check_color, referee, request),
        "KnightPath" => answer(Referee::knight_path, referee, request),
        "ValidateMove" => answer(Referee::validate_move, referee, request),
        "DescribePosition" => answer(Referee::describe_position, referee, request),
        "BatchValidateMoves" => answer(Referee::batch_validate_moves, referee, request),
        "ValidateGames" => answer(Referee::validate_games, referee, request),
        "WriteGame" => answer(Referee::write_game, referee, request),
        "Adjudicate" => answer(Referee::adjudicate, referee, request),
        "ValidatePosition" => answer(Referee::validate_position, referee, request),
        "MendGame" => answer(Referee::mend_game, referee, request),
        _ => panic!("there is no unary method {method}"),
    }
}

/// Encodes a request that is given in protobuf's JSON.
pub fn request_from_json(method: &str, request: &str) -> Result<Vec<u8>, BadInput> {
    json::read(&descriptor(method).input(), request.as_bytes()).map_err(BadInput::malformed)
}

/// The same for any message.
pub fn from_json<M: Name>(message: &str) -> Result<Vec<u8>, BadInput> {
    json::read(&schema::descriptor::<M>(), message.as_bytes()).map_err(BadInput::malformed)
}

fn descriptor(method: &str) -> MethodDescriptor {
    let service = POOL.services().next().expect("the proto file has one");
    service
        .methods()
        .find(|it| it.name() == method)
        .unwrap_or_else(|| panic!("there is no method {method}"))
}
