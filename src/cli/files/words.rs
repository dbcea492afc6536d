//! How `check` and `mend` speak of a file's games.

use anstyle::{AnsiColor, Style};

use crate::{
    core::{
        pgn::Written,
        piece::Side,
        record::{Finding, FindingKind, When},
        text::{self, counted},
    },
    messages::Voice,
};

/// `flag` names what gives the file's encoding.
pub fn encoding_advice(flag: &str) -> String {
    format!("give {flag}, such as windows-1252, or --allow encoding to accept U+FFFD in the text")
}

/// ", White - Black", or nothing if the game has neither tag.
pub fn players(game: &Written) -> String {
    match ["White", "Black"].map(|side| game.tag(side).map(|tag| printable(&tag.value()))) {
        [None, None] => String::new(),
        names => format!(", {}", names.map(|name| name.unwrap_or("?".into())).join(" - ")),
    }
}

/// "a.pgn:9:23: error"
pub fn located(file: &str, finding: &Finding) -> String {
    let (severity, colour) = match finding.is_error() {
        true => ("error", AnsiColor::Red),
        false => ("warning", AnsiColor::Yellow),
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{file}:{}:{}: {style}{severity}{style:#}", finding.place.line, finding.place.column)
}

/// The move that a finding is about, its sentence, and a line for each repair.
pub fn described(finding: &Finding, voice: Voice) -> String {
    let mut text = String::new();
    if let Some(when) = &finding.when
        && finding.flaw.kind() != FindingKind::MoveNumber
    {
        let aside = if finding.in_variation { " in a variation" } else { "" };
        text += &format!("{}{aside}: ", numbered(when, &printable(&finding.text)));
    }
    text += &voice.say(&finding.flaw);
    for repair in &finding.repairs {
        let san = voice.letters.map_or(repair.san.to_string(), |it| it.spell(&repair.san));
        let new = numbered(&repair.when, &san);
        let old = printable(&repair.written);
        let legal = counted(repair.ply_count, "half-move");
        text += &format!("\n  repair: {new} for {old} makes {legal} legal");
    }
    text
}

fn numbered(when: &When, text: &str) -> String {
    let dots = if when.due.side == Side::White { "." } else { "…" };
    format!("{}{dots} {text}", when.due.number)
}

fn printable(text: &str) -> String {
    text::clipped(text).replace(steers_a_terminal, "\u{fffd}")
}

/// A control character, or one that changes the direction of the text after it.
pub fn steers_a_terminal(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
