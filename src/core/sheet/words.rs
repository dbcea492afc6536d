//! A sheet's words, each with what it looks like and how it stands among the others.

use std::collections::HashSet;

use super::{
    columns, lexer,
    look::{Look, is_hole},
    numbers::{self, Use},
    trial,
    word::SheetWord,
};
use crate::core::{
    pgn::{
        comment,
        place::Span,
        result::Score,
        tokens::{Token, TokenKind},
        written::Written,
    },
    rules::position::Position,
};

#[derive(Clone)]
pub struct Sheet<'a> {
    /// Its rows are in the order of play. A word that may be a move is a `Move`, and the other words are remarks.
    pub written: Written<'a>,
    /// Those of the main line outside braces and the heading, in the order of the text.
    words: Vec<SheetWord>,
    /// Minutes are written among its moves.
    pub has_minutes: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(mut written: Written<'a>, start: &Position) -> Self {
        reopen(&mut written);
        find_marks(&mut written);
        let end = end_of_last_row(&written);
        columns::put_in_order(&mut written, end);
        let mut words = words(&written);
        let heading = heading(&written, &words, start);
        let mut remarks = Vec::from_iter(words.drain(..heading));
        let first = written.tag("FEN").is_none().then(|| start.due());
        let mut empty_rows = Vec::new();
        for (index, used) in numbers::uses(written.text, &words, first) {
            match used {
                Use::Numbering => {}
                Use::EmptyRow => empty_rows.push(words[index].token),
                Use::Other => words[index].number = None,
            }
        }
        words.retain(|word| word.number.is_none());
        remarks.extend(words.iter().filter(|word| !word.may_be_played()));

        let result = result(&written, &remarks, &words);
        // What PGN calls text between games is a remark on a sheet with no tags, up to its result.
        let closing = written.closing_result().map_or(usize::MAX, |(_, span)| span.start());
        for word in &remarks {
            let kind = &mut written.tokens[word.token].kind;
            if *kind != TokenKind::Litter
                || (written.tags.is_empty() && word.span.start() < closing)
            {
                *kind = TokenKind::Remark;
            }
        }
        for word in words.iter().filter(|word| word.may_be_played()) {
            written.tokens[word.token].kind = TokenKind::Move;
        }
        let mut index = 0..;
        written.tokens.retain(|_| {
            index.next().is_some_and(|index| empty_rows.binary_search(&index).is_err())
        });
        if let Some(result) = result {
            close_with(&mut written, result);
        }
        words.sort_by_key(|word| word.span.start());
        let has_minutes =
            words.iter().filter(|it| it.look == Look::Number && !it.is_beside_prose()).count() > 2;
        Self { written, words, has_minutes }
    }

    /// A record that is sound PGN as it stands.
    pub fn plain(written: Written<'a>) -> Self {
        Self { written, words: Vec::new(), has_minutes: false }
    }

    /// The words at these places are known to be no part of the game, and are not looked at again.
    pub fn excuse(&mut self, spans: &[Span]) {
        let starts: HashSet<usize> = spans.iter().map(|span| span.start()).collect();
        self.words.retain(|word| !starts.contains(&word.span.start()));
    }

    /// The word that a token begins with.
    pub fn word(&self, span: Span) -> Option<&SheetWord> {
        let index =
            self.words.binary_search_by_key(&span.start(), |word| word.span.start()).ok()?;
        Some(&self.words[index])
    }
}

/// Where the moves end: at the closing result, if there is one.
fn end_of_play(record: &Written) -> usize {
    let after = record.tokens.iter().rposition(|it| !it.kind.is_prose()).map_or(0, |last| last + 1);
    after - usize::from(record.closing_result().is_some())
}

/// The same, but past the remarks and comments on the last move even where no result follows them.
pub fn end_of_last_row(record: &Written) -> usize {
    let end = end_of_play(record);
    let is_own = |token: &&Token| matches!(token.kind, TokenKind::Comment | TokenKind::Remark);
    end + record.tokens[end..].iter().take_while(is_own).count()
}

