//! Cuts a sheet into tokens: PGN's, and also the separators of rows and lists, a move in pieces, and a bare FEN.

use super::look::Look;
use crate::core::{
    notation::{
        bare,
        decoration::is_decoration,
        descriptive,
        typed::{QUOTES, is_link, is_separator, is_whole},
    },
    pgn::{
        layout,
        place::Span,
        result::Score,
        tag::{self, Tag},
        tokens::{
            Item, Token, TokenKind, Tokens,
            words::{number, result, word},
        },
    },
    text,
};

/// How far ahead anything here looks, so that the time stays in proportion to the text.
const SIGHT: usize = 128;
/// How many first words show whether a cell is play.
const SAMPLED_WORDS: usize = 6;
/// As in `Q Kt P x K B P`.
const MAX_PIECES: usize = 7;

/// The next item, as `Tokens::next` gives it where the text is PGN. A separator is a wrapper.
pub fn next<'a>(tokens: &mut Tokens<'a>) -> Option<Item<'a>> {
    let text = tokens.text;
    let rest = text[tokens.at..].trim_start_matches([' ', '\n', '\r', '\t']);
    let start = text.len() - rest.len();
    let before = &text[..start];
    let token = |kind, length| Item::Token(Token { kind, span: Span::new(start, start + length) });
    let item = if let Some(length) = separator(before, rest) {
        token(TokenKind::Wrapper, length)
    } else if let Some(tag) = layout::is_line_start(before).then(|| bare_fen(text, start)).flatten()
    {
        Item::Tag(tag)
    } else {
        let cell = if rest.starts_with(['[', '{', ';', '%']) { rest } else { cell(rest) };
        tokens.text = &text[..start + cell.len()];
        let item = tokens.next();
        tokens.text = text;
        match item? {
            Item::Token(Token { kind: TokenKind::Move | TokenKind::Signs, span })
                if let Some(length) = move_in_pieces(cell, &text[span]) =>
            {
                token(TokenKind::Move, length)
            }
            Item::Token(Token { kind: TokenKind::Number(_), .. })
                if let Some(length) = date(cell) =>
            {
                token(TokenKind::Move, length)
            }
            // As in `Page 1/2`.
            Item::Token(Token { kind: TokenKind::Result(_), span })
                if &text[span] == "1/2" && follows_prose(before) =>
            {
                token(TokenKind::Move, span.end() - start)
            }
            item => return Some(item),
        }
    };
    let (Item::Token(Token { span, .. }) | Item::Tag(Tag { span, .. })) = item;
    (tokens.start, tokens.at) = (start, span.end());
    Some(item)
}

/// The tokens of a part of `text` that was taken for something else, and that is now to be looked at.
pub fn reopened(text: &str, span: Span) -> Vec<Token> {
    let mut tokens = Tokens::new(&text[..span.end()], false);
    // As in a variation, `12)` is then no move number.
    (tokens.at, tokens.depth) = (span.start(), 1);
    let mut found = Vec::new();
    while let Some(item) = next(&mut tokens) {
        match item {
            Item::Token(Token { kind: TokenKind::Wrapper, .. }) => {}
            Item::Token(token @ Token { kind: TokenKind::Number(_) | TokenKind::Signs, .. }) => {
                found.push(token)
            }
            // What stands in a remark opens nothing and ends nothing.
            _ => found
                .push(Token { kind: TokenKind::Move, span: Span::new(tokens.start, tokens.at) }),
        }
    }
    found
}

/// The length of a date such as `12.03.2024`, whose parts number no moves.
fn date(rest: &str) -> Option<usize> {
    let first = word(&rest[..rest.floor_char_boundary(SIGHT)]);
    (first.matches('.').count() == 2 && Look::of(first) == Look::Clock).then_some(first.len())
}

/// Whether `before` ends with a plain word of prose and a space.
fn follows_prose(before: &str) -> bool {
    let last = before.strip_suffix(' ').and_then(|it| it.rsplit(char::is_whitespace).next());
    last.is_some_and(|word| word.ends_with(char::is_alphabetic) && Look::of(word) == Look::Prose)
}

fn line_in_sight(text: &str) -> &str {
    layout::line(&text[..text.floor_char_boundary(SIGHT)])
}

/// The length of the separator that `rest` begins with, or of a table's rule. A quote, a bracket and a semicolon
/// after a space have other uses, so they separate only what is play.
fn separator(before: &str, rest: &str) -> Option<usize> {
    let first = rest.chars().next()?;
    let separates = match first {
        '|' | '│' | '+' | '-' | '=' | '─'..='╬' if let Some(rule) = rule(before, rest) => {
            return Some(rule);
        }
        '|' | '│' => !rest.starts_with("|^"),
        ']' => true,
        '[' if !tag::opens(rest) => {
            let inner = &rest[..rest.floor_char_boundary(SIGHT)];
            let item = inner.trim_start_matches(|c| c == '[' || text::is_blank(c));
            item.split([',', '[', ']']).next().is_some_and(is_play)
        }
        ';' if before.ends_with(|c: char| !c.is_whitespace()) => true,
        ';' if is_result_in_a_comment(rest) => false,
        ';' => {
            let mut cells = line_in_sight(rest).split(';').filter(|it| !is_empty(it)).peekable();
            cells.peek().is_none() || cells.take(3).any(is_play)
        }
        _ if QUOTES.contains(&first) => {
            let closes = before.ends_with(|c| !text::is_blank(c) && !is_separator(c) && c != '[');
            let inner = line_in_sight(&rest[first.len_utf8()..]).split(QUOTES).next();
            closes || inner.is_some_and(|inner| is_empty(inner) || is_play(inner))
        }
        _ => false,
    };
    separates.then(|| rest.len() - rest.trim_start_matches(first).len())
}

