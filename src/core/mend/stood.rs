//! An illegal move that was really played, which the comment `stood` marks. The game ends before it.

use super::note;
use crate::core::{
    notation::typed::last_square,
    pgn::{
        comment::{STOOD, SURE, says},
        place::Span,
        tokens::{Token, TokenKind},
        written::Written,
    },
    sheet::{Sheet, end_of_last_row},
};

/// Where a record is cut.
pub struct Cut {
    /// The illegal move.
    pub word: Span,
    /// Where it and the later moves go to, which is the same in any letters.
    squares: Vec<String>,
}

/// The first word of the main line that is marked.
pub fn marked(record: &Written) -> Option<Span> {
    let mut word = None;
    record.main_line().find_map(|token| {
        match token.kind {
            TokenKind::Move => word = Some(token.span),
            TokenKind::Comment if says(&record.text[token.span], STOOD) => return word,
            _ => {}
        }
        None
    })
}

/// Makes one comment of `word` and all that follows it. The play is left out if it only repeats what the `other`
/// record's cut has kept. The notes of an earlier mending stay comments of their own, so that they are still known.
pub fn cut(sheet: &mut Sheet, word: Span, other: Option<&Cut>) -> Cut {
    let record = &mut sheet.written;
    let text = record.text;
    let is_comment = |token: &Token| token.kind == TokenKind::Comment;
    let index =
        record.tokens.iter().position(|token| token.span == word).expect("it is the record's word");
    let mut end = end_of_last_row(record);
    // A comment that is never closed stays, as the error that it is.
    end -= usize::from(record.tokens[end - 1].kind == TokenKind::UnclosedComment);
    let leads_to_it = |token: &&Token| matches!(token.kind, TokenKind::Number(_) | TokenKind::Open);
    let start = index - record.tokens[..index].iter().rev().take_while(leads_to_it).count();
    let (notes, mut rest): (Vec<Token>, Vec<Token>) = record
        .tokens
        .drain(start..end)
        .partition(|token| is_comment(token) && note::is_in(&text[token.span]));
    rest.retain(|token| !is_comment(token) || !says(&text[token.span], SURE));

    let words = rest.iter().filter(|token| token.kind == TokenKind::Move);
    let squares: Vec<String> = words.map(|token| last_square(&text[token.span])).collect();
    let has_comment = rest.iter().any(|token| is_comment(token) && !says(&text[token.span], STOOD));
    if !has_comment && other.is_some_and(|other| other.squares.starts_with(&squares)) {
        rest.retain(|token| token.kind == TokenKind::Remark);
    }
    let spans = Vec::from_iter(rest.iter().map(|token| token.span));
    let remark = rest.into_iter().map(|token| Token { kind: TokenKind::Remark, ..token });
    record.tokens.splice(start..start, remark.chain(notes));
    sheet.excuse(&spans);
    Cut { word, squares }
}
