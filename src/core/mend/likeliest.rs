//! The moves that a game's records are taken to stand for. Sound records that agree need no search.

use shakmaty::Move;

use super::{
    confirmation,
    doubt::Doubt,
    edit::Comparison,
    note::Note,
    search::{
        beam::Task,
        lattice::BestReading,
        slots::{MAX_MENDED_PLIES, Slot, Slots},
        word::{Form, Word},
    },
    source::SourceSheet,
    stood,
    unmended::Unmended,
};
use crate::core::{
    facts::Typed,
    pgn::result::GameResult,
    record::MoveReader,
    rules::{game::Game, position::Position},
    stop::Stop,
};

pub struct Likeliest {
    pub game: Game,
    /// One for each record.
    pub comparisons: Vec<Comparison>,
    pub doubts: Vec<Doubt>,
}

impl Likeliest {
    /// Where a record is cut, the game must end.
    pub fn of(records: &mut [SourceSheet], settled: &Game, stop: &Stop) -> Result<Self, Unmended> {
        let Some(game) = agreed(records, settled) else {
            return Self::search(records, settled, stop);
        };
        let comparisons =
            records.iter().map(|it| Comparison::word_for_word(&it.sheet.written)).collect();
        Ok(Self { game: game.clone(), comparisons, doubts: Vec::new() })
    }

    fn search(records: &mut [SourceSheet], settled: &Game, stop: &Stop) -> Result<Self, Unmended> {
        let mut sheets = sheets(records.iter(), settled.start())?;
        let is_cut = records.iter().any(|record| record.cut.is_some());
        for (sheet, record) in sheets.iter_mut().zip(records.iter()) {
            sheet.may_outlast_game = is_cut && record.cut.is_none();
        }
        let mut task = Task::new(settled, result(records.iter()));
        let mut best = confirmation::solve(&task, &mut sheets, stop)?;
        // The search keeps no history. If the game played on, a draw says nothing about its last position.
        if task.result == GameResult::Drawn && replayed(settled, &best).has_played_on() {
            task.result = GameResult::Unknown;
            sheets.iter_mut().for_each(|sheet| sheet.pin(|_| false));
            best = confirmation::solve(&task, &mut sheets, stop)?;
        }

        for (index, sheet) in sheets.iter_mut().enumerate().filter(|(_, it)| it.may_outlast_game) {
            let used = best.plies.last().map_or(0, |last| last.strides[index].next.at);
            if let Some(next) = sheet.slots.drain(usize::from(used)..).find(|it| it.is_written())
                && let Ok([own, other]) = records.get_disjoint_mut([index, 1 - index])
            {
                cut_alike(own, &next, other);
            }
        }
        for (index, word, comment) in confirmation::settle(&task, &mut best, &sheets) {
            records[index].report_unfit(word);
            // It would seem to confirm the move that takes the word's place.
            records[index].sheet.written.tokens.retain(|token| token.span != comment);
        }

        let mut game = Game::from(settled.start().clone());
        let mut positions = Vec::new();
        let mut doubts = Vec::new();
        for (ply, (edge, rivals)) in best.plies.iter().zip(&best.rivals).enumerate() {
            doubts.extend(Doubt::new(ply, game.position(), rivals));
            positions.push(game.position().clone());
            game.apply(edge.m);
        }
        let compare = |(index, (sheet, record)): (usize, (&Slots, &SourceSheet))| {
            let reader = MoveReader::new(&record.sheet.written, &record.options);
            let plies = best.plies.iter().map(|edge| (edge.m, edge.strides[index]));
            Comparison::new(sheet, &reader, plies, &positions, records[0].report.count, task.result)
        };
        let comparisons: Vec<_> =
            sheets.iter().zip(records.iter()).enumerate().map(compare).collect();
        for ((record, slots), comparison) in records.iter_mut().zip(&sheets).zip(&comparisons) {
            comparison.settle_words(slots, &mut record.sheet.written);
        }
        let mut likeliest = Self { game, comparisons, doubts };
        likeliest.doubt_what_may_have_stood(records, settled.ply_count());
        Ok(likeliest)
    }

    /// Makes a rival of the first of `moves` that the game does not have.
    pub fn doubt_where_it_differs(&mut self, moves: &[Move]) {
        if let Some(ply) = self.game.moves().zip(moves).position(|(ours, &theirs)| ours != theirs) {
            Doubt::at(&mut self.doubts, ply).add_rival(&self.game, moves[ply]);
        }
    }

