//! Writes a checked game out again, in the export form.

use shakmaty::{Move, Position, variant::VariantPosition};

use super::{report::Report, setup};
use crate::core::rules::format::{
    notation,
    pgn::{games::Written, glyph, writer::Writer},
    spelling,
};

/// Writes `m`, or a pass, with the glyphs for any marks that `word` has.
pub fn play(writer: &mut Writer, before: &VariantPosition, m: Option<Move>, word: &str) {
    let san = m.map(|m| spelling::spell(before, m).san);
    writer.play(before.fullmoves().get(), before.turn().is_white(), san.as_deref().unwrap_or("--"));
    // What follows the move's last letter or digit, or the `N` of a novelty.
    let promotes = m.is_some_and(|m| m.is_promotion());
    let bare = notation::bare(word.strip_suffix('N').filter(|_| !promotes).unwrap_or(word));
    for glyph in glyph::read(word.strip_prefix(bare).unwrap_or("")) {
        writer.glyph(glyph);
    }
}

/// The whole game, if it is valid.
pub fn finish(writer: Writer, game: &Written, report: &Report) -> Option<String> {
    let start = report.game.as_ref().filter(|_| report.is_valid())?.start();
    let is_setup = |name| setup::TAGS.iter().any(|own| own.eq_ignore_ascii_case(name));
    let others = game.tags.iter().filter(|tag| !is_setup(tag.name));
    let mut tags: Vec<_> = others.map(|tag| (tag.name, tag.value())).collect();
    tags.extend(setup::tags(start, |name| game.tag(name).is_some()));
    Some(writer.finish(&tags, report.result))
}
