//! Plays a game's record through, variations and all, and notes what is wrong with it.

use shakmaty::{Move, Position as _, variant::VariantPosition};

use super::{
    draws::Draws,
    line::Line,
    repair::Search,
    report::{Finding, Report, When},
    setup,
};
use crate::core::{
    facts::Typed,
    finding::{FindingKind, Remark, Trouble},
    letters::Letters,
    rules::{
        format::{
            notation,
            pgn::{
                games::Written,
                glyph,
                result::GameResult,
                tokens::{Kind, Token},
                writer::Writer,
            },
            spelling,
        },
        moves, outcome,
        position::Position,
        variant::Rules,
        winnability,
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
        let (line, mut draws) =
            (start.as_ref().map(|start| Line::new(start.inner.clone())), Draws::default());
        let (moves, result) =
            (Vec::with_capacity(game.tokens.len().min(MAX_PLIES)), GameResult::Unknown);
        let mut walk = Self {
            game,
            options,
            report: Report {
                start,
                moves,
                comments: Vec::new(),
                result,
                findings: Vec::new(),
                pgn: None,
                effort: 0,
            },
            drawn: line.as_ref().and_then(|line| draws.after(&line.position)),
            draws: Some(draws),
            frame: Frame { line, ..Frame::default() },
            outer: Vec::new(),
            too_deep: 0,
            has_variations: memchr::memchr(b'(', game.text.as_bytes()).is_some(),
            main_words: Vec::with_capacity(game.tokens.len().min(MAX_PLIES)),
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
        let (text, typed) = (token.text, || Typed(token.text.chars().take(65).collect()));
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
            write_move(writer, &line.position, m, word);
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

    fn finish(mut self) -> Report<'a> {
        let game = self.game;
        if !self.outer.is_empty() {
            let opening = self.outer.get(1).unwrap_or(&self.frame).opening;
            self.frame = self.outer.swap_remove(0);
            self.outer.clear();
            self.remark(opening, Remark::UnclosedVariation);
            let last = game.tokens.last().map(|token| (token.kind, token.text));
            self.result =
                last.and_then(
                    |(kind, text)| {
                        if let Kind::Result(it) = kind { Some((it, text)) } else { None }
                    },
                );
        }
        let end = self.frame.line.take().map(|line| line.position);
        self.weigh_result(end.as_ref());
        if let (GameResult::Won(side), Some((inner, start))) =
            (self.report.result, end.zip(self.report.start.as_ref()))
            && winnability::surely_cannot_win(&Position { inner, ..*start }, side)
            && !self
                .report
                .findings
                .iter()
                .any(|it| it.trouble.kind() == FindingKind::ResultMismatch)
        {
            let text = self.result.map(|it| it.1).or(game.tag("Result").map(|tag| tag.raw));
            self.remark(text.unwrap_or(game.text), Remark::WinnerCannotWin { side });
        }
        if let Some(at) = memchr::memmem::find(game.text.as_bytes(), "\u{fffd}".as_bytes()) {
            self.remark(&game.text[at..at + 3], Remark::Undecoded);
        }
        if let Some(text) = game.litter {
            self.remark(text, Remark::Litter { text: Typed(text.chars().take(65).collect()) });
        }

        let Self { mut report, options, writer, main_words, .. } = self;
        let illegal = report
            .findings
            .iter_mut()
            .find(|it| !it.in_variation && matches!(it.trouble, Trouble::IllegalMove(_)));
        if let Some((finding, start)) =
            illegal.zip(report.start.as_ref()).filter(|_| options.with_repairs)
        {
            let mut search = Search {
                start,
                legal: &report.moves,
                words: &main_words,
                letters: options.letters,
                effort: 0,
            };
            finding.repairs = search.repairs();
            report.effort += search.effort;
        }
        report.findings.sort_by_key(|finding| game.offset(finding.text));
        let (mut offset, mut place) = (0, game.place);
        for finding in &mut report.findings {
            place = place.after(&game.text[offset..game.offset(finding.text)]);
            (offset, finding.place) = (game.offset(finding.text), place);
        }
        if let Some((writer, start)) =
            writer.zip(report.start.as_ref()).filter(|_| report.is_valid())
        {
            let others = game
                .tags
                .iter()
                .filter(|tag| !setup::TAGS.iter().any(|own| own.eq_ignore_ascii_case(tag.name)));
            let mut tags: Vec<_> = others.map(|tag| (tag.name, tag.value())).collect();
            tags.extend(setup::tags(start, |name| game.tag(name).is_some()));
            report.pgn = Some(writer.finish(&tags, report.result));
        }
        report
    }

    /// Settles the result from the tag, the movetext and `end`, the last position of a whole game.
    fn weigh_result(&mut self, end: Option<&VariantPosition>) {
        let tag = self.game.tag("Result").filter(|tag| !matches!(tag.raw.trim(), "" | "?"));
        let tagged = tag.and_then(|tag| Some((GameResult::read(tag.raw.trim())?, tag.raw)));
        let stated = [tagged, self.result]
            .into_iter()
            .flatten()
            .min_by_key(|it| it.0 == GameResult::Unknown);
        let on_board = end.and_then(outcome::ending).map(GameResult::from);
        self.report.result = stated.map(|it| it.0).or(on_board).unwrap_or(GameResult::Unknown);
        if let Some(tag) = tag.filter(|_| tagged.is_none()) {
            self.remark(tag.raw, Remark::UnknownResult { text: Typed(tag.value().into()) });
        } else if let Some((tag, (written, text))) = tag.zip(self.result)
            && tagged.is_none_or(|it| it.0 != written)
        {
            let remark = Remark::ResultsDiffer {
                tag: Typed(tag.value().into()),
                result: written.as_str().into(),
            };
            self.remark(text, remark);
        } else if let Some(((result, text), board)) = stated.zip(on_board)
            && result != board
        {
            let remark = Remark::ResultAgainstBoard {
                result: result.as_str().into(),
                board: board.as_str().into(),
            };
            self.remark(self.result.map_or(text, |it| it.1), remark);
        }
    }
}

fn write_move(writer: &mut Writer, before: &VariantPosition, m: Option<Move>, word: &str) {
    let san = m.map_or("--".into(), |m| spelling::spell(before, m, &moves::after(before, m)).san);
    writer.play(before.fullmoves().get(), before.turn().is_white(), &san);
    // What follows the move's last letter or digit, or the `N` of a novelty.
    let promotes = m.is_some_and(|m| m.is_promotion());
    let bare =
        word.strip_suffix('N').filter(|_| !promotes).map_or(notation::bare(word), notation::bare);
    glyph::read(word.strip_prefix(bare).unwrap_or(""))
        .into_iter()
        .for_each(|glyph| writer.glyph(glyph));
}
