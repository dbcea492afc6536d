//! Core values as the messages that several replies share.

use super::writer::{Output, Writes, reply};
use crate::{
    core::{
        facts::Statement,
        legal_move::LegalMove,
        objection::Refusal,
        outcome::Outcome,
        pgn::GameResult,
        piece::Placed,
        record::Finding,
        rules::{Ply, Rules, State, Variant},
        text,
    },
    messages::Voice,
    proto as pb,
};

pub fn objection(refusal: &Refusal, voice: Voice) -> impl Writes<pb::Objection> {
    reply::Objection {
        reason: Some(refusal.objection.reason().into()),
        explanation: voice.say(&refusal.objection),
        squares: refusal.squares.iter().map(move |&square| (square, voice.style)),
        candidates: legal_moves(&refusal.candidates, voice),
        message_id: refusal.objection.id(),
        pieces: refusal.pieces.iter().map(placed_piece),
        suggestions: legal_moves(&refusal.suggestions, voice),
        outcome: refusal.outcome.map(|it| outcome(it, voice)),
        attacked: refusal.attacked.iter().copied(),
    }
}

pub fn placed_piece(placed: &Placed) -> impl Writes<pb::PlacedPiece> + use<> {
    reply::PlacedPiece {
        square: placed.square,
        piece: Some(placed.piece.into()),
        side: Some(placed.side.into()),
        promoted: placed.promoted,
    }
}

pub fn legal_moves(moves: &[LegalMove], voice: Voice) -> impl Iterator<Item: Writes<pb::Move>> {
    moves.iter().map(move |m| legal_move(m, voice))
}

pub fn legal_move(m: &LegalMove, voice: Voice) -> impl Writes<pb::Move> {
    reply::Move {
        uci: m.uci.as_str(),
        san: m.san.as_str(),
        captured: m.captured.map(|(piece, _)| piece.into()),
        capture_square: m.captured.map(|(_, square)| square),
        promotion: m.promotion.map(Into::into),
        rook_start: m.rook.map(|(start, _)| start),
        rook_end: m.rook.map(|(_, end)| end),
        piece: Some(m.piece.into()),
        start: m.start,
        end: m.end,
        target: m.target,
        exploded: m.exploded.iter().copied(),
        local_san: voice.letters.map(|letters| letters.spell(&m.san)),
    }
}

pub fn state(state: &State, voice: Voice) -> impl Writes<pb::PositionState> {
    reply::PositionState {
        fen: &state.position,
        turn: Some(state.position.turn().into()),
        check: Some(!state.checkers.is_empty()),
        checkers: state.checkers.iter().copied(),
        outcome: state.outcome.map(|it| outcome(it, voice)),
        draw_claims: state.draw_claims.iter().map(|&claim| claim.into()),
        insufficient_material: state.insufficient_material.iter().map(|&side| side.into()),
        legal_moves: legal_moves(&state.legal_moves, voice),
        move_number: Some(state.position.move_number()),
        halfmove_clock: Some(state.halfmove_clock),
        pieces: state.pieces.iter().map(placed_piece),
        pockets: state.pockets.iter().map(|&(side, piece, count)| reply::PocketPiece {
            side: Some(side.into()),
            piece: Some(piece.into()),
            count: count.into(),
        }),
        checks_left: state.checks_left.iter().map(|&(side, count)| reply::ChecksLeft {
            side: Some(side.into()),
            count: Some(count.cast_signed()),
        }),
        premoves: state.premoves.iter().map(String::as_str),
    }
}

pub fn outcome(outcome: Outcome, voice: Voice) -> impl Writes<pb::Outcome> {
    reply::Outcome {
        termination: Some(outcome.termination().into()),
        winner: outcome.winner().map(Into::into),
        result: GameResult::from(outcome).as_str(),
        explanation: voice.say(&outcome),
    }
}

pub fn position(rules: Rules, fen: String, moves: &[String]) -> impl Writes<pb::Position> {
    reply::Position {
        fen,
        variant: Some(rules.variant.into()),
        moves: moves.iter().map(String::as_str),
        chess960_number: None,
        chess960: rules.chess960 && rules.variant != Variant::Chess960,
        composed: rules.composed,
    }
}

pub fn plies(plies: &[Ply], voice: Voice) -> impl Iterator<Item: Writes<pb::Ply>> {
    plies.iter().map(move |ply| reply::Ply {
        played: Some(MoveOrPass(ply.played.as_ref(), voice)),
        fen: ply.fen.as_str(),
        comment: ply.comment.as_str(),
        glyphs: ply.glyphs.iter().map(|&glyph| glyph.into()),
        clock_seconds: ply.clock_seconds(),
    })
}

/// `record` counts from 1, and is 0 where there is only one text.
pub fn finding(finding: &Finding, record: usize, voice: Voice) -> impl Writes<pb::Finding> {
    reply::Finding {
        kind: Some(finding.flaw.kind().into()),
        error: Some(finding.is_error()),
        message: voice.say(&finding.flaw),
        line: count(finding.place.line),
        column: count(finding.place.column),
        ply: finding.when.as_ref().map_or(0, |when| count(when.ply)),
        in_variation: finding.in_variation,
        text: finding.text.as_str(),
        objection: finding.flaw.refusal().map(|refusal| objection(refusal, voice)),
        repairs: finding.repairs.iter().map(|repair| reply::Repair {
            ply: count(repair.when.ply),
            written: text::clipped(&repair.written),
            san: repair.san.as_str(),
            ply_count: count(repair.ply_count),
        }),
        fen: finding.when.as_ref().map(|when| when.before.fen()),
        record: count(record),
    }
}

struct MoveOrPass<'a>(Option<&'a LegalMove>, Voice);

impl Writes<pb::Move> for MoveOrPass<'_> {
    fn write(self, out: &mut Output) {
        match self.0 {
            Some(m) => legal_move(m, self.1).write(out),
            None => {
                out.append(&pb::Move { uci: "0000".into(), san: "--".into(), ..Default::default() })
            }
        }
    }
}

pub fn count(number: impl TryInto<i32>) -> i32 {
    number.try_into().unwrap_or(i32::MAX)
}
