//! Comments that were probably meant as `sure` or `stood`, and cannot be taken so.

use crate::core::{
    facts::Typed,
    pgn::{
        comment::{self, MARKS},
        tokens::{Token, TokenKind},
        written::Written,
    },
    record::{Finding, Flaw},
};

const MOST_FINDINGS: usize = 10;

/// Errors for the marks that follow a number, the result or nothing, since it is not clear which move they are about.
pub fn misplaced(record: &Written) -> Vec<Finding> {
    let mut follows_move = false;
    let error = |token: &Token| {
        match token.kind {
            TokenKind::Comment if !follows_move => {
                let text = Typed::new(comment::mark(comment::remark(&record.text[token.span]))?);
                return Some(Finding::at(record, token.span, Flaw::MarkWithoutMove { text }));
            }
            TokenKind::Result(_) => follows_move = false,
            // Dots alone may be a hole.
            TokenKind::Number(number) => follows_move = number.value.is_none(),
            TokenKind::Move | TokenKind::Signs => follows_move = true,
            _ => {}
        }
        None
    };
    record.main_line().filter_map(error).take(MOST_FINDINGS).collect()
}

/// Warnings of comments such as `{sure, asked Bob}`, whose writer may think that mending obeys them. The moves that a
/// finished game has after `stood` are such a comment too.
pub fn nearly(record: &Written) -> Vec<Finding> {
    const FIRST_WORDS: usize = 5;
    let warning = |token: &Token| {
        let remark = comment::remark(&record.text[token.span]);
        let words = || remark.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let is_near = |mark: &&str| {
            words().take(FIRST_WORDS).any(|word| word.eq_ignore_ascii_case(mark))
                && !comment::is_just(remark, mark)
        };
        let text = Typed::new(MARKS.into_iter().find(is_near)?);
        Some(Finding::at(record, token.span, Flaw::NearlyAMark { text }))
    };
    let comments = record.main_line().filter(|token| token.kind == TokenKind::Comment);
    comments.filter_map(warning).take(MOST_FINDINGS).collect()
}
