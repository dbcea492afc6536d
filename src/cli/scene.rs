//! A reply as a person reads it: the answer on the first line, then the board.

use std::collections::HashMap;

use super::drawing::{Cell, Drawing, Mark};
use crate::{
    core::{
        square::{Square, Style},
        text::{self, counted},
    },
    proto as pb,
};

fn square(name: &str) -> Option<Square> {
    Square::parse(name).ok().map(|(square, _)| square)
}

fn with_board(summary: String, drawing: &Drawing) -> String {
    match drawing.render() {
        Some(board) => format!("{summary}\n\n{board}"),
        None => summary + "\n",
    }
}

pub fn path(request: &pb::KnightPathRequest, reply: &pb::KnightPathResponse) -> String {
    let mut cells = HashMap::new();
    let mut put = |name: &str, label: String, mark| {
        cells.extend(square(name).map(|square| (square, Cell { label, mark })));
    };
    for name in &request.blocked {
        put(name, "x".into(), Mark::Culprit);
    }
    let summary = if reply.reachable() {
        let last = reply.path.len() - 1;
        for (hop, name) in reply.path.iter().enumerate() {
            put(
                name,
                hop.to_string(),
                if [0, last].contains(&hop) { Mark::Focus } else { Mark::Passing },
            );
        }
        format!("{}\n{}", reply.path.join(" -> "), counted(last, "move"))
    } else {
        put(&request.end, "?".into(), Mark::Focus);
        put(&request.start, "0".into(), Mark::Focus);
        format!("no route from {} to {}", text::trim(&request.start), text::trim(&request.end))
    };

    let (files, ranks) = match request.board.filter(|board| !board.unbounded) {
        Some(board) => (1..=board.file_count, 1..=board.rank_count),
        None => {
            let around = |axis: fn(&Square) -> i32| {
                let values = || cells.keys().map(axis);
                values().min().unwrap_or(0)..=values().max().unwrap_or(0)
            };
            (around(|square| square.file), around(|square| square.rank))
        }
    };
    let style = Square::parse(&request.start).map_or(Style::Pair, |(_, style)| style);
    let style = style.covering(cells.keys().copied());
    with_board(summary, &Drawing { files, ranks, style, cells })
}

/// The position after the move.
pub fn legal_move(reply: &pb::ValidateMoveResponse, after: &pb::PositionState) -> String {
    let played = reply.played.clone().unwrap_or_default();
    let summary = format!("legal: {} ({}){}", played.san, played.uci, news(after));
    let marks = [
        (&played.start, Mark::Passing),
        (&played.rook_start, Mark::Passing),
        (&played.capture_square, Mark::Passing),
        (&played.rook_end, Mark::Focus),
        (&played.end, Mark::Focus),
    ];
    format!("{}\n{}\n", with_board(summary, &position(&after.fen, marks)), after.fen)
}

/// The position in which the move was tried, with the pieces that forbid it.
pub fn refusal(reply: &pb::ValidateMoveResponse, before: &pb::PositionState) -> String {
    let objection = reply.objection.clone().unwrap_or_default();
    let marks = [(&reply.end, Mark::Passing), (&reply.start, Mark::Focus)]
        .into_iter()
        .chain(objection.candidates.iter().map(|candidate| (&candidate.start, Mark::Focus)))
        .chain(objection.squares.iter().map(|name| (name, Mark::Culprit)));
    with_board(format!("illegal: {}", objection.explanation), &position(&before.fen, marks))
}

fn news(state: &pb::PositionState) -> String {
    let Some(outcome) = &state.outcome else {
        let claim = if state.draw_claims.is_empty() { "" } else { ", a draw may be claimed" };
        return format!("{}{claim}", if state.check() { ", check" } else { "" });
    };
    let name = outcome.termination().as_str_name().trim_start_matches("TERMINATION_");
    let result = match outcome.winner() {
        pb::Side::White => "White wins",
        pb::Side::Black => "Black wins",
        pb::Side::Unspecified => "a draw",
    };
    format!(", {}: {result}", name.to_lowercase().replace('_', " "))
}

/// The pieces of a FEN that the service wrote. A later mark on a square replaces an earlier one.
fn position<'a>(fen: &str, marks: impl IntoIterator<Item = (&'a String, Mark)>) -> Drawing {
    let mut cells: HashMap<Square, Cell> = HashMap::new();
    let placement = fen.split([' ', '[']).next().unwrap_or("");
    for (row, rank) in placement.split('/').zip((1..=8).rev()) {
        let mut file = 1;
        for symbol in row.chars().filter(char::is_ascii_alphanumeric) {
            if symbol.is_alphabetic() {
                cells.entry(Square::new(file, rank)).or_default().label.push(symbol);
            }
            file += symbol.to_digit(10).map_or(1, u32::cast_signed);
        }
    }
    for (square, mark) in marks.into_iter().filter_map(|(name, mark)| Some((square(name)?, mark))) {
        cells.entry(square).or_default().mark = mark;
    }
    Drawing { files: 1..=8, ranks: 1..=8, style: Style::Algebraic, cells }
}
