//! Reads and writes FEN. Every fault is named with its place, and nothing is repaired.

mod castling;
mod error;
mod pasted;
mod placement;
mod validity;
mod writer;

use std::num::NonZeroU32;

use shakmaty::{
    ByColor, Color, EnPassantMode, Position, RemainingChecks, Setup, variant::VariantPosition,
};

use self::error::refuse;
pub use self::{
    error::FenError,
    writer::{append, write},
};
use crate::core::{
    rules::variant::{Rules, Variant},
    text::Quoted,
};

/// The position that `fen` describes; the variant's start if it is empty or `startpos`.
#[inline]
pub fn read(rules: Rules, fen: &str) -> Result<VariantPosition, FenError> {
    let setup = match fen {
        "" => return start(rules),
        _ if let Ok(plain) = setup(rules, fen) => plain,
        _ => match pasted::unwrap(rules.variant, fen)? {
            word if word.eq_ignore_ascii_case("startpos") => return start(rules),
            unwrapped => setup(rules, &unwrapped)?,
        },
    };
    validity::position(rules, &setup)
}

fn start(rules: Rules) -> Result<VariantPosition, FenError> {
    let start = VariantPosition::new(rules.variant.generator());
    match rules.chess960 {
        true => validity::position(rules, &start.to_setup(EnPassantMode::Legal)),
        false => Ok(start),
    }
}

fn setup(rules: Rules, fen: &str) -> Result<Setup, FenError> {
    let variant = rules.variant;
    // The board is most of the text, and this finds its end a word at a time.
    let (board, rest) = fen.split_at(memchr::memchr(b' ', fen.as_bytes()).unwrap_or(fen.len()));
    let mut fields = Some(board)
        .filter(|board| !board.is_empty())
        .into_iter()
        .chain(rest.split_ascii_whitespace());
    let mut required = |name| {
        fields.next().ok_or_else(|| {
            FenError(format!(
                "the {name} is missing; a FEN needs at least the board, the side to move, \
                 the castling rights and the en passant square"
            ))
        })
    };
    let mut setup = placement::read(variant, required("board")?)?;
    let turn = required("side to move")?;
    let rights = required("castling field")?;
    let en_passant = required("en passant field")?;

    setup.turn = match turn {
        "w" => Color::White,
        "b" => Color::Black,
        _ => refuse!("the side to move is {}; expected \"w\" or \"b\"", Quoted(turn)),
    };
    setup.castling_rights = castling::rights(rules, &setup.board, rights)?;
    if let Some(rook) = (setup.castling_rights & setup.promoted).first() {
        refuse!("a castling right names the rook on {rook}, but a promoted rook cannot castle");
    }
    setup.ep_square = match en_passant {
        "-" => None,
        _ if let Ok(square) = en_passant.parse() => Some(square),
        _ => refuse!("the en passant field is {}; expected a square or \"-\"", Quoted(en_passant)),
    };

    let mut counters = 0;
    for field in fields {
        if field.bytes().any(|byte| byte == b'+') && setup.remaining_checks.is_none() {
            setup.remaining_checks = Some(remaining_checks(variant, field)?);
            continue;
        }
        match counters {
            // chess.com puts Crazyhouse's pockets last.
            2 if setup.pockets == Some(Default::default()) => {
                setup.pockets = Some(placement::pockets(field)?)
            }
            0 => setup.halfmoves = counter("halfmove clock", field)?,
            1 => {
                let number = counter("move number", field)?;
                setup.fullmoves = NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
            }
            _ => refuse!("{} follows the move number, where the FEN should end", Quoted(field)),
        }
        counters += 1;
    }
    Ok(setup)
}

/// Reads `3+3`, the checks that remain, or Lichess's `+0+0`, the checks given.
fn remaining_checks(variant: Variant, field: &str) -> Result<ByColor<RemainingChecks>, FenError> {
    let (white, black) = match *field.as_bytes() {
        [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => (white - b'0', black - b'0'),
        [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => (b'3' - white, b'3' - black),
        _ if variant == Variant::ThreeCheck => {
            refuse!("the check counter is {}; expected 0 to 3 a side, as in 3+3", Quoted(field))
        }
        _ => refuse!("{} is not a move counter", Quoted(field)),
    };
    if variant != Variant::ThreeCheck {
        refuse!("the check counter {} belongs to Three-check only", Quoted(field));
    }
    Ok(ByColor { white, black }.map(|count| RemainingChecks::new(count.into())))
}

fn counter(name: &str, field: &str) -> Result<u32, FenError> {
    match field.parse() {
        Ok(count) if !field.starts_with('+') => Ok(count),
        _ => refuse!("the {name} is {}; expected a number from 0 to {}", Quoted(field), u32::MAX),
    }
}
