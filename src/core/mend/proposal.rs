//! Puts the reviews of a game's records together, as one game with all that was changed and all that is left.

use std::iter;

use super::{
    doubt::Doubt,
    edit::Edit,
    instructions,
    likeliest::Likeliest,
    note::Note,
    questions::Question,
    review::{PlacedWord, Review},
    search::slots::MAX_MENDED_PLIES,
    source::SourceSheet,
};
use crate::core::{
    letters::Letters,
    pgn::{
        count::Count,
        result::{GameResult, Score},
        written::Written,
    },
    record::{self, Finding, FindingKind, Flaw},
    rules::game::Game,
    stop::{Stop, Stopped},
};

pub struct Mended {
    pub game: Game,
    pub count: Count,
    /// No words had to be given up.
    pub is_complete: bool,
    /// In the order of the game.
    pub edits: Vec<Edit>,
    pub doubts: Vec<Doubt>,
    /// Each record's words and gaps that stand for a move, with its index.
    pub words: Vec<(usize, PlacedWord)>,
    /// What has not been put right, each with its record's index.
    pub findings: Vec<(usize, Finding)>,
    /// What each record was read in.
    pub letters: Vec<&'static Letters>,
    /// A person agrees with it, and it has no error.
    pub is_accepted: bool,
    pub pgn: String,
}

impl Mended {
    pub fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().map(|(_, finding)| finding).filter(|finding| finding.is_error())
    }

    /// Whether a record is itself a proposal, whose doubts can no longer be found.
    pub fn rests_on_a_proposal(&self) -> bool {
        self.findings.iter().any(|(_, finding)| finding.flaw == Flaw::Unconfirmed)
    }

    pub fn is_proposal(&self) -> bool {
        !self.edits.is_empty() || !self.doubts.is_empty() || self.errors().next().is_some()
    }
}

/// The game, which is still to be written, and a review of each record. The first `settled` plies are never doubted.
pub fn assemble<'r>(
    Likeliest { game, comparisons, mut doubts }: Likeliest,
    records: &'r [SourceSheet<'r>],
    settled: usize,
    stop: &Stop,
) -> Result<(Mended, Vec<Review<'r>>), Stopped> {
    let review = |(record, comparison)| Review::new(record, comparison, &game, stop);
    let mut reviews: Vec<Review> =
        records.iter().zip(comparisons).map(review).collect::<Result<_, _>>()?;
    // Each takes a replay of the game. Only a sound record can be longer than this.
    for ply in unfilled_gaps(&reviews).into_iter().take(MAX_MENDED_PLIES) {
        // Whoever confirmed a move beside the break has seen it.
        let is_seen = reviews
            .iter()
            .any(|it| it.is_sure(ply) || ply.checked_sub(1).is_some_and(|ply| it.is_sure(ply)));
        if ply >= settled && !is_seen && doubts.iter().all(|doubt| doubt.ply != ply) {
            doubts.extend(Doubt::after_gap(&game, ply));
        }
    }
    for review in &mut reviews {
        for Question { ply, note, rival } in std::mem::take(&mut review.questions) {
            // A person who confirms a move has seen it, but perhaps not what was set aside beside it.
            let is_answered =
                ply < settled || (!matches!(note, Note::SetAside { .. }) && review.is_sure(ply));
            if let Some(last) = game.ply_count().checked_sub(1).filter(|_| !is_answered) {
                let doubt = Doubt::at(&mut doubts, ply.min(last));
                doubt.notes.push(note);
                rival.into_iter().for_each(|m| doubt.add_rival(&game, m));
            }
        }
    }
    doubts.sort_by_key(|doubt| doubt.ply);
    reconcile(&mut reviews, game.ply_count());
    let is_edited = reviews.iter().any(|review| !review.edits.is_empty());
    for Review { record, findings, .. } in &mut reviews {
        if is_edited {
            findings.extend(instructions::nearly(record));
        }
        findings.retain(|finding| !finding.is_allowed(&records[0].options.allowed));
        findings.sort_by_key(|finding| finding.span.start());
    }

    let mut mended = Mended {
        game,
        count: reviews[0].count,
        is_complete: reviews.iter().all(Review::is_complete),
        edits: Vec::new(),
        doubts,
        words: Vec::new(),
        findings: Vec::new(),
        letters: records.iter().map(|record| record.options.letters).collect(),
        is_accepted: false,
        pgn: String::new(),
    };
    for (record, review) in reviews.iter_mut().enumerate() {
        mended.edits.extend(review.edits.drain(..).map(|edit| Edit { record, ..edit }));
        mended.words.extend(iter::repeat(record).zip(review.words.drain(..)));
        mended.findings.extend(iter::repeat(record).zip(review.findings.drain(..)));
    }
    mended.edits.sort_by_key(|edit| edit.ply);
    Ok((mended, reviews))
}

/// The plies at which a record has a break, and no other record runs on without one.
fn unfilled_gaps(reviews: &[Review]) -> Vec<usize> {
    let is_bridged =
        |ply| reviews.iter().any(|other| other.reach > ply && !other.gaps.contains(&ply));
    reviews
        .iter()
        .flat_map(|review| &review.gaps)
        .copied()
        .filter(|&ply| !is_bridged(ply))
        .collect()
}

/// One record may stop early if the other is whole, but the two may not give different starts or results.
fn reconcile(reviews: &mut [Review], plies: usize) {
    let [first, second] = reviews else { return };
    let is_whole = |it: &Review| it.reach == plies && it.record.closing_result().is_some();
    if is_whole(first) || is_whole(second) {
        for review in [&mut *first, &mut *second] {
            review.findings.retain(|finding| finding.flaw.kind() != FindingKind::CutShort);
        }
    }
    let set_up = ["FEN", "Variant"].into_iter().find_map(|name| second.record.known_tag(name));
    if let Some(tag) = set_up.filter(|_| !second.starts_alike) {
        second.findings.push(Finding::at(second.record, tag.value_span, Flaw::StartsDiffer));
    }
    if let Some((result, text)) = written_results(second.record).next()
        && let Some((other_result, other_text)) = written_results(first.record).next()
        && result != other_result
    {
        let flaw = Flaw::RecordsDiffer { result: text.into(), other: other_text.into() };
        second.findings.push(Finding::at(second.record, record::result_span(second.record), flaw));
    }
}

/// The results other than `*` that a record states, each with its text.
pub fn written_results<'a>(
    record: &Written<'a>,
) -> impl Iterator<Item = (GameResult, &'a str)> + use<'a> {
    record::stated_results(record).filter_map(|text| {
        let score = Score::read(text)?;
        (score.is_special || score.result != GameResult::Unknown).then_some((score.result, text))
    })
}
