//! A record that a game was loaded from, which stays with that game while it is played on or taken back.

use std::sync::Arc;

use super::{
    check::check,
    export::Export,
    flaw::FindingKind,
    report::{Options, Report},
    tree::Line,
};
use crate::core::{
    notation::Ply,
    pgn::{Cursor, GameResult, Written, comment, count::Count},
    rules::Game,
    stop::Stop,
};

/// It is kept as text, which is far smaller than a tree, and is read again when it is wanted.
#[derive(Clone, Debug, Default)]
pub struct Annotated {
    /// One valid game in export form, unless the game has no record.
    pgn: Option<Arc<str>>,
    /// The record's first plies, which the game still has.
    kept_plies: usize,
    departure: Departure,
}

/// How far the game has left its record behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Departure {
    Nothing,
    Result,
    #[default]
    Moves,
}

impl Departure {
    fn outdated_tags(self) -> &'static [&'static str] {
        match self {
            Self::Nothing => &[],
            Self::Result => &["Termination"],
            Self::Moves => &["Termination", "PlyCount"],
        }
    }
}

impl Annotated {
    /// `None` unless `pgn` is a valid record of the first plies of `game`. It `has_its_result` until the game is changed.
    pub fn new(pgn: &str, game: &Game, has_its_result: bool) -> Option<Self> {
        let recorded = read(pgn)?.1.game?;
        let kept_plies = recorded.ply_count();
        let is_a_beginning = recorded.start().fen() == game.start().fen()
            && recorded.start().rules.variant == game.start().rules.variant
            && recorded.moves().eq(game.moves().take(kept_plies));
        let departure = match has_its_result {
            _ if kept_plies < game.ply_count() => Departure::Moves,
            true => Departure::Nothing,
            false => Departure::Result,
        };
        is_a_beginning.then(|| Self { pgn: Some(pgn.into()), kept_plies, departure })
    }

    /// The main line and the result of `pgn`, if it is one valid record.
    pub fn game_of(pgn: &str) -> Option<(Game, GameResult)> {
        let (_, report) = read(pgn)?;
        Some((report.game?, report.result))
    }

    /// A move was made or taken back, and the game now has this many plies.
    pub fn note_plies(&mut self, plies: usize) {
        self.kept_plies = self.kept_plies.min(plies);
        self.departure = Departure::Moves;
    }

    /// The game was ended or resumed.
    pub fn drop_result(&mut self) {
        self.departure = self.departure.max(Departure::Result);
    }

    /// The record's own result, as long as the game is unchanged.
    pub fn result(&self) -> Option<GameResult> {
        Some(self.read().filter(|_| self.departure == Departure::Nothing)?.1.result)
    }

    /// As much of the record as still holds, and whether that includes its result.
    pub fn remainder(&self, game: &Game) -> Option<(String, bool)> {
        let kept = self.pgn.as_ref().and(game.after(self.kept_plies))?;
        let result = self.result();
        Some((self.write(&kept, &[], result.unwrap_or_default()), result.is_some()))
    }

    /// The game's plies, with what the record says of them.
    pub fn plies(&self, game: &Game) -> Vec<Ply> {
        let tree = self.read().and_then(|(_, report)| report.tree);
        let mut plies =
            self.main_line(tree, game).flattened(game.start(), false).swap_remove(0).plies;
        plies.iter_mut().for_each(|ply| ply.comment = comment::collapsed(&ply.comment));
        plies
    }

    /// The game in export form. `tags` take the place of the record's that have the same names.
    pub fn write(&self, game: &Game, tags: &[(&str, &str)], result: GameResult) -> String {
        let (written, report) = self.read().unzip();
        let count = report.as_ref().map_or(Count::starting_at(game.start().due()), |it| it.count);
        let main = self.main_line(report.and_then(|report| report.tree), game);
        let mut export = Export::new(game.start(), count, &main, result);
        if let Some(written) = &written {
            export.keep_tags(written);
        }
        let dropped = || {
            tags.iter().map(|&(name, _)| name).chain(self.departure.outdated_tags().iter().copied())
        };
        export.tags.retain(|(name, _)| !dropped().any(|it| it.eq_ignore_ascii_case(name)));
        export.add_tags(tags);
        export.write()
    }

    fn main_line<'a>(&self, tree: Option<Line<'a>>, game: &Game) -> Line<'a> {
        let mut main = tree.unwrap_or_default();
        main.nodes.truncate(self.kept_plies);
        game.moves().skip(self.kept_plies).for_each(|m| main.push(Some(m)));
        main
    }

    fn read(&self) -> Option<(Written<'_>, Report<'_>)> {
        read(self.pgn.as_ref()?)
    }
}

/// The record has passed its owner's check, and keeps any damage that was allowed there.
fn read(pgn: &str) -> Option<(Written<'_>, Report<'_>)> {
    let mut games = Cursor::START.games(pgn, pgn.len());
    let written = games.next().filter(|_| games.next().is_none())?;
    let options =
        Options { allowed: FindingKind::ALL.into(), with_tree: true, ..Options::default() };
    let report = check(&written, &options, &Stop::never()).ok().filter(Report::is_valid)?;
    Some((written, report))
}
