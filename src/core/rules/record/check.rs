//! Plays a game's record through, variations and all, and notes what is wrong with it.

use super::{
    draws::Draws,
    export,
    line::Line,
    repair,
    report::{Finding, Report, When},
    result, setup,
};
use crate::core::{
    facts::Typed,
    finding::{Remark, Trouble},
    letters::Letters,
    rules::{
        format::pgn::{
            games::Written,
            glyph,
            result::GameResult,
            tokens::{Kind, Token},
            writer::Writer,
        },
        position::Position,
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
    line: Option<Line>,
    /// The line before its last move, where a variation begins.
    branch: Option<Line>,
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
    /// Absent once the game is known to have gone on after a draw.
    draws: Option<Draws>,
    drawn: Option<Remark>,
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
        let line = start.as_ref().map(|start| Line::new(start.inner.clone()));
        let (mut draws, most_plies) = (Draws::default(), game.tokens.len().min(MAX_PLIES));
        let mut walk = Self {
            game,
            options,
            report: Report::new(start, most_plies),
            drawn: line.as_ref().and_then(|line| draws.after(&line.position)),
            draws: Some(draws),
            frame: Frame { line, ..Frame::default() },
            outer: Vec::new(),
            too_deep: 0,
            has_variations: memchr::memchr(b'(', game.text.as_bytes()).is_some(),
            main_words: Vec::with_capacity(most_plies),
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
            Kind::Move
                if text == "0-0"
                    && self.game.tag("Result").is_some_and(|tag| tag.raw == text)
                    && self.game.tokens.last().is_some_and(|last| std::ptr::eq(last, token)) => {}
            Kind::Move => self.play(text),
            Kind::Glyph if text == "(=)" => self.write(|writer| writer.comment(text)),
            Kind::Glyph => {
                self.write(|writer| glyph::read(text).into_iter().for_each(|it| writer.glyph(it)))
            }
            Kind::Comment => {
                self.write(|writer| writer.comment(token.remark()));
                if self.options.with_comments && self.outer.is_empty() && self.frame.line.is_some()
                {
                    self.report.comments.push((self.report.moves.len(), token.remark()));
                }
            }
            Kind::Open => self.open(text),
            Kind::Close if self.too_deep > 0 => self.too_deep -= 1,
            Kind::Close if let Some(outer) = self.outer.pop() => {
                self.frame = outer;
                self.write(Writer::close);
            }
            Kind::Result(result) if self.outer.is_empty() => self.result = Some((result, text)),
            // The standard has no result within a variation.
            Kind::Result(_) => self.write(|writer| writer.comment(text)),
            Kind::UnclosedComment => self.remark(text, Remark::UnclosedComment),
            Kind::BadTag => self.remark(text, Remark::BadTag { text: typed() }),
            Kind::Close | Kind::Stray => self.remark(text, Remark::Stray { text: typed() }),
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut Writer)) {
        self.writer.as_mut().map(write).unwrap_or_default()
    }

    fn open(&mut self, text: &'a str) {
        if self.outer.len() == MAX_DEPTH {
            self.too_deep += 1;
            if self.too_deep == 1 {
                self.remark(text, Remark::NestedTooDeeply { limit: MAX_DEPTH as i32 });
            }
            return;
        }
        if self.frame.line.is_some() && self.frame.branch.is_none() {
            self.remark(text, Remark::VariationWithoutMove);
        }
        let variation = Frame { line: self.frame.branch.clone(), branch: None, opening: text };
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
            self.frame.branch = Some(line.clone());
        }
        self.report.effort += 1;
        let m = match line.judge(word, self.options.letters, !is_main) {
            _ if self.report.effort > MAX_PLIES => return self.give_up(word),
            Ok(m) => m,
            Err(refusal) => return self.stop(word, Trouble::IllegalMove(refusal)),
        };
        if let Some(writer) = &mut self.writer {
            export::play(writer, &line.position, m, word);
        }
        if let Some(remark) = self.drawn.take_if(|_| is_main) {
            self.draws = None;
            self.note(word, Trouble::Other(remark), true);
        }
        let Some(line) = &mut self.frame.line else { return };
        line.play(m);
        if is_main {
            self.report.moves.extend(m);
            self.drawn = self.draws.as_mut().and_then(|draws| draws.after(&line.position));
        }
    }

    /// Judges no more of this line.
    #[cold]
    fn stop(&mut self, word: &'a str, trouble: Trouble) {
        self.note(word, trouble, true);
        self.frame.line = None;
    }

    /// Judges no more of any line.
    #[cold]
    fn give_up(&mut self, word: &'a str) {
        self.stop(word, Trouble::Other(Remark::TooManyPlies { limit: MAX_PLIES as i32 }));
        for frame in self.outer.iter_mut().chain([&mut self.frame]) {
            (frame.line, frame.branch) = (None, None);
        }
    }

    fn remark(&mut self, text: &'a str, remark: Remark) {
        self.note(text, Trouble::Other(remark), false);
    }

    /// A finding about the main line's move is kept however many there are.
    #[cold]
    fn note(&mut self, text: &'a str, trouble: Trouble, is_about_move: bool) {
        let (findings, in_variation) = (&mut self.report.findings, !self.outer.is_empty());
        if findings.len() == MAX_FINDINGS {
            if in_variation || !is_about_move {
                return;
            }
            findings.pop();
        }
        let line = self.frame.line.as_ref().filter(|_| is_about_move);
        let when = line.zip(self.report.start.as_ref()).map(|(line, start)| When {
            ply: line.plies + 1,
            before: Position { inner: line.position.clone(), ..*start },
        });
        findings.push(Finding {
            trouble,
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
        self.remark(opening, Remark::UnclosedVariation);
        self.result = match self.game.tokens.last() {
            Some(&Token { kind: Kind::Result(result), text }) => Some((result, text)),
            _ => None,
        };
    }

    fn finish(mut self) -> Report<'a> {
        let game = self.game;
        if !self.outer.is_empty() {
            self.abandon_variations();
        }
        let end = self.frame.line.take().zip(self.report.start.as_ref());
        let end = end.map(|(line, start)| Position { inner: line.position, ..*start });
        let (result, doubt) = result::weigh(game, self.result, end.as_ref());
        self.report.result = result;
        if let Some((text, remark)) = doubt {
            self.remark(text, remark);
        }
        if let Some(at) = memchr::memmem::find(game.text.as_bytes(), "\u{fffd}".as_bytes()) {
            self.remark(&game.text[at..at + 3], Remark::Undecoded);
        }
        if let Some(text) = game.litter {
            self.remark(text, Remark::Litter { text: Typed::new(text) });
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
