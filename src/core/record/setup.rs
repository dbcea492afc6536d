//! The tags that say where a game starts and by which rules.

use std::borrow::Cow;

use super::{findings::Finding, flaw::Flaw};
use crate::core::{
    facts::Typed,
    notation::fen::FenFault,
    pgn::{place::Span, tag, written::Written},
    rules::{
        position::Position,
        variant::{Rules, Variant},
    },
};

pub fn is_setup_tag(name: &str) -> bool {
    ["Variant", "SetUp", "FEN"].iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Whether a value says something, as `?` and `-` do not.
fn is_given(value: &str) -> bool {
    tag::is_known(value) && value.trim() != "-"
}

/// The index of the first of `tags` that gives another start or other rules than `start`.
pub fn tag_against(start: &Position, tags: &[(&str, &str)]) -> Option<usize> {
    let has_fen =
        tags.iter().any(|&(name, value)| name.eq_ignore_ascii_case("FEN") && is_given(value));
    tags.iter().position(|&(name, value)| match &*name.to_ascii_lowercase() {
        _ if !is_given(value) => false,
        "variant" => Rules::from_name(value).is_none_or(|named| {
            // A plain name says nothing against Chess960's castling, unless it is standard chess and no FEN shows that.
            let is_open = has_fen || named.variant != Variant::Standard;
            let named =
                Rules::new(named.variant, named.chess960 || (is_open && start.rules.chess960));
            (named.variant, named.chess960) != (start.rules.variant, start.rules.chess960)
        }),
        "fen" => {
            !position(start.rules, value, true).is_ok_and(|(given, _)| given.fen() == start.fen())
        }
        "setup" => value.trim() == "0" && !has_fen && !is_usual(start),
        _ => false,
    })
}

fn is_usual(start: &Position) -> bool {
    Position::new(start.rules, "").is_ok_and(|usual| usual.fen() == start.fen())
}

/// The start, or the error in the tags that leaves the record with none.
pub fn start(record: &Written, default: Rules) -> Result<Position, Flaw> {
    match read(record, default) {
        Ok((start, _)) => Ok(start),
        Err(error) => Err(error.flaw),
    }
}

/// The start, with any warning about it.
pub fn read(record: &Written, default: Rules) -> Result<(Position, Option<Finding>), Box<Finding>> {
    let given = |name| record.tag(name).filter(|tag| is_given(tag.raw));
    let variant = given("Variant");
    let rules = match variant {
        Some(tag) if let Some(rules) = Rules::from_name(tag.raw) => rules,
        Some(tag) => {
            let flaw = Flaw::UnknownVariant { text: Typed::new(&tag.value()) };
            return Err(Finding::new(tag.value_span, flaw).into());
        }
        None => default,
    };
    let Some(fen) = given("FEN") else {
        let is_from_position = |name: &str| {
            ["position", "wild", "odds"].iter().any(|it| name.to_lowercase().contains(it))
        };
        let promise = variant.filter(|tag| rules.chess960 || is_from_position(tag.raw));
        let set_up =
            given("SetUp").filter(|tag| tag.raw == "1" && record.main_words().next().is_some());
        let promise = promise.or(set_up).map(|tag| tag.value_span);
        let promise = promise.or(rules.chess960.then_some(Span::default()));
        let usual = Position::new(rules, "").expect("every variant has a start");
        return Ok((usual, promise.map(|span| Finding::new(span, Flaw::NoPosition))));
    };
    match position(rules, &fen.value(), variant.is_some()) {
        Ok((start, warning)) => Ok((start, warning.map(|flaw| Finding::new(fen.value_span, flaw)))),
        Err(fault) => Err(Finding::new(fen.value_span, Flaw::BadFen { fault }).into()),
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
    let mut fields: Vec<_> = fen.split_whitespace().collect();
    let fen = &fields.join(" ");
    let is_rights = |field: &&str| {
        field.len() <= 4
            && field.chars().all(|c| matches!(c.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h'))
    };
    // Trying other rights reads the text a dozen times more, which is costly only if it is too long to be a FEN.
    let rights = fields.get(2).copied().filter(is_rights).filter(|_| fen.len() < 1000);
    let has_files = rights.is_some_and(|rights| rights.contains(|c| !"KQkq".contains(c)));
    // The other variants have no name for Chess960's castling, so file letters are its only sign.
    let rules = Rules { chess960: rules.chess960 || (has_files && !rules.is_orthodox()), ..rules };
    let fault = match read(rules, fen) {
        Ok(start) => return Ok((start, None)),
        Err(fault) => fault,
    };
    let Some(rights) = rights else { return Err(fault) };
    if let Ok(shuffled) = read(Rules::new(rules.variant, true), fen) {
        if shuffled.is_array() || has_files {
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
    let Rules { variant, chess960, .. } = start.rules;
    let is_usual = is_usual(start);
    let name = match variant {
        Variant::Standard => {
            given("Variant").then(|| if is_usual { "Standard" } else { "From Position" }.into())
        }
        _ => Some(variant.to_string()),
    };
    let mut tags = Vec::from_iter(name.map(|name| ("Variant", name.into())));
    if !is_usual || chess960 || given("FEN") {
        let needs_files = chess960 && !start.rules.is_orthodox();
        let fen = if needs_files { start.fen_with_castling_files() } else { start.fen() };
        tags.extend([("SetUp", "1".into()), ("FEN", fen.into())]);
    } else if given("SetUp") {
        tags.push(("SetUp", "0".into()));
    }
    tags
}