/// PGN makes a comment of all that follows `;` on a line, and takes some prose for text between games. Where that has
/// a word that may be a move, its words are looked at like any others.
fn reopen(record: &mut Written) {
    let text = record.text;
    let last_tag = record.tags.last().map_or(0, |tag| tag.span.end());
    let result = record.closing_result().map_or(text.len(), |(_, span)| span.start());
    let has_move = |tokens: &[Token], most: Look| {
        tokens.iter().any(|it| it.kind == TokenKind::Move && Look::of(&text[it.span]) <= most)
    };
    let mut depth = 0;
    for run in std::mem::take(&mut record.tokens)
        .chunk_by(|a, b| (a.kind, b.kind) == (TokenKind::Litter, TokenKind::Litter))
    {
        let span = run[0].span.through(run[run.len() - 1].span);
        depth = run[0].kind.depth_after(depth);
        let words = match run[0].kind {
            _ if depth > 0 || !(last_tag..result).contains(&span.start()) => Vec::new(),
            TokenKind::Comment if text[span].starts_with(';') => {
                let cells = text[span].split(';').scan(span.start(), |at, cell| {
                    let start = std::mem::replace(at, *at + cell.len() + 1);
                    Some(Span::new(start, start + cell.len()))
                });
                cells.flat_map(|cell| lexer::reopened(text, cell)).collect()
            }
            TokenKind::Litter => lexer::reopened(text, span),
            _ => Vec::new(),
        };
        let most = if run[0].kind == TokenKind::Litter { Look::Short } else { Look::Garbled };
        record.tokens.extend(if has_move(&words, most) { &words } else { run });
    }
}

/// Makes comments of `sure` and `stood`, where one is in parentheses, or follows a move and does not begin a sentence.
fn find_marks(record: &mut Written) {
    let text = record.text;
    let tokens = std::mem::take(&mut record.tokens);
    let is_word = |token: &&Token| token.kind == TokenKind::Move;
    let may_be_move = |token: &Token| Look::of(&text[token.span]).may_be_a_move();
    let mut rest = &tokens[..];
    while let Some(&token) = rest.split_off_first() {
        let last = record.tokens.last();
        if !is_word(&&token) || comment::mark(&text[token.span]).is_none() {
            record.tokens.push(token);
        } else if (last.map(|it| it.kind), rest.first().map(|it| it.kind))
            == (Some(TokenKind::Open), Some(TokenKind::Close))
        {
            record.tokens.pop();
            record.tokens.push(Token { kind: TokenKind::Comment, ..token });
            rest = &rest[1..];
        } else if last.filter(is_word).is_some_and(may_be_move)
            && rest.first().filter(is_word).is_none_or(may_be_move)
        {
            record.tokens.push(Token { kind: TokenKind::Comment, ..token });
        } else {
            record.tokens.push(token);
        }
    }
}

/// The words of the main line and the numbers among them, in the order of the tokens.
fn words(record: &Written) -> Vec<SheetWord> {
    let (text, tokens) = (record.text, &record.tokens[..]);
    let mut words: Vec<SheetWord> = Vec::new();
    let mut depth = 0;
    // The tokens before this one are in the parentheses of a remark.
    let mut remark_end = 0;
    for (index, token) in tokens.iter().enumerate() {
        if depth == 0 && index >= remark_end {
            remark_end = index + remark_in_parentheses(text, &tokens[index..]);
        }
        let is_outside = index < remark_end || token.kind == TokenKind::Litter;
        let is_in_variation = depth > 0;
        if !is_outside {
            depth = token.kind.depth_after(depth);
        }
        let word = &text[token.span];
        let gap = index
            .checked_sub(1)
            .and_then(|last| text.get(tokens[last].span.end()..token.span.start()));
        let opens_line = gap.is_none_or(|gap| gap.contains(['\n', '\r']));
        let is_beside = |last: &&mut SheetWord| {
            last.token + 1 == index && !opens_line && last.is_outside == is_outside
        };
        let last = words.last_mut().filter(is_beside);
        let follows_prose = last.as_ref().is_some_and(|last| last.look == Look::Prose);
        let next =
            tokens.get(index + 1).filter(|it| it.kind == TokenKind::Move).map(|it| &text[it.span]);
        let look = match token.kind {
            _ if is_in_variation => continue,
            TokenKind::Move | TokenKind::Litter if is_outside && is_hole(word) => Look::Prose,
            TokenKind::Move | TokenKind::Litter => Look::of(word),
            TokenKind::Number(number) if number.value.is_some() => Look::Number,
            TokenKind::Result(_) => Look::Result,
            _ if is_outside => Look::Prose,
            // A blunder's mark is in its move's cell, and follows no hole.
            TokenKind::Signs
                if matches!(word, "?" | "??")
                    && (gap.is_some_and(|gap| gap.contains(|c: char| c != ' '))
                        || last.as_ref().is_some_and(|it| is_hole(&text[it.span]))) =>
            {
                Look::Move
            }
            TokenKind::Signs | TokenKind::Number(_)
                if is_part_of_a_remark(word, follows_prose, next) =>
            {
                Look::Prose
            }
            TokenKind::Stray
                if word.starts_with('[')
                    && word.ends_with(']')
                    && !word.contains(char::is_numeric) =>
            {
                Look::Prose
            }
            _ => continue,
        };
        if let Some(last) = last {
            last.precedes_prose = look == Look::Prose;
        }
        let number = token.kind.number().filter(|_| !is_outside);
        words.push(SheetWord {
            span: token.span,
            look,
            number,
            opens_line,
            follows_prose,
            precedes_prose: false,
            is_outside,
            token: index,
        });
    }
    words
}

