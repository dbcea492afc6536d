//! One or two records of a game, and the game that they most likely stand for.

use std::sync::atomic::AtomicBool;

use shakmaty::Move;

use super::{
    alignment::Bookmark,
    edit::{Collation, Edit, Note},
    lattice::BestReading,
    search::Task,
    sheet::Sheet,
};
use crate::core::{
    legal_move::LegalMove,
    rules::{
        ending::ending,
        format::{
            pgn::{
                result::GameResult,
                tokens::TokenKind,
                written::{Close, Written},
            },
            spelling,
        },
        game::Game,
        moves,
        position::Position,
        record::{self, FindingKind, Flaw, Options, Report},
    },
};

/// In one record.
pub const MAX_PLIES: usize = 1000;
const MAX_RIVALS: usize = 5;

/// Why a record cannot be mended.
#[derive(Debug)]
pub enum Unusable {
    NoStart(Flaw),
    TooLong,
}

pub struct Case<'c, 'a> {
    pub(super) games: &'c [Written<'a>],
    pub(super) options: Options,
    pub(super) reports: Vec<Report<'a>>,
    sheets: Vec<Sheet<'a>>,
    pub start: Position,
}

pub struct Doubt {
    /// An index into the mended game.
    pub ply: usize,
    /// Best first.
    pub rivals: Vec<LegalMove>,
}

pub struct Mended<'a> {
    pub game: Game,
    /// No words had to be given up.
    pub is_complete: bool,
    /// In the order of the game.
    pub edits: Vec<Edit<'a>>,
    pub doubts: Vec<Doubt>,
    /// For each record, its words that stand for a ply, with that ply's index.
    pub(super) anchors: Vec<Vec<(&'a str, usize)>>,
}

/// Whether a record's main line is legal to its end, and agrees with its numbers and marks.
pub fn is_sound(report: &Report) -> bool {
    let kinds = [FindingKind::IllegalMove, FindingKind::MoveNumber, FindingKind::FalseMark];
    report.is_played_out
        && report.findings.iter().all(|it| it.in_variation || !kinds.contains(&it.flaw.kind()))
}

