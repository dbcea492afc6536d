//! Plays a record's tokens through, variations and all. Each token is used or reported.

use shakmaty::Move;

use super::{
    findings::{Finding, Findings, When},
    flaw::{FindingKind, Flaw},
    marks,
    numbering::{Misfit, Numbering, Shift},
    report::{Options, Report},
    tree::Tree,
};
use crate::core::{
    facts::Typed,
    outcome::Outcome,
    rules::{
        format::{
            notation,
            pgn::{
                result::Score,
                tokens::{Item, Token, TokenKind, Tokens},
                writer::Writer,
                written::{Close, Written},
            },
            signs::{self, Sign},
            spelling,
        },
        game::Game,
        ply::Ply,
        position::Position,
    },
};

pub const MAX_PLIES: usize = 20_000;
pub const MAX_DEPTH: usize = 256;

/// What is known once the last token has been taken.
#[derive(Default)]
pub struct Walked<'a> {
    pub report: Report<'a>,
    pub score: Option<(Score, &'a str)>,
    pub writer: Option<Writer>,
}

/// A line that is being read.
#[derive(Default)]
struct Frame<'a> {
    /// Absent after an error, when the rest of the line is not judged.
    line: Option<Game>,
    /// The line before its last move, where a variation begins.
    branch: Option<Game>,
    /// The plies since the start of the game.
    plies: usize,
    /// The parenthesis that opened it.
    opening: &'a str,
    numbering: Numbering<'a>,
}

pub struct Walk<'w, 'g, 'a> {
    game: &'g Written<'a>,
    options: &'g Options,
    findings: &'w mut Findings<'g, 'a>,
    walked: Walked<'a>,
    tree: Option<Tree>,
    frame: Frame<'a>,
    /// The lines that `frame` branches from, the main one first.
    outer: Vec<Frame<'a>>,
    /// Variations past the limit on depth that are still open.
    too_deep: usize,
    has_variations: bool,
    /// The one `PLAYED_ON` warning has been given.
    has_played_on: bool,
    shift: Shift,
}

impl<'w, 'g, 'a> Walk<'w, 'g, 'a> {
    pub fn new(
        game: &'g Written<'a>,
        start: Option<Position>,
        options: &'g Options,
        findings: &'w mut Findings<'g, 'a>,
    ) -> Self {
        Self {
            game,
            options,
            findings,
            walked: Walked { writer: options.with_pgn.then(Writer::default), ..Walked::default() },
            tree: start.as_ref().filter(|_| options.with_plies).map(|_| Tree::new()),
            frame: Frame {
                line: start.map(|start| Game::with_room(start, game.tokens.len().min(512))),
                ..Frame::default()
            },
            outer: Vec::new(),
            too_deep: 0,
            has_variations: memchr::memchr(b'(', game.text.as_bytes()).is_some(),
            has_played_on: false,
            shift: game.tag("FEN").is_none().then_some(0),
        }
    }

