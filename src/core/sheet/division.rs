//! Where a sheet begins and ends. It may have a heading in place of tags, no result, a result that is not its last word,
//! or several pages.

use std::iter;

use shakmaty::variant::VariantPosition;

use super::{lexer, look::Look, trial};
use crate::core::pgn::{
    extent::{Extent, Grammar},
    layout,
    tokens::{Item, MoveNumber, Token, TokenKind, Tokens},
};

/// The most tokens of a heading, with a table's first rows.
const HEADING_TOKENS: usize = 60;
/// How many unnumbered moves are tried on a board, and the fewest that show that another game begins.
const TRIED_MOVES: usize = 12;
const TELLING_MOVES: usize = 4;
/// A longer sheet is not replayed, so that the time stays in proportion to the text.
const REPLAYED_TOKENS: usize = 1000;

pub struct Sheets;

impl Grammar for Sheets {
    fn next<'a>(&self, tokens: &mut Tokens<'a>) -> Option<Item<'a>> {
        lexer::next(tokens)
    }

    /// A hole counts after a number, since a sheet may have nothing else.
    fn is_move(&self, text: &str, token: &Token) -> bool {
        let word = &text[token.span];
        if !super::is_hole(word) {
            return token.kind == TokenKind::Move && Look::of(word) == Look::Move;
        }
        let number = text[..token.span.start()].trim_end_matches(' ').strip_suffix('.');
        word.contains(['?', '_'])
            && number.is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()))
    }

    /// After a blank line, the moves begin again: with the number 1, or as only the usual start allows.
    fn opens_another(&self, sheet: &Extent, token: Token) -> bool {
        let is_own = sheet.items.depth > 0 || matches!(token.kind, TokenKind::Result(_));
        if is_own || !sheet.follows_blank_line(token.span.start()) {
            return false;
        }
        let paragraph = ahead(sheet).take_while(|it| !sheet.follows_blank_line(it.span.start()));
        let next = Vec::from_iter(iter::once(token).chain(paragraph));
        match first_number(sheet, &next) {
            Some(number) => is_one(number) && moves(sheet, &sheet.tokens).nth(2).is_some(),
            None => {
                let words = tried_moves(sheet, &next);
                words.len() >= TELLING_MOVES
                    && open_a_game(&words)
                    && continue_it(sheet, &words) == Some(false)
            }
        }
    }

    /// It is in a heading, above the last rows of the first column, or at the foot of a first page.
    fn goes_on_after_result(&self, sheet: &Extent) -> bool {
        let next = Vec::from_iter(ahead(sheet));
        let words = tried_moves(sheet, &next);
        if words.is_empty() {
            return false;
        }
        let is_same_paragraph = || {
            let mut heading = next.iter().take_while(|it| !self.is_move(sheet.text, it));
            !heading.any(|it| sheet.follows_blank_line(it.span.start()))
        };
        if sheet.tokens.len() <= HEADING_TOKENS && moves(sheet, &sheet.tokens).next().is_none() {
            return sheet.tags.is_empty() && is_same_paragraph();
        }
        match first_number(sheet, &next) {
            Some(MoveNumber { value: Some(row @ 2..), .. }) => {
                let mut above = sheet
                    .tokens
                    .iter()
                    .rev()
                    .take(HEADING_TOKENS)
                    .filter_map(|it| it.kind.number());
                above.any(|above| matches!(row.checked_sub(above), Some(0 | 1)))
                    || continue_it(sheet, &words) == Some(true)
            }
            Some(_) => false,
            None => {
                (is_in_a_heading(sheet) || !open_a_game(&words))
                    && continue_it(sheet, &words) == Some(true)
            }
        }
    }

    /// It begins with its line. After a blank line it takes the heading above it too.
    fn start_of_next(&self, sheet: &Extent, first: usize, passed: &[Token]) -> usize {
        // The start of the line of the token that follows this many of `passed`, if no other is before it there.
        let line_start = |index: usize| {
            let gap = passed[..index].last().or(sheet.tokens.last()).map_or(0, |it| it.span.end());
            let at = passed.get(index).map_or(first, |token| token.span.start());
            sheet.text[gap..at].rfind(['\n', '\r']).map(|length| gap + length + 1)
        };
        let is_plain = |token: &&Token| {
            matches!(
                token.kind,
                TokenKind::Move | TokenKind::Number(_) | TokenKind::Signs | TokenKind::Result(_)
            )
        };
        let heading = passed.iter().rev().take(HEADING_TOKENS).take_while(is_plain).count();
        let mut lines = (passed.len() - heading..=passed.len()).rev().filter_map(line_start);
        let paragraph = lines.find(|&start| sheet.follows_blank_line(start));
        paragraph.or(line_start(passed.len())).unwrap_or(first)
    }
}

