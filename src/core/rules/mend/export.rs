//! Writes a mended game in export form, with all that its records held and all that was changed.
//!
//! It drafts the game as PGN and has `record` check and write that, so what comes out is valid.

use std::{collections::HashSet, fmt::Write};

use super::{
    case::{Case, Mended},
    edit::{Amendment, Note},
};
use crate::core::{
    facts::{San, Statement},
    rules::{
        format::{
            notation,
            pgn::{
                cursor,
                tokens::{Token, TokenKind},
                writer::collapsed,
                written::Written,
            },
            signs::{self, Sign},
        },
        game::Game,
        record::{self, Options},
    },
};

/// What stands after a ply, or before the first.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Aside<'a> {
    Glyph(u32),
    Comment(String),
    Variation(&'a str),
}

type Say<'s> = &'s dyn Fn(&dyn Statement) -> String;

impl<'a> Case<'_, 'a> {
    /// `None` only if the game has grown too long to be read back.
    pub fn pgn(&self, mended: &Mended<'a>, say: Say) -> Option<String> {
        if let ([only], []) = (&self.reports[..], &mended.edits[..])
            && mended.doubts.is_empty()
            && only.ply_count() == mended.game.ply_count()
            && only.pgn.is_some()
        {
            return only.pgn.clone();
        }
        let asides = self.asides(mended, say);
        let options = Options { rules: self.start.rules, ..self.options.clone() };
        let write = |has_variations| {
            let draft = self.draft(&mended.game, &asides, has_variations, say);
            record::check(&cursor::games(&draft).next()?, &options).pgn
        };
        // With its variations a game may have too many plies.
        write(true).or_else(|| write(false))
    }

    /// For each count of plies, what follows that many.
    fn asides(&self, mended: &Mended<'a>, say: Say) -> Vec<Vec<Aside<'a>>> {
        let plies = mended.game.ply_count();
        let mut asides = vec![Vec::new(); plies + 1];
        let mut note =
            |after: usize, note: &dyn Statement| asides[after].push(Aside::Comment(say(note)));
        if !mended.edits.is_empty() || !mended.doubts.is_empty() {
            note(0, &Note::Proposal);
        }
        let mut given_up = [Vec::new(), Vec::new()];
        for edit in &mended.edits {
            let (after, amendment) =
                (edit.ply + usize::from(!edit.san.is_empty()), edit.amendment.clone());
            match amendment {
                Amendment::GivenUp { .. } => given_up[edit.record].push(edit.written),
                _ if self.games.len() == 1 => note(after, &amendment),
                _ => note(after, &Note::OnSheet { sheet: edit.record as i32 + 1, amendment }),
            }
        }
        for doubt in &mended.doubts {
            note(
                doubt.ply + 1,
                &Note::Doubt {
                    moves: doubt.rivals.iter().map(|m| San(m.san.to_string())).collect(),
                },
            );
        }
        for words in given_up.iter().filter(|words| !words.is_empty()) {
            note(plies, &Note::GivenUp { words: words.join(" ") });
        }
        self.dispute(&mended.game).iter().for_each(|dispute| note(plies, dispute));
        // What both records have is written once.
        let mut earlier = HashSet::new();
        for (game, anchors) in self.games.iter().zip(&mended.anchors) {
            let own = self.annotations(game, anchors, say);
            own.iter()
                .filter(|it| !earlier.contains(*it))
                .for_each(|(after, aside)| asides[*after].push(aside.clone()));
            earlier.extend(own);
        }
        asides
            .iter_mut()
            .for_each(|asides| asides.sort_by_key(|aside| !matches!(aside, Aside::Glyph(_))));
        asides
    }

    /// All that a record has besides its tags, moves and result, each with the plies before it.
    fn annotations(
        &self,
        game: &Written<'a>,
        anchors: &[(&'a str, usize)],
        say: Say,
    ) -> Vec<(usize, Aside<'a>)> {
        let (mut found, mut anchors, mut after) = (Vec::new(), anchors.iter().peekable(), 0);
        let (mut depth, mut opening) = (0, 0);
        let unread = |words: &str| Aside::Comment(say(&Note::Unread { words: words.into() }));
        let glyphs = |text| {
            signs::read(text).into_iter().filter_map(|sign| match sign {
                Sign::Glyph(number) => Some(Aside::Glyph(number)),
                Sign::DrawOffer => Some(Aside::Comment("(=)".into())),
                _ => None,
            })
        };
        // A run of words that belong to no game is one comment.
        for run in game.tokens.chunk_by(|a, b| a.kind == TokenKind::Litter && b.kind == a.kind) {
            let (token @ Token { kind, text }, last) = (run[0], run[run.len() - 1].text);
            let (at, was) = (game.offset(text), depth);
            depth = kind.depth_after(was);
            let anchor = anchors.next_if(|(word, _)| game.offset(word) == at);
            after = anchor.map_or(after, |(_, ply)| ply + 1);
            let asides: Vec<_> = match (kind, was) {
                (TokenKind::Open, 0) => {
                    opening = at;
                    continue;
                }
                (TokenKind::Close, 1) => vec![Aside::Variation(&game.text[opening..=at])],
                (_, 1..) | (TokenKind::Number(_) | TokenKind::Result(_), ..) => continue,
                (TokenKind::Move, ..)
                    if anchor.is_some()
                        && notation::read(text, &self.start.inner, self.options.letters)
                            .is_some() =>
                {
                    glyphs(notation::suffix(text, true)).collect()
                }
                (TokenKind::Signs, ..) if anchor.is_none() => glyphs(text).collect(),
                (TokenKind::Move | TokenKind::Signs, ..) => continue,
                (TokenKind::Comment, ..) => vec![Aside::Comment(token.remark().into())],
                _ => vec![unread(&game.text[at..game.offset(last) + last.len()])],
            };
            found.extend(asides.into_iter().map(|aside| (after, aside)));
        }
        found.extend((depth > 0).then(|| (after, unread(&game.text[opening..]))));
        found
    }

    fn draft(&self, game: &Game, asides: &[Vec<Aside>], has_variations: bool, say: Say) -> String {
        let mut text = String::new();
        for tag in &self.games[0].tags {
            writeln!(
                text,
                "[{} \"{}\"]",
                tag.name,
                tag.value().replace('\\', "\\\\").replace('"', "\\\"")
            )
            .unwrap_or(());
        }
        // A text needs a tag or a move to be a game.
        text += if text.is_empty() { "[Event \"?\"]\n\n" } else { "\n" };
        let comment = |text: &str| format!("{{{}}} ", collapsed(text).replace('}', ")"));
        let (mut before, mut moves) =
            (Game::from(self.start.clone()), game.moves().zip(game.record(0)));
        for (after, asides) in asides.iter().enumerate() {
            let played = if after > 0 { moves.next() } else { None };
            text += &played.as_ref().map_or(String::new(), |(_, uci)| format!("{uci} "));
            for aside in asides {
                text += &match aside {
                    Aside::Glyph(number) => format!("${number} "),
                    Aside::Comment(text) => comment(text),
                    Aside::Variation(text)
                        if has_variations
                            && played
                                .as_ref()
                                .is_some_and(|(_, uci)| self.fits(&before, uci, text)) =>
                    {
                        format!("{text} ")
                    }
                    Aside::Variation(text) => {
                        comment(&say(&Note::Misfit { words: text.replace('{', "(") }))
                    }
                };
            }
            played.into_iter().for_each(|(m, _)| before.apply(m));
        }
        let written =
            self.games[0].main_line().find(|token| matches!(token.kind, TokenKind::Result(_)));
        text + written
            .map(|token| token.text)
            .filter(|&text| text != "*")
            .unwrap_or(self.result().as_str())
    }

    /// Whether `variation` is legal in place of the move `uci`.
    fn fits(&self, before: &Game, uci: &str, variation: &str) -> bool {
        let text = format!("[FEN \"{}\"] {uci} {variation} *", before.position().fen());
        let options = Options {
            rules: self.start.rules,
            letters: self.options.letters,
            ..Options::default()
        };
        let mut games = cursor::games(&text);
        games.next().is_some_and(|game| record::check(&game, &options).is_valid())
            && games.next().is_none()
    }
}
