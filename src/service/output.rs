//! Core values as the messages of a reply. The numbers are those of the fields in the proto file.

use super::fields::Fields;
use crate::{
    core::{
        piece::{Piece, Side},
        rules::{Game, SquareReport, State},
        square::{Square, Style, Style::Algebraic},
        verdict::{LegalMove, Objection},
    },
    proto as pb,
};

/// What a `ValidateMoveResponse` says.
pub struct Verdict<'a> {
    pub piece: Option<Piece>,
    pub side: Option<Side>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub style: Style,
    pub ruling: Ruling<'a>,
}

#[derive(Clone, Copy)]
pub enum Ruling<'a> {
    Refused(&'a Objection),
    LegalAlone,
    Played { played: &'a LegalMove, after: &'a Game, with_legal_moves: bool },
}

/// `CheckColorResponse`
pub fn color(out: &mut Fields, square: Square, style: Style) {
    out.flag(1, square.is_light());
    out.squares(2, Some(square), style);
}

/// `KnightPathResponse`
pub fn path(out: &mut Fields, path: Option<&[Square]>, style: Style, cached: bool) {
    let squares = path.into_iter().flatten().copied();
    out.flag(1, path.is_some());
    out.number(2, path.map(|path| path.len() as i32 - 1));
    out.squares(3, squares.clone(), style.covering(squares));
    out.flag(4, cached);
}

/// `ValidateMoveResponse`
pub fn verdict(out: &mut Fields, verdict: &Verdict) {
    let &Verdict { piece, side, start, end, style, ruling } = verdict;
    out.flag(1, !matches!(ruling, Ruling::Refused(_)));
    out.number(2, piece.map(pb::Piece::from));
    out.number(3, side.map(pb::Side::from));
    out.squares(4, start, style);
    out.squares(5, end, style);
    if let Ruling::Refused(refused) = ruling {
        return out.message(7, |out| objection(out, refused, style));
    }
    if let Some((start, end)) = start.zip(end) {
        out.squares(6, start.between(end), style);
    }
    if let Ruling::Played { played, after, with_legal_moves } = ruling {
        out.message(8, |out| legal_move(out, played));
        out.message(9, |out| state(out, after, with_legal_moves));
    }
}

/// `DescribePositionResponse`
pub fn description(out: &mut Fields, game: &Game, squares: &[Square]) {
    out.message(1, |out| state(out, game, true));
    for &square in squares {
        out.message(2, |out| report(out, game, square));
    }
}

/// `Objection`
fn objection(out: &mut Fields, objection: &Objection, style: Style) {
    out.number(1, Some(pb::Reason::from(objection.reason)));
    out.text(2, &objection.explanation);
    out.squares(3, objection.squares.iter().copied(), style);
    for candidate in &objection.candidates {
        out.message(4, |out| legal_move(out, candidate));
    }
}

/// `Move`
fn legal_move(out: &mut Fields, m: &LegalMove) {
    let ((captured, capture_square), (rook_start, rook_end)) = (m.captured.unzip(), m.rook.unzip());
    out.text(1, &m.uci);
    out.text(2, &m.san);
    out.number(3, captured.map(pb::Piece::from));
    out.squares(4, capture_square, Algebraic);
    out.number(5, m.promotion.map(pb::Piece::from));
    out.squares(6, rook_start, Algebraic);
    out.squares(7, rook_end, Algebraic);
    out.number(8, Some(pb::Piece::from(m.piece)));
    out.squares(9, m.start, Algebraic);
    out.squares(10, Some(m.end), Algebraic);
}

/// `PositionState`
fn state(out: &mut Fields, game: &Game, with_legal_moves: bool) {
    let state = State::of(game);
    out.text(1, &state.fen);
    out.number(2, Some(pb::Side::from(state.turn)));
    out.flag(3, !state.checkers.is_empty());
    out.squares(4, state.checkers, Algebraic);
    if let Some(outcome) = state.outcome {
        out.message(5, |out| {
            out.number(1, Some(pb::Termination::from(outcome.termination)));
            out.number(2, outcome.winner.map(pb::Side::from));
        });
    }
    for claim in state.draw_claims {
        out.number(6, Some(pb::DrawClaim::from(claim)));
    }
    for side in state.insufficient_material {
        out.number(7, Some(pb::Side::from(side)));
    }
    if with_legal_moves {
        for m in game.position().legal_moves() {
            out.message(8, |out| legal_move(out, &m));
        }
    }
}

/// `SquareReport`
fn report(out: &mut Fields, game: &Game, square: Square) {
    let report = SquareReport::of(game.position(), square);
    let (side, piece) = report.occupant.unzip();
    out.squares(1, Some(square), Algebraic);
    out.number(2, piece.map(pb::Piece::from));
    out.number(3, side.map(pb::Side::from));
    out.squares(4, report.white_attackers, Algebraic);
    out.squares(5, report.black_attackers, Algebraic);
    out.squares(6, report.pinner, Algebraic);
}
