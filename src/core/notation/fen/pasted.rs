//! Takes a FEN out of what it was copied with: quotes, a link, a PGN tag, an engine's command or
//! an EPD line.

use percent_encoding::percent_decode_str;

use super::fault::FenFault;
use crate::core::{
    facts::Typed,
    notation::signs::is_dash,
    rules::variant::{Rules, Variant},
    text,
};

/// The FEN's fields alone, with one space between them.
pub fn unwrap(variant: Variant, pasted: &str) -> Result<String, FenFault> {
    let mut fen = unquoted(text::trim(pasted));
    if let Some(tag) = fen.strip_prefix('[').and_then(|tag| tag.strip_suffix(']'))
        && let Some(value) = after_word(text::trim(tag), "fen")
    {
        fen = unquoted(value);
    }
    for label in ["position", "fen"] {
        fen = after_word(fen, label).map_or(fen, unquoted);
    }
    if fen.starts_with("https://") || fen.starts_with("http://") {
        fen = in_link(variant, fen)?;
    }
    // A form sends spaces as plus signs, and then Three-check's own as `%2B`.
    let is_gap = |c| c == '_' || text::is_blank(c);
    let has_gaps = fen.contains(is_gap) || fen.contains("%20");
    let spaced = if has_gaps { fen.into() } else { fen.replace('+', " ") };
    let fen = percent_decode_str(&spaced).decode_utf8_lossy().replace(is_dash, "-");
    without_operations(&fen.replace(is_gap, " "))
}

fn unquoted(text: &str) -> &str {
    let inner = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    text::trim(inner.unwrap_or(text))
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (first, rest) = text.split_at_checked(word.len())?;
    let value = rest.trim_start_matches(|c| c == ':' || c == '=' || text::is_blank(c));
    (first.eq_ignore_ascii_case(word) && value.len() < rest.len()).then_some(value)
}

/// A link has its FEN in a `fen` parameter, or as the end of its path.
fn in_link(variant: Variant, link: &str) -> Result<&str, FenFault> {
    let link = link.split('#').next().unwrap_or(link);
    let (mut path, query) = link.split_once('?').unwrap_or((link, ""));
    let is_rank = |part: &str| {
        !part.is_empty() && part.bytes().all(|byte| b"12345678pnbrqkPNBRQK~".contains(&byte))
    };
    while !is_rank(path.split(['/', '%']).next().unwrap_or("")) && !path.is_empty() {
        let (part, rest) = path.split_once('/').unwrap_or((path, ""));
        if let Some(named) =
            Rules::from_name(part).map(|rules| rules.variant).filter(|&named| named != variant)
        {
            return Err(FenFault::LinkForVariant {
                variant: if named == Variant::Standard {
                    "Standard".into()
                } else {
                    named.to_string()
                },
            });
        }
        path = rest;
    }
    match query.split('&').find_map(|parameter| parameter.strip_prefix("fen=")) {
        Some(fen) => Ok(fen),
        None if path.is_empty() => Err(FenFault::EmptyLink),
        None => Ok(path),
    }
}

/// EPD follows the position with operations, each ended by `;`. Two of them are the counters.
fn without_operations(line: &str) -> Result<String, FenFault> {
    let (first, rest) = line.split_once(';').unwrap_or((line, ""));
    let mut fields: Vec<&str> = first.split_whitespace().collect();
    if fields.contains(&"moves") {
        return Err(FenFault::MovesFollow);
    }
    let opcode = (4..fields.len()).find(|&at| fields[at].starts_with(char::is_alphabetic));
    let is_epd = |&at: &usize| {
        line.contains(';') || ["bm", "am", "id", "hmvc", "fmvn"].contains(&fields[at])
    };
    let first_operation = fields.split_off(opcode.filter(is_epd).unwrap_or(fields.len())).join(" ");
    let operations = format!("{first_operation};{rest}");
    let outside_quotes: String = operations.split('"').step_by(2).collect();

    let mut counters = [None; 2];
    for operation in outside_quotes.split(';') {
        match *operation.split_whitespace().collect::<Vec<_>>() {
            ["hmvc", count] => counters[0] = Some(count),
            ["fmvn", count] => counters[1] = Some(count),
            [word, ..] if word == "moves" || word.contains('/') => {
                return Err(FenFault::NoOperation { text: Typed::new(word) });
            }
            _ => {}
        }
    }
    if counters != [None; 2] {
        if fields.iter().skip(4).any(|field| !field.contains('+')) {
            return Err(FenFault::CountersTwice);
        }
        fields.extend([counters[0].unwrap_or("0"), counters[1].unwrap_or("1")]);
    }
    Ok(fields.join(" "))
}
