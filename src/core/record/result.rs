//! Settles a game's result, which its tag, its moves and its last position may each give.

use super::{findings::Findings, flaw::Flaw};
use crate::core::{
    facts::Typed,
    pgn::{
        place::Span,
        result::{GameResult, Score},
        tokens::TokenKind,
        written::{Close, Written},
    },
    rules::game::Game,
    winnability,
};

/// The result that the moves alone give.
pub fn result_of(game: &Game) -> GameResult {
    game.outcome().map_or(GameResult::Unknown, GameResult::from)
}

/// The result of the mate, stalemate or variant's end on the board, if that rules out `result`.
///
/// A game that played on to one has two right results: the draw, by today's Laws, and the one on the board, by those
/// before 2014. Where there is still a move, a player may have resigned.
pub fn contradiction(result: GameResult, game: &Game) -> Option<GameResult> {
    let on_board = GameResult::from(game.ending()?);
    (![GameResult::Unknown, on_board, result_of(game)].contains(&result)).then_some(on_board)
}

/// The tag's result and the one that closes the moves, as they are written.
pub fn stated_results<'a>(record: &Written<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    let tagged = record.known_tag("Result").map(|tag| tag.raw.trim());
    let closing = record.closing_result().map(|(_, span)| record.text[span].trim_end_matches('.'));
    tagged.into_iter().chain(closing)
}

/// Where a record gives its result: after its moves, or else in its tag.
pub fn result_span(record: &Written) -> Span {
    let tagged = || record.known_tag("Result").map(|tag| tag.value_span);
    record.closing_result().map(|(_, span)| span).or_else(tagged).unwrap_or_default()
}

/// `end` is the main line, if every move in it is legal.
pub fn weigh(record: &Written, end: Option<&Game>, findings: &mut Findings) -> GameResult {
    let tag = record.known_tag("Result");
    let tagged = tag.and_then(|tag| Score::read(tag.raw.trim())).map(|score| score.result);
    let promised = tagged.filter(|&result| result != GameResult::Unknown);
    let closing = record.closing_result();
    let written = closing.map(|(score, _)| score.result);
    let result = promised.or(written).or(tagged).or_else(|| end.map(result_of)).unwrap_or_default();
    let blamed = result_span(record);

    if let Some(tag) = tag {
        let text = Typed::new(&tag.value());
        let result = || record.text[blamed].into();
        if tagged.is_none() {
            findings.report(tag.value_span, Flaw::UnknownResult { text });
        } else if written.is_some() && written != tagged {
            let flaw = match promised {
                Some(_) => Flaw::ResultsDiffer { tag: text, result: result() },
                None => Flaw::ResultNotTagged { tag: text, result: result() },
            };
            findings.report(blamed, flaw);
        }
    }
    if let Some((score, span)) = second_result(record)
        && ![result, GameResult::Unknown].contains(&score.result)
    {
        let flaw = Flaw::SecondResult {
            result: record.text[blamed].into(),
            other: record.text[span].into(),
        };
        findings.report(span, flaw);
    }
    if let Some(flaw) = end.and_then(|end| against_board(result, end)) {
        findings.report(blamed, flaw);
    }
    let is_shown = || end.is_some_and(|end| end.ending().is_some() || result_of(end) == result);
    if closing.is_none()
        && let Some(flaw) = cut_short(record, promised.is_some() && !is_shown())
    {
        findings.report(Span::empty_at(record.text.trim_end().len()), flaw);
    }
    result
}

/// A result that directly follows the closing one, as where a person has typed it after `*`.
fn second_result(record: &Written) -> Option<(Score, Span)> {
    let last_of_play = record.tokens.iter().rposition(|token| !token.kind.is_prose())?;
    let [closing, next, ..] = record.tokens[last_of_play..] else { return None };
    let is_second = matches!((closing.kind, next.kind), (TokenKind::Result(_), TokenKind::Litter));
    Some((Score::read(&record.text[next.span]).filter(|_| is_second)?, next.span))
}

fn against_board(result: GameResult, game: &Game) -> Option<Flaw> {
    let given = || result.as_str().into();
    if let Some(board) = contradiction(result, game) {
        return Some(Flaw::ResultAgainstBoard { result: given(), board: board.as_str().into() });
    }
    match result {
        GameResult::Won(_) if game.ending().is_some() => None,
        GameResult::Won(side) if winnability::surely_cannot_win(game.position(), side) => {
            Some(Flaw::WinnerCannotWin { side })
        }
        // A game that played on has had its warning.
        GameResult::Won(_) if game.end().is_some() && !game.has_played_on() => {
            Some(Flaw::WinAfterDraw { result: given() })
        }
        _ => None,
    }
}

/// What to say of a record that no result closes. It `lacks_promised_result` if its tag gives one that
/// the board does not show.
fn cut_short(record: &Written, lacks_promised_result: bool) -> Option<Flaw> {
    let has = |is_wanted: fn(TokenKind) -> bool| record.tokens.iter().any(|it| is_wanted(it.kind));
    let has_move = has(|kind| kind == TokenKind::Move);
    match record.close {
        Close::Unread => None,
        _ if record.tags.is_empty() => None,
        Close::EndOfText if !has_move && record.tag("FEN").is_none() => Some(Flaw::NoMoves),
        Close::EndOfText if lacks_promised_result => Some(Flaw::NoResult),
        Close::EndOfText => Some(Flaw::CutShort),
        // Within a file, a result is often just left out, and tags alone are a game not yet played.
        _ if !lacks_promised_result => None,
        _ => has(|kind| !kind.is_prose()).then_some(Flaw::NoResult),
    }
}
