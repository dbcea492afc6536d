//! One or two records of a game, and the game that they most likely stand for.

use super::{
    doubt::Doubt,
    edit::Comparison,
    proposal::{self, Mended, Say},
    review::Review,
    search::Task,
    sheet::{MAX_PLIES, Sheet},
};
use crate::core::{
    pgn::{result::GameResult, written::Written},
    record::{self, FindingKind, Flaw, MoveReader, Options, Report},
    rules::{game::Game, position::Position},
    stop::{Stop, Stopped},
};

/// Why a game was not mended. `record` is the index of the one to blame.
#[derive(Debug)]
pub enum Unmended {
    NoStart {
        record: usize,
        flaw: Flaw,
    },
    /// It could not be read to its end.
    TooLong {
        record: usize,
        flaw: Flaw,
    },
    TooManyPlies {
        record: usize,
    },
    /// Its words are few enough, but not with the moves that its holes and numbers show to be missing.
    TooManyHoles {
        record: usize,
    },
    Stopped,
}

impl From<Stopped> for Unmended {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

pub struct Case<'c> {
    records: &'c [Written<'c>],
    options: Options,
    /// What `check` finds in each record.
    reports: Vec<Report<'c>>,
    pub start: Position,
}

/// The moves that the records are taken to stand for.
struct Likeliest {
    game: Game,
    /// One for each record.
    comparisons: Vec<Comparison>,
    doubts: Vec<Doubt>,
}

impl<'c> Case<'c> {
    /// There must be one or two `records`.
    pub fn new(
        records: &'c [Written<'c>],
        options: &Options,
        stop: &Stop,
    ) -> Result<Self, Unmended> {
        let mut options = Options { with_tree: false, with_repairs: false, ..options.clone() };
        let mut reports = Vec::new();
        let mut starts = Vec::new();
        for (index, record) in records.iter().enumerate() {
            if let Some(flaw) = Flaw::of_length(record) {
                return Err(Unmended::TooLong { record: index, flaw });
            }
            let start = record::start(record, options.rules)
                .map_err(|flaw| Unmended::NoStart { record: index, flaw })?;
            reports.push(record::check(record, &options, stop)?);
            // The second record has the first's rules, unless it names its own.
            options.rules = start.rules;
            starts.push(start);
        }
        Ok(Self { records, options, reports, start: starts.swap_remove(0) })
    }

    /// `settled` is from `start`, and has the first moves where a person has decided them.
    pub fn mend(&self, settled: &Game, say: Say, stop: &Stop) -> Result<Mended, Unmended> {
        let Likeliest { game, comparisons, doubts } = match self.agreed(settled) {
            Some(game) => Likeliest {
                game: game.clone(),
                comparisons: self.records.iter().map(Comparison::word_for_word).collect(),
                doubts: Vec::new(),
            },
            None => self.search(settled, stop)?,
        };
        let reviews = self.records.iter().zip(&self.reports).zip(comparisons).map(
            |((record, first_check), comparison)| {
                Review::new(record, first_check, comparison, &game, &self.options, stop)
            },
        );
        let reviews = reviews.collect::<Result<_, _>>()?;
        Ok(proposal::assemble(game, reviews, doubts, settled.ply_count(), &self.options, say))
    }

    /// The game, if every record is sound and each is the start of the longest, as `settled` is.
    fn agreed<'s>(&'s self, settled: &'s Game) -> Option<&'s Game> {
        let games = self.reports.iter().map(sound_game).chain([Some(settled)]);
        let games: Vec<&Game> = games.collect::<Option<_>>()?;
        let longest = *games.iter().max_by_key(|game| game.ply_count())?;
        let agrees = |game: &&Game| {
            game.start().inner == self.start.inner
                && game.moves().zip(longest.moves()).all(|(a, b)| a == b)
        };
        games.iter().all(agrees).then_some(longest)
    }

    fn search(&self, settled: &Game, stop: &Stop) -> Result<Likeliest, Unmended> {
        let sheets = self.sheets()?;
        let mut results = self.reports.iter().map(|report| report.result);
        let result = results.find(|&result| result != GameResult::Unknown).unwrap_or_default();
        let settled = &Vec::from_iter(settled.moves());
        let best =
            Task { start: &self.start.inner, sheets: &sheets, settled, result }.solve(stop)?;

        let mut game = Game::from(self.start.clone());
        let mut positions = Vec::new();
        let mut doubts = Vec::new();
        for (ply, (edge, rivals)) in best.plies.iter().zip(&best.rivals).enumerate() {
            doubts.extend(Doubt::new(ply, game.position(), rivals));
            positions.push(game.position().clone());
            game.apply(edge.m);
        }
        let compare = |(index, sheet): (usize, &Sheet)| {
            let reader = MoveReader::new(&self.records[index], self.options.letters);
            let plies = best.plies.iter().map(|edge| (edge.m, edge.strides[index]));
            Comparison::new(sheet, &reader, plies, &positions, self.reports[0].count, result)
        };
        Ok(Likeliest {
            game,
            comparisons: sheets.iter().enumerate().map(compare).collect(),
            doubts,
        })
    }

    fn sheets(&self) -> Result<Vec<Sheet<'c>>, Unmended> {
        let sheet = |(index, record): (usize, &Written<'c>)| {
            if record.main_words().count() > MAX_PLIES {
                return Err(Unmended::TooManyPlies { record: index });
            }
            Sheet::new(record, &self.start, self.options.letters)
                .ok_or(Unmended::TooManyHoles { record: index })
        };
        self.records.iter().enumerate().map(sheet).collect()
    }
}

/// A record's main line, if that is legal to its end and agrees with its numbers and marks.
fn sound_game<'r>(report: &'r Report) -> Option<&'r Game> {
    let kinds = [FindingKind::IllegalMove, FindingKind::MoveNumber, FindingKind::FalseMark];
    let is_sound = report.is_played_out
        && report.findings.iter().all(|it| it.in_variation || !kinds.contains(&it.flaw.kind()));
    report.game.as_ref().filter(|_| is_sound)
}
