//! `WriteGame`

use super::{
    referee::Referee,
    shared::{
        BadInput, Cause,
        input::{self, conflict},
        limits,
    },
};
use crate::{
    core::{
        notation::FlatLine,
        pgn::{self, Cursor, GameResult, Place, Score, clock},
        record::{self, Draft, Flaw, MAX_DEPTH, MAX_RECORD_PLIES, Transcript, Unplayable},
        rules::{Game, Position},
        text::{self, Quoted},
    },
    messages::Voice,
    pb,
};

impl Referee {
    /// Writes a game as PGN in export form, after judging every move.
    ///
    /// ```
    /// # use chess_arbiter::{BadInput, Referee, pb};
    /// let moves = ["f2f3", "e7e5", "g2g4", "d8h4"].map(String::from).into();
    /// let position = pb::Position { moves, ..Default::default() };
    /// let request = pb::WriteGameRequest { position: Some(position), ..Default::default() };
    /// assert!(Referee::new().write_game(&request)?.pgn.contains("1. f3 e5 2. g4 Qh4# 0-1"));
    /// # Ok::<(), BadInput>(())
    /// ```
    pub fn write_game(
        &self,
        request: &pb::WriteGameRequest,
    ) -> Result<pb::WriteGameResponse, BadInput> {
        check_lengths(request)?;
        let position = input::required_position(request.position.as_ref())?;
        let lines = tree(request, position)?;
        let plies: usize = lines.iter().map(|line| line.plies.len()).sum();
        if plies > MAX_RECORD_PLIES {
            let problem = format!(
                "with the main line they have {plies} plies, over the limit of {MAX_RECORD_PLIES}"
            );
            return Err(BadInput::new(Cause::LimitExceeded, "variations", problem));
        }
        let start = input::start(position)?;
        let tags = Vec::from_iter(request.tags.iter().map(|tag| (&*tag.name, &*tag.value)));
        check_tags(&tags, &start)?;

        let unplayable = |Unplayable { line, index, refusal }| {
            let field = match line {
                0 if request.plies.is_empty() => format!("position.moves[{index}]"),
                _ => format!("{}.played", path(line, index)),
            };
            input::bad_history(field, lines[line].plies[index].notation, &refusal, Voice::english())
        };
        let transcript = Transcript::new(start.into(), &lines).map_err(unplayable)?;
        let pgn = transcript.write(&tags, result(&request.result, &tags, transcript.game())?);
        check_readable(&pgn)?;
        Ok(pb::WriteGameResponse { pgn })
    }
}

/// Glyphs and escapes take more room written than sent, and what is written must not be too long to check.
pub(super) fn check_readable(pgn: &str) -> Result<(), BadInput> {
    let read_back = Cursor::START.in_a_game(Place::START).games(pgn, pgn.len()).next();
    match read_back.as_ref().and_then(Flaw::of_length) {
        Some(flaw) => {
            let said = Voice::english().say(&flaw);
            let problem = format!("written out, it could not be checked. {said}");
            Err(BadInput::new(Cause::LimitExceeded, "plies", problem))
        }
        None => Ok(()),
    }
}

fn check_lengths(request: &pb::WriteGameRequest) -> Result<(), BadInput> {
    limits::check_history(request.position.as_ref())?;
    limits::TAGS.check(request.tags.len())?;
    limits::COMMENTS.check(request.comments.len())?;
    limits::PLIES.check(request.plies.len())?;
    limits::VARIATIONS.check(request.variations.len())?;
    limits::VARIATION_PLIES.check(request.variations.iter().map(|line| line.plies.len()).sum())
}

fn tree<'a>(
    request: &'a pb::WriteGameRequest,
    position: &'a pb::Position,
) -> Result<Vec<FlatLine<Draft<'a>>>, BadInput> {
    let plies = main_line(request, &position.moves)?;
    let mut lines =
        vec![FlatLine { parent: 0, replaces: 0, comment: request.comment.clone(), plies }];
    let mut depths = vec![0];
    for (index, variation) in request.variations.iter().enumerate() {
        let bad = |cause, field, problem: &str| {
            BadInput::new(cause, format_args!("variations[{index}].{field}"), problem)
        };
        let below = |number: i32, end| usize::try_from(number).ok().filter(|&it| it < end);
        let parent = below(variation.parent(), lines.len()).ok_or_else(|| {
            let problem =
                format!("{} is no earlier line; expected 0 to {index}", variation.parent());
            bad(Cause::InvalidHistory, "parent", &problem)
        })?;
        let length = lines[parent].plies.len();
        let replaces = below(variation.replaces(), length).ok_or_else(|| {
            let problem = format!(
                "the parent has no ply {}; it has {length}, counted from 0",
                variation.replaces()
            );
            bad(Cause::InvalidHistory, "replaces", &problem)
        })?;
        if depths[parent] == MAX_DEPTH {
            return Err(bad(
                Cause::LimitExceeded,
                "parent",
                &format!("it is nested over {MAX_DEPTH} deep"),
            ));
        } else if variation.plies.is_empty() {
            return Err(bad(Cause::MissingField, "plies", "missing; a variation needs a move"));
        }
        depths.push(depths[parent] + 1);
        let plies = drafts(&variation.plies, lines.len())?;
        lines.push(FlatLine { parent, replaces, comment: variation.comment.clone(), plies });
    }
    Ok(lines)
}

