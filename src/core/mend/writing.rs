//! Writes a mended game, with all that its records held. Until it is accepted, it also says what was changed.

use std::{collections::HashSet, iter};

use super::{
    edit::Amendment,
    note::{self, Note, Say},
    proposal::{Mended, written_results},
    review::{Review, is_sure},
};
use crate::core::{
    facts::{San, Statement},
    pgn::{
        result::GameResult,
        tag::{PROPOSAL, is_known, is_proposal},
        written::Written,
    },
    record::{self, Annotation, Export, Finding, Flaw, Line},
    rules::game::Game,
};

pub fn write(mended: &Mended, reviews: Vec<Review>, say: Say) -> String {
    let note = |statement: &dyn Statement| note::sealed(&say(statement));
    let records: Vec<_> = reviews.iter().map(|review| review.record).collect();
    let starts_alike = reviews.iter().all(|review| review.starts_alike);
    let mut main = reviews.into_iter().map(|review| review.tree).reduce(merged).unwrap_or_default();
    let mut comments = comments(mended, &records, &note);
    comments.extend(iter::repeat(mended.game.ply_count()).zip(error_notes(mended, say)));
    for (plies, comment) in comments.into_iter().rev() {
        main.notes_after(plies).annotations.insert(0, Annotation::Comment(comment.into()));
    }
    if mended.is_accepted {
        drop_working_notes(&mut main);
    }
    let result = result(&mended.game, &records);
    let mut export = Export::new(mended.game.start(), mended.count, &main, result);
    export.keep_tags(records[0]);
    if let Some(second) = records.get(1) {
        let differences = add_tags(&mut export, second, starts_alike);
        if !mended.is_accepted {
            export.postscripts.extend(differences.iter().map(|it| note(it).into()));
        }
    }
    let (name, value) = PROPOSAL;
    if mended.is_accepted {
        export.tags.retain(|tag| !is_proposal(tag.0, &tag.1));
    } else if mended.is_proposal() && !export.tags.iter().any(|tag| is_proposal(tag.0, &tag.1)) {
        // It goes first, since tags past the limit become comments.
        export.tags.insert(0, (name, value.into()));
    }
    for record in &records {
        export.keep_results(record::stated_results(record));
    }
    export.write()
}

/// Drops each `sure`, and Arbiter's notes, even those of an earlier mending.
fn drop_working_notes(line: &mut Line) {
    for plies in 0..=line.nodes.len() {
        line.notes_after(plies).annotations.retain_mut(|annotation| match annotation {
            Annotation::Comment(it) if note::is_sealed(it) => false,
            Annotation::Variation(variation) => {
                drop_working_notes(&mut variation.line);
                true
            }
            _ => !is_sure(annotation),
        });
    }
}

/// The result that is written, unless the records differ or the board rules it out; or else the game's own.
fn result(game: &Game, records: &[&Written]) -> GameResult {
    let mut written =
        records.iter().flat_map(|record| written_results(record)).map(|(result, _)| result);
    let agreed = written.next().filter(|&first| written.all(|other| other == first));
    let is_possible = |&result: &GameResult| {
        result != GameResult::Unknown && record::contradiction(result, game).is_none()
    };
    agreed.filter(is_possible).unwrap_or_else(|| record::result_of(game))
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

/// The comments on edits and doubts, each with the count of plies that it follows. All but the words that were given
/// up are notes.
fn comments(mended: &Mended, records: &[&Written], note: Say) -> Vec<(usize, String)> {
    let mut comments = Vec::new();
    let mut given_up = vec![Vec::new(); records.len()];
    for edit in &mended.edits {
        let plies = edit.ply + usize::from(!edit.san().is_empty());
        match edit.amendment.clone() {
            Amendment::GivenUp { .. } => {
                given_up[edit.record].push(&records[edit.record].text[edit.span])
            }
            amendment if records.len() == 1 => comments.push((plies, note(&amendment))),
            amendment => comments
                .push((plies, note(&Note::OnSheet { sheet: edit.record as i32 + 1, amendment }))),
        }
    }
    for doubt in &mended.doubts {
        let moves: Vec<_> = doubt.rivals.iter().map(|m| San(m.san.to_string())).collect();
        let rivals = (!moves.is_empty()).then_some(Note::Doubt { moves });
        comments.extend(rivals.iter().chain(&doubt.notes).map(|it| (doubt.ply + 1, note(it))));
    }
    let end = mended.game.ply_count();
    for words in given_up.iter().filter(|words| !words.is_empty()) {
        comments.extend([(end, note(&Note::GivenUp)), (end, words.join(" "))]);
    }
    comments
}

/// A note for each error that does not have one from an earlier mending.
fn error_notes(mended: &Mended, say: Say) -> Vec<String> {
    let note = |Finding { place, flaw, .. }: &Finding| {
        let line = place.line.try_into().unwrap_or(i32::MAX);
        note::of_error(&say(&Note::NotMended { line, flaw: flaw.clone() }))
    };
    mended.errors().filter(|finding| finding.flaw != Flaw::NoteLeft).map(note).collect()
}

/// Adds the tags that only the second record has. Returns a note for each on which the two differ.
fn add_tags<'e>(export: &mut Export<'e>, second: &Written<'e>, starts_alike: bool) -> Vec<Note> {
    let mut differences = Vec::new();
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
            differences.push(Note::OtherTag { name: tag.name.into(), value: value.into() });
        } else {
            export.tags.retain(|(name, value)| !is_named(name) || is_known(value));
            export.tags.push((tag.name, value));
        }
    }
    differences
}
