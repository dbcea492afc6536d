//! Plays a game's record through, variations and all, and notes what is wrong with it.

use super::{
    export,
    flaw::Flaw,
    repair,
    report::{Finding, Report, When},
    result, setup,
};
use crate::core::{
    facts::Typed,
    letters::Letters,
    objection::Objection,
    outcome::Termination,
    rules::{
        format::pgn::{
            games::Written,
            glyph,
            result::GameResult,
            tokens::{Token, TokenKind},
            writer::Writer,
        },
        game::{Game, Proposal},
        variant::Rules,
    },
};

const MAX_PLIES: usize = 20_000;
const MAX_DEPTH: usize = 256;
const MAX_FINDINGS: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// For a game with no `Variant` tag.
    pub rules: Rules,
    pub letters: &'static Letters,
    pub with_comments: bool,
    pub with_pgn: bool,
    pub with_repairs: bool,
}

pub fn check<'a>(game: &Written<'a>, options: Options) -> Report<'a> {
    let mut walk = Walk::new(game, options);
    for token in &game.tokens {
        walk.take(token);
    }
    walk.finish()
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
}

struct Walk<'g, 'a> {
    game: &'g Written<'a>,
    options: Options,
    report: Report<'a>,
    frame: Frame<'a>,
    /// The lines that `frame` branches from, the main one first.
    outer: Vec<Frame<'a>>,
    /// Variations past the limit on depth that are still open.
    too_deep: usize,
    has_variations: bool,
    /// The one `PLAYED_ON` warning has been given.
    has_played_on: bool,
    main_words: Vec<&'a str>,
    result: Option<(GameResult, &'a str)>,
    writer: Option<Writer>,
}

impl<'g, 'a> Walk<'g, 'a> {
    fn new(game: &'g Written<'a>, options: Options) -> Self {
        let (start, fault) = match setup::start(game, options.rules) {
            Ok(start) => (Some(start), None),
            Err(fault) => (None, Some(fault)),
        };
        let mut walk = Self {
            game,
            options,
            report: Report::default(),
            has_played_on: false,
            frame: Frame { line: start.map(Game::from), ..Frame::default() },
            outer: Vec::new(),
            too_deep: 0,
            has_variations: memchr::memchr(b'(', game.text.as_bytes()).is_some(),
            main_words: Vec::with_capacity(game.tokens.len()),
            result: None,
            writer: options.with_pgn.then(Writer::default),
        };
        if let Some((text, remark)) = fault {
            walk.remark(text, remark);
        }
        walk
    }

    #[inline]
    fn take(&mut self, token: &Token<'a>) {
        let (text, typed) = (token.text, || Typed::new(token.text));
        match token.kind {
            // Both players' forfeit, which is no castling.
            TokenKind::Move
                if text == "0-0"
                    && self.game.tag("Result").is_some_and(|tag| tag.raw == text)
                    && self.game.tokens.last().is_some_and(|last| std::ptr::eq(last, token)) => {}
            TokenKind::Move => self.play(text),
            TokenKind::Glyph if text == "(=)" => self.write(|writer| writer.comment(text)),
            TokenKind::Glyph => {
                self.write(|writer| glyph::read(text).into_iter().for_each(|it| writer.glyph(it)))
            }
            TokenKind::Comment => {
                self.write(|writer| writer.comment(token.remark()));
                if self.options.with_comments && self.outer.is_empty() && self.frame.line.is_some()
                {
                    self.report.comments.push((self.frame.plies, token.remark()));
                }
            }
            TokenKind::Open => self.open(text),
            TokenKind::Close if self.too_deep > 0 => self.too_deep -= 1,
            TokenKind::Close if let Some(outer) = self.outer.pop() => {
                self.frame = outer;
                self.write(Writer::close);
            }
            TokenKind::Result(result) if self.outer.is_empty() => {
                self.result = Some((result, text))
            }
            // The standard has no result within a variation.
            TokenKind::Result(_) => self.write(|writer| writer.comment(text)),
            TokenKind::UnclosedComment => self.remark(text, Flaw::UnclosedComment),
            TokenKind::BadTag => self.remark(text, Flaw::BadTag { text: typed() }),
            TokenKind::Close | TokenKind::Stray => self.remark(text, Flaw::Stray { text: typed() }),
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut Writer)) {
        self.writer.as_mut().map(write).unwrap_or_default()
    }

    fn open(&mut self, text: &'a str) {
        if self.outer.len() == MAX_DEPTH {
            self.too_deep += 1;
            if self.too_deep == 1 {
                self.remark(text, Flaw::NestedTooDeeply { limit: MAX_DEPTH as i32 });
            }
            return;
        }
        if self.frame.line.is_some() && self.frame.branch.is_none() {
            self.remark(text, Flaw::VariationWithoutMove);
        }
        let (line, plies) = (self.frame.branch.clone(), self.frame.plies.saturating_sub(1));
        let variation = Frame { line, branch: None, plies, opening: text };
        self.outer.push(std::mem::replace(&mut self.frame, variation));
        self.write(Writer::open);
    }

