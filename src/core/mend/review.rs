//! Checks a record again, with the mended game's moves in place of its own.

use super::{
    edit::{Amendment, Comparison, Edit},
    instructions, note,
    questions::{self, Question},
    source::SourceSheet,
};
use crate::core::{
    facts::{San, Typed},
    notation::spelling,
    pgn::{
        comment::{self, SURE},
        count::Count,
        place::Place,
        tokens::TokenKind,
        written::Written,
    },
    record::{self, Anchor, Annotation, Finding, FindingKind, Flaw, Line, Options, Reading},
    rules::game::Game,
    stop::{Stop, Stopped},
    text,
};

/// A record's word, hole or gap, in whose place a ply stands.
pub struct PlacedWord {
    pub ply: usize,
    pub place: Place,
    pub written: String,
    /// The ply that it describes, if it has changed places with that one's word.
    pub swapped_with: Option<usize>,
    pub is_sure: bool,
}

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
    /// In the order of the game.
    pub words: Vec<PlacedWord>,
    /// What has not been put right.
    pub findings: Vec<Finding>,
    pub questions: Vec<Question>,
    /// The plies at which the record shows a break, though mending has found no moves that it lacks.
    pub gaps: Vec<usize>,
}

impl<'r> Review<'r> {
    pub fn new(
        source: &'r SourceSheet<'r>,
        Comparison { anchors, vacancies, edits, swaps }: Comparison,
        game: &Game,
        stop: &Stop,
    ) -> Result<Self, Stopped> {
        let SourceSheet { sheet, options, report: first_check, findings, .. } = source;
        let record = &sheet.written;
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
            words: Vec::new(),
            findings: report.findings,
            questions: questions::all(&source.sheet, &source.options, &anchors, game),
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
        review.findings.extend_from_slice(findings);
        review.findings.extend(instructions::misplaced(record));
        review.findings.extend(note::unsealed(record));
        review.locate_edits();
        review.locate_words([anchors, vacancies].concat(), &swaps);
        Ok(review)
    }

    pub fn given_up(&self) -> impl Iterator<Item = &Edit> {
        self.edits.iter().filter(|edit| matches!(edit.amendment, Amendment::GivenUp { .. }))
    }

    /// Whether the record confirms the move that follows `plies`.
    pub fn is_sure(&self, plies: usize) -> bool {
        self.tree.nodes.get(plies).is_some_and(|node| node.notes.annotations.iter().any(is_sure))
    }

    /// False if last words were given up, or swallowed by a comment or variation that was left open.
    pub fn is_complete(&self) -> bool {
        let tokens = &self.record.tokens;
        self.given_up().next().is_none()
            && !self.record.leaves_a_variation_open()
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

    fn locate_words(&mut self, mut anchors: Vec<Anchor>, swaps: &[(usize, usize)]) {
        anchors.sort_by_key(|anchor| anchor.span.start());
        let mut place_of = self.record.locator();
        for Anchor { span, ply } in anchors {
            let swapped_with = swaps.iter().find(|swap| swap.0 == ply).map(|swap| swap.1);
            let is_sure = self.is_sure(ply);
            self.words.push(PlacedWord {
                ply,
                place: place_of(span),
                written: self.record.text[span].into(),
                swapped_with,
                is_sure,
            });
        }
        self.words.sort_by_key(|word| word.ply);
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

pub fn is_sure(annotation: &Annotation) -> bool {
    matches!(annotation, Annotation::Comment(it) if comment::is_just(it, SURE))
}

/// One detached `??` is a glyph. Two in a row are a pair of moves that could not be read, even if the
/// game is legal without them.
fn unfilled_holes(record: &Written, anchors: &[Anchor]) -> Vec<usize> {
    let mut anchors = anchors.iter().peekable();
    let mut plies = Vec::new();
    let mut follows_one = false;
    for token in record.main_line() {
        let is_filled = anchors.next_if(|anchor| anchor.span == token.span).is_some();
        let is_unfilled = !is_filled && &record.text[token.span] == "??";
        plies.extend(anchors.peek().filter(|_| is_unfilled && follows_one).map(|next| next.ply));
        follows_one = is_unfilled;
    }
    plies.dedup();
    plies
}
