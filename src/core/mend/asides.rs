//! What a person writes among a sheet's moves without braces: clock times, words in parentheses, and `sure` or `stood`.

use std::ops::Range;

use crate::core::{
    notation::patient::is_attempt,
    pgn::{
        comment,
        tokens::{Token, TokenKind},
        written::Written,
    },
};

/// Makes comments of them.
pub fn set_apart(record: &mut Written) {
    unwrap_marks(record);
    for run in parentheses_without_play(record) {
        record.tokens[run].iter_mut().for_each(|token| token.kind = TokenKind::Remark);
    }
    for index in clock_times(record) {
        record.tokens[index].kind = TokenKind::Remark;
    }
    for index in bare_marks(record) {
        record.tokens[index].kind = TokenKind::Comment;
    }
}

/// As in `(stood)`.
fn unwrap_marks(record: &mut Written) {
    for token in std::mem::take(&mut record.tokens) {
        record.tokens.push(token);
        if let [.., open, word, close] = record.tokens[..]
            && (open.kind, close.kind) == (TokenKind::Open, TokenKind::Close)
            && comment::mark(&record.text[word.span]).is_some()
        {
            record.tokens.truncate(record.tokens.len() - 3);
            record.tokens.push(Token { kind: TokenKind::Comment, ..word });
        }
    }
}

fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// As in `(89)`, `(1:29)` or `(draw offered)`.
fn parentheses_without_play(record: &Written) -> Vec<Range<usize>> {
    let is_no_play = |token: &&Token| match token.kind {
        TokenKind::Move => !is_attempt(&record.text[token.span]),
        _ => is_digits(&record.text[token.span]),
    };
    let tokens = &record.tokens;
    let openings = (0..tokens.len()).filter(|&index| tokens[index].kind == TokenKind::Open);
    let run = |open: usize| {
        let inner = tokens[open + 1..].iter().take_while(is_no_play).count();
        let close = open + inner + 1;
        (inner > 0 && tokens.get(close)?.kind == TokenKind::Close).then_some(open..close + 1)
    };
    openings.filter_map(run).collect()
}

/// `1:29` is one anywhere. Bare minutes look like a move number, so they count only where the numbers on either side
/// have their dots and count on; and, if there are any such, after the last number.
fn clock_times(record: &Written) -> Vec<usize> {
    let mut times = Vec::new();
    let mut has_minutes = false;
    // The last number that has a dot, and the bare ones since.
    let mut row: Option<u32> = None;
    let mut bare = Vec::new();
    for (index, token) in record.indexed_main_line() {
        let text = &record.text[token.span];
        match token.kind.number() {
            None if token.kind != TokenKind::Move => {}
            _ if text.contains(':') && text.split(':').all(is_digits) => times.push(index),
            // `00` is castling.
            _ if is_digits(text) && !text.starts_with("00") => bare.push(index),
            Some(number) => {
                let step = row.replace(number).and_then(|row| number.checked_sub(row));
                if matches!(step, Some(0 | 1)) {
                    has_minutes |= !bare.is_empty();
                    times.append(&mut bare);
                }
                bare.clear();
            }
            None => {}
        }
    }
    if has_minutes {
        times.append(&mut bare);
    }
    times
}

/// The word counts if it follows a move, and does not begin a sentence.
fn bare_marks(record: &Written) -> Vec<usize> {
    let word = |index: usize| {
        let token = record.tokens.get(index).filter(|token| token.kind == TokenKind::Move)?;
        Some(&record.text[token.span])
    };
    let is_mark = |&index: &usize| {
        word(index).and_then(comment::mark).is_some()
            && word(index - 1).is_some_and(is_attempt)
            && word(index + 1).is_none_or(is_attempt)
    };
    (1..record.tokens.len()).filter(is_mark).collect()
}
