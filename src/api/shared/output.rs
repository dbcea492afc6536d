//! Core values as the messages that several replies share.

use crate::{
    core::{
        facts::Statement,
        legal_move::LegalMove,
        notation::Ply,
        objection::Refusal,
        outcome::Outcome,
        pgn::{GameResult, clock},
        piece::{Piece, Placed, Side},
        play::{Extras, State},
        record::Finding,
        rules::{Game, Rules, Variant},
        square::{Square, Style},
        stop::Stop,
        text,
    },
    messages::Voice,
    pb,
};

/// prost holds an enum as its number. None is 0, which is `UNSPECIFIED`.
pub fn piece(piece: impl Into<Option<Piece>>) -> i32 {
    piece.into().map_or(0, |piece| pb::Piece::from(piece).into())
}

pub fn side(side: impl Into<Option<Side>>) -> i32 {
    side.into().map_or(0, |side| pb::Side::from(side).into())
}

/// The algebraic name, which is empty for no square.
#[inline(always)]
pub fn square(square: impl Into<Option<Square>>) -> String {
    square.into().map_or_else(String::new, |square| square.name(Style::Algebraic))
}

#[inline(always)]
pub fn squares(squares: &[Square]) -> Vec<String> {
    squares.iter().copied().map(square).collect()
}

pub fn count(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}

pub fn objection(refusal: &Refusal, voice: Voice) -> pb::Objection {
    pb::Objection {
        reason: pb::Reason::from(refusal.objection.reason()).into(),
        explanation: voice.say(&refusal.objection),
        squares: refusal.squares.iter().map(|square| square.name(voice.style)).collect(),
        candidates: legal_moves(&refusal.candidates, voice),
        message_id: refusal.objection.id().into(),
        pieces: placed_pieces(&refusal.pieces),
        suggestions: legal_moves(&refusal.suggestions, voice),
        outcome: refusal.outcome.map(|it| outcome(it, voice)),
        attacked: squares(&refusal.attacked),
    }
}

#[inline(always)]
pub fn placed_pieces(pieces: &[Placed]) -> Vec<pb::PlacedPiece> {
    let message = |placed: &Placed| pb::PlacedPiece {
        square: square(placed.square),
        piece: piece(placed.piece),
        side: side(placed.side),
        promoted: placed.promoted,
    };
    pieces.iter().map(message).collect()
}

#[inline(always)]
pub fn legal_moves(moves: &[LegalMove], voice: Voice) -> Vec<pb::Move> {
    moves.iter().map(|m| legal_move(m, voice)).collect()
}

#[inline(always)]
pub fn legal_move(m: &LegalMove, voice: Voice) -> pb::Move {
    let (captured, capture_square) = m.captured.unzip();
    let (rook_start, rook_end) = m.rook.unzip();
    pb::Move {
        uci: m.uci.as_str().into(),
        san: m.san.as_str().into(),
        captured: piece(captured),
        capture_square: square(capture_square),
        promotion: piece(m.promotion),
        rook_start: square(rook_start),
        rook_end: square(rook_end),
        piece: piece(m.piece),
        start: square(m.start),
        end: square(m.end),
        target: square(m.target),
        exploded: squares(&m.exploded),
        local_san: voice.letters.map_or_else(String::new, |letters| letters.spell(&m.san)),
    }
}

#[inline(always)]
pub fn state(state: &State, voice: Voice) -> pb::PositionState {
    let pocket_piece = |&(owner, held, count): &(Side, Piece, u8)| pb::PocketPiece {
        side: side(owner),
        piece: piece(held),
        count: count.into(),
    };
    let checks_left = |&(giver, left): &(Side, u32)| pb::ChecksLeft {
        side: side(giver),
        count: Some(count(left)),
    };
    pb::PositionState {
        fen: state.position.fen(),
        turn: side(state.position.turn()),
        check: Some(!state.checkers.is_empty()),
        checkers: squares(&state.checkers),
        outcome: state.outcome.map(|it| outcome(it, voice)),
        ended_at: state.ended_at.map(count),
        draw_claims: state.draw_claims.iter().map(|&it| pb::DrawClaim::from(it).into()).collect(),
        insufficient_material: state.insufficient_material.iter().copied().map(side).collect(),
        legal_moves: legal_moves(&state.legal_moves, voice),
        move_number: Some(state.position.move_number()),
        halfmove_clock: Some(state.halfmove_clock),
        pieces: placed_pieces(&state.pieces),
        pockets: state.pockets.iter().map(pocket_piece).collect(),
        checks_left: state.checks_left.iter().map(checks_left).collect(),
        premoves: state.premoves.clone(),
    }
}

pub fn state_with_pieces(game: &Game, voice: Voice) -> pb::PositionState {
    state(&State::new(game, Extras { pieces: true, ..Extras::default() }, &Stop::never()), voice)
}

pub fn outcome(outcome: Outcome, voice: Voice) -> pb::Outcome {
    pb::Outcome {
        termination: pb::Termination::from(outcome.termination()).into(),
        winner: side(outcome.winner()),
        result: GameResult::from(outcome).as_str().into(),
        explanation: voice.say(&outcome),
    }
}

pub fn position(rules: Rules, fen: String, moves: Vec<String>) -> pb::Position {
    pb::Position {
        fen,
        variant: pb::Variant::from(rules.variant).into(),
        moves,
        chess960_number: None,
        chess960: rules.chess960 && rules.variant != Variant::Chess960,
        composed: rules.composed,
    }
}

pub fn plies(plies: Vec<Ply>, voice: Voice) -> Vec<pb::Ply> {
    let pass = || pb::Move { uci: "0000".into(), san: "--".into(), ..Default::default() };
    let message = |ply: Ply| pb::Ply {
        played: Some(ply.played.as_ref().map_or_else(pass, |m| legal_move(m, voice))),
        clock_seconds: clock::read(&ply.comment),
        glyphs: ply.glyphs.iter().map(|&glyph| glyph.into()).collect(),
        fen: ply.fen,
        comment: ply.comment,
    };
    plies.into_iter().map(message).collect()
}

/// `record` counts from 1, and is 0 where there is only one text.
pub fn finding(finding: &Finding, record: usize, voice: Voice) -> pb::Finding {
    let repairs = finding.repairs.iter().map(|repair| pb::Repair {
        ply: count(repair.when.ply),
        written: text::clipped(&repair.written).into(),
        san: repair.san.as_str().into(),
        ply_count: count(repair.ply_count),
    });
    pb::Finding {
        kind: pb::FindingKind::from(finding.flaw.kind()).into(),
        error: Some(finding.is_error()),
        message: voice.say(&finding.flaw),
        line: count(finding.place.line),
        column: count(finding.place.column),
        ply: finding.when.as_ref().map_or(0, |when| count(when.ply)),
        in_variation: finding.in_variation,
        text: finding.text.clone(),
        objection: finding.flaw.refusal().map(|refusal| objection(refusal, voice)),
        repairs: repairs.collect(),
        fen: finding.when.as_ref().map_or_else(String::new, |when| when.before.fen()),
        record: count(record),
    }
}
