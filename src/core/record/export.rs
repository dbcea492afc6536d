//! Writes a game's tree in export form. Every PGN that Arbiter writes comes from here.

use std::borrow::Cow;

use super::{
    setup::{self, is_setup_tag},
    tree::{Annotation, Line, Node},
};
use crate::core::{
    pgn::{
        count::Count,
        result::{GameResult, Score},
        tag::{MAX_TAGS, ROSTER, is_known},
        writer::Writer,
        written::Written,
    },
    rules::position::Position,
};

pub struct Export<'e> {
    pub start: &'e Position,
    pub count: Count,
    pub main: &'e Line<'e>,
    pub result: GameResult,
    /// The seven may be in any order and case, or be missing. Those of the set-up only say that they
    /// are wanted, since they are written from `start`.
    pub tags: Vec<(&'e str, Cow<'e, str>)>,
    /// Comments that come last.
    pub postscripts: Vec<Cow<'e, str>>,
}

impl<'e> Export<'e> {
    /// The most other tags that leave room for the seven and for the three of the set-up.
    const MAX_OTHER_TAGS: usize = MAX_TAGS - 10;

    /// A game with no tags of its own.
    pub fn new(start: &'e Position, count: Count, main: &'e Line<'e>, result: GameResult) -> Self {
        Self { start, count, main, result, tags: Vec::new(), postscripts: Vec::new() }
    }

    pub fn keep_tags(&mut self, record: &Written<'e>) {
        self.tags.extend(record.tags.iter().map(|tag| (tag.name, tag.value())));
    }

    /// Adds a caller's tags. Its `Result` is kept as a record's is.
    pub fn add_tags(&mut self, tags: &[(&'e str, &'e str)]) {
        self.tags.extend(tags.iter().map(|&(name, value)| (name, value.into())));
        let results = tags
            .iter()
            .filter(|(name, value)| name.eq_ignore_ascii_case("Result") && is_known(value));
        self.keep_results(results.map(|(_, value)| value.trim()));
    }

    /// Keeps, as comments, a record's `stated` results that say more than the game's own, or something else.
    /// PGN has no forfeits or split scores.
    pub fn keep_results(&mut self, stated: impl Iterator<Item = &'e str>) {
        let is_lost = |score: Score| {
            score.is_special || ![self.result, GameResult::Unknown].contains(&score.result)
        };
        for text in stated {
            if Score::read(text).is_none_or(is_lost) && !self.postscripts.contains(&text.into()) {
                self.postscripts.push(text.into());
            }
        }
    }

    pub fn write(mut self) -> String {
        let mut writer = Writer::new(&self.header());
        self.write_line(self.main, self.start.clone(), 0, &mut writer);
        for postscript in &self.postscripts {
            writer.comment(postscript);
        }
        writer.finish(self.result)
    }

    /// The seven, and then the others in the ASCII order of their names. A tag that would pass the limit becomes a postscript.
    fn header(&mut self) -> Vec<(&'e str, Cow<'e, str>)> {
        let tags = std::mem::take(&mut self.tags);
        let set_up =
            setup::tags(self.start, |name| tags.iter().any(|tag| tag.0.eq_ignore_ascii_case(name)));
        let mut header = Vec::from(ROSTER.map(|(name, unknown)| (name, Cow::from(unknown))));
        for (name, value) in tags {
            match ROSTER.iter().position(|listed| listed.0.eq_ignore_ascii_case(name)) {
                Some(place) => header[place].1 = value,
                None if is_setup_tag(name) => {}
                None if header.len() < ROSTER.len() + Self::MAX_OTHER_TAGS => {
                    header.push((name, value))
                }
                None => self.postscripts.push(format!("{name}: {value}").into()),
            }
        }
        header[ROSTER.len() - 1] = ("Result", self.result.as_str().into());
        header.extend(set_up);
        header[ROSTER.len()..].sort_by_key(|&(name, _)| name);
        header
    }

    /// `position` is the one before the line, and is reached after `plies`.
    fn write_line(&self, line: &Line, mut position: Position, plies: usize, writer: &mut Writer) {
        // These are left only in a line with no move, and other programs take no glyph without one.
        for glyph in &line.opening.glyphs {
            writer.comment(&format!("${glyph}"));
        }
        self.write_annotations(&line.opening.annotations, &position, plies, writer);
        for (Node { m, notes }, plies) in line.nodes.iter().zip(plies..) {
            let before = (!notes.annotations.is_empty()).then(|| position.clone());
            let played = position.play_and_spell(*m);
            writer.play(self.count.due(plies), played.as_ref().map_or("--", |m| &m.san));
            for &glyph in &notes.glyphs {
                writer.glyph(glyph);
            }
            if let Some(before) = before {
                self.write_annotations(&notes.annotations, &before, plies, writer);
            }
        }
    }

    /// Any variations among them begin in `position`.
    fn write_annotations(
        &self,
        annotations: &[Annotation],
        position: &Position,
        plies: usize,
        writer: &mut Writer,
    ) {
        for annotation in annotations {
            match annotation {
                Annotation::Comment(text) | Annotation::Aside(text) => writer.comment(text),
                Annotation::Variation(it) if let Some(text) = it.faulty_text => {
                    writer.comment(text)
                }
                // Other programs take no variation without a move, so only its comments are kept.
                Annotation::Variation(it) if it.line.nodes.is_empty() => {
                    self.write_line(&it.line, position.clone(), plies, writer)
                }
                Annotation::Variation(it) => {
                    writer.open();
                    self.write_line(&it.line, position.clone(), plies, writer);
                    writer.close();
                }
            }
        }
    }
}
