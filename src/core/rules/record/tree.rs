//! Collects a record's lines, with their comments and glyphs, while it is played through.

use crate::core::rules::ply::{Line, Ply};

pub struct Tree {
    lines: Vec<Line>,
    /// The places of the lines that are open, the innermost last. `None` for one that takes no more.
    open: Vec<Option<usize>>,
    /// Glyphs that stand before a line's first move.
    waiting: Vec<u8>,
}

impl Tree {
    pub fn new() -> Self {
        let main = Line { parent: 0, replaces: 0, comment: String::new(), plies: Vec::new() };
        Self { lines: vec![main], open: vec![Some(0)], waiting: Vec::new() }
    }

    /// The line that is being read, if it is kept.
    fn line(&mut self) -> Option<&mut Line> {
        self.open.last().copied().flatten().map(|place| &mut self.lines[place])
    }

    pub fn is_collecting(&self) -> bool {
        matches!(self.open.last(), Some(Some(_)))
    }

    pub fn push(&mut self, ply: Ply) {
        let glyphs = std::mem::take(&mut self.waiting);
        if let Some(line) = self.line() {
            line.plies.push(Ply { glyphs, ..ply });
        }
    }

    pub fn comment(&mut self, text: &str) {
        let Some(line) = self.line().filter(|_| !text.trim().is_empty()) else { return };
        let comment = line.plies.last_mut().map_or(&mut line.comment, |ply| &mut ply.comment);
        *comment += if comment.is_empty() { "" } else { " " };
        *comment += text.trim();
    }

    /// The standard has no glyph past 255.
    pub fn glyph(&mut self, number: u32) {
        let (Some(&Some(place)), Ok(glyph)) = (self.open.last(), u8::try_from(number)) else {
            return;
        };
        let glyphs =
            self.lines[place].plies.last_mut().map_or(&mut self.waiting, |ply| &mut ply.glyphs);
        if !glyphs.contains(&glyph) {
            glyphs.push(glyph);
        }
    }

    /// Begins a variation on the last ply.
    pub fn open(&mut self, is_wanted: bool) {
        let parent = self.open.last().copied().flatten().filter(|_| is_wanted);
        let branch = parent
            .and_then(|parent| Some((parent, self.lines[parent].plies.len().checked_sub(1)?)));
        self.open.push(branch.map(|_| self.lines.len()));
        if let Some((parent, replaces)) = branch {
            self.lines.push(Line { parent, replaces, comment: String::new(), plies: Vec::new() });
        }
    }

    /// Takes no more of this line, or of its variations to come. A variation with no ply is left out.
    pub fn stop(&mut self) {
        if let Some(place) = self.open.last_mut().and_then(Option::take) {
            self.waiting.clear();
            self.lines.pop_if(|line| place > 0 && line.plies.is_empty());
        }
    }

    pub fn close(&mut self) {
        self.stop();
        self.open.pop();
    }

    pub fn finish(mut self) -> Vec<Line> {
        self.stop();
        self.lines
    }
}
