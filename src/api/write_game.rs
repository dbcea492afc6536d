//! `WriteGame`

use super::shared::{
    BadInput, Cause, Encoded, Halt, Meter, Writes, cost,
    input::{self, conflict},
    limits, reply,
};
use crate::{
    core::{
        rules::{
            State,
            pgn::{self, GameResult, Score},
            record::Transcript,
        },
        text::{self, Quoted},
    },
    messages::Voice,
    proto as pb,
};

pub fn answer(
    request: &Encoded<pb::WriteGameRequest>,
    meter: &mut Meter,
) -> Result<Encoded<pb::WriteGameResponse>, Halt> {
    let lists = [limits::WRITTEN_HISTORY, limits::TAGS, limits::COMMENTS];
    let request: pb::WriteGameRequest = limits::decode(&request.0, &lists, meter)?;
    let position = input::required_position(request.position.as_ref())?;
    let (moves, comments) = (&position.moves, &request.comments);
    if !comments.is_empty() && comments.len() != moves.len() {
        let problem = format!(
            "there are {} for {} moves; give one for each, or none",
            comments.len(),
            moves.len()
        );
        return Err(conflict("comments", &problem).into());
    }
    validate_names(&request.tags)?;
    meter.spend(moves.len() * cost::MOVE)?;
    let mut transcript = Transcript::new(input::start(position)?);
    for (index, notation) in moves.iter().enumerate() {
        let played = transcript.play(notation, comments.get(index).map_or("", String::as_str));
        played
            .map_err(|refusal| input::bad_history(index, notation, &refusal, Voice::english()))?;
    }
    let result = result(&request.result, &transcript)?;
    let tags = request.tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()));
    Ok(reply::WriteGameResponse { pgn: transcript.finish(tags, result) }.encoded())
}

fn validate_names(tags: &[pb::Tag]) -> Result<(), BadInput> {
    for (index, pb::Tag { name, .. }) in tags.iter().enumerate() {
        let problem = if !pgn::is_tag_name(name) {
            "is not a tag name; expected letters, digits and underscores"
        } else if Transcript::OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name)) {
            "is written from the position and the result"
        } else if tags[..index].iter().any(|earlier| earlier.name.eq_ignore_ascii_case(name)) {
            "is given twice"
        } else {
            continue;
        };
        let problem = format!("{} {problem}", Quoted(name));
        return Err(BadInput::new(Cause::InvalidTag, format_args!("tags[{index}].name"), problem));
    }
    Ok(())
}

fn result(given: &str, transcript: &Transcript) -> Result<GameResult, BadInput> {
    if text::trim(given).is_empty() {
        return Ok(State::of(transcript.game())
            .outcome
            .map_or(GameResult::Unknown, GameResult::from));
    }
    let result = Score::read(text::trim(given)).filter(|score| !score.is_special);
    let result = result.map(|score| score.result).ok_or_else(|| {
        let problem = format!("{} is not a result; expected 1-0, 0-1, 1/2-1/2 or *", Quoted(given));
        BadInput::new(Cause::InvalidTag, "result", problem)
    })?;
    match transcript.forced_result() {
        Some(forced) if ![forced, GameResult::Unknown].contains(&result) => {
            Err(conflict("result", &format!("the game ended {} on the board", forced.as_str())))
        }
        _ => Ok(result),
    }
}
