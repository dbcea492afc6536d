//! Reads a sheet with the board for as long as it is legal, which is all that most sheets need.
//!
//! A word that is no legal move is passed over if it may just as well be prose. A move whose first half could stand
//! alone, as in `d2 d4`, `Ng1 - f3` or `N f3`, is joined. `e4 e5` looks the same, so once the board is lost the sheet's
//! habit decides.

use shakmaty::{Position as _, variant::VariantPosition};

use crate::core::{
    notation::{self, typed},
    pgn::{
        tokens::{Token, TokenKind},
        written::Written,
    },
    record::{MoveReader, Options},
    sheet::{Look, Sheet},
};

/// The sheet's tokens, with one for each move in halves, and with remarks for the words that were passed over.
pub fn tokens(sheet: &Sheet, start: &VariantPosition, options: &Options) -> Vec<Token> {
    let (record, letters) = (&sheet.written, options.letters);
    let reader = MoveReader::new(record, options);
    let has_four_words_a_move = has_four_words_a_move(record);
    let mut position = Some(start.clone());
    let (mut whole_moves, mut halved_moves) = (0, 0);
    let mut depth = 0;
    let mut tokens = Vec::with_capacity(record.tokens.len());
    let mut rest = &record.tokens[..];
    while let Some(&first) = rest.first() {
        depth = first.kind.depth_after(depth);
        let text = |token: Token| &record.text[token.span];
        let is_letter = matches!(text(first), "N" | "D") && !first.kind.is_prose();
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
                    && notation::read(&typed::plain(text(both)), start, letters).is_some()
            }
        };
        let both =
            (alone.is_none() || has_four_words_a_move).then(|| with_second_half(record, rest));
        let (mut token, length) = both.flatten().filter(joins).unwrap_or((first, 1));
        let played = if length == 1 { alone } else { find(token) };
        let may_be_prose = sheet.word(token.span).is_some_and(|word| match position {
            Some(_) => word.look == Look::Short || word.is_beside_prose(),
            None => word.look == Look::Short && word.is_beside_prose(),
        });
        if played.is_none() && length == 1 && may_be_prose {
            token.kind = TokenKind::Remark;
        } else if token.kind == TokenKind::Move {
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
        |token: &Token| record.text[token.span].chars().all(|c| typed::is_link(c) || c == '=');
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
    let (Some((first, before)), Some((last, words))) = (numbers.next(), numbers.last()) else {
        return false;
    };
    let squares = record.main_words().filter(|word| word.len() == 2).count() as u64;
    // A misprinted number, or games that run together, can also make the words seem too many.
    last > first && 2 * squares > words && words - before > 3 * (last - first)
}
