//! Builds a game's tree from lines that a caller gives, so that it can be written.

use std::borrow::Cow;

use super::{
    export::Export,
    tree::{Annotation, Line, Variation},
};
use crate::core::{
    letters::ENGLISH,
    notation::ply::FlatLine,
    objection::Refusal,
    pgn::{comment, count::Count, result::GameResult},
    rules::game::Game,
};

/// A ply to be written.
pub struct Draft<'a> {
    pub notation: &'a str,
    pub comment: Cow<'a, str>,
    pub glyphs: Vec<u8>,
}

/// A ply that cannot be played, by its line's place and its own index there.
pub struct Unplayable {
    pub line: usize,
    pub index: usize,
    pub refusal: Box<Refusal>,
}

/// Drafted lines whose every move is legal.
pub struct Transcript<'a> {
    /// At the end of the main line.
    game: Game,
    main: Line<'a>,
}

impl<'a> Transcript<'a> {
    /// Each variation must replace a ply of an earlier line, and be nested at most `MAX_DEPTH` deep.
    pub fn new(mut game: Game, lines: &'a [FlatLine<Draft>]) -> Result<Self, Unplayable> {
        let mut children = vec![Vec::new(); lines.len()];
        for (place, line) in lines.iter().enumerate().skip(1) {
            children[line.parent].push(place);
        }
        for siblings in &mut children {
            siblings.sort_by_key(|&place| lines[place].replaces);
        }
        let main = play_line(lines, &children, 0, &mut game)?;
        Ok(Self { game, main })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The tags of the result and the set-up are written from the game.
    pub fn write(&self, tags: &[(&str, &str)], result: GameResult) -> String {
        let start = self.game.start();
        let mut export = Export::new(start, Count::starting_at(start.due()), &self.main, result);
        export.add_tags(tags);
        export.write()
    }
}

/// Plays `lines[place]` in `game`, with its variations. `children` has each line's variations in the
/// order of the plies that they replace.
fn play_line<'a>(
    lines: &'a [FlatLine<Draft>],
    children: &[Vec<usize>],
    place: usize,
    game: &mut Game,
) -> Result<Line<'a>, Unplayable> {
    let comment_on = |line: &mut Line<'a>, text: &'a str| {
        if comment::words(text).next().is_some() {
            line.last_notes().annotations.push(Annotation::Comment(text.into()));
        }
    };
    let mut line = Line::default();
    comment_on(&mut line, &lines[place].comment);
    let mut variations = children[place].iter().peekable();
    for (index, ply) in lines[place].plies.iter().enumerate() {
        let judged = game.judge_word(ply.notation, ENGLISH, place > 0);
        let m = judged.map_err(|refusal| Unplayable { line: place, index, refusal })?;
        line.push(m);
        line.last_notes().glyphs.extend(ply.glyphs.iter().map(|&glyph| u32::from(glyph)));
        comment_on(&mut line, &ply.comment);
        while let Some(&child) = variations.next_if(|&&child| lines[child].replaces == index) {
            let variation = play_line(lines, children, child, &mut game.fork().into())?;
            let variation = Variation { line: variation, faulty_text: None };
            line.last_notes().annotations.push(Annotation::Variation(variation.into()));
        }
        game.apply_or_pass(m);
    }
    Ok(line)
}