    /// Two players seldom make the same slip. If both wrote the same moves up to an illegal one, it may have been played.
    fn doubt_what_may_have_stood(&mut self, records: &[SourceSheet], settled: usize) {
        let [first, second] = records else { return };
        let Some(((legal, text, word), (same, _, other_word))) =
            first_illegal(first).zip(first_illegal(second))
        else {
            return;
        };
        if legal != same || word.contradicts(&other_word) {
            return;
        }
        let kept =
            self.game.moves().zip(&legal).take_while(|&(ours, &theirs)| ours == theirs).count();
        // A word that is only ambiguous, or lacks its promotion, is no illegal move.
        let turn =
            first.report.game.as_ref().map(|game| shakmaty::Position::turn(&game.position().inner));
        let is_described =
            self.game.moves().nth(kept).zip(turn).is_some_and(|(m, turn)| word.describes(m, turn));
        let Some(last) = self.game.ply_count().checked_sub(1) else { return };
        if (kept == legal.len() && is_described) || kept.min(last) < settled {
            return;
        }
        self.doubt_where_it_differs(&legal);
        let number = first.report.count.due(legal.len()).to_string();
        Doubt::at(&mut self.doubts, kept.min(last))
            .notes
            .push(Note::MayHaveStood { number, text: Typed::new(text) });
    }
}

fn replayed(settled: &Game, reading: &BestReading) -> Game {
    let mut game = Game::from(settled.start().clone());
    reading.plies.iter().for_each(|edge| game.apply(edge.m));
    game
}

/// Cuts a record at the slot where the `other` has the move that stood.
fn cut_alike(record: &mut SourceSheet, slot: &Slot, other: &SourceSheet) {
    let stood = other
        .cut
        .as_ref()
        .map(|cut| Word::read(&other.sheet.written.text[cut.word], other.options.letters));
    if slot.sure.is_some() && stood.is_some_and(|stood| stood.contradicts(&slot.word)) {
        record.report_unfit(slot.span);
    }
    stood::cut(&mut record.sheet, slot.span, other.cut.as_ref());
}

/// A record's legal moves, and the word after them, if that is a whole move.
fn first_illegal<'a>(record: &SourceSheet<'a>) -> Option<(Vec<Move>, &'a str, Word)> {
    let game = record.report.game.as_ref().filter(|_| !record.report.is_played_out)?;
    let text = record.sheet.written.main_words().nth(game.ply_count())?;
    let word = Word::read(text, record.options.letters);
    matches!(word.form, Form::Read(_)).then(|| (game.moves().collect(), text, word))
}

/// The game, if every record is sound and each is the start of the longest, as `settled` is.
fn agreed<'g>(records: &'g [SourceSheet], settled: &'g Game) -> Option<&'g Game> {
    let games = records.iter().map(SourceSheet::sound_game).chain([Some(settled)]);
    let games: Vec<&Game> = games.collect::<Option<_>>()?;
    let longest = *games.iter().max_by_key(|game| game.ply_count())?;
    let agrees = |game: &&Game| {
        game.start().inner == settled.start().inner
            && game.moves().zip(longest.moves()).all(|(a, b)| a == b)
    };
    let mut cut_games = games.iter().zip(records).filter(|(_, record)| record.cut.is_some());
    (games.iter().all(agrees) && cut_games.all(|(game, _)| game.ply_count() == longest.ply_count()))
        .then_some(longest)
}

/// The first result that the records give.
pub fn result<'r>(records: impl IntoIterator<Item = &'r SourceSheet<'r>>) -> GameResult {
    let mut results = records.into_iter().map(|record| record.report.result);
    results.find(|&result| result != GameResult::Unknown).unwrap_or_default()
}

pub fn sheets<'r, 'a: 'r>(
    records: impl Iterator<Item = &'r SourceSheet<'a>>,
    start: &Position,
) -> Result<Vec<Slots<'a>>, Unmended> {
    let sheet = |(index, record): (usize, &SourceSheet<'a>)| {
        if record.sheet.written.main_words().count() > MAX_MENDED_PLIES {
            return Err(Unmended::TooManyPlies { record: index });
        }
        Slots::new(&record.sheet, start, record.options.letters)
            .ok_or(Unmended::TooManyHoles { record: index })
    };
    records.enumerate().map(sheet).collect()
}
