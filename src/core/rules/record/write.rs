//! Writes a game from its tree.

use std::borrow::Cow;

use super::setup;
use crate::core::{
    letters::ENGLISH,
    objection::Refusal,
    rules::{
        ending::ending,
        format::{
            pgn::{
                result::GameResult,
                writer::{Writer, collapsed, words},
            },
            spelling,
        },
        game::Game,
        ply::Line,
    },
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

pub struct Transcript {
    /// The main line.
    game: Game,
    writer: Writer,
}

/// Writes `lines[place]` with its variations, and plays it in `game`. `children` has each line's
/// variations in the order of the plies that they replace.
fn write_line(
    lines: &[Line<Draft>],
    children: &[Vec<usize>],
    place: usize,
    game: &mut Game,
    writer: &mut Writer,
) -> Result<(), Unplayable> {
    let comment = |writer: &mut Writer, text| {
        if words(text).next().is_some() {
            writer.comment(text);
        }
    };
    comment(writer, &lines[place].comment);
    let mut variations = children[place].iter().peekable();
    for (index, ply) in lines[place].plies.iter().enumerate() {
        let judged = game.judge_word(ply.notation, ENGLISH, place > 0);
        let m = judged.map_err(|refusal| Unplayable { line: place, index, refusal })?;
        let before = game.position();
        writer.play(before, m.map(|m| spelling::spell(&before.inner, m)).as_ref());
        ply.glyphs.iter().for_each(|&glyph| writer.glyph(glyph.into()));
        comment(writer, &ply.comment);
        while let Some(&child) = variations.next_if(|&&child| lines[child].replaces == index) {
            writer.open();
            write_line(lines, children, child, &mut game.branch(), writer)?;
            writer.close();
        }
        game.apply_or_pass(m);
    }
    Ok(())
}

impl Transcript {
    /// The tags that [`finish`](Self::finish) writes by itself.
    pub const OWN_TAGS: [&str; 4] = [setup::TAGS[0], setup::TAGS[1], setup::TAGS[2], "Result"];

    /// Each variation must replace a ply of an earlier line, and be nested at most `MAX_DEPTH` deep.
    pub fn new(mut game: Game, lines: &[Line<Draft>]) -> Result<Self, Unplayable> {
        let mut children = vec![Vec::new(); lines.len()];
        (1..lines.len()).for_each(|place| children[lines[place].parent].push(place));
        children.iter_mut().for_each(|all| all.sort_by_key(|&place| lines[place].replaces));
        let mut writer = Writer::default();
        write_line(lines, &children, 0, &mut game, &mut writer)?;
        Ok(Self { game, writer })
    }

    /// The result of a mate, a stalemate or a variant's own end.
    pub fn forced_result(&self) -> Option<GameResult> {
        ending(&self.game.position().inner).map(GameResult::from)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn finish<'a>(
        self,
        tags: impl Iterator<Item = (&'a str, &'a str)>,
        result: GameResult,
    ) -> String {
        let mut tags: Vec<(&str, Cow<str>)> =
            tags.map(|(name, value)| (name, collapsed(value).into())).collect();
        tags.extend(setup::tags(self.game.start(), |_| false));
        self.writer.finish(&tags, result)
    }
}
