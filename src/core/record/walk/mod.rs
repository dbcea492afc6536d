//! Plays a record's tokens through, variations and all. Each token is judged, and goes into the tree.

mod moves;

use super::{
    continuity::Continuity,
    findings::{Finding, Findings, When},
    flaw::{FindingKind, Flaw},
    frame::Frame,
    reader::MoveReader,
    reading::Reading,
    report::{Options, Report},
    swallowed::{Setting, Suspect},
    tree::{Annotation, Line, Variation},
};
use crate::core::{
    facts::Typed,
    pgn::{
        comment,
        count::Count,
        place::Span,
        tokens::{Token, TokenKind},
        written::{Close, Written},
    },
    rules::{game::Game, position::Position},
    stop::{Stop, Stopped},
};

pub const MAX_RECORD_PLIES: usize = 20_000;
pub const MAX_DEPTH: usize = 256;

/// What it may cost to explain an illegal move, in plies.
const REFUSAL_PLIES: usize = 100;

pub struct Walk<'w, 'f, 'a> {
    record: &'w Written<'a>,
    reader: MoveReader<'w>,
    /// With this, the main line's words are not judged, and its moves come from here.
    reading: Option<Reading<'w>>,
    findings: &'w mut Findings<'f>,
    report: Report<'a>,
    frame: Frame<'a>,
    /// The lines that `frame` branches from, the main one first.
    outer: Vec<Frame<'a>>,
    /// Whether each line keeps the game before its last move. That is a copy that most records do not need.
    keeps_branches: bool,
    /// The one `PLAYED_ON` warning has been given.
    has_played_on: bool,
    /// The moves of all lines together.
    judged: usize,
    /// Those of them that were refused.
    refused: usize,
}

impl<'w, 'f, 'a> Walk<'w, 'f, 'a> {
    pub fn new(
        record: &'w Written<'a>,
        start: Option<Position>,
        options: &Options,
        reading: Option<Reading<'w>>,
        findings: &'w mut Findings<'f>,
    ) -> Self {
        let count =
            start.as_ref().map_or(Count::default(), |start| Count::in_record(record, start.due()));
        Self {
            record,
            reader: MoveReader::new(record, options),
            reading,
            findings,
            report: Report { count, ..Report::default() },
            frame: Frame {
                game: start.map(|start| Game::with_room(start, record.tokens.len().min(512))),
                continuity: Continuity::new(count),
                line: options.with_tree.then(Line::default),
                ..Frame::default()
            },
            outer: Vec::new(),
            keeps_branches: memchr::memchr(b'(', record.text.as_bytes()).is_some(),
            has_played_on: false,
            refused: 0,
            judged: reading.map_or(0, |reading| reading.moves.len()),
        }
    }

