//! Checks a record again, with the mended game's moves in place of its own.

use super::edit::{Amendment, Comparison, Edit};
use crate::core::{
    facts::{San, Typed},
    notation::spelling,
    pgn::{count::Count, place::Span, tokens::TokenKind, written::Written},
    record::{self, Anchor, Finding, FindingKind, Flaw, Line, Options, Reading, Report},
    rules::game::Game,
    stop::{Stop, Stopped},
    text,
};

pub struct Review<'r> {
    pub record: &'r Written<'r>,
    /// The mended moves, with this record's comments, glyphs and variations.
    pub tree: Line<'r>,
    pub count: Count,
    /// The record's own start is the mended game's.
    pub starts_alike: bool,
    /// The plies up to the last that the record has a word for.
    pub reach: usize,
    /// In the order of the text.
    pub edits: Vec<Edit>,
    /// What has not been put right.
    pub findings: Vec<Finding>,
    /// The plies at which the record shows a break, though mending has found no moves that it lacks.
    pub gaps: Vec<usize>,
}

impl<'r> Review<'r> {
    pub fn new(
        record: &'r Written<'r>,
        first_check: &Report,
        Comparison { anchors, edits }: Comparison,
        game: &Game,
        options: &Options,
        stop: &Stop,
    ) -> Result<Self, Stopped> {
        let moves = Vec::from_iter(game.moves());
        let reading = Reading { start: game.start(), moves: &moves, anchors: &anchors };
        let options = Options { with_tree: true, ..options.clone() };
        let report = record::check_as_read(record, &options, reading, stop)?;
        let own_start = first_check.game.as_ref().map(Game::start);
        let mut review = Self {
            record,
            tree: report.tree.unwrap_or_default(),
            count: report.count,
            starts_alike: own_start.is_some_and(|start| start.inner == game.start().inner),
            reach: anchors.last().map_or(0, |last| last.ply + 1),
            edits,
            findings: report.findings,
            gaps: unfilled_holes(record, &anchors),
        };
        for finding in report.overruled {
            review.overrule(finding, &anchors, &moves);
        }
        // Moves that do not fit the usual start may well fit the one that the record has lost.
        let lacks_start = review.findings.iter().any(|it| matches!(it.flaw, Flaw::NoPosition));
        if lacks_start && !review.edits.is_empty() {
            review.gaps.push(0);
        }
        // An illegal move that was given up has not been put right.
        let given_up = first_check.findings.iter().filter(|finding| {
            finding.flaw.kind() == FindingKind::IllegalMove
                && review.given_up().any(|edit| edit.span == finding.span)
        });
        let given_up: Vec<_> = given_up.cloned().collect();
        review.findings.extend(given_up);
        review.findings.sort_by_key(|finding| finding.span.start());
        review.locate_edits();
        Ok(review)
    }

    pub fn given_up(&self) -> impl Iterator<Item = &Edit> {
        self.edits.iter().filter(|edit| matches!(edit.amendment, Amendment::GivenUp { .. }))
    }

    /// False if last words were given up, or swallowed by a comment or variation that was left open.
    pub fn is_complete(&self) -> bool {
        let tokens = &self.record.tokens;
        self.given_up().next().is_none()
            && tokens.iter().fold(0, |depth, token| token.kind.depth_after(depth)) == 0
            && tokens.iter().all(|token| token.kind != TokenKind::UnclosedComment)
    }

    /// The export has true marks and new numbers. That is an edit wherever the record's were an error.
    fn overrule(&mut self, finding: Finding, anchors: &[Anchor], moves: &[shakmaty::Move]) {
        let Some(when) = finding.when.as_ref().filter(|_| finding.is_error()) else { return };
        let ply = when.ply - 1;
        let word =
            anchors.binary_search_by_key(&ply, |anchor| anchor.ply).map(|at| anchors[at].span);
        match (finding.flaw.kind(), word) {
            (FindingKind::FalseMark, Ok(span)) if self.edits.iter().all(|it| it.span != span) => {
                let played = San(spelling::spell(&when.before.inner, moves[ply]).san.to_string());
                let amendment = Amendment::Unmarked { number: when.due.to_string(), played };
                self.edits.push(Edit::new(amendment, ply, span));
            }
            (FindingKind::FalseMark, _) => {}
            (_, Ok(_)) => {
                let amendment = Amendment::Renumbered { text: Typed::new(&finding.text) };
                self.edits.push(Edit::new(amendment, ply, finding.span));
                self.gaps.push(ply);
            }
            // A number after the last move has no move to be renumbered.
            (_, Err(_)) => self.findings.push(finding),
        }
    }

    fn locate_edits(&mut self) {
        self.edits.sort_by_key(|edit| edit.span.start());
        let mut place_of = self.record.locator();
        for edit in &mut self.edits {
            edit.place = place_of(edit.span);
            edit.written = text::clipped(&self.record.text[edit.span]).into();
        }
    }
}

/// One detached `??` is a glyph. Two in a row are a pair of moves that could not be read, even if the
/// game is legal without them.
fn unfilled_holes(record: &Written, anchors: &[Anchor]) -> Vec<usize> {
    let anchor_from =
        |span: Span| anchors.get(anchors.partition_point(|it| it.span.start() < span.start()));
    let is_unfilled = |span: Span| {
        &record.text[span] == "??" && anchor_from(span).is_none_or(|it| it.span != span)
    };
    let spans = || record.main_line().map(|token| token.span);
    let pairs = spans().zip(spans().skip(1)).filter(|&(a, b)| is_unfilled(a) && is_unfilled(b));
    let mut plies = Vec::from_iter(pairs.filter_map(|(first, _)| Some(anchor_from(first)?.ply)));
    plies.dedup();
    plies
}
