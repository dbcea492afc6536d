//! Finishes the export form of a checked game.

use super::{report::Report, setup};
use crate::core::rules::format::pgn::{result::Score, writer::Writer, written::Written};

/// The whole game, if it is valid. `score` is what ended its moves.
pub fn finish(
    mut writer: Writer,
    game: &Written,
    score: Option<(Score, &str)>,
    report: &Report,
) -> Option<String> {
    let start = report.game.as_ref().filter(|_| report.is_valid())?.start();
    // PGN has no forfeits or split scores, so such a result is kept as a comment.
    let tagged =
        game.tag("Result").map(|tag| tag.raw.trim()).filter(|text| !matches!(*text, "" | "?"));
    let is_lost = |text: &&str| Score::read(text).is_none_or(|score| score.is_special);
    let written = score.filter(|(score, _)| score.is_special).map(|(_, text)| text);
    if let Some(text) = tagged.filter(is_lost).or(written) {
        writer.comment(text);
    }
    let is_setup = |name| setup::TAGS.iter().any(|own| own.eq_ignore_ascii_case(name));
    let others = game.tags.iter().filter(|tag| !is_setup(tag.name));
    let mut tags: Vec<_> = others.map(|tag| (tag.name, tag.value())).collect();
    tags.extend(setup::tags(start, |name| game.tag(name).is_some()));
    Some(writer.finish(&tags, report.result))
}
