//! A move whose first half could stand alone, as in `d2 d4`, `Ng1 - f3` or `N f3`. `e4 e5` looks the same, so
//! the board decides for as long as the record is legal, and after that the record's habit.

use shakmaty::{Position as _, variant::VariantPosition};

use crate::core::{
    letters::Letters,
    notation::{self, patient},
    pgn::{
        tokens::{Token, TokenKind},
        written::Written,
    },
    record::MoveReader,
};

/// The record's tokens, with one for each such move.
pub fn joined(record: &Written, start: &VariantPosition, letters: &'static Letters) -> Vec<Token> {
    let reader = MoveReader::new(record, letters);
    let has_four_words_a_move = has_four_words_a_move(record);
    let mut position = Some(start.clone());
    let (mut whole_moves, mut halved_moves) = (0, 0);
    let mut depth = 0;
    let mut tokens = Vec::with_capacity(record.tokens.len());
    let mut rest = &record.tokens[..];
    while let Some(&first) = rest.first() {
        depth = first.kind.depth_after(depth);
        let text = |token: Token| &record.text[token.span];
        let is_letter = first.kind == TokenKind::Signs && matches!(text(first), "N" | "D");
        if depth > 0 || (first.kind != TokenKind::Move && !is_letter) {
            tokens.extend(rest.split_off_first());
            continue;
        }
        let find = |token| reader.find(position.as_ref()?, text(token));
        let is_habit = has_four_words_a_move || halved_moves > whole_moves;
        let alone = find(first);
        let joins = |&(both, length): &(Token, usize)| match find(both) {
            Some(_) => {
                let is_first_move = whole_moves + halved_moves == 0;
                is_habit || is_first_move || is_letter || length == 3 || is_crowded(&tokens, rest)
            }
            None => {
                (is_habit || (is_letter && halved_moves > 0 && position.is_none()))
                    && notation::read(&patient::plain(text(both)), start, letters).is_some()
            }
        };
        let both =
            (alone.is_none() || has_four_words_a_move).then(|| with_second_half(record, rest));
        let (token, length) = both.flatten().filter(joins).unwrap_or((first, 1));
        if token.kind == TokenKind::Move {
            let played = if length == 1 { alone } else { find(token) };
            position = position.zip(played).map(|(mut position, m)| {
                position.play_unchecked(m);
                position
            });
            *if length == 1 { &mut whole_moves } else { &mut halved_moves } += 1;
        }
        tokens.push(token);
        rest = &rest[length..];
    }
    tokens
}

/// The first of `tokens` and the next word as one, and how many tokens that takes. A link may stand between them.
fn with_second_half(record: &Written, tokens: &[Token]) -> Option<(Token, usize)> {
    let is_link =
        |token: &Token| record.text[token.span].chars().all(|c| patient::is_link(c) || c == '=');
    let length = if is_link(tokens.get(1)?) { 3 } else { 2 };
    let last = tokens.get(length - 1).filter(|last| last.kind == TokenKind::Move)?;
    Some((Token { kind: TokenKind::Move, span: tokens[0].span.through(last.span) }, length))
}

/// Whether the numbers on either side of a place have a word or two too many between them.
fn is_crowded(before: &[Token], after: &[Token]) -> bool {
    fn words<'t>(tokens: impl Iterator<Item = &'t Token>) -> usize {
        let up_to_a_number = tokens.take(12).take_while(|token| token.kind.number().is_none());
        up_to_a_number.filter(|token| token.kind == TokenKind::Move).count()
    }
    (3..=4).contains(&(words(before.iter().rev()) + words(after.iter())))
}

fn has_four_words_a_move(record: &Written) -> bool {
    let mut words = 0_u64;
    let mut numbers = record.main_line().filter_map(|token| {
        words += u64::from(token.kind == TokenKind::Move);
        Some((u64::from(token.kind.number()?), words))
    });
    let (Some((first, _)), Some((last, words))) = (numbers.next(), numbers.last()) else {
        return false;
    };
    let squares = record.main_words().filter(|word| word.len() == 2).count() as u64;
    // A misprinted number, or games that run together, can also make the words seem too many.
    last > first && 2 * squares > words && words > 3 * (last - first)
}
