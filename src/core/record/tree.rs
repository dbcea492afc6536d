//! All that was read of a game's moves, as a tree.

use std::borrow::Cow;

use shakmaty::Move;

use crate::core::{
    notation::ply::{FlatLine, Ply},
    rules::position::Position,
};

/// The main line or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Line<'a> {
    /// What stands before the first move.
    pub opening: Notes<'a>,
    pub nodes: Vec<Node<'a>>,
}

/// A legal move, with what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node<'a> {
    /// `None` for a pass.
    pub m: Option<Move>,
    pub notes: Notes<'a>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Notes<'a> {
    pub glyphs: Vec<u32>,
    /// In the order of the text.
    pub annotations: Vec<Annotation<'a>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Annotation<'a> {
    Comment(Cow<'a, str>),
    /// Text that is no comment, but that PGN can keep only as one, such as prose between games.
    Aside(Cow<'a, str>),
    Variation(Box<Variation<'a>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variation<'a> {
    pub line: Line<'a>,
    /// All its text, if it has a fault. `line` then ends there.
    pub faulty_text: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// Glyphs that stand before a line's first move are that move's.
    pub fn push(&mut self, m: Option<Move>) {
        let glyphs = std::mem::take(&mut self.opening.glyphs);
        self.nodes.push(Node { m, notes: Notes { glyphs, annotations: Vec::new() } });
    }

    /// What follows this many plies.
    pub fn notes_after(&mut self, plies: usize) -> &mut Notes<'a> {
        match plies.checked_sub(1) {
            Some(last) => &mut self.nodes[last].notes,
            None => &mut self.opening,
        }
    }

    pub fn last_notes(&mut self) -> &mut Notes<'a> {
        self.notes_after(self.nodes.len())
    }

    /// This line from `start` and, if they are wanted, its variations that have a move.
    pub fn flattened(&self, start: &Position, with_variations: bool) -> Vec<FlatLine> {
        let mut lines = Vec::new();
        self.flatten(start.clone(), with_variations, &mut lines);
        lines
    }

    fn flatten(&self, mut position: Position, with_variations: bool, lines: &mut Vec<FlatLine>) {
        let place = lines.len();
        let comment = self.opening.comment();
        lines.push(FlatLine { parent: 0, replaces: 0, comment, plies: Vec::new() });
        for (index, Node { m, notes }) in self.nodes.iter().enumerate() {
            for annotation in &notes.annotations {
                if let Annotation::Variation(variation) = annotation
                    && with_variations
                    && !variation.line.nodes.is_empty()
                {
                    let child = lines.len();
                    variation.line.flatten(position.clone(), with_variations, lines);
                    lines[child].parent = place;
                    lines[child].replaces = index;
                }
            }
            let ply = Ply::play(&mut position, *m);
            let ply = Ply { comment: notes.comment(), glyphs: notes.standard_glyphs(), ..ply };
            lines[place].plies.push(ply);
        }
    }
}

impl Notes<'_> {
    /// The comments, as one text.
    fn comment(&self) -> String {
        let comments = self.annotations.iter().filter_map(|annotation| match annotation {
            Annotation::Comment(text) => Some(text.trim()).filter(|text| !text.is_empty()),
            _ => None,
        });
        comments.collect::<Vec<_>>().join(" ")
    }

    /// Each glyph once. The standard has none past 255.
    fn standard_glyphs(&self) -> Vec<u8> {
        let mut standard = Vec::new();
        for glyph in self.glyphs.iter().filter_map(|&glyph| u8::try_from(glyph).ok()) {
            if !standard.contains(&glyph) {
                standard.push(glyph);
            }
        }
        standard
    }
}