/// The tokens of a remark such as `(89)` or `(better was Nf3)`, if `tokens` begin with one. A variation begins with play.
fn remark_in_parentheses(text: &str, tokens: &[Token]) -> usize {
    let [Token { kind: TokenKind::Open, .. }, rest @ ..] = tokens else { return 0 };
    let is_plain = |token: &&Token| {
        matches!(
            token.kind,
            TokenKind::Move | TokenKind::Number(_) | TokenKind::Signs | TokenKind::Result(_)
        )
    };
    let inner = &rest[..rest.iter().take_while(is_plain).count()];
    let is_closed = rest.get(inner.len()).is_some_and(|it| it.kind == TokenKind::Close);
    let is_bare_number = |token: &Token| text[token.span].bytes().all(|byte| byte.is_ascii_digit());
    let is_remark =
        match inner.iter().find(|it| it.kind == TokenKind::Move).map(|it| Look::of(&text[it.span]))
        {
            Some(Look::Short) => {
                inner.len() > 1
                    && inner[0].kind == TokenKind::Move
                    && !inner.iter().any(|it| {
                        it.kind == TokenKind::Move && Look::of(&text[it.span]).is_plainly_play()
                    })
            }
            Some(look) => !look.is_plainly_play(),
            None => !inner.is_empty() && inner.iter().all(is_bare_number),
        };
    if is_closed && is_remark { inner.len() + 2 } else { 0 }
}

/// Whether a sign is the `-` of `Ann - Bob`, or the `mate` of `mate in two`.
fn is_part_of_a_remark(sign: &str, follows_prose: bool, next: Option<&str>) -> bool {
    let next = next.map(Look::of);
    match sign {
        "??" => false,
        // It may be a piece's letter.
        "N" | "D" if next == Some(Look::Move) => false,
        _ => follows_prose || (sign.starts_with(char::is_alphabetic) && next == Some(Look::Prose)),
    }
}

/// How many words come before the numbered first move, if they are its heading. They are not if a game begins there.
fn heading(record: &Written, words: &[SheetWord], start: &Position) -> usize {
    let is_first = |pair: &[SheetWord]| {
        let has_dot = record.text[pair[0].span].ends_with('.');
        pair[0].number == Some(1)
            && pair[1].may_be_played()
            && (has_dot || (pair[0].opens_line && !pair[1].opens_line))
    };
    let heading = &words[..words.windows(2).position(is_first).unwrap_or(0)];
    let opens_a_game = |line: &[SheetWord]| {
        let mut moves =
            line.iter().filter(|it| it.look == Look::Move).map(|it| &record.text[it.span]);
        moves.clone().count() > line.iter().filter(|it| it.look == Look::Prose).count()
            && moves.any(|word| is_hole(word) || trial::play(&mut start.inner.clone(), word))
    };
    if heading.chunk_by(|_, next| !next.opens_line).any(opens_a_game) { 0 } else { heading.len() }
}

/// The result that closes the sheet or, if it has neither that nor tags, one that stands earlier, as in `Ann - Bob 1-0`.
fn result(record: &Written, remarks: &[SheetWord], words: &[SheetWord]) -> Option<Token> {
    let last_move = words
        .iter()
        .rfind(|word| word.may_be_played() && word.look.is_plainly_play())
        .map(|word| word.token);
    let is_result =
        |word: &&SheetWord| matches!(record.tokens[word.token].kind, TokenKind::Result(_));
    let closing = words.iter().filter(is_result).rfind(|word| Some(word.token) > last_move);
    let earlier = remarks.iter().rfind(|word| {
        word.look == Look::Result
            && record.text[word.span].chars().count() > 2
            && &record.text[word.span] != "1/2"
    });
    let word = closing
        .or(earlier.filter(|_| record.tags.is_empty() && !record.leaves_a_variation_open()))?;
    Some(Token {
        kind: TokenKind::Result(Score::read(record.text[word.span].trim_end_matches('.'))?),
        span: word.span,
    })
}

/// Puts `result` after the last row.
fn close_with(record: &mut Written, result: Token) {
    let last_play = record.tokens.iter().rposition(|it| !it.kind.is_prose());
    match record.tokens.iter().position(|it| it.span == result.span) {
        Some(index) if Some(index) > last_play => record.tokens[index] = result,
        _ => {
            let end = end_of_last_row(record);
            record.tokens.insert(end, result);
        }
    }
}
