//! The tags that say where a game starts and by which rules.

use std::borrow::Cow;

use super::flaw::Flaw;
use crate::core::{
    facts::Typed,
    rules::{
        format::pgn::games::Written,
        position::Position,
        variant::{Rules, Variant},
    },
};

pub const TAGS: [&str; 3] = ["Variant", "SetUp", "FEN"];

/// The start, or the tag's value that is to blame.
pub fn start<'a>(game: &Written<'a>, default: Rules) -> Result<Position, (&'a str, Flaw)> {
    let given = |name| game.tag(name).filter(|tag| !matches!(tag.raw.trim(), "" | "?" | "-"));
    let rules = match given("Variant") {
        Some(tag) => Rules::from_name(tag.raw)
            .ok_or_else(|| (tag.raw, Flaw::UnknownVariant { text: Typed::new(&tag.value()) }))?,
        None => default,
    };
    let (place, fen) =
        given("FEN").map_or((game.text, Cow::from("")), |tag| (tag.raw, tag.value()));
    // Castling letters that fit only Chess960 imply it.
    Position::new(rules, &fen).or_else(|fault| {
        Position::new(Rules::new(rules.variant, true), &fen)
            .map_err(|_| (place, Flaw::BadFen { fault: fault.to_string() }))
    })
}

/// The tags that `start` needs, with any of them that were `given` though not needed.
pub fn tags(
    start: &Position,
    given: impl Fn(&str) -> bool,
) -> Vec<(&'static str, Cow<'static, str>)> {
    let (Rules { variant, chess960 }, fen) = (start.rules, start.fen());
    let is_usual = Position::new(start.rules, "").is_ok_and(|usual| usual.fen() == fen);
    let name = match variant {
        Variant::Standard => {
            given("Variant").then(|| if is_usual { "Standard" } else { "From Position" }.into())
        }
        _ if chess960 && variant != Variant::Chess960 => Some(format!("{variant}960")),
        _ => Some(variant.to_string()),
    };
    let mut tags = Vec::from_iter(name.map(|name| ("Variant", name.into())));
    if !is_usual || chess960 || given("FEN") {
        tags.extend([("SetUp", "1".into()), ("FEN", fen.into())]);
    } else if given("SetUp") {
        tags.push(("SetUp", "0".into()));
    }
    tags
}
