//! A sheet with several columns that was typed or scanned line by line, as `1. e4 e5  21. Rd1 Qc7`.

use crate::core::pgn::{
    tokens::{Token, TokenKind},
    written::Written,
};

/// A move number of the main line, which heads the tokens up to the next.
struct RowStart {
    index: usize,
    number: u32,
    opens_line: bool,
}

/// Puts the tokens in the order of their numbers, if those show columns.
/// The last row ends at the token `end`.
pub fn put_in_order(record: &mut Written, end: usize) {
    let entries = entries(record);
    if !shows_columns(&entries) || record.leaves_a_variation_open() {
        return;
    }
    let ends = entries.iter().skip(1).map(|next| next.index).chain([end]);
    let mut runs: Vec<(u32, &[Token])> = entries
        .iter()
        .zip(ends)
        .map(|(it, end)| (it.number, &record.tokens[it.index..end]))
        .collect();
    runs.sort_by_key(|&(number, _)| number);
    let sorted: Vec<Token> = runs.into_iter().flat_map(|(_, tokens)| tokens).copied().collect();
    record.tokens.splice(entries[0].index..end, sorted);
}

fn entries(record: &Written) -> Vec<RowStart> {
    let mut entries = Vec::new();
    let mut last_end = 0;
    // Where the rows' numbers have dots, the others are minutes or parts of remarks.
    let has_dot = |token: &Token| record.text[token.span].ends_with('.');
    let needs_dot =
        record.main_line().filter(|it| it.kind.number().is_some() && has_dot(it)).count() > 1;
    for (index, token) in record.indexed_main_line() {
        let heads_a_move =
            record.tokens.get(index + 1).is_some_and(|next| next.kind == TokenKind::Move);
        if let Some(number) =
            token.kind.number().filter(|_| has_dot(token) || (!needs_dot && heads_a_move))
        {
            let opens_line = record.text[last_end..token.span.start()].contains(['\n', '\r']);
            entries.push(RowStart { index, number, opens_line });
            last_end = token.span.end();
        }
    }
    entries
}

/// In columns, the numbers leap along a line and count on down the page. In running text they count on along it.
fn shows_columns(entries: &[RowStart]) -> bool {
    let lines: Vec<&[RowStart]> = entries.chunk_by(|_, next| !next.opens_line).collect();
    let step = |from: &RowStart, to: &RowStart| i64::from(to.number) - i64::from(from.number);
    let leaps = lines.windows(2).filter(|pair| {
        let [first, rest @ ..] = pair[0] else { return false };
        step(first, &pair[1][0]) == 1 && rest.iter().any(|later| step(first, later) > 1)
    });
    let steps = lines.iter().flat_map(|line| line.windows(2));
    leaps.count() > steps.filter(|pair| step(&pair[0], &pair[1]) == 1).count()
}