    pub fn run(mut self, stop: &Stop) -> Result<Report<'a>, Stopped> {
        let ply_steps =
            self.frame.game.as_ref().map_or(0, |game| game.start().rules.variant.ply_steps());
        // The plies that `stop` has been told of. Telling it at each one would slow a plain game.
        let mut counted = 0;
        // Prose that was too long to read to its end has nothing to judge.
        let is_prose = self.record.close == Close::Unread && !self.record.is_game();
        let mut rest = if is_prose { &[] } else { &self.record.tokens[..] };
        while let Some(&Token { kind, span }) = rest.split_off_first() {
            match kind {
                _ if self.reading.is_some() && self.follow_reading(kind, span) => {}
                TokenKind::Move => self.judge(span),
                TokenKind::Number(number) => {
                    let Frame { game, continuity, plies, .. } = &mut self.frame;
                    if let Some(game) = game {
                        continuity.number(
                            number,
                            (self.record.text, span),
                            *plies,
                            game.position(),
                        );
                    }
                }
                _ => {
                    let plies = self.effort() - counted + self.plies_to_take(kind, span);
                    stop.count(plies as u64 * ply_steps)?;
                    counted = self.effort();
                    self.take(kind, span, &mut rest);
                }
            }
        }
        stop.count((self.effort() - counted) as u64 * ply_steps)?;
        self.abandon_variations();
        self.catch_up(self.reading.map_or(0, |reading| reading.moves.len()));
        self.end_line(true);
        self.report.is_played_out = self.frame.game.is_some();
        let game = self.frame.game.or(self.report.game);
        Ok(Report { game, tree: self.frame.line, ..self.report })
    }

    /// What the moves have cost so far, in plies.
    fn effort(&self) -> usize {
        self.judged + self.refused * REFUSAL_PLIES
    }

    /// The most that [`take`](Self::take) may cost for a token, in plies.
    fn plies_to_take(&self, kind: TokenKind, span: Span) -> usize {
        let text = self.text(span);
        match kind {
            // Its words may be tried as moves.
            TokenKind::Comment if text.starts_with(';') || text[1..].contains('{') => {
                comment::MAX_TRIED_WORDS.min(text.len() / 3)
            }
            _ => 1,
        }
    }

    fn text(&self, span: Span) -> &'a str {
        &self.record.text[span]
    }

    /// Takes a token that is no move and no number, and any of the `rest` that go with it.
    fn take(&mut self, kind: TokenKind, span: Span, rest: &mut &[Token]) {
        let text = self.text(span);
        match kind {
            TokenKind::Signs => self.take_signs(span, rest.first()),
            TokenKind::Comment => self.comment(span, rest.is_empty()),
            TokenKind::Open if self.outer.len() == MAX_DEPTH => {
                self.report(span, Flaw::NestedTooDeeply { limit: MAX_DEPTH as i32 }, None);
                self.frame.is_faulty = true;
                skip_variation(rest);
            }
            TokenKind::Open => self.open(span),
            TokenKind::Close if !self.outer.is_empty() => self.close(span),
            TokenKind::Result(_) if self.outer.is_empty() => {}
            // The standard has no result within a variation.
            TokenKind::Result(_) => self.frame.annotate(Annotation::Aside(text.into())),
            TokenKind::UnclosedComment => {
                // If the text was cut at the size limit, the closing brace may lie beyond it.
                if self.record.close != Close::Unread {
                    self.report(span, Flaw::UnclosedComment, None);
                }
                self.frame.annotate(Annotation::Aside(comment::remark(text).into()));
            }
            TokenKind::Remark => {
                let more = rest.iter().take_while(|next| next.kind == kind).count();
                let end = self.record.tokens.len() - rest.len() + more;
                let remark = self.record.as_remark(&self.record.tokens[end - more - 1..end]);
                self.frame.annotate(Annotation::Comment(remark.into()));
                *rest = &rest[more..];
            }
            _ => self.set_aside(kind, span, rest),
        }
    }

    /// Reports text that has no meaning here, and keeps it. A run of prose or of strays is kept whole.
    fn set_aside(&mut self, kind: TokenKind, first: Span, rest: &mut &[Token]) {
        let text = Typed::new(self.text(first));
        let flaw = match kind {
            TokenKind::BadTag => Flaw::BadTag { text },
            TokenKind::Litter => Flaw::Litter { text },
            _ => Flaw::Stray { text },
        };
        self.report(first, flaw, None);
        let mut run = first;
        while let [next, later @ ..] = rest
            && next.kind == kind
            && kind != TokenKind::BadTag
        {
            run = run.through(next.span);
            *rest = later;
        }
        self.frame.annotate(Annotation::Aside(self.text(run).into()));
    }

    /// Takes signs that stand apart from their move, unless they may be a piece's letter.
    fn take_signs(&mut self, span: Span, next: Option<&Token>) {
        let next_word =
            next.filter(|next| next.kind == TokenKind::Move).map(|it| self.text(it.span));
        match self.text(span) {
            // In some languages `D` is the queen, and no sign for a diagram.
            "D" if self.reader.letters.all().contains(&"D") && self.reading.is_none() => {
                self.judge(span)
            }
            "N" if let Some((square, game)) = next_word.zip(self.frame.game.as_ref())
                && self.reader.find(&game.position().inner, &format!("N{square}")).is_some() =>
            {
                self.stop(span, Flaw::LoneKnight { text: Typed::new(square) })
            }
            text => self.annotate(text, span),
        }
    }

    fn comment(&mut self, span: Span, is_last: bool) {
        let text = self.text(span);
        self.frame.annotate(Annotation::Comment(comment::remark(text).into()));
        let Frame { game: Some(game), continuity, plies, .. } = &mut self.frame else { return };
        let setting = Setting {
            reader: &self.reader,
            position: game.position(),
            plies: *plies,
            due: self.report.count.due(*plies),
            is_last: is_last && self.record.closing_result().is_none(),
        };
        if let Some(suspect) = Suspect::of(text, span, &setting) {
            continuity.comment(suspect, *plies);
        }
    }

    fn open(&mut self, opening: Span) {
        if self.frame.game.is_some() && self.frame.branch.is_none() {
            self.report(opening, Flaw::VariationWithoutMove, None);
        }
        let variation = self.frame.variation(opening);
        self.outer.push(std::mem::replace(&mut self.frame, variation));
    }

    /// Ends the variation with the token at `last`, and goes back to its parent.
    fn close(&mut self, last: Span) {
        self.end_line(true);
        let parent = self.outer.pop().expect("a variation is open");
        let Frame { line, opening, is_faulty, .. } = std::mem::replace(&mut self.frame, parent);
        if let Some(line) = line {
            let faulty_text = is_faulty.then(|| self.text(opening.through(last)));
            self.frame.annotate(Annotation::Variation(Variation { line, faulty_text }.into()));
        }
    }

    /// Closes the variations that are still open at the end of the record.
    fn abandon_variations(&mut self) {
        let (Some(last), false) = (self.record.tokens.last(), self.outer.is_empty()) else {
            return;
        };
        let opening = self.outer.get(1).unwrap_or(&self.frame).opening;
        while !self.outer.is_empty() {
            self.frame.is_faulty = true;
            self.close(last.span);
        }
        if self.record.close != Close::Unread {
            self.report(opening, Flaw::UnclosedVariation, None);
        }
    }

    fn end_line(&mut self, read_to_its_end: bool) {
        for finding in self.frame.continuity.finish(read_to_its_end && self.frame.game.is_some()) {
            self.add(finding);
        }
    }

    /// The place of the move that is due.
    fn now(&self) -> Option<When> {
        let before = self.frame.game.as_ref()?.position().clone();
        Some(When {
            ply: self.frame.plies + 1,
            due: self.report.count.due(self.frame.plies),
            before,
        })
    }

    #[cold]
    fn report(&mut self, span: Span, flaw: Flaw, when: Option<When>) {
        self.add(Finding { when, ..Finding::new(span, flaw) });
    }

    fn add(&mut self, finding: Finding) {
        let finding = Finding { in_variation: !self.outer.is_empty(), ..finding };
        let kind = finding.flaw.kind();
        let is_overruled = self.reading.is_some()
            && self.outer.is_empty()
            && matches!(kind, FindingKind::FalseMark | FindingKind::MoveNumber);
        if !is_overruled {
            self.findings.add(finding);
        } else if !self.findings.allows(kind) {
            self.report.overruled.push(finding);
        }
    }
}

/// Passes the tokens up to and including the `)` of a variation that has just been opened.
fn skip_variation(rest: &mut &[Token]) {
    let mut depth = 1;
    while depth > 0
        && let Some(token) = rest.split_off_first()
    {
        depth = token.kind.depth_after(depth);
    }
}
