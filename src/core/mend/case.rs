//! One or two records of a game, and the game that they most likely stand for.

use shakmaty::Move;

use super::{
    likeliest::{self, Likeliest},
    note::Say,
    proposal::{self, Mended},
    search::{beam::Task, cost, slots::Slots},
    source::SourceSheet,
    stood::{self, Cut},
    unmended::Unmended,
    writing,
};
use crate::core::{
    facts::Typed,
    letters::{ENGLISH, Letters},
    pgn::written::Written,
    record::{self, Finding, FindingKind, Flaw, Options},
    rules::{
        game::Game,
        position::Position,
        variant::{Rules, Variant},
    },
    stop::Stop,
};

#[derive(Clone)]
pub struct MendOptions {
    /// For a game with no `Variant` tag.
    pub rules: Rules,
    /// With `None`, each record is read in the letters that fit it best.
    pub letters: Option<&'static Letters>,
    pub allowed: Vec<FindingKind>,
    /// A person agrees with the reading, so it is written as a finished game.
    pub is_accepted: bool,
}

impl MendOptions {
    /// The same for checking a record as it is.
    pub fn options(&self) -> Options {
        let letters = self.letters.unwrap_or(ENGLISH);
        Options {
            rules: self.rules,
            letters,
            is_typed: true,
            allowed: self.allowed.clone(),
            ..Options::default()
        }
    }
}

impl Default for MendOptions {
    fn default() -> Self {
        Self {
            rules: Variant::Standard.into(),
            letters: None,
            allowed: Vec::new(),
            is_accepted: false,
        }
    }
}

pub struct Case<'a> {
    /// Each record in each of the letters that it may be in.
    versions: Vec<Vec<SourceSheet<'a>>>,
    is_accepted: bool,
    pub start: Position,
}

impl<'a> Case<'a> {
    /// There must be one or two `records`.
    pub fn new(
        records: &[Written<'a>],
        settings: &MendOptions,
        stop: &Stop,
    ) -> Result<Self, Unmended> {
        let mut options = settings.options();
        let mut versions = Vec::new();
        let mut starts = Vec::new();
        for (index, record) in records.iter().enumerate() {
            if let Some(flaw) = Flaw::of_length(record) {
                return Err(Unmended::TooLong { record: index, flaw });
            }
            let start = record::start(record, options.rules)
                .map_err(|flaw| Unmended::NoStart { record: index, flaw })?;
            versions.push(SourceSheet::versions(
                record,
                &start,
                &options,
                settings.letters.is_none(),
                stop,
            )?);
            // The second record has the first's rules, unless it names its own.
            options.rules = start.rules;
            starts.push(start);
        }
        Ok(Self { versions, is_accepted: settings.is_accepted, start: starts.swap_remove(0) })
    }

    /// `settled` is from `start`, and has the first moves where a person has decided them.
    pub fn mend(mut self, settled: &Game, say: Say, stop: &Stop) -> Result<Mended, Unmended> {
        let other_games = self.choose_letters(settled, stop)?;
        let mut records: Vec<SourceSheet> =
            self.versions.into_iter().map(|mut it| it.swap_remove(0)).collect();
        let mut likeliest = match up_to_what_stood(&mut records, settled, stop)? {
            Some(likeliest) => likeliest,
            None => Likeliest::of(&mut records, settled, stop)?,
        };
        for moves in &other_games {
            likeliest.doubt_where_it_differs(moves);
        }
        let (mut mended, reviews) =
            proposal::assemble(likeliest, &records, settled.ply_count(), stop)?;
        mended.is_accepted = self.is_accepted && mended.errors().next().is_none();
        if mended.is_accepted {
            mended.findings.retain(|(_, finding)| finding.flaw != Flaw::Unconfirmed);
        }
        mended.pgn = writing::write(&mended, reviews, say);
        Ok(mended)
    }

    /// Puts the version of each record that fits best first. Returns the games that other letters give at
    /// nearly the same cost.
    fn choose_letters(&mut self, settled: &Game, stop: &Stop) -> Result<Vec<Vec<Move>>, Unmended> {
        let mut trials = Vec::new();
        for record in 0..self.versions.len() {
            let count = self.versions[record].len();
            if count == 1 {
                continue;
            }
            let mut costs = Vec::new();
            for version in 0..count {
                let tried = |index| if index == record { version } else { 0 };
                let all = self.versions.iter().enumerate();
                let records: Vec<&SourceSheet> = all.map(|(index, it)| &it[tried(index)]).collect();
                let sheets: Vec<Slots> =
                    likeliest::sheets(records.iter().copied(), settled.start())?;
                let task = Task::new(settled, likeliest::result(records));
                let reading = task.try_out(&sheets, stop)?;
                costs.push(reading.cost);
                trials.push(reading);
            }
            let best = (0..count).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
            self.versions[record].swap(0, best);
        }
        trials.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let ceiling = trials.first().map_or(0.0, |best| best.cost + cost::DOUBT);
        let near = trials.iter().skip(1).filter(|trial| trial.cost < ceiling);
        Ok(near.map(|trial| trial.plies.iter().map(|edge| edge.m).collect()).collect())
    }
}

/// The game up to the move that is marked `stood`, if one is. The `records` then end there too. A mark on a move
/// that proves legal is an error, and ends nothing.
fn up_to_what_stood(
    records: &mut Vec<SourceSheet>,
    settled: &Game,
    stop: &Stop,
) -> Result<Option<Likeliest>, Unmended> {
    if records.iter().all(|record| stood::marked(&record.sheet.written).is_none()) {
        return Ok(None);
    }
    let mut cut: Vec<SourceSheet> = Vec::new();
    for record in records.iter() {
        let mut sheet = record.sheet.clone();
        let other = cut.first().and_then(|first| first.cut.as_ref());
        let own = stood::marked(&sheet.written).map(|word| stood::cut(&mut sheet, word, other));
        let mut source = SourceSheet::new(sheet, record.options.clone(), stop)?;
        source.cut = own;
        cut.push(source);
    }
    let likeliest = Likeliest::of(&mut cut, settled, stop)?;
    for (record, whole) in cut.iter_mut().zip(records.iter_mut()) {
        let Some(Cut { word, .. }) = record.cut else { continue };
        let Some(finding) = record.stood(word, &likeliest.game) else {
            let flaw = Flaw::StoodIsLegal { text: Typed::new(&whole.sheet.written.text[word]) };
            whole.findings.push(Finding::at(&whole.sheet.written, word, flaw));
            return Ok(None);
        };
        record.findings.push(finding);
    }
    *records = cut;
    Ok(Some(likeliest))
}
