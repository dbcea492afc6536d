//! One player's record as mending reads it: a sheet, in one language's letters.

use shakmaty::{Move, Position as _, variant::VariantPosition};

use super::{
    edit::Comparison,
    first_pass, lettering, questions,
    search::word::{Form, Word},
    stood::Cut,
};
use crate::core::{
    facts::Typed,
    letters::Letters,
    pgn::{
        comment,
        cursor::Cursor,
        place::Span,
        tokens::{Token, TokenKind},
        written::Written,
    },
    record::{self, Finding, FindingKind, Flaw, MoveReader, Options, Report, When},
    rules::{game::Game, moves, position::Position},
    sheet::{Look, Sheet, is_hole},
    stop::{Stop, Stopped},
};

pub struct SourceSheet<'a> {
    pub sheet: Sheet<'a>,
    pub options: Options,
    /// What `check` finds in it.
    pub report: Report<'a>,
    /// What only mending finds in it.
    pub findings: Vec<Finding>,
    /// It ends before an illegal move that it marks `stood`.
    pub cut: Option<Cut>,
    /// It is legal only because a word was passed over that may well be a move.
    needs_a_search: bool,
}

impl<'a> SourceSheet<'a> {
    pub fn new(sheet: Sheet<'a>, options: Options, stop: &Stop) -> Result<Self, Stopped> {
        let report = record::check(&sheet.written, &options, stop)?;
        let mut source =
            Self { sheet, options, report, findings: Vec::new(), cut: None, needs_a_search: false };
        source.needs_a_search = source.sound_game().is_some_and(|game| {
            let anchors = Comparison::word_for_word(&source.sheet.written).anchors;
            let mut aside =
                questions::set_aside(&source.sheet, source.options.letters, &anchors, game)
                    .into_iter();
            aside.any(|(_, span)| source.sheet.word(span).is_some_and(|word| word.may_be_played()))
        });
        Ok(source)
    }

    /// `written` in each of the letters that it may be in, the likeliest first. If it `finds_letters`, those of
    /// `options` are only the first that are tried.
    pub fn versions(
        written: &Written<'a>,
        start: &Position,
        options: &Options,
        finds_letters: bool,
        stop: &Stop,
    ) -> Result<Vec<Self>, Stopped> {
        if let Some(plain) = Self::with_semicolon_comments(written, options, stop)? {
            return Ok(vec![plain]);
        }
        let sheet = Sheet::new(written.clone(), start);
        let version = |letters: &'static Letters| {
            let options = Options { letters, ..options.clone() };
            let mut read = sheet.clone();
            read.written.tokens = first_pass::tokens(&sheet, &start.inner, &options);
            let mut version = Self::new(read, options, stop)?;
            version.findings.extend(nothing_read(&version.sheet.written));
            Ok(version)
        };
        let first = version(options.letters)?;
        if !finds_letters || first.sound_game().is_some() {
            return Ok(vec![first]);
        }
        let mut first = Some(first);
        let read_once = |letters: &'static Letters| {
            let known = first.take_if(|it| it.options.letters.code == letters.code);
            known.map_or_else(|| version(letters), Ok)
        };
        lettering::candidates(&sheet.written).into_iter().map(read_once).collect()
    }

    /// A `;` before a move parts cells, unless the record is sound PGN with a comment there: its play goes on
    /// after that line, or the comment is set off by a space and has neither a second `;` nor a move.
    fn with_semicolon_comments(
        written: &Written<'a>,
        options: &Options,
        stop: &Stop,
    ) -> Result<Option<Self>, Stopped> {
        let text = written.text;
        if !text.contains(';') {
            return Ok(None);
        }
        let strict = Cursor::START.in_a_game(written.place).next_unless_stopped(text, stop)?;
        let Some(strict) = strict.filter(|it| it.text == text && it.tags == written.tags) else {
            return Ok(None);
        };
        let is_semicolon = |token: &Token| text[token.span].starts_with(';');
        let is_play = |token: &&Token| token.kind == TokenKind::Move;
        let mut last_comments =
            strict.tokens.iter().rev().take_while(|it| !is_play(it)).filter(|it| is_semicolon(it));
        let may_be_cells = last_comments.any(|token| {
            let is_set_off = text[..token.span.start()].ends_with(char::is_whitespace);
            let remark = &text[token.span][1..];
            let has_move = comment::words(remark).any(|word| Look::of(word).is_plainly_play());
            !is_set_off || remark.contains(';') || has_move
        });
        if may_be_cells
            || strict.tokens.iter().any(|it| {
                it.kind == TokenKind::Litter && Look::of(&text[it.span]).is_plainly_play()
            })
        {
            return Ok(None);
        }
        let plain = Self::new(
            Sheet::plain(Written { close: written.close, ..strict }),
            Options { is_typed: false, ..options.clone() },
            stop,
        )?;
        let is_sound =
            plain.report.is_valid() && plain.sound_game().is_some_and(|it| it.ply_count() > 0);
        Ok(is_sound.then_some(plain))
    }

    /// The warning that `word` is illegal at the end of `game`, unless it is legal there.
    pub fn stood(&self, word: Span, game: &Game) -> Option<Finding> {
        let reader = MoveReader::new(&self.sheet.written, &self.options);
        let text = &self.sheet.written.text[word];
        let position = &game.position().inner;
        if reader.find(position, text).is_some()
            || is_short_for_a_move(text, position, self.options.letters)
        {
            return None;
        }
        let refusal = reader.judge(game, text, false).err()?.refusal()?.clone().into();
        let plies = game.ply_count();
        let when = When {
            ply: plies + 1,
            due: self.report.count.due(plies),
            before: game.position().clone(),
        };
        Some(Finding {
            when: Some(when),
            ..Finding::at(&self.sheet.written, word, Flaw::Stood { refusal })
        })
    }

    /// Notes that no reading keeps `word`, though it is confirmed.
    pub fn report_unfit(&mut self, word: Span) {
        let flaw = Flaw::SureDoesNotFit { text: Typed::new(&self.sheet.written.text[word]) };
        self.findings.push(Finding::at(&self.sheet.written, word, flaw));
    }

    /// The main line, if that is legal to its end and agrees with its numbers and marks.
    pub fn sound_game(&self) -> Option<&Game> {
        let kinds = [FindingKind::IllegalMove, FindingKind::MoveNumber, FindingKind::FalseMark];
        let mut findings = self.report.findings.iter();
        let is_sound = self.report.is_played_out
            && !self.needs_a_search
            && findings.all(|it| it.in_variation || !kinds.contains(&it.flaw.kind()));
        self.report.game.as_ref().filter(|_| is_sound)
    }
}

/// As `BxN` or `Nd7` may be. A pawn that was not promoted has made an illegal move, however.
fn is_short_for_a_move(text: &str, position: &VariantPosition, letters: &Letters) -> bool {
    let word = Word::read(text, letters);
    let is_meant = |m: &Move| {
        word.describes(*m, position.turn())
            && (!m.is_promotion() || matches!(word.form, Form::Loose(_)))
    };
    !is_hole(text) && moves::all(position).iter().any(is_meant)
}

/// An error for a record that has words where its moves should be, and no move among them.
fn nothing_read(record: &Written) -> Option<Finding> {
    let has_result = record.closing_result().is_some();
    let is_unread = |token: &&Token| match token.kind {
        TokenKind::Remark => true,
        TokenKind::Litter => !has_result,
        _ => false,
    };
    let first =
        record.tokens.iter().find(is_unread).filter(|_| record.main_words().next().is_none())?;
    Some(Finding::at(record, first.span, Flaw::NothingRead))
}
