//! What stands round a sheet's moves and is no play: its heading, its closing words and its empty rows.

use std::ops::Range;

use crate::core::{
    notation::{patient::is_attempt, resembles_a_move},
    pgn::{
        layout::is_line_start,
        result::Score,
        tokens::{Token, TokenKind},
        written::Written,
    },
};

/// Makes comments of the heading and the closing words, and drops the numbers of the empty rows.
pub fn set_apart(record: &mut Written) {
    drop_empty_rows(record);
    for run in [heading(record), closing_words(record)] {
        for token in &mut record.tokens[run] {
            if is_plain_text(token) {
                token.kind = TokenKind::Remark;
            }
        }
    }
    if record.tags.is_empty() {
        let above = record.tokens.iter_mut().take_while(|token| token.kind.is_prose());
        above
            .filter(|token| token.kind == TokenKind::Litter)
            .for_each(|token| token.kind = TokenKind::Remark);
    }
    set_apart_within_rows(record);
    if let Some(result) = result_in_heading(record) {
        let end = end_of_last_row(record);
        record.tokens.insert(end, result);
    }
}

/// The same for prose after a row's two moves, and for a result that has ended nothing.
fn set_apart_within_rows(record: &mut Written) {
    let end = end_of_play(record);
    let mut depth = 0;
    let mut moves_in_row = None;
    let mut follows_hole = false;
    for token in &mut record.tokens[..end] {
        depth = token.kind.depth_after(depth);
        let text = &record.text[token.span];
        match token.kind {
            _ if depth > 0 => continue,
            TokenKind::Number(number) => moves_in_row = Some(usize::from(number.is_blacks)),
            TokenKind::Result(_) => token.kind = TokenKind::Remark,
            TokenKind::Move if moves_in_row == Some(2) && !is_attempt(text) => {
                token.kind = TokenKind::Remark;
            }
            // A hole is not a blunder.
            TokenKind::Signs if follows_hole && text == "??" => token.kind = TokenKind::Move,
            _ => {}
        }
        let is_move = token.kind == TokenKind::Move;
        moves_in_row = moves_in_row.map(|moves| moves + usize::from(is_move));
        follows_hole = is_move && text == "??";
    }
}

/// For a sheet with no tags and no closing result, as under `Ann - Bob 1-0`.
fn result_in_heading(record: &Written) -> Option<Token> {
    if !record.tags.is_empty()
        || record.closing_result().is_some()
        || record.leaves_a_variation_open()
    {
        return None;
    }
    let mut heading = record.tokens.iter().take_while(|token| token.kind.is_prose());
    heading.find_map(|token| {
        Some(Token { kind: TokenKind::Result(Score::read(&record.text[token.span])?), ..*token })
    })
}

/// False for a comment, and for what is an error wherever it stands.
fn is_plain_text(token: &Token) -> bool {
    use TokenKind::*;
    matches!(token.kind, Move | Number(_) | Signs | Open | Close | Result(_))
}

fn is_word(record: &Written, token: &Token, test: impl Fn(&str) -> bool) -> bool {
    token.kind == TokenKind::Move && test(&record.text[token.span])
}

/// Where the moves end: at the closing result, if there is one.
fn end_of_play(record: &Written) -> usize {
    let after = record.tokens.iter().rposition(|it| !it.kind.is_prose()).map_or(0, |last| last + 1);
    after - usize::from(record.closing_result().is_some())
}

/// The same, but past the comments on the last move even where no result follows them.
pub fn end_of_last_row(record: &Written) -> usize {
    let end = end_of_play(record);
    end + record.tokens[end..].iter().take_while(|it| it.kind == TokenKind::Comment).count()
}

/// The start of the numbers and parentheses that lead up to the token at `index`.
pub fn with_its_number(record: &Written, index: usize) -> usize {
    let leads = |token: &&Token| matches!(token.kind, TokenKind::Number(_) | TokenKind::Open);
    index - record.tokens[..index].iter().rev().take_while(leads).count()
}

/// What comes before the line that begins with the number 1, or else before the first attempt at a move.
fn heading(record: &Written) -> Range<usize> {
    let tokens = &record.tokens;
    let opens_play = |token: &Token| {
        let margin = record.text[..token.span.start()].trim_end_matches(['|', '"', ' ']);
        token.kind.number() == Some(1) && is_line_start(margin)
    };
    let is_heading = |&row: &usize| {
        let count = |test: fn(&str) -> bool| {
            tokens[..row].iter().filter(|it| is_word(record, it, test)).count()
        };
        count(resembles_a_move) <= count(|word| !is_attempt(word))
    };
    let first_row = tokens.iter().position(opens_play).filter(is_heading);
    let first_attempt = || tokens.iter().position(|token| is_word(record, token, is_attempt));
    let end = first_row.or_else(|| Some(with_its_number(record, first_attempt()?))).unwrap_or(0);
    let has_prose = tokens[..end].iter().any(|it| is_word(record, it, |word| !is_attempt(word)));
    0..if has_prose { end } else { 0 }
}

/// From a word of prose to the result. No move with a square follows it; or else more prose does, and no numbered
/// move, as in `Resigns because of Qh7`.
fn closing_words(record: &Written) -> Range<usize> {
    let tokens = &record.tokens[..end_of_play(record)];
    let is_full = |token: &Token| {
        is_word(record, token, |word| {
            word.contains(|c: char| c.is_ascii_digit() || c == '-') && is_attempt(word)
        })
    };
    let is_prose = |token: &Token| is_word(record, token, |word| !is_attempt(word));
    let last_row =
        tokens.windows(2).rposition(|pair| pair[0].kind.number().is_some() && is_full(&pair[1]));
    let is_sentence =
        |&row: &usize| tokens[row..].iter().filter(|token| is_prose(token)).count() > 1;
    let tail =
        last_row.filter(is_sentence).or_else(|| tokens.iter().rposition(is_full)).unwrap_or(0);
    let prose = tokens[tail..].iter().position(is_prose);
    let start = prose.map_or(tokens.len(), |prose| with_its_number(record, tail + prose));
    let depth = tokens[..start].iter().fold(0, |depth, token| token.kind.depth_after(depth));
    if depth == 0 { start..tokens.len() } else { 0..0 }
}

/// A printed sheet has its numbers whether or not the game lasted. Those that count on after the last move go, but
/// for one that has closing words beside it.
fn drop_empty_rows(record: &mut Written) {
    let is_play = |it: &Token| it.kind == TokenKind::Close || is_word(record, it, is_attempt);
    let Some(last) = record.tokens.iter().rposition(is_play) else { return };
    let mut row = record.tokens[..last].iter().rev().find_map(|token| token.kind.number());
    let tail = record.tokens.split_off(last);
    for (index, &token) in tail.iter().enumerate() {
        let counts_on = row.is_some_and(|row| token.kind.number() == Some(row.saturating_add(1)));
        let has_words = tail.get(index + 1).is_some_and(|next| {
            let gap = record.text.get(token.span.end()..next.span.start());
            next.kind == TokenKind::Move && gap.is_some_and(|gap| !gap.contains(['\n', '\r']))
        });
        if counts_on && !has_words {
            row = token.kind.number();
        } else {
            record.tokens.push(token);
        }
    }
}
