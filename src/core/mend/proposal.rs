//! Puts the reviews of a game's records together, as one game with all that they held and all that was changed.

use std::{collections::HashSet, iter};

use super::{
    doubt::Doubt,
    edit::{Amendment, Edit},
    review::Review,
    sheet::MAX_PLIES,
};
use crate::core::{
    facts::{San, Statement, statements},
    pgn::{
        count::Count,
        result::{GameResult, Score},
        tag::is_known,
        written::Written,
    },
    record::{self, Annotation, Export, Finding, FindingKind, Flaw, Line, Options},
    rules::game::Game,
};

statements! {
    /// A comment in a mended game.
    pub enum Note {
        Proposal = "mend-proposal",
        Doubt = "mend-doubt" { moves: Vec<San> },
        OnSheet = "mend-on-sheet" { sheet: i32, amendment: Amendment },
        GivenUp = "mend-given-up" { words: String },
        NotMended = "mend-not-mended" { line: i32, flaw: Flaw },
        OtherTag = "mend-other-tag" { name: String, value: String },
    }
}

/// Words a note, in the reader's language.
pub type Say<'s> = &'s dyn Fn(&dyn Statement) -> String;

pub struct Mended {
    pub game: Game,
    pub count: Count,
    /// No words had to be given up.
    pub is_complete: bool,
    /// In the order of the game.
    pub edits: Vec<Edit>,
    pub doubts: Vec<Doubt>,
    /// What has not been put right, each with its record's index.
    pub findings: Vec<(usize, Finding)>,
    pub pgn: String,
}

impl Mended {
    pub fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().map(|(_, finding)| finding).filter(|finding| finding.is_error())
    }
}