    #[inline]
    fn play(&mut self, word: &'a str) {
        let is_main = self.outer.is_empty();
        if is_main && self.options.with_repairs && self.main_words.len() < MAX_PLIES {
            self.main_words.push(word);
        }
        let Some(line) = self.frame.line.as_mut().filter(|_| self.too_deep == 0) else {
            self.frame.branch.take_if(|_| self.too_deep == 0);
            return;
        };
        if self.has_variations {
            self.frame.branch = Some(line.branch());
        }
        self.report.effort += 1;
        let m = match line.judge(Proposal::Localised(word, self.options.letters), None) {
            _ if self.report.effort > MAX_PLIES => return self.give_up(word),
            Ok(m) => Some(m),
            Err(refusal)
                if !is_main
                    && refusal.objection == Objection::Pass
                    && line.after_pass().is_some() =>
            {
                None
            }
            Err(refusal) => return self.stop(word, Flaw::IllegalMove { refusal }),
        };
        if let Some(writer) = &mut self.writer {
            export::play(writer, &line.position().inner, m, word);
        }
        if is_main
            && !self.has_played_on
            && let Some(draw) = line.automatic_draw()
        {
            self.has_played_on = true;
            let flaw = match draw {
                Termination::InsufficientMaterial => Flaw::PlayedOnWithoutMaterial,
                Termination::SeventyFiveMoves => Flaw::PlayedOnAfter75Moves,
                _ => Flaw::PlayedOnAfterFivefold,
            };
            self.note(word, flaw, true);
        }
        self.frame.plies += 1;
        match (&mut self.frame.line, m) {
            (Some(line), Some(m)) => line.apply(m),
            (line, _) => *line = line.as_ref().and_then(Game::after_pass),
        }
    }

    /// Judges no more of this line.
    #[cold]
    fn stop(&mut self, word: &'a str, flaw: Flaw) {
        self.note(word, flaw, true);
        if let (Some(line), true) = (self.frame.line.take(), self.outer.is_empty()) {
            self.report.game = Some(line);
        }
    }

    /// Judges no more of any line.
    #[cold]
    fn give_up(&mut self, word: &'a str) {
        self.stop(word, Flaw::TooManyPlies { limit: MAX_PLIES as i32 });
        if let Some(main) = self.outer.first_mut().and_then(|frame| frame.line.take()) {
            self.report.game = Some(main);
        }
        for frame in self.outer.iter_mut().chain([&mut self.frame]) {
            (frame.line, frame.branch) = (None, None);
        }
    }

    fn remark(&mut self, text: &'a str, flaw: Flaw) {
        self.note(text, flaw, false);
    }

    /// A finding about the main line's move is kept however many there are.
    #[cold]
    fn note(&mut self, text: &'a str, flaw: Flaw, is_about_move: bool) {
        let (findings, in_variation) = (&mut self.report.findings, !self.outer.is_empty());
        if findings.len() == MAX_FINDINGS {
            if in_variation || !is_about_move {
                return;
            }
            findings.pop();
        }
        let line = self.frame.line.as_ref().filter(|_| is_about_move);
        let when =
            line.map(|line| When { ply: self.frame.plies + 1, before: line.position().clone() });
        findings.push(Finding {
            flaw,
            text,
            place: self.game.place,
            when,
            in_variation,
            repairs: Vec::new(),
        });
    }

    /// Goes back to the main line, whose result may have been taken for the variation's.
    fn abandon_variations(&mut self) {
        let opening = self.outer.get(1).unwrap_or(&self.frame).opening;
        self.frame = self.outer.swap_remove(0);
        self.outer.clear();
        self.remark(opening, Flaw::UnclosedVariation);
        self.result = match self.game.tokens.last() {
            Some(&Token { kind: TokenKind::Result(result), text }) => Some((result, text)),
            _ => None,
        };
    }

    fn finish(mut self) -> Report<'a> {
        let game = self.game;
        if !self.outer.is_empty() {
            self.abandon_variations();
        }
        let end = self.frame.line.take();
        let (result, doubt) = result::weigh(game, self.result, end.as_ref().map(Game::position));
        self.report.game = end.or(self.report.game);
        self.report.result = result;
        if let Some((text, remark)) = doubt {
            self.remark(text, remark);
        }
        if let Some(at) = memchr::memmem::find(game.text.as_bytes(), "\u{fffd}".as_bytes()) {
            self.remark(&game.text[at..at + 3], Flaw::Undecoded);
        }
        if let Some(text) = game.litter {
            self.remark(text, Flaw::Litter { text: Typed::new(text) });
        }

        let Self { mut report, options, writer, main_words, .. } = self;
        if options.with_repairs {
            repair::propose(&mut report, &main_words, options.letters);
        }
        report.locate_findings(game);
        report.pgn = writer.and_then(|writer| export::finish(writer, game, &report));
        report
    }
}
