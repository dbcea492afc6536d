//! Reads and writes FEN. Every fault is named with its place, and nothing is repaired.

mod castling;
mod fault;
mod material;
mod pasted;
mod placement;
mod validity;
mod writer;

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, ByColor, Chess, Color, EnPassantMode, FromSetup, Position, RemainingChecks, Setup,
    variant::VariantPosition,
};

pub use self::{
    fault::{FenFault, SetupFault},
    writer::write,
};
use crate::core::{
    facts::Typed,
    piece::Placed,
    rules::{
        convert,
        variant::{Rules, Variant},
    },
};

/// The position that `fen` describes, or its first error. It is the variant's start if `fen` is empty
/// or `startpos`.
#[inline(always)]
pub fn read(rules: Rules, fen: &str) -> Result<VariantPosition, FenFault> {
    // Nearly every FEN is plain, and the general way copies a position several times.
    let mut faults = Vec::new();
    if rules.is_orthodox()
        && !fen.is_empty()
        && let Ok(setup) = fields(rules, fen, &mut faults)
        && faults.is_empty()
        && let Ok(chess) = Chess::from_setup(setup, rules.castling_mode())
    {
        return Ok(VariantPosition::Chess(chess));
    }
    read_any(rules, fen)
}

#[inline(never)]
fn read_any(rules: Rules, fen: &str) -> Result<VariantPosition, FenFault> {
    if fen.is_empty() && !rules.chess960 {
        return Ok(VariantPosition::new(rules.variant.generator()));
    }
    let mut faults = Vec::new();
    let position = validity::position(rules, &setup(rules, fen, &mut faults)?, &mut faults);
    match faults.into_iter().find(|it| it.is_error) {
        Some(first) => Err(first.fault),
        None => Ok(position.expect("a setup that is no position has an error")),
    }
}

/// The pieces, if the text can be read, and every fault.
pub fn examine(rules: Rules, fen: &str) -> (Option<Vec<Placed>>, Vec<SetupFault>) {
    let mut faults = Vec::new();
    match setup(rules, fen, &mut faults) {
        Ok(setup) => {
            validity::position(rules, &setup, &mut faults);
            (Some(convert::on(&setup.board, setup.promoted, Bitboard::FULL)), faults)
        }
        Err(fault @ FenFault::PromotedMark { square }) => {
            (None, vec![fault.at(Bitboard::from_iter(convert::on_board(square)))])
        }
        Err(fault) => (None, vec![fault.at(Bitboard::EMPTY)]),
    }
}

/// Fails on text that cannot be read. Castling rights that do not fit the board go into `faults`.
fn setup(rules: Rules, fen: &str, faults: &mut Vec<SetupFault>) -> Result<Setup, FenFault> {
    let start = || VariantPosition::new(rules.variant.generator()).to_setup(EnPassantMode::Legal);
    if fen.is_empty() {
        return Ok(start());
    }
    fields(rules, fen, faults).or_else(|_| {
        faults.clear();
        match pasted::unwrap(rules.variant, fen)? {
            word if word.eq_ignore_ascii_case("startpos") => Ok(start()),
            unwrapped => fields(rules, &unwrapped, faults),
        }
    })
}

fn fields(rules: Rules, fen: &str, faults: &mut Vec<SetupFault>) -> Result<Setup, FenFault> {
    let variant = rules.variant;
    // The board is most of the text, and this finds its end a word at a time.
    let (board, rest) = fen.split_at(memchr::memchr(b' ', fen.as_bytes()).unwrap_or(fen.len()));
    let mut fields = Some(board)
        .filter(|board| !board.is_empty())
        .into_iter()
        .chain(rest.split_ascii_whitespace());
    let mut required =
        |field: &str| fields.next().ok_or_else(|| FenFault::MissingField { field: field.into() });
    let mut setup = placement::read(variant, required("board")?)?;
    let turn = required("turn")?;
    let rights = required("castling")?;
    let en_passant = required("en-passant")?;

    setup.turn = match turn {
        "w" => Color::White,
        "b" => Color::Black,
        _ => return Err(FenFault::Turn { text: Typed::new(turn) }),
    };
    setup.castling_rights = castling::rights(rules, &setup, rights, faults)?;
    setup.ep_square = match en_passant {
        "-" => None,
        _ if let Ok(square) = en_passant.parse() => Some(square),
        _ => return Err(FenFault::EnPassantField { text: Typed::new(en_passant) }),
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
            0 => setup.halfmoves = counter("halfmoves", field)?,
            1 => {
                setup.fullmoves =
                    NonZeroU32::new(counter("moves", field)?).unwrap_or(NonZeroU32::MIN)
            }
            _ => return Err(FenFault::Trailing { text: Typed::new(field) }),
        }
        counters += 1;
    }
    Ok(setup)
}

/// Reads `3+3`, the checks that remain, or Lichess's `+0+0`, the checks given.
fn remaining_checks(variant: Variant, field: &str) -> Result<ByColor<RemainingChecks>, FenFault> {
    let (white, black) = match *field.as_bytes() {
        _ if variant != Variant::ThreeCheck => {
            return Err(FenFault::CheckCounterNotInVariant { text: Typed::new(field) });
        }
        [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => (white - b'0', black - b'0'),
        [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => (b'3' - white, b'3' - black),
        _ => return Err(FenFault::CheckCounter { text: Typed::new(field) }),
    };
    Ok(ByColor { white, black }.map(|count| RemainingChecks::new(count.into())))
}

fn counter(field: &str, text: &str) -> Result<u32, FenFault> {
    let count = text.parse().ok().filter(|_| !text.starts_with('+'));
    count.ok_or_else(|| FenFault::Counter { field: field.into(), text: Typed::new(text) })
}
