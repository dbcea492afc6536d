//! Core values as the fields of a reply.

use crate::{
    core::{
        piece::{Piece, Side},
        rules::{DrawClaim, Game, Outcome, SquareReport, Termination},
        square::{Square, Style},
        verdict::{LegalMove, Objection, Reason},
    },
    proto as pb,
};

pub fn names(squares: impl IntoIterator<Item = Square>, style: Style) -> Vec<String> {
    squares.into_iter().map(|square| square.name(style)).collect()
}

/// An absent square is the empty string.
pub fn name(square: Option<Square>, style: Style) -> String {
    square.map(|square| square.name(style)).unwrap_or_default()
}

pub fn piece(piece: Option<Piece>) -> i32 {
    i32::from(match piece {
        None => pb::Piece::Unspecified,
        Some(Piece::Pawn) => pb::Piece::Pawn,
        Some(Piece::Knight) => pb::Piece::Knight,
        Some(Piece::Bishop) => pb::Piece::Bishop,
        Some(Piece::Rook) => pb::Piece::Rook,
        Some(Piece::Queen) => pb::Piece::Queen,
        Some(Piece::King) => pb::Piece::King,
    })
}

pub fn side(side: Option<Side>) -> i32 {
    i32::from(match side {
        None => pb::Side::Unspecified,
        Some(Side::White) => pb::Side::White,
        Some(Side::Black) => pb::Side::Black,
    })
}

fn reason(reason: Reason) -> pb::Reason {
    match reason {
        Reason::Unreadable => pb::Reason::Unreadable,
        Reason::OffBoard => pb::Reason::OffBoard,
        Reason::GameOver => pb::Reason::GameOver,
        Reason::NotYourTurn => pb::Reason::NotYourTurn,
        Reason::NoMovement => pb::Reason::NoMovement,
        Reason::NoSuchPiece => pb::Reason::NoSuchPiece,
        Reason::Ambiguous => pb::Reason::Ambiguous,
        Reason::WrongShape => pb::Reason::WrongShape,
        Reason::NoCastlingRight => pb::Reason::NoCastlingRight,
        Reason::PathBlocked => pb::Reason::PathBlocked,
        Reason::OwnPieceOnEnd => pb::Reason::OwnPieceOnEnd,
        Reason::NothingToCapture => pb::Reason::NothingToCapture,
        Reason::CastlingOutOfCheck => pb::Reason::CastlingOutOfCheck,
        Reason::CastlingThroughCheck => pb::Reason::CastlingThroughCheck,
        Reason::KingIntoCheck => pb::Reason::KingIntoCheck,
        Reason::Pinned => pb::Reason::Pinned,
        Reason::CheckNotAnswered => pb::Reason::CheckNotAnswered,
        Reason::CaptureRequired => pb::Reason::CaptureRequired,
        Reason::OwnKingExplodes => pb::Reason::OwnKingExplodes,
        Reason::CheckForbidden => pb::Reason::CheckForbidden,
        Reason::DropNotAllowed => pb::Reason::DropNotAllowed,
        Reason::PromotionRequired => pb::Reason::PromotionRequired,
        Reason::PromotionNotAllowed => pb::Reason::PromotionNotAllowed,
    }
}

/// "PINNED"
pub fn reason_name(of: Reason) -> &'static str {
    reason(of).as_str_name().trim_start_matches("REASON_")
}

pub fn objection(objection: Objection, style: Style) -> pb::Objection {
    pb::Objection {
        reason: reason(objection.reason).into(),
        explanation: objection.explanation,
        squares: names(objection.squares, style),
        candidates: objection.candidates.into_iter().map(legal_move).collect(),
    }
}

pub fn legal_move(m: LegalMove) -> pb::Move {
    let name = |square| name(square, Style::Algebraic);
    let (captured, capture_square) = m.captured.unzip();
    let (rook_start, rook_end) = m.rook.unzip();
    pb::Move {
        uci: m.uci,
        san: m.san,
        captured: piece(captured),
        capture_square: name(capture_square),
        promotion: piece(m.promotion),
        rook_start: name(rook_start),
        rook_end: name(rook_end),
        piece: piece(Some(m.piece)),
        start: name(m.start),
        end: name(Some(m.end)),
    }
}

pub fn state(game: &Game, with_legal_moves: bool) -> pb::PositionState {
    let state = game.state();
    let claim = |claim| match claim {
        DrawClaim::ThreefoldRepetition => i32::from(pb::DrawClaim::ThreefoldRepetition),
        DrawClaim::FiftyMoves => i32::from(pb::DrawClaim::FiftyMoves),
    };
    let legal_moves = if with_legal_moves { game.legal_moves() } else { Vec::new() };
    pb::PositionState {
        fen: state.fen,
        turn: side(Some(state.turn)),
        check: Some(!state.checkers.is_empty()),
        checkers: names(state.checkers, Style::Algebraic),
        outcome: state.outcome.map(outcome),
        draw_claims: state.draw_claims.into_iter().map(claim).collect(),
        insufficient_material: state
            .insufficient_material
            .into_iter()
            .map(Some)
            .map(side)
            .collect(),
        legal_moves: legal_moves.into_iter().map(legal_move).collect(),
    }
}

fn outcome(outcome: Outcome) -> pb::Outcome {
    let termination = match outcome.termination {
        Termination::VariantEnd => pb::Termination::VariantEnd,
        Termination::Checkmate => pb::Termination::Checkmate,
        Termination::Stalemate => pb::Termination::Stalemate,
        Termination::InsufficientMaterial => pb::Termination::InsufficientMaterial,
        Termination::SeventyFiveMoves => pb::Termination::SeventyFiveMoves,
        Termination::FivefoldRepetition => pb::Termination::FivefoldRepetition,
    };
    pb::Outcome { termination: termination.into(), winner: side(outcome.winner) }
}

pub fn report(square: Square, report: SquareReport) -> pb::SquareReport {
    let (owner, occupant) = report.occupant.unzip();
    pb::SquareReport {
        square: square.name(Style::Algebraic),
        piece: piece(occupant),
        side: side(owner),
        white_attackers: names(report.white_attackers, Style::Algebraic),
        black_attackers: names(report.black_attackers, Style::Algebraic),
        pinner: name(report.pinner, Style::Algebraic),
    }
}
