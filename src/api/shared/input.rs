//! Reads the fields that several requests have, as typed values.

use std::{borrow::Cow, fmt::Display};

use super::{
    enums::reason_name,
    error::{BadInput, Cause},
    limits,
};
use crate::{
    core::{
        board::{Board, MAX_SIDE},
        letters::Letters,
        objection::{Reason, Refusal},
        piece::{Piece, Side},
        record::FindingKind,
        rules::{Game, Position, Rules, Variant},
        square::{Square, SquareError, Style},
        text::{self, Quoted},
    },
    messages::Voice,
    pb,
};

pub fn board(board: Option<&pb::Board>) -> Result<Board, BadInput> {
    let pb::Board { file_count, rank_count, unbounded } = board.copied().unwrap_or_default();
    let side = |field, count| match count {
        1..=MAX_SIDE => Ok(count),
        0 => Err(BadInput::new(Cause::InvalidBoard, field, "missing; give both counts or neither")),
        ..0 => {
            let problem = format!("{count} is negative; expected 1 to {MAX_SIDE}");
            Err(BadInput::new(Cause::InvalidBoard, field, problem))
        }
        _ => {
            let problem = format!("{count} is over the limit of {MAX_SIDE}");
            Err(BadInput::new(Cause::LimitExceeded, field, problem))
        }
    };
    match (file_count, rank_count, unbounded) {
        (0, 0, false) => Ok(Board::STANDARD),
        (0, 0, true) => Ok(Board::Unbounded),
        (_, _, true) => {
            let problem =
                "an unbounded board has no file_count or rank_count; give one or the other";
            Err(BadInput::new(Cause::InvalidBoard, "board", problem))
        }
        _ => Ok(Board::Bounded {
            files: side("board.file_count", file_count)?,
            ranks: side("board.rank_count", rank_count)?,
        }),
    }
}

/// A move's start or end, which may lie off `board`: that is a refusal, not an error.
pub fn move_end(field: &str, text: &str, board: Board) -> Result<(Square, Style), BadInput> {
    if text::trim(text).is_empty() {
        return Err(BadInput::new(
            Cause::MissingField,
            field,
            "missing; expected a square such as g2 or 7,2",
        ));
    }
    any_square(field, text, board)
}

/// A required square on `board`.
pub fn square(field: &str, text: &str, board: Board) -> Result<(Square, Style), BadInput> {
    let (square, style) = move_end(field, text, board)?;
    if board.contains(square) { Ok((square, style)) } else { Err(off_board(field, text, board)) }
}

/// A list of squares on `board`.
pub fn squares(field: &str, texts: &[String], board: Board) -> Result<Vec<Square>, BadInput> {
    let entry = |(index, text): (usize, &String)| {
        let field = format_args!("{field}[{index}]");
        let (square, _) = any_square(field, text, board)?;
        if board.contains(square) { Ok(square) } else { Err(off_board(field, text, board)) }
    };
    texts.iter().enumerate().map(entry).collect()
}

fn any_square(field: impl Display, text: &str, board: Board) -> Result<(Square, Style), BadInput> {
    let is_near = |coordinate: i32| (-MAX_SIDE..=MAX_SIDE).contains(&coordinate);
    match (Square::parse(text), board) {
        (Err(SquareError::Malformed), _) => {
            let problem =
                format!("{} is not a square; expected one such as g2 or 7,2", Quoted(text));
            Err(BadInput::new(Cause::InvalidSquare, field, problem))
        }
        (Ok(parsed), Board::Bounded { .. }) => Ok(parsed),
        (Err(SquareError::TooFar), Board::Bounded { .. }) => Err(off_board(field, text, board)),
        (Ok(parsed @ (square, _)), _) if is_near(square.file) && is_near(square.rank) => Ok(parsed),
        (_, Board::Unbounded) => {
            let problem = format!(
                "{} is past the limit; coordinates run from -{MAX_SIDE} to {MAX_SIDE}",
                Quoted(text)
            );
            Err(BadInput::new(Cause::LimitExceeded, field, problem))
        }
    }
}

fn off_board(field: impl Display, text: &str, board: Board) -> BadInput {
    let range = match board {
        Board::Bounded { files, ranks } => {
            format!("; expected a1 to {}", Square::new(files, ranks))
        }
        Board::Unbounded => String::new(),
    };
    BadInput::new(
        Cause::InvalidSquare,
        field,
        format!("{} is off the {board}{range}", Quoted(text)),
    )
}

/// prost's getters would turn an unknown number into the default.
fn known<E: TryFrom<i32>>(field: &str, number: i32, expected: &str) -> Result<E, BadInput> {
    E::try_from(number).map_err(|_| {
        BadInput::new(
            Cause::InvalidEnum,
            field,
            format!("{number} is unknown; expected {expected}"),
        )
    })
}

pub fn piece(field: &str, number: i32) -> Result<Option<Piece>, BadInput> {
    Ok(match known(field, number, "a Piece, from 1 to 6")? {
        pb::Piece::Unspecified => None,
        pb::Piece::Pawn => Some(Piece::Pawn),
        pb::Piece::Knight => Some(Piece::Knight),
        pb::Piece::Bishop => Some(Piece::Bishop),
        pb::Piece::Rook => Some(Piece::Rook),
        pb::Piece::Queen => Some(Piece::Queen),
        pb::Piece::King => Some(Piece::King),
    })
}

