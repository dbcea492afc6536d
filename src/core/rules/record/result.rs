//! Settles a game's result, which its tag, its moves and its last position may each give.

use super::{
    findings::{Finding, Findings},
    flaw::Flaw,
};
use crate::core::{
    facts::Typed,
    rules::{
        ending::ending,
        format::pgn::{
            result::{GameResult, Score},
            written::Written,
        },
        game::Game,
        winnability,
    },
};

/// `score` ends the moves, and `end` is the main line if every move in it is legal.
pub fn weigh<'a>(
    game: &Written<'a>,
    score: Option<(Score, &'a str)>,
    end: Option<&Game>,
    findings: &mut Findings<'_, 'a>,
) -> GameResult {
    let tag = game.tag("Result").filter(|tag| !matches!(tag.raw.trim(), "" | "?"));
    let tagged = tag.and_then(|tag| Score::read(tag.raw.trim())).map(|score| score.result);
    let written = score.map(|(score, _)| score.result);
    let stated =
        [tagged, written].into_iter().flatten().min_by_key(|&it| it == GameResult::Unknown);
    let on_board = end.and_then(|end| ending(&end.position().inner)).map(GameResult::from);
    let result = stated.or(on_board).unwrap_or(GameResult::Unknown);
    let blamed = score.map(|(_, text)| text).or(tag.map(|tag| tag.raw)).unwrap_or(game.text);
    let mut doubt = |text, flaw| findings.add(Finding::new(text, flaw));
    let against = |board: GameResult| Flaw::ResultAgainstBoard {
        result: result.as_str().into(),
        board: board.as_str().into(),
    };

    match (tag, written) {
        (Some(tag), _) if tagged.is_none() => {
            doubt(tag.raw, Flaw::UnknownResult { text: Typed::new(&tag.value()) })
        }
        (Some(tag), Some(written)) if tagged != Some(written) => doubt(
            blamed,
            Flaw::ResultsDiffer { tag: Typed::new(&tag.value()), result: blamed.into() },
        ),
        _ => {}
    }
    match (result, on_board, end) {
        (GameResult::Unknown, ..) => {}
        (_, Some(board), _) if result != board => doubt(blamed, against(board)),
        (GameResult::Won(side), None, Some(end))
            if winnability::surely_cannot_win(end.position(), side) =>
        {
            doubt(blamed, Flaw::WinnerCannotWin { side })
        }
        (GameResult::Won(_), None, Some(end)) if end.is_drawn_by_count() => {
            doubt(blamed, against(GameResult::Drawn))
        }
        _ => {}
    }
    result
}
