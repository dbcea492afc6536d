//! Where a sheet begins and ends when it is read patiently. It may have a heading in place of tags, no result, or a
//! result that is not its last word.

use super::Extent;
use crate::core::pgn::tokens::{Item, MoveNumber, Token, TokenKind};

/// The most tokens of a heading, with a table's first rows.
const HEADING_TOKENS: usize = 40;

fn is_first_number(token: &Token) -> bool {
    token.kind == TokenKind::Number(MoveNumber { value: Some(1), is_blacks: false })
}

impl Extent<'_, '_> {
    /// The next tokens that say something, up to a tag or a blank line.
    fn paragraph_ahead(&self) -> impl Iterator<Item = Token> {
        let ahead = self.items.clone().take(HEADING_TOKENS).map_while(|item| match item {
            Item::Token(token) if !self.follows_blank_line(token.span.start()) => Some(token),
            _ => None,
        });
        ahead.filter(|token| token.kind != TokenKind::Wrapper)
    }

    /// The last few move numbers, the latest first.
    fn numbers_behind(&self) -> impl Iterator<Item = u32> {
        self.tokens.iter().rev().take(HEADING_TOKENS).filter_map(|token| token.kind.number())
    }

    /// Whether `token` begins a paragraph whose first move has the number 1, though this game is past that.
    pub(super) fn opens_another_sheet(&self, token: Token) -> bool {
        let is_own = self.items.depth > 0 || matches!(token.kind, TokenKind::Result(_));
        if is_own || !self.follows_blank_line(token.span.start()) {
            return false;
        }
        let heading =
            [token].into_iter().chain(self.paragraph_ahead()).take_while(|it| !self.is_move(it));
        self.numbers_behind().any(|number| number > 1)
            && heading.last().as_ref().is_some_and(is_first_number)
            && self.tokens.iter().rev().take(HEADING_TOKENS).any(|token| self.is_move(token))
    }

    /// Whether the result just read is in a heading, or in a sheet's second column, above the last rows of the first.
    pub(super) fn goes_on_after_result(&self) -> bool {
        let mut ahead = self.paragraph_ahead();
        let Some((number, word)) = ahead.next().zip(ahead.next()) else { return false };
        let is_next_row =
            |row| self.numbers_behind().take(3).any(|above| above.checked_add(1) == Some(row));
        let is_heading = || {
            self.tags.is_empty()
                && self.tokens.len() <= HEADING_TOKENS
                && !self.tokens.iter().any(|token| self.is_move(token))
        };
        self.is_move(&word)
            && match is_first_number(&number) {
                true => is_heading(),
                false => number.kind.number().is_some_and(is_next_row),
            }
    }

    /// A sheet with no tags, whose first token is at `first`, begins with its line. After a blank line it takes
    /// the heading above it too. `passed` is what lies between the games.
    pub(super) fn start_of_sheet(&self, first: usize, passed: &[Token]) -> usize {
        // The start of the line of the token that follows this many of `passed`, if no other is before it there.
        let line_start = |index: usize| {
            let gap = passed[..index].last().or(self.tokens.last()).map_or(0, |it| it.span.end());
            let at = passed.get(index).map_or(first, |token| token.span.start());
            self.text[gap..at].rfind(['\n', '\r']).map(|length| gap + length + 1)
        };
        let is_plain = |token: &&Token| {
            matches!(
                token.kind,
                TokenKind::Move | TokenKind::Number(_) | TokenKind::Signs | TokenKind::Result(_)
            )
        };
        let heading = passed.iter().rev().take(HEADING_TOKENS).take_while(is_plain).count();
        let mut lines = (passed.len() - heading..=passed.len()).rev().filter_map(line_start);
        let paragraph = lines.find(|&start| self.follows_blank_line(start));
        paragraph.or(line_start(passed.len())).unwrap_or(first)
    }
}