impl<'c, 'a> Case<'c, 'a> {
    /// There must be one or two `games`. An error has the index of the one to blame.
    pub fn new(games: &'c [Written<'a>], options: &Options) -> Result<Self, (usize, Unusable)> {
        let mut options = Options {
            rules: options.rules,
            letters: options.letters,
            with_pgn: true,
            ..Options::default()
        };
        let (mut reports, mut sheets, mut first) = (Vec::new(), Vec::new(), None);
        for (index, game) in games.iter().enumerate() {
            let report = record::check(game, &options);
            let Some(own) = report.game.as_ref().map(Game::start) else {
                let error =
                    report.findings.iter().find(|it| it.flaw.kind() == FindingKind::BadSetup);
                return Err((
                    index,
                    error.map_or(Unusable::TooLong, |it| Unusable::NoStart(it.flaw.clone())),
                ));
            };
            let start: &Position = first.get_or_insert_with(|| own.clone());
            // A sheet's length is bounded before its words are read.
            let sheet = (game.main_words().count() <= MAX_PLIES && game.close != Close::Unread)
                .then(|| Sheet::new(game, start, options.letters));
            sheets.push(
                sheet
                    .filter(|sheet| sheet.slots.len() <= 2 * MAX_PLIES)
                    .ok_or((index, Unusable::TooLong))?,
            );
            options.rules = start.rules;
            reports.push(report);
        }
        Ok(Self { games, options, reports, sheets, start: first.expect("there is a game") })
    }

    /// The game, if every record is sound and each is the start of the longest, as `settled` is.
    fn agreed<'s>(&'s self, settled: &'s Game) -> Option<&'s Game> {
        let games =
            self.reports.iter().map(|report| report.game.as_ref().filter(|_| is_sound(report)));
        let games: Vec<&Game> = games.chain([Some(settled)]).collect::<Option<_>>()?;
        let longest = *games.iter().max_by_key(|game| game.ply_count())?;
        let agrees = |game: &&Game| {
            game.start().inner == self.start.inner
                && game.moves().zip(longest.moves()).all(|(a, b)| a == b)
        };
        games.iter().all(agrees).then_some(longest)
    }

    /// The length of the longest record.
    pub fn plies(&self) -> usize {
        self.sheets.iter().map(|sheet| sheet.slots.len()).max().unwrap_or(0)
    }

    pub fn needs_search(&self, settled: &Game) -> bool {
        self.agreed(settled).is_none()
    }

    pub(super) fn result(&self) -> GameResult {
        let mut stated = self.reports.iter().map(|report| report.result);
        stated.find(|&result| result != GameResult::Unknown).unwrap_or_default()
    }

    /// The results that the records and the board of `game` give, if they are not all the same.
    pub fn dispute(&self, game: &Game) -> Option<Note> {
        let written =
            self.games.iter().flat_map(Written::main_line).filter_map(|token| match token.kind {
                TokenKind::Result(score) => Some(score.result),
                _ => None,
            });
        let on_board = ending(&game.position().inner).map(GameResult::from);
        let mut results = Vec::new();
        for result in self.reports.iter().map(|report| report.result).chain(written).chain(on_board)
        {
            if result != GameResult::Unknown && !results.contains(&result.as_str()) {
                results.push(result.as_str());
            }
        }
        (results.len() > 1).then(|| Note::Results { results: results.join(", ") })
    }

    /// Whether any record has an error, in its moves or elsewhere.
    pub fn has_errors(&self) -> bool {
        !self.reports.iter().all(Report::is_valid)
    }

    /// `settled` is from `start`, and has the first moves where a person has decided them.
    pub fn mend(&self, settled: &Game, stop: &AtomicBool) -> Mended<'a> {
        let mut is_complete = self.games.iter().all(is_closed);
        if let Some(game) = self.agreed(settled) {
            let anchors =
                self.games.iter().map(|game| game.main_words().zip(0..).collect()).collect();
            return Mended {
                game: game.clone(),
                is_complete,
                edits: Vec::new(),
                doubts: Vec::new(),
                anchors,
            };
        }
        let (result, settled) = (self.result(), &Vec::from_iter(settled.moves()));
        let BestReading { plies, rivals, .. } =
            Task { start: &self.start.inner, sheets: &self.sheets, settled, result }.solve(stop);
        let (mut game, mut positions) = (Game::from(self.start.clone()), Vec::new());
        for edge in &plies {
            positions.push(game.position().clone());
            game.apply(edge.m);
        }
        let (mut edits, mut anchors) = (Vec::new(), Vec::new());
        for (record, (written, sheet)) in self.games.iter().zip(&self.sheets).enumerate() {
            let end = plies.last().map_or(Bookmark::default(), |last| last.strides[record].next);
            let gives_up = end.finish(sheet, result, false).1;
            let collation = Collation::new(
                record,
                written,
                sheet,
                &plies,
                &positions,
                self.options.letters,
                gives_up,
            );
            edits.extend(collation.edits);
            anchors.push(collation.anchors);
            is_complete &= !gives_up;
        }
        edits.sort_by_key(|edit| edit.ply);
        let doubts = rivals
            .iter()
            .zip(&positions)
            .enumerate()
            .filter_map(|(ply, (rivals, before))| doubt(ply, rivals, before));
        Mended { doubts: doubts.collect(), game, is_complete, edits, anchors }
    }
}

/// Whether no comment or variation that was left open has swallowed the game's last words.
fn is_closed(game: &Written) -> bool {
    let depth = game.tokens.iter().fold(0, |depth, token| token.kind.depth_after(depth));
    depth == 0 && game.tokens.iter().all(|token| token.kind != TokenKind::UnclosedComment)
}

/// Another reading's move is a rival only if it could be played here.
fn doubt(ply: usize, others: &[Move], before: &Position) -> Option<Doubt> {
    let (legal, mut rivals) = (others.first().map(|_| moves::all(&before.inner))?, Vec::new());
    for m in others {
        if rivals.len() < MAX_RIVALS && legal.contains(m) && !rivals.contains(m) {
            rivals.push(*m);
        }
    }
    (!rivals.is_empty()).then(|| Doubt { ply, rivals: spelling::spell_all(&before.inner, &rivals) })
}