/// The next tokens that say something, up to a tag.
fn ahead<'e>(sheet: &'e Extent) -> impl Iterator<Item = Token> + 'e {
    let mut tokens = sheet.items.clone();
    let items =
        iter::from_fn(move || sheet.stop.count(1).ok().and_then(|()| lexer::next(&mut tokens)));
    let tokens = items.take(HEADING_TOKENS).map_while(|item| match item {
        Item::Token(token) => Some(token),
        Item::Tag(_) => None,
    });
    tokens.filter(|token| token.kind != TokenKind::Wrapper)
}

fn moves<'t>(sheet: &'t Extent, tokens: &'t [Token]) -> impl Iterator<Item = &'t str> {
    let recent = &tokens[tokens.len().saturating_sub(REPLAYED_TOKENS)..];
    recent
        .iter()
        .filter(|token| Sheets.is_move(sheet.text, token))
        .map(|token| &sheet.text[token.span])
}

/// The first moves of `tokens`, up to any result after them.
fn tried_moves<'t>(sheet: &'t Extent, tokens: &'t [Token]) -> Vec<&'t str> {
    let games = tokens.split(|token| matches!(token.kind, TokenKind::Result(_)));
    let mut words = games.map(|game| Vec::from_iter(moves(sheet, game).take(TRIED_MOVES)));
    words.find(|words| !words.is_empty()).unwrap_or_default()
}

/// The number that stands before the first move of `tokens`, on its line.
fn first_number(sheet: &Extent, tokens: &[Token]) -> Option<MoveNumber> {
    let first = tokens.iter().position(|token| Sheets.is_move(sheet.text, token))?;
    match *tokens[..first].last()? {
        Token { kind: TokenKind::Number(number), span }
            if !layout::is_line_start(&sheet.text[..tokens[first].span.start()])
                || sheet.text[span].ends_with('.') =>
        {
            Some(number)
        }
        _ => None,
    }
}

fn is_one(number: MoveNumber) -> bool {
    number == MoveNumber { value: Some(1), is_blacks: false }
}

fn open_a_game(words: &[&str]) -> bool {
    trial::are_legal(VariantPosition::default(), words)
}

/// Whether `words` are legal after the moves so far, unless the sheet has another start or is too long to tell.
fn continue_it(sheet: &Extent, words: &[&str]) -> Option<bool> {
    let is_set_up = sheet
        .tags
        .iter()
        .any(|tag| ["FEN", "Variant"].iter().any(|it| it.eq_ignore_ascii_case(tag.name)));
    if is_set_up
        || sheet.tokens.len() > REPLAYED_TOKENS
        || sheet.stop.count(sheet.tokens.len() as u64).is_err()
    {
        return None;
    }
    let mut position = VariantPosition::default();
    let mut depth = 0;
    let main_line = Vec::from_iter(sheet.tokens.iter().copied().filter(|token| {
        depth = token.kind.depth_after(depth);
        depth == 0
    }));
    let played = moves(sheet, &main_line).filter(|word| trial::play(&mut position, word)).count();
    (played > 0).then(|| trial::are_legal(position, words))
}

/// Whether the last token is in a paragraph that has no move so far, and follows other words there.
fn is_in_a_heading(sheet: &Extent) -> bool {
    let since_the_last_move =
        sheet.tokens.iter().rev().skip(1).take_while(|it| !Sheets.is_move(sheet.text, it));
    since_the_last_move.take(HEADING_TOKENS).any(|it| sheet.follows_blank_line(it.span.start()))
}
