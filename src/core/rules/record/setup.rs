//! The tags that say where a game starts and by which rules.

use std::borrow::Cow;

use super::{
    findings::{Finding, Findings},
    flaw::Flaw,
};
use crate::core::{
    facts::Typed,
    rules::{
        format::{fen::FenFault, pgn::written::Written},
        position::Position,
        variant::{Rules, Variant},
    },
};

pub const TAGS: [&str; 3] = ["Variant", "SetUp", "FEN"];

/// The start, unless the tags give none that can be played.
pub fn start<'a>(
    game: &Written<'a>,
    default: Rules,
    findings: &mut Findings<'_, 'a>,
) -> Option<Position> {
    let mut report = |text, flaw| findings.add(Finding::new(text, flaw));
    let given = |name| game.tag(name).filter(|tag| !matches!(tag.raw.trim(), "" | "?" | "-"));
    let variant = given("Variant");
    let rules = match variant {
        Some(tag) if let Some(rules) = Rules::from_name(tag.raw) => rules,
        Some(tag) => {
            report(tag.raw, Flaw::UnknownVariant { text: Typed::new(&tag.value()) });
            return None;
        }
        None => default,
    };
    let Some(fen) = given("FEN") else {
        let is_from_position = |name: &str| {
            ["position", "wild", "odds"].iter().any(|it| name.to_lowercase().contains(it))
        };
        let promise = variant.filter(|tag| rules.chess960 || is_from_position(tag.raw));
        let set_up =
            given("SetUp").filter(|tag| tag.raw == "1" && game.main_words().next().is_some());
        let promise = promise.or(set_up).map(|tag| tag.raw);
        if let Some(text) = promise.or(rules.chess960.then_some(&game.text[..0])) {
            report(text, Flaw::NoPosition);
        }
        return Position::new(rules, "").ok();
    };
    match position(rules, &fen.value(), variant.is_some()) {
        Ok((start, warning)) => {
            warning.into_iter().for_each(|flaw| report(fen.raw, flaw));
            Some(start)
        }
        Err(fault) => {
            report(fen.raw, Flaw::BadFen { fault });
            None
        }
    }
}

/// Reads a `FEN` tag, whose castling letters may be meant for Chess960 or be left over from the usual start.
fn position(
    rules: Rules,
    fen: &str,
    has_variant: bool,
) -> Result<(Position, Option<Flaw>), FenFault> {
    let read = |rules, fen: &str| {
        Position::new(rules, fen).or_else(|_| Position::new(Rules { composed: true, ..rules }, fen))
    };
    let fault = match read(rules, fen) {
        Ok(start) => return Ok((start, None)),
        Err(fault) => fault,
    };
    let mut fields: Vec<_> = fen.split_whitespace().collect();
    let is_rights = |field: &&str| {
        field.len() <= 4
            && field.chars().all(|c| matches!(c.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h'))
    };
    let Some(rights) = fields.get(2).copied().filter(is_rights) else { return Err(fault) };
    if let Ok(shuffled) = read(Rules::new(rules.variant, true), fen) {
        if shuffled.is_array() || rights.contains(|c| !"KQkq".contains(c)) {
            return Ok((shuffled, None));
        } else if !has_variant {
            return Ok((shuffled, Some(Flaw::Chess960Implied)));
        }
    }
    fields[2] = "{}";
    let with_rights = |rights: &str| {
        read(
            rules,
            &fields.join(" ").replacen("{}", if rights.is_empty() { "-" } else { rights }, 1),
        )
    };
    let (kept, stale): (String, String) =
        rights.chars().partition(|c| with_rights(&c.to_string()).is_ok());
    Ok((with_rights(&kept)?, Some(Flaw::StaleCastling { text: Typed(stale) })))
}

/// The tags that `start` needs, with any of them that were `given` though not needed.
pub fn tags(
    start: &Position,
    given: impl Fn(&str) -> bool,
) -> Vec<(&'static str, Cow<'static, str>)> {
    let (Rules { variant, chess960, .. }, fen) = (start.rules, start.fen());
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
