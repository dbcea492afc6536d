//! The referee by a method's name, for the Python and JavaScript packages. It is not supported for anything else.
//!
//! The packages take the names from the proto file, so an unknown one is a bug, and panics.

use prost::Message;
use prost_reflect::MethodDescriptor;

pub use crate::schema::DESCRIPTORS;
use crate::{
    api::{BadInput, Referee},
    json::{self, JsonWriter},
    schema::POOL,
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

/// An encoded reply as JSON, with the lists, strings and numbers that are empty or 0.
pub fn reply_to_json(method: &str, reply: Vec<u8>) -> String {
    JsonWriter::new(descriptor(method).output(), reply.into()).with_defaults().into_string()
}

fn descriptor(method: &str) -> MethodDescriptor {
    let service = POOL.services().next().expect("the proto file has one");
    service
        .methods()
        .find(|it| it.name() == method)
        .unwrap_or_else(|| panic!("there is no method {method}"))
}