/// The first `settled` plies are never doubted.
pub fn assemble(
    game: Game,
    mut reviews: Vec<Review>,
    mut doubts: Vec<Doubt>,
    settled: usize,
    options: &Options,
    say: Say,
) -> Mended {
    // Each takes a replay of the game. Only a sound record can be longer than this.
    for ply in unfilled_gaps(&reviews).into_iter().take(MAX_PLIES) {
        if ply >= settled && doubts.iter().all(|doubt| doubt.ply != ply) {
            doubts.extend(Doubt::after_gap(&game, ply));
        }
    }
    doubts.sort_by_key(|doubt| doubt.ply);
    reconcile(&mut reviews, game.ply_count(), options);

    let mut mended = Mended {
        game,
        count: reviews[0].count,
        is_complete: reviews.iter().all(Review::is_complete),
        edits: Vec::new(),
        doubts,
        findings: Vec::new(),
        pgn: String::new(),
    };
    for (record, review) in reviews.iter_mut().enumerate() {
        mended.edits.extend(review.edits.drain(..).map(|edit| Edit { record, ..edit }));
        mended.findings.extend(iter::repeat(record).zip(review.findings.drain(..)));
    }
    mended.edits.sort_by_key(|edit| edit.ply);
    mended.pgn = write(&mended, reviews, say);
    mended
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
fn reconcile(reviews: &mut [Review], plies: usize, options: &Options) {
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
        && !options.allowed.contains(&FindingKind::ResultMismatch)
    {
        let flaw = Flaw::RecordsDiffer { result: text.into(), other: other_text.into() };
        second.findings.push(Finding::at(second.record, record::result_span(second.record), flaw));
    }
    second.findings.sort_by_key(|finding| finding.span.start());
}

/// The results other than `*` that a record states, each with its text.
fn written_results<'a>(
    record: &Written<'a>,
) -> impl Iterator<Item = (GameResult, &'a str)> + use<'a> {
    record::stated_results(record).filter_map(|text| {
        let score = Score::read(text)?;
        (score.is_special || score.result != GameResult::Unknown).then_some((score.result, text))
    })
}

/// The board's result; or else the one that is written; or else, where those differ, none.
fn result(game: &Game, records: &[&Written]) -> GameResult {
    let mut written =
        records.iter().flat_map(|record| written_results(record)).map(|(result, _)| result);
    let agreed = written.next().filter(|&first| written.all(|other| other == first));
    record::result_on_board(game).or(agreed).unwrap_or(GameResult::Unknown)
}

fn write(mended: &Mended, reviews: Vec<Review>, say: Say) -> String {
    let records: Vec<_> = reviews.iter().map(|review| review.record).collect();
    let starts_alike = reviews.iter().all(|review| review.starts_alike);
    let mut main = reviews.into_iter().map(|review| review.tree).reduce(merged).unwrap_or_default();
    for (plies, note) in notes(mended, &records, say).into_iter().rev() {
        main.notes_after(plies).annotations.insert(0, Annotation::Comment(note.into()));
    }
    let result = result(&mended.game, &records);
    let mut export = Export::new(mended.game.start(), mended.count, &main, result);
    export.keep_tags(records[0]);
    if let Some(second) = records.get(1) {
        add_tags(&mut export, second, starts_alike, say);
    }
    for record in &records {
        export.keep_results(record);
    }
    export.write()
}

/// Both lines have the same moves. What both say of a move is kept once.
fn merged<'a>(mut first: Line<'a>, mut second: Line<'a>) -> Line<'a> {
    for plies in 0..=first.nodes.len() {
        let ours = first.notes_after(plies);
        let theirs = second.notes_after(plies);
        let glyphs: HashSet<_> = ours.glyphs.iter().collect();
        let annotations: HashSet<_> = ours.annotations.iter().collect();
        theirs.glyphs.retain(|glyph| !glyphs.contains(glyph));
        theirs.annotations.retain(|annotation| !annotations.contains(annotation));
        ours.glyphs.append(&mut theirs.glyphs);
        ours.annotations.append(&mut theirs.annotations);
    }
    first
}

/// Arbiter's own comments, each with the count of plies that it follows.
fn notes(mended: &Mended, records: &[&Written], say: Say) -> Vec<(usize, String)> {
    let mut notes = Vec::new();
    let mut given_up = vec![Vec::new(); records.len()];
    for edit in &mended.edits {
        let plies = edit.ply + usize::from(!edit.san().is_empty());
        match edit.amendment.clone() {
            Amendment::GivenUp { .. } => {
                given_up[edit.record].push(&records[edit.record].text[edit.span])
            }
            amendment if records.len() == 1 => notes.push((plies, say(&amendment))),
            amendment => notes
                .push((plies, say(&Note::OnSheet { sheet: edit.record as i32 + 1, amendment }))),
        }
    }
    for doubt in &mended.doubts {
        let moves = doubt.rivals.iter().map(|m| San(m.san.to_string())).collect();
        notes.push((doubt.ply + 1, say(&Note::Doubt { moves })));
    }
    let end = mended.game.ply_count();
    for words in given_up.iter().filter(|words| !words.is_empty()) {
        notes.push((end, say(&Note::GivenUp { words: words.join(" ") })));
    }
    for Finding { place, flaw, .. } in mended.errors() {
        let line = place.line.try_into().unwrap_or(i32::MAX);
        notes.push((end, say(&Note::NotMended { line, flaw: flaw.clone() })));
    }
    if !notes.is_empty() {
        notes.insert(0, (0, say(&Note::Proposal)));
    }
    notes
}

/// Adds the tags that only the second record has. Where the two differ, its value becomes a comment.
fn add_tags<'e>(export: &mut Export<'e>, second: &Written<'e>, starts_alike: bool, say: Say) {
    let first_tags = export.tags.clone();
    for tag in second.tags.iter().filter(|tag| !tag.name.eq_ignore_ascii_case("Result")) {
        let value = tag.value();
        let is_named = |name: &str| name.eq_ignore_ascii_case(tag.name);
        let ours = || first_tags.iter().filter(|ours| is_named(ours.0)).map(|ours| ours.1.trim());
        let is_setup = record::is_setup_tag(tag.name);
        let adds_nothing = ours().any(|ours| ours == value.trim() || !is_known(&value));
        if adds_nothing || (is_setup && starts_alike) {
            continue;
        }
        if is_setup || ours().any(is_known) {
            let note = Note::OtherTag { name: tag.name.into(), value: value.into() };
            export.postscripts.push(say(&note).into());
        } else {
            export.tags.retain(|(name, value)| !is_named(name) || is_known(value));
            export.tags.push((tag.name, value));
        }
    }
}