    pub fn run(mut self) -> Walked<'a> {
        let mut is_in_litter = false;
        for (index, token) in self.game.tokens.iter().enumerate() {
            match token.kind {
                kind if kind == TokenKind::Move || self.is_piece_letter(token) => {
                    self.play(token.text)
                }
                TokenKind::Number(number) => {
                    is_in_litter = false;
                    if let Some(line) = self.frame.line.as_ref().filter(|_| self.too_deep == 0) {
                        self.frame.numbering.take(
                            number,
                            token.text,
                            line.position(),
                            &mut self.shift,
                        );
                    }
                }
                TokenKind::Litter if std::mem::replace(&mut is_in_litter, true) => {}
                TokenKind::Result(_) => {
                    is_in_litter = false;
                    self.take(token, None);
                }
                _ => self.take(token, self.game.tokens.get(index + 1)),
            }
        }
        if !self.outer.is_empty() {
            self.abandon_variations();
        }
        self.doubt_numbers();
        self.walked.report.lines = self.tree.map_or_else(Vec::new, Tree::finish);
        self.walked.report.is_played_out = self.frame.line.is_some();
        self.walked.report.game = self.frame.line.or(self.walked.report.game);
        self.walked
    }

    /// Takes a token that is no move and no number.
    fn take(&mut self, token: &Token<'a>, next: Option<&Token<'a>>) {
        let (text, typed) = (token.text, || Typed::new(token.text));
        match token.kind {
            TokenKind::Signs
                if text == "N"
                    && let Some(square) = next.filter(|next| self.is_knights(next)) =>
            {
                self.stop(text, Flaw::LoneKnight { text: Typed::new(square.text) })
            }
            TokenKind::Signs => self.annotate(text, text),
            TokenKind::Comment => self.comment(token, next.is_none()),
            TokenKind::Open => self.open(text),
            TokenKind::Close if self.too_deep > 0 => self.too_deep -= 1,
            TokenKind::Close if !self.outer.is_empty() => {
                self.doubt_numbers();
                self.frame = self.outer.pop().unwrap_or_default();
                self.write(Writer::close);
                self.collect(Tree::close);
            }
            TokenKind::Result(score) if self.outer.is_empty() => {
                self.walked.score = Some((score, text))
            }
            // The standard has no result within a variation.
            TokenKind::Result(_) => self.write(|writer| writer.comment(text)),
            // What was not read may close it.
            TokenKind::UnclosedComment if self.game.close == Close::Unread => {}
            TokenKind::UnclosedComment => self.report(text, Flaw::UnclosedComment, None),
            TokenKind::BadTag => self.report(text, Flaw::BadTag { text: typed() }, None),
            TokenKind::Litter => self.report(text, Flaw::Litter { text: typed() }, None),
            _ => self.report(text, Flaw::Stray { text: typed() }, None),
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut Writer)) {
        self.walked.writer.as_mut().map(write).unwrap_or_default()
    }

    fn collect(&mut self, collect: impl FnOnce(&mut Tree)) {
        self.tree.as_mut().filter(|_| self.too_deep == 0).map(collect).unwrap_or_default()
    }

    /// In some languages `D` is the queen, and no sign for a diagram.
    fn is_piece_letter(&self, token: &Token) -> bool {
        token.kind == TokenKind::Signs
            && token.text == "D"
            && self.options.letters.all().contains(&"D")
    }

    fn is_legal(&self, word: &str) -> bool {
        self.frame
            .line
            .as_ref()
            .is_some_and(|line| line.position().find(word, self.options.letters).is_some())
    }

    /// Whether an `N` before `next` could be a knight's letter, and not only the sign of a novelty.
    fn is_knights(&self, next: &Token) -> bool {
        next.kind == TokenKind::Move && self.is_legal(&format!("N{}", next.text))
    }

    fn comment(&mut self, token: &Token<'a>, is_last: bool) {
        let remark = token.remark();
        self.write(|writer| writer.comment(remark));
        self.collect(|tree| tree.comment(remark));
        let Some(line) = &self.frame.line else { return };
        if token.text.starts_with('{') {
            self.frame.numbering.suspect =
                self.frame.numbering.suspect.or(remark.contains('{').then_some(token.text));
            return;
        }
        // In `1. e4 e5; 2. Nf3`, the semicolon was not meant to begin a comment.
        let mut tokens = Tokens::new(remark, false);
        let mut words = remark.split([' ', ';']).filter(|word| !word.is_empty());
        let has_play = words.clone().next().is_some_and(|first| self.is_legal(first))
            || words.next_back().and_then(Score::read).is_some();
        // No later number or result shows what such a comment has swallowed.
        if is_last && self.walked.score.is_none() && has_play {
            self.report(token.text, Flaw::MovesAfterSemicolon, None);
        } else if let Some(Item::Token(Token { kind: TokenKind::Number(number), text })) =
            tokens.next()
            && let Some(Item::Token(word)) = tokens.next()
            && self.is_legal(word.text)
        {
            let mut trial = Numbering::default();
            trial.take(number, text, line.position(), &mut self.shift.clone());
            if !trial.is_doubtful() {
                self.report(token.text, Flaw::MovesAfterSemicolon, None);
            }
        }
    }

    fn open(&mut self, text: &'a str) {
        if self.outer.len() == MAX_DEPTH {
            self.too_deep += 1;
            if self.too_deep == 1 {
                self.report(text, Flaw::NestedTooDeeply { limit: MAX_DEPTH as i32 }, None);
            }
            return;
        }
        if self.frame.line.is_some() && self.frame.branch.is_none() {
            self.report(text, Flaw::VariationWithoutMove, None);
        }
        let variation = Frame {
            line: self.frame.branch.clone(),
            branch: None,
            plies: self.frame.plies.saturating_sub(1),
            opening: text,
            numbering: self.frame.numbering.branch(),
        };
        self.outer.push(std::mem::replace(&mut self.frame, variation));
        self.write(Writer::open);
        let is_wanted = self.options.with_variations && self.frame.line.is_some();
        self.collect(|tree| tree.open(is_wanted));
    }

    #[inline(always)]
    fn play(&mut self, word: &'a str) {
        let misfit = if self.frame.numbering.is_doubtful() { self.doubt_numbers() } else { None };
        let is_main = self.outer.is_empty();
        let Some(line) = self.frame.line.as_mut().filter(|_| self.too_deep == 0) else {
            self.frame.branch.take_if(|_| self.too_deep == 0);
            return;
        };
        if self.has_variations {
            self.frame.branch = Some(line.branch());
        }
        self.walked.report.effort += 1;
        let m = match line.judge_word(word, self.options.letters, !is_main) {
            _ if self.walked.report.effort > MAX_PLIES => return self.give_up(word),
            Ok(m) => m,
            Err(refusal) => {
                let flaw = match misfit.filter(|misfit| misfit.is_ahead) {
                    Some(Misfit { expected: number, .. }) => {
                        Flaw::IllegalAfterGap { refusal, side: line.position().turn(), number }
                    }
                    None => Flaw::IllegalMove { refusal },
                };
                return self.stop(word, flaw);
            }
        };
        if self.walked.writer.is_some() || self.tree.is_some() {
            note(self.walked.writer.as_mut(), self.tree.as_mut(), line, m);
        }
        if is_main
            && !self.has_played_on
            && let Some(draw) = line.automatic_draw()
        {
            self.played_on(word, draw);
        }
        if m.is_some_and(|m| marks::is_false_capture(word, m)) {
            self.report(word, Flaw::FalseCapture, self.now());
        }
        self.frame.plies += 1;
        if let Some(line) = &mut self.frame.line {
            line.apply_or_pass(m);
        }
        match word.as_bytes() {
            [.., b'1'..=b'8' | b'O'] => {}
            [.., b'1'..=b'8', b'+'] => self.sign(Sign::Check, word),
            _ => self.annotate(notation::suffix(word, m.is_some_and(Move::is_promotion)), word),
        }
    }

    /// Reports what the numbers and comments before a move, or before the end of a line, have left in doubt.
    #[cold]
    fn doubt_numbers(&mut self) -> Option<Misfit<'a>> {
        if let Some(comment) = self.frame.numbering.suspect.take() {
            self.report(comment, Flaw::BraceInComment, None);
        }
        let (misfit, when) = (self.frame.numbering.take_misfit()?, self.now()?);
        let (text, side) = (Typed::new(misfit.text), when.before.turn());
        self.report(
            misfit.text,
            Flaw::MoveNumber { text, side, number: misfit.expected },
            Some(when),
        );
        Some(misfit)
    }

    /// Takes the signs in `text`, which is all or the end of `word`, as the last move's.
    fn annotate(&mut self, text: &str, word: &'a str) {
        signs::read(text).into_iter().for_each(|sign| self.sign(sign, word));
    }

    fn sign(&mut self, sign: Sign, word: &'a str) {
        match (sign, &self.frame.line) {
            (Sign::Glyph(number), _) => {
                self.write(|writer| writer.glyph(number));
                self.collect(|tree| tree.glyph(number));
            }
            (Sign::DrawOffer, _) => self.write(|writer| writer.comment("(=)")),
            (_, Some(line))
                if line.moves().len() > 0
                    && self.findings.takes(FindingKind::FalseMark)
                    && let Some(flaw) = marks::weigh(sign, &line.position().inner) =>
            {
                let when = When { ply: self.frame.plies, before: line.before_last() };
                self.report(word, flaw, Some(when));
            }
            _ => {}
        }
    }

    #[cold]
    fn played_on(&mut self, word: &'a str, draw: Outcome) {
        self.has_played_on = true;
        let flaw = match draw {
            Outcome::InsufficientMaterial => Flaw::PlayedOnWithoutMaterial,
            Outcome::SeventyFiveMoves => Flaw::PlayedOnAfter75Moves,
            _ => Flaw::PlayedOnAfterFivefold,
        };
        self.report(word, flaw, self.now());
    }

    /// Judges no more of this line.
    #[cold]
    fn stop(&mut self, word: &'a str, flaw: Flaw) {
        self.report(word, flaw, self.now());
        self.collect(Tree::stop);
        if let (Some(line), true) = (self.frame.line.take(), self.outer.is_empty()) {
            self.walked.report.game = Some(line);
        }
    }

    /// Judges no more of any line.
    #[cold]
    fn give_up(&mut self, word: &'a str) {
        self.stop(word, Flaw::TooManyPlies { limit: MAX_PLIES as i32 });
        if let Some(main) = self.outer.first_mut().and_then(|frame| frame.line.take()) {
            self.walked.report.game = Some(main);
        }
        for frame in self.outer.iter_mut().chain([&mut self.frame]) {
            (frame.line, frame.branch) = (None, None);
        }
    }

    /// The place of the move that is due.
    fn now(&self) -> Option<When> {
        let line = self.frame.line.as_ref()?;
        Some(When { ply: self.frame.plies + 1, before: line.position().clone() })
    }

    #[cold]
    fn report(&mut self, text: &'a str, flaw: Flaw, when: Option<When>) {
        self.findings.add(Finding {
            when,
            in_variation: !self.outer.is_empty(),
            ..Finding::new(text, flaw)
        });
    }

    /// Goes back to the main line, whose result may have been taken for the variation's.
    fn abandon_variations(&mut self) {
        let opening = self.outer.get(1).unwrap_or(&self.frame).opening;
        self.frame = self.outer.swap_remove(0);
        self.outer.clear();
        if self.game.close != Close::Unread {
            self.report(opening, Flaw::UnclosedVariation, None);
        }
        if let Some(&Token { kind: TokenKind::Result(score), text }) = self.game.tokens.last() {
            self.walked.score = Some((score, text));
        }
    }
}

/// Gives a move that is about to be played in `line` to those who want it spelled out.
fn note(writer: Option<&mut Writer>, tree: Option<&mut Tree>, line: &Game, m: Option<Move>) {
    let played = m.map(|m| spelling::spell(&line.position().inner, m));
    if let Some(writer) = writer {
        writer.play(line.position(), played.as_ref());
    }
    if let Some(tree) = tree.filter(|tree| tree.is_collecting()) {
        let mut after = line.branch();
        after.apply_or_pass(m);
        tree.push(Ply::new(played, after.position()));
    }
}
