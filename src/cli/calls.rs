//! Calls `api` on this thread, with no server.

use prost::Message;

use super::printout::Failure;
use crate::{
    api::shared::{BadInput, Encoded, Halt, Meter, Writes, output},
    core::rules::{Extras, Game, State},
    messages::Voice,
    proto as pb,
};

/// Runs a job to its end.
pub fn run<T>(mut job: impl FnMut(&mut Meter) -> Result<T, Halt>) -> Result<T, Failure> {
    loop {
        if let Ok(done) = Halt::split(job(&mut Meter::for_turn(Default::default()))) {
            return Ok(done?);
        }
    }
}

pub fn call<Request: Message, T>(
    method: fn(&Encoded<Request>, &mut Meter) -> Result<T, Halt>,
    request: &Request,
) -> Result<T, Failure> {
    let request = request.encode_to_vec().into();
    run(|meter| method(&request, meter))
}

/// What is needed to draw the board.
pub fn state(game: &Game) -> pb::PositionState {
    let state = State::new(game, Extras { pieces: true, ..Extras::default() });
    output::state(&state, Voice::english()).encoded().decoded()
}

/// Names the flag where the API names the field.
impl From<BadInput> for Failure {
    fn from(BadInput { cause, field, problem }: BadInput) -> Self {
        let mut parts = field.trim_start_matches("position.").split(['[', ']', '.']);
        let flag = match parts.next().unwrap_or("") {
            "" | "square" | "start" | "end" | "notation" => None,
            name => Some(format!("--{}", name.replace('_', "-"))),
        };
        let index = parts.next().and_then(|index| index.parse::<usize>().ok());
        let place = index.map_or(String::new(), |index| format!("number {}: ", index + 1));
        Self { flag, reason: Some(cause.name().into()), ..Self::bad_input(place + &problem) }
    }
}
