//! A list of moves, as it is given on a command line.

use super::tokens::{Item, Token, TokenKind::*, Tokens};

/// The words of the list, without move numbers, annotations, comments in braces or a result. Unlike in
/// PGN, `;` is one more separator.
pub fn move_list(list: &str) -> Vec<String> {
    let list = list.replace(';', " ");
    let mut tokens = Tokens::new(&list, true);
    let mut words = Vec::new();
    while let Some(item) = tokens.next() {
        let word = &list[tokens.start..tokens.at];
        let rest = list[tokens.at..].trim_start();
        // Before a square, `N` may be a knight and not a novelty.
        let may_be_knight =
            word == "N" && !rest.starts_with(|c: char| c.is_ascii_digit() || c.is_uppercase());
        let is_no_move = matches!(
            item,
            Item::Token(Token { kind: Number(_) | Comment | Signs | Result(_) | Wrapper, .. })
        );
        if may_be_knight || !is_no_move {
            words.push(word.into());
        }
    }
    words
}
