//! Settles a game's result, which its tag, its moves and its last position may each give.

use super::flaw::Flaw;
use crate::core::{
    facts::Typed,
    rules::{
        ending::ending,
        format::pgn::{games::Written, result::GameResult},
        position::Position,
        winnability,
    },
};

/// The result, and any doubt about it with the text that is to blame. `written` ends the moves, and
/// `end` is the last position if every move is legal.
pub fn weigh<'a>(
    game: &Written<'a>,
    written: Option<(GameResult, &'a str)>,
    end: Option<&Position>,
) -> (GameResult, Option<(&'a str, Flaw)>) {
    let tag = game.tag("Result").filter(|tag| !matches!(tag.raw.trim(), "" | "?"));
    let tagged = tag.and_then(|tag| GameResult::read(tag.raw.trim()));
    let given = [tagged, written.map(|(result, _)| result)];
    let stated = given.into_iter().flatten().min_by_key(|&it| it == GameResult::Unknown);
    let on_board = end.and_then(|end| ending(&end.inner)).map(GameResult::from);
    let result = stated.or(on_board).unwrap_or(GameResult::Unknown);
    let blamed = written.map(|(_, text)| text).or(tag.map(|tag| tag.raw)).unwrap_or(game.text);

    let doubt = match (tag, written, on_board, result) {
        (Some(tag), ..) if tagged.is_none() => {
            Some((tag.raw, Flaw::UnknownResult { text: Typed::new(&tag.value()) }))
        }
        (Some(tag), Some((written, _)), ..) if tagged != Some(written) => {
            let (tag, result) = (Typed::new(&tag.value()), written.as_str().into());
            Some((blamed, Flaw::ResultsDiffer { tag, result }))
        }
        (_, _, Some(board), _) if result != board => {
            let (result, board) = (result.as_str().into(), board.as_str().into());
            Some((blamed, Flaw::ResultAgainstBoard { result, board }))
        }
        (.., GameResult::Won(side)) => end
            .filter(|end| winnability::surely_cannot_win(end, side))
            .map(|_| (blamed, Flaw::WinnerCannotWin { side })),
        _ => None,
    };
    (result, doubt)
}
