//! The walk's steps for a move: it is judged and played, or else it ends its line.

use shakmaty::Move;

use super::{MAX_RECORD_PLIES, Walk};
use crate::core::{
    notation::signs::{self, Sign},
    outcome::Outcome,
    pgn::{place::Span, tokens::TokenKind},
    record::{false_marks, findings::When, flaw::Flaw, frame::Frame, tree::Annotation},
    rules::game::Game,
};

impl Walk<'_, '_, '_> {
    /// Plays the word at `span`, if it is legal.
    #[inline(always)]
    pub(super) fn judge(&mut self, span: Span) {
        let word = self.text(span);
        let Some(game) = &self.frame.game else {
            self.frame.branch = None;
            return;
        };
        self.judged += 1;
        if self.judged > MAX_RECORD_PLIES {
            return self.give_up(span);
        }
        let judged = match self.reader.find(&game.position().inner, word) {
            Some(m) => Ok(Some(m)),
            None => self.reader.judge(game, word, !self.outer.is_empty()),
        };
        match judged {
            Ok(m) => self.play(m, span, word),
            Err(flaw) => self.refuse(span, flaw),
        }
    }

    /// Plays `m`, which the token at `span` stands for, and holds the marks in `word` to it.
    #[inline(always)]
    fn play(&mut self, m: Option<Move>, span: Span, word: &str) {
        let Some(game) = &self.frame.game else { return };
        if self.outer.is_empty()
            && !self.has_played_on
            && let Some(draw) = game.automatic_draw()
        {
            self.played_on(span, draw.outcome);
        }
        if m.is_some_and(|m| false_marks::is_false_capture(word, m)) {
            self.report(span, Flaw::FalseCapture, self.now());
        }
        let Frame { game: Some(game), branch, line, plies, has_false_sign, .. } = &mut self.frame
        else {
            return;
        };
        if self.keeps_branches {
            *branch = Some(game.fork());
        }
        if let Some(line) = line {
            line.push(m);
        }
        game.apply_or_pass(m);
        *plies += 1;
        *has_false_sign = false;
        match word.as_bytes() {
            [.., b'1'..=b'8' | b'O'] => {}
            [.., b'1'..=b'8', b'+'] => self.sign(Sign::Check, span),
            _ => self.annotate(self.reader.signs(word, m), span),
        }
    }

    /// Takes a token of the main line that stands for a move of the reading, or that is a word and
    /// stands for none. Returns false for any other token.
    #[cold]
    pub(super) fn follow_reading(&mut self, kind: TokenKind, span: Span) -> bool {
        let word = self.text(span);
        let Some(reading) = self.reading.as_mut().filter(|_| self.outer.is_empty()) else {
            return false;
        };
        match reading.take_anchor(span) {
            Some(ply) => {
                let m = reading.moves[ply];
                // The `??` of a hole, or the `?` of `N?`, is no glyph.
                let is_move = self.reader.is_notation(&reading.start.inner, word);
                self.catch_up(ply);
                self.play(Some(m), span, if is_move { word } else { "" });
            }
            None if kind == TokenKind::Move => self.frame.continuity.mended_after(self.frame.plies),
            None => return false,
        }
        true
    }

    /// Plays the reading's moves that the record lacks, until there are `plies`.
    pub(super) fn catch_up(&mut self, plies: usize) {
        let moves = self.reading.map_or(&[][..], |reading| &reading.moves[..plies]);
        for &m in moves.iter().skip(self.frame.plies) {
            self.frame.continuity.mended_after(self.frame.plies);
            self.play(Some(m), Span::default(), "");
        }
    }

    /// Takes the signs in `text`, which is all or the end of the token at `span`, as the last move's.
    pub(super) fn annotate(&mut self, text: &str, span: Span) {
        for sign in signs::read(text) {
            self.sign(sign, span);
        }
    }

    fn sign(&mut self, sign: Sign, span: Span) {
        match sign {
            Sign::Glyph(number) if let Some(notes) = self.frame.notes() => {
                notes.glyphs.push(number)
            }
            Sign::DrawOffer => self.frame.annotate(Annotation::Aside("(=)".into())),
            _ if let Some(game) = &self.frame.game
                && game.ply_count() > 0
                && !self.frame.has_false_sign
                && let Some(flaw) = false_marks::weigh(sign, &game.position().inner) =>
            {
                let ply = self.frame.plies;
                // A replay finds the position before the first false mark. From then on it is kept.
                let before = match &self.frame.branch {
                    Some(branch) => branch.position.clone(),
                    None => game.position_after(game.ply_count() - 1),
                };
                let when = When { ply, due: self.report.count.due(ply - 1), before };
                self.keeps_branches = true;
                self.frame.has_false_sign = true;
                self.report(span, flaw, Some(when));
            }
            _ => {}
        }
    }

    #[cold]
    fn played_on(&mut self, span: Span, draw: Outcome) {
        self.has_played_on = true;
        let flaw = match draw {
            Outcome::InsufficientMaterial => Flaw::PlayedOnWithoutMaterial,
            Outcome::SeventyFiveMoves => Flaw::PlayedOnAfter75Moves,
            _ => Flaw::PlayedOnAfterFivefold,
        };
        self.report(span, flaw, self.now());
    }

    #[cold]
    fn refuse(&mut self, span: Span, flaw: Flaw) {
        self.refused += 1;
        let flaw = match (flaw, self.frame.continuity.missing_move(self.frame.plies)) {
            (Flaw::IllegalMove { refusal }, Some(due)) => {
                let number = due.number.try_into().unwrap_or(i32::MAX);
                Flaw::IllegalAfterGap { refusal, side: due.side, number }
            }
            (flaw, _) => flaw,
        };
        self.stop(span, flaw);
    }

    /// Judges no more of this line. A variation on the move that is to blame is still judged.
    #[cold]
    pub(super) fn stop(&mut self, span: Span, flaw: Flaw) {
        self.report(span, flaw, self.now());
        if self.outer.is_empty() && self.reading.is_some() {
            return;
        }
        self.end_line(false);
        self.frame.is_faulty = true;
        let game = self.frame.game.take();
        self.frame.branch = game.as_ref().map(Game::fork);
        self.frame.plies += 1;
        if self.outer.is_empty() {
            self.report.game = game;
        }
    }

    /// Judges no more of any line, though a reading's moves are all played.
    #[cold]
    fn give_up(&mut self, span: Span) {
        self.stop(span, Flaw::TooManyPlies { limit: MAX_RECORD_PLIES as i32 });
        self.frame.branch = None;
        let Some((main, variations)) = self.outer.split_first_mut() else { return };
        for frame in variations {
            frame.game = None;
            frame.branch = None;
            frame.is_faulty = true;
        }
        if self.reading.is_none() {
            self.report.game = main.game.take().or(self.report.game.take());
            main.branch = None;
        }
    }
}