pub fn side(field: &str, number: i32) -> Result<Option<Side>, BadInput> {
    Ok(match known(field, number, "SIDE_WHITE or SIDE_BLACK")? {
        pb::Side::Unspecified => None,
        pb::Side::White => Some(Side::White),
        pb::Side::Black => Some(Side::Black),
    })
}

pub fn variant(field: &str, number: i32) -> Result<Variant, BadInput> {
    Ok(match known(field, number, "a Variant, from 1 to 9")? {
        pb::Variant::Unspecified => Variant::Standard,
        named => Variant::ALL[named as usize - 1],
    })
}

pub fn allowed_kinds(numbers: &[i32]) -> Result<Vec<FindingKind>, BadInput> {
    limits::ALLOW.check(numbers.len())?;
    let kind = |(index, &number): (usize, &i32)| {
        let is_named = |&kind: &FindingKind| pb::FindingKind::from(kind) as i32 == number;
        FindingKind::ALL.into_iter().find(is_named).ok_or_else(|| {
            let last = FindingKind::ALL.len();
            let problem = format!("{number} is unknown; expected a FindingKind, from 1 to {last}");
            BadInput::new(Cause::InvalidEnum, format_args!("allow[{index}]"), problem)
        })
    };
    numbers.iter().enumerate().map(kind).collect()
}

pub fn voice(language: &str, piece_letters: &str) -> Result<Voice, BadInput> {
    if text::trim(piece_letters).is_empty() {
        return Ok(Voice::new(language, None));
    }
    let letters = Letters::of(piece_letters).ok_or_else(|| {
        let known = text::listed(Letters::codes(), "or");
        let problem = format!("{} is unknown; expected {known}", Quoted(piece_letters));
        BadInput::new(Cause::InvalidLanguage, "piece_letters", problem)
    })?;
    Ok(Voice::new(language, Some(letters)))
}

pub fn required_position(position: Option<&pb::Position>) -> Result<&pb::Position, BadInput> {
    position.ok_or_else(missing_position)
}

pub fn missing_position() -> BadInput {
    BadInput::new(Cause::MissingField, "position", "missing; an empty one is the usual start")
}

pub fn conflict(field: &str, problem: &str) -> BadInput {
    BadInput::new(Cause::ConflictingFields, field, problem)
}

/// Refuses a board beside a position, unless it is empty.
pub fn no_board(board: Option<pb::Board>) -> Result<(), BadInput> {
    match board.is_some_and(|board| board != pb::Board::default()) {
        true => Err(conflict("board", "does not go with a position, which is always 8x8")),
        false => Ok(()),
    }
}

/// The FEN of a Chess960 start.
fn array(position: &pb::Position, rules: Rules, number: i32) -> Result<String, BadInput> {
    const FIELD: &str = "position.chess960_number";
    if !position.fen.is_empty() {
        return Err(conflict(FIELD, "give a starting array or a FEN, not both"));
    } else if matches!(rules.variant, Variant::Horde | Variant::RacingKings) {
        return Err(conflict(FIELD, &format!("{} has its own start", rules.variant)));
    }
    Position::array_fen(rules.variant, number.cast_unsigned()).ok_or_else(|| {
        BadInput::new(Cause::InvalidFen, FIELD, format!("{number} is no array; expected 0 to 959"))
    })
}

/// The rules of `position`, and the FEN before its moves.
#[inline]
pub fn setup(position: &pb::Position) -> Result<(Rules, Cow<'_, str>), BadInput> {
    let is_shuffled = position.chess960 || position.chess960_number.is_some();
    let rules = Rules::new(variant("position.variant", position.variant)?, is_shuffled);
    let array =
        position.chess960_number.map(|number| array(position, rules, number)).transpose()?;
    Ok((
        Rules { composed: position.composed, ..rules },
        array.map_or(position.fen.as_str().into(), Cow::Owned),
    ))
}

/// The position before `position`'s moves.
#[inline(always)]
pub fn start(position: &pb::Position) -> Result<Position, BadInput> {
    let (rules, fen) = setup(position)?;
    Position::new(rules, &fen).map_err(|fault| {
        BadInput::new(Cause::InvalidFen, "position.fen", Voice::english().phrase(&fault))
    })
}

/// The game after `position`'s moves.
#[inline(always)]
pub fn game(position: &pb::Position) -> Result<Game, BadInput> {
    let mut game = Game::with_room(start(position)?, position.moves.len() + 1);
    for (index, text) in position.moves.iter().enumerate() {
        game.replay(text).map_err(|refusal| {
            bad_history(format_args!("position.moves[{index}]"), text, &refusal, Voice::english())
        })?;
    }
    Ok(game)
}

pub fn bad_history(field: impl Display, text: &str, refusal: &Refusal, voice: Voice) -> BadInput {
    let (reason, why) = (refusal.objection.reason(), voice.say(&refusal.objection));
    let name = reason_name(reason.into());
    let problem = match reason {
        // This explanation quotes the text itself.
        Reason::Unreadable => format!("cannot be played ({name}). {why}"),
        _ => format!("{} cannot be played ({name}). {why}", Quoted(text)),
    };
    BadInput::new(Cause::InvalidHistory, field, problem)
}