/// The length of a line that is only a table's rule, such as `|---|:-:|`. Up to three dashes may be a hole.
fn rule(before: &str, rest: &str) -> Option<usize> {
    let is_drawn = |c| matches!(c, '|' | '+' | '-' | '=' | ':' | ' ' | '─'..='╬');
    if !layout::is_line_start(before) {
        return None;
    }
    let line = layout::line(rest).trim_end();
    (line.chars().all(is_drawn) && line.len() > 3 && line.contains(['-', '=', '─']))
        .then_some(line.len())
}

/// Whether a `;` has a result after it, and the game goes on in the next line.
fn is_result_in_a_comment(rest: &str) -> bool {
    let line = line_in_sight(rest);
    let after = &rest[line.len()..];
    let next =
        line_in_sight(after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or("")).trim_start();
    line.split([' ', ';']).any(|word| Score::read(word).is_some())
        && !line[1..].contains(';')
        && !(next.is_empty() || next.starts_with('[') || next.starts_with("1."))
}

fn is_empty(cell: &str) -> bool {
    cell.chars().all(|c| text::is_blank(c) || QUOTES.contains(&c))
}

/// Whether a cell has something of the game in it, and no prose.
fn is_play(cell: &str) -> bool {
    let uncommented = cell.split('{').next().unwrap_or("");
    let mut rest = uncommented.trim_matches(|c| text::is_blank(c) || is_separator(c));
    let mut has_play = false;
    for _ in 0..SAMPLED_WORDS {
        if rest.is_empty() {
            break;
        }
        let first = word(rest);
        let play = (result(rest).map(|(_, length)| length))
            .or_else(|| Some(number(rest, 0)?.1))
            .or_else(|| move_in_pieces(rest, first))
            .or_else(|| Look::of(first).may_be_a_move().then_some(first.len()));
        if play.is_none() && !is_decoration(first) {
            return false;
        }
        has_play |= play.is_some();
        let length = play.unwrap_or(first.len());
        rest = rest[length..].trim_start_matches(|c| text::is_blank(c) || is_separator(c));
    }
    has_play
}

/// `rest` as far as the separator that ends its first word, if one does. Prose keeps its quotes.
fn cell(rest: &str) -> &str {
    let first = word(&rest[..rest.floor_char_boundary(SIGHT)]);
    match first.char_indices().find(|&(_, c)| is_separator(c)) {
        Some((at @ 1.., c)) if !QUOTES.contains(&c) || is_play(&rest[..at]) => &rest[..at],
        _ => rest,
    }
}

/// The length of a move that is written in pieces, as in `Kt - K B 3`, and whose `first` is no move alone.
/// Where it is one, as in `d2 d4`, only the board can tell.
fn move_in_pieces(rest: &str, first: &str) -> Option<usize> {
    let begins_no_move = |c: char| is_link(c) || matches!(c, '1'..='9' | '?' | '!');
    let may_go_on = descriptive::castling(first) == Some(None)
        || (first.chars().count() <= 6 && !first.starts_with(begins_no_move) && !is_whole(first));
    let after = |end: usize| rest[end..].strip_prefix([' ', '\u{a0}']).unwrap_or("");
    // `N` and `D` are also signs.
    if !may_go_on || (is_decoration(first) && !after(first.len()).starts_with(is_link)) {
        return None;
    }
    let (mut end, mut longest) = (first.len(), None);
    for _ in 1..MAX_PIECES {
        let Some(piece) = piece(after(end)).filter(|_| result(after(end)).is_none()) else { break };
        end = rest.len() - after(end).len() + piece.len();
        // Signs are no part of the move, and a letter that a link follows begins the next.
        let is_part = || piece == "N" || !bare(piece).is_empty();
        let is_linked = after(end).starts_with(is_link) && piece.ends_with(char::is_alphabetic);
        if !is_linked && is_whole(&rest[..end]) && is_part() {
            longest = Some(end);
        }
    }
    longest
}

/// The short word that `text` begins with. It may be a piece's letter in parentheses.
fn piece(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'(', b'A'..=b'Z', b')', ..] => Some(&text[..3]),
        _ if text.starts_with(|c: char| c.is_alphanumeric() || is_link(c) || c == '=') => {
            word(&text[..text.floor_char_boundary(16)]).split(is_separator).next()
        }
        _ => None,
    }
}

/// The line at `at`, if it begins with a FEN, as the tag that it stands for.
fn bare_fen(whole: &str, at: usize) -> Option<Tag<'_>> {
    let line = line_in_sight(&whole[at..]);
    let fen = line.strip_prefix("FEN").map_or(line, |fen| fen.trim_start_matches([':', ' ']));
    let mut fields = fen.split_inclusive(' ');
    let placement = fields.next().filter(|it| it.matches('/').count() >= 7)?;
    let is_symbol = |c: char| "pnbrqk12345678/~[] ".contains(c.to_ascii_lowercase());
    if !placement.chars().all(is_symbol) {
        return None;
    }
    // The moves may follow on the same line, after their number.
    let others: usize = fields.take_while(|field| !field.contains('.')).map(str::len).sum();
    let raw = fen[..placement.len() + others].trim_end();
    let start = at + line.len() - fen.len();
    let end = start + raw.len();
    Some(Tag { name: "FEN", raw, span: Span::new(at, end), value_span: Span::new(start, end) })
}