fn main_line<'a>(
    request: &'a pb::WriteGameRequest,
    moves: &'a [String],
) -> Result<Vec<Draft<'a>>, BadInput> {
    let comments = &request.comments;
    if !request.plies.is_empty() {
        return match moves.is_empty() && comments.is_empty() {
            true => drafts(&request.plies, 0),
            false => {
                Err(conflict("plies", "give plies, or position.moves with comments, not both"))
            }
        };
    } else if !comments.is_empty() && comments.len() != moves.len() {
        let problem = format!(
            "there are {} for {} moves; give one for each, or none",
            comments.len(),
            moves.len()
        );
        return Err(conflict("comments", &problem));
    }
    let draft = |(index, notation): (usize, &'a String)| {
        let comment = comments.get(index).map_or("", String::as_str).into();
        Draft { notation, comment, glyphs: Vec::new() }
    };
    Ok(moves.iter().enumerate().map(draft).collect())
}

/// The field of a ply, by its line's place in the tree.
fn path(line: usize, index: usize) -> String {
    match line.checked_sub(1) {
        Some(variation) => format!("variations[{variation}].plies[{index}]"),
        None => format!("plies[{index}]"),
    }
}

fn drafts(plies: &[pb::Ply], line: usize) -> Result<Vec<Draft<'_>>, BadInput> {
    let located =
        |index, bad: BadInput| BadInput { field: path(line, index) + "." + &bad.field, ..bad };
    plies
        .iter()
        .enumerate()
        .map(|(index, ply)| draft(ply).map_err(|bad| located(index, bad)))
        .collect()
}

fn draft(ply: &pb::Ply) -> Result<Draft<'_>, BadInput> {
    let past = |field, problem: String| BadInput::new(Cause::LimitExceeded, field, problem);
    let mut spellings = ply.played.iter().flat_map(|played| [&played.uci, &played.san]);
    let notation = spellings.find(|text| !text.is_empty()).ok_or_else(|| {
        BadInput::new(Cause::MissingField, "played", "missing; give its uci or its san")
    })?;
    if ply.glyphs.len() > 256 {
        return Err(past(
            "glyphs",
            format!("{} entries are over the limit of 256", ply.glyphs.len()),
        ));
    }
    let glyph = |&number: &i32| {
        u8::try_from(number)
            .map_err(|_| past("glyphs", format!("{number} is no glyph; expected 0 to 255")))
    };
    let comment = match ply.clock_seconds {
        None => ply.comment.as_str().into(),
        Some(seconds @ 0.0..=clock::MAX_SECONDS) => clock::set(&ply.comment, seconds).into(),
        Some(seconds) => {
            let problem =
                format!("{seconds:?} is no time; expected 0 to {} seconds", clock::MAX_SECONDS);
            return Err(past("clock_seconds", problem));
        }
    };
    Ok(Draft { notation, comment, glyphs: ply.glyphs.iter().map(glyph).collect::<Result<_, _>>()? })
}

pub(super) fn check_tags(tags: &[(&str, &str)], start: &Position) -> Result<(), BadInput> {
    for (index, &(name, _)) in tags.iter().enumerate() {
        let is_repeated = || tags[..index].iter().any(|(it, _)| it.eq_ignore_ascii_case(name));
        let problem = if !pgn::is_tag_name(name) {
            "is not a tag name; expected letters, digits and underscores"
        } else if pgn::is_single_tag(name) && is_repeated() {
            "is given twice"
        } else {
            continue;
        };
        let problem = format!("{} {problem}", Quoted(name));
        return Err(BadInput::new(Cause::InvalidTag, format_args!("tags[{index}].name"), problem));
    }
    match record::tag_against(start, tags) {
        Some(index) => Err(disagreement(tags, index, "the position")),
        None => Ok(()),
    }
}

fn disagreement(tags: &[(&str, &str)], index: usize, other: &str) -> BadInput {
    let (name, value) = tags[index];
    let problem = format!("the tag {name} says {}, which disagrees with {other}", Quoted(value));
    BadInput::new(Cause::InvalidTag, format_args!("tags[{index}].value"), problem)
}

/// The result that is `given`, or else the tag's, or else the game's own. A tag that names none disagrees with none.
fn result(given: &str, tags: &[(&str, &str)], game: &Game) -> Result<GameResult, BadInput> {
    let tagged = tags.iter().enumerate().find_map(|(index, &(name, value))| {
        let score =
            Score::read(text::trim(value)).filter(|_| name.eq_ignore_ascii_case("Result"))?;
        (score.result != GameResult::Unknown).then_some((index, score.result))
    });
    let result = match (text::trim(given), tagged) {
        ("", Some((_, tagged))) => tagged,
        ("", None) => record::result_of(game),
        (given, _) if let Some(Score { result, is_special: false }) = Score::read(given) => result,
        _ => {
            let problem =
                format!("{} is not a result; expected 1-0, 0-1, 1/2-1/2 or *", Quoted(given));
            return Err(BadInput::new(Cause::InvalidTag, "result", problem));
        }
    };
    if let Some((index, _)) = tagged.filter(|&(_, tagged)| tagged != result) {
        return Err(disagreement(tags, index, "the result"));
    }
    let Some(board) = record::contradiction(result, game) else { return Ok(result) };
    let ended = format!("the game ended {} on the board", board.as_str());
    Err(match tagged.filter(|_| text::trim(given).is_empty()) {
        Some((index, _)) => disagreement(tags, index, &format!("the moves; {ended}")),
        None => conflict("result", &ended),
    })
}
