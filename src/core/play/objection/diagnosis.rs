//! Finds the first rule that an illegal move breaks. It never decides that a move is legal: each
//! function is called only for a move that the generator does not list.

use shakmaty::{
    Bitboard, CastlingSide, Move, Position, Role, Square, attacks, variant::VariantPosition,
};

use crate::core::{
    objection::Reason,
    rules::{
        intent::{Step, pawn_reach},
        moves,
    },
};

/// A broken rule, and the squares that show it.
pub struct Diagnosis {
    pub reason: Reason,
    pub squares: Bitboard,
    /// The attacked squares that a castling king would cross or land on.
    pub attacked: Bitboard,
}

impl From<Reason> for Diagnosis {
    fn from(reason: Reason) -> Self {
        Self { reason, squares: Bitboard::EMPTY, attacked: Bitboard::EMPTY }
    }
}

/// Fails with `reason` if there are any `squares`.
fn none(squares: Bitboard, reason: Reason) -> Result<(), Diagnosis> {
    if squares.any() { Err(Diagnosis { squares, ..reason.into() }) } else { Ok(()) }
}

/// The rule that `step` breaks when made by the piece on `start`, which belongs to the side to move.
pub fn step(position: &VariantPosition, step: &Step, start: Square) -> Diagnosis {
    let checked = match step.castling(position, start) {
        Some(wing) => match position.castles().rook(position.turn(), wing) {
            Some(rook) if step.castles_with(position, rook) => Err(castling(position, wing)),
            _ => Err(Reason::NoCastlingRight.into()),
        },
        None => geometry(position, start, step.end).and_then(|m| consequences(position, m)),
    };
    // All that is left to be wrong is the promotion.
    checked.err().unwrap_or_else(|| match step.promotion.role() {
        None => Reason::PromotionRequired.into(),
        Some(_) => Reason::PromotionNotAllowed.into(),
    })
}

/// The move from `start` to `end`, if the piece can get there on this board.
fn geometry(position: &VariantPosition, start: Square, end: Square) -> Result<Move, Diagnosis> {
    let (board, turn) = (position.board(), position.turn());
    let role = board.role_at(start).ok_or(Reason::NoSuchPiece)?;
    let reach = match role {
        Role::Pawn => pawn_reach(turn, start),
        _ => attacks::attacks(start, role.of(turn), Bitboard::EMPTY),
    };
    if start == end {
        return Err(Reason::NoMovement.into());
    } else if !reach.contains(end) {
        return Err(Reason::WrongShape.into());
    }
    let is_push = role == Role::Pawn && start.file() == end.file();
    let path = attacks::between(start, end);
    none(board.occupied() & if is_push { path.with(end) } else { path }, Reason::PathBlocked)?;
    none(position.us() & end, Reason::OwnPieceOnEnd)?;

    let capture = board.role_at(end);
    if role == Role::Pawn && !is_push && capture.is_none() {
        return match position.maybe_ep_square() {
            Some(skipped) if skipped == end => Ok(Move::EnPassant { from: start, to: end }),
            _ => Err(Reason::NothingToCapture.into()),
        };
    }
    Ok(Move::Normal { role, from: start, capture, to: end, promotion: None })
}

/// Plays a move that the piece can make, and looks at the kings and the variant's own rules.
fn consequences(position: &VariantPosition, m: Move) -> Result<(), Diagnosis> {
    let turn = position.turn();
    let after = moves::after(position, m);
    if let Some(king) = after.board().king_of(turn) {
        let attackers = after.king_attackers(king, !turn, after.board().occupied());
        if m.role() == Role::King {
            none(attackers, Reason::KingIntoCheck)?;
        }
        none(attackers & !position.checkers(), Reason::Pinned)?;
        none(attackers, Reason::CheckNotAnswered)?;
    }
    match position {
        VariantPosition::Antichess(_) if !m.is_capture() => {
            let captures = position.capture_moves();
            none(captures.iter().filter_map(|m| m.from()).collect(), Reason::CaptureRequired)
        }
        VariantPosition::Atomic(_) if after.board().king_of(turn).is_none() => {
            none(position.our(Role::King), Reason::OwnKingExplodes)
        }
        VariantPosition::RacingKings(_) => none(after.checkers(), Reason::CheckForbidden),
        _ => Ok(()),
    }
}

pub fn castling(position: &VariantPosition, wing: CastlingSide) -> Diagnosis {
    let (turn, occupied) = (position.turn(), position.board().occupied());
    let Some((king, rook)) =
        position.board().king_of(turn).zip(position.castles().rook(turn, wing))
    else {
        return Reason::NoCastlingRight.into();
    };
    let end = wing.king_to(turn);
    // The rook may have been shielding the king's end.
    let castled = occupied.without(king).without(rook).with(wing.rook_to(turn));
    let attackers = |square| {
        position.king_attackers(
            square,
            !turn,
            if square == end { castled } else { occupied.without(king) },
        )
    };
    let crossed = attacks::between(king, end);
    let diagnosed = none(position.castles().path(turn, wing) & occupied, Reason::PathBlocked)
        .and(none(position.checkers(), Reason::CastlingOutOfCheck))
        .and(none(crossed.into_iter().flat_map(attackers).collect(), Reason::CastlingThroughCheck))
        .and(none(attackers(end), Reason::KingIntoCheck));
    Diagnosis {
        attacked: crossed.with(end).into_iter().filter(|&square| attackers(square).any()).collect(),
        ..diagnosed.err().unwrap_or(Reason::PromotionNotAllowed.into())
    }
}

pub fn drop(position: &VariantPosition, role: Role, end: Square) -> Diagnosis {
    let (turn, occupied) = (position.turn(), position.board().occupied());
    let checked = match (position.pockets(), position.board().king_of(turn)) {
        (Some(pockets), _) if pockets[turn][role] == 0 => Err(Reason::NoSuchPiece.into()),
        (Some(_), Some(king)) => none(position.us() & end, Reason::OwnPieceOnEnd).and(none(
            position.king_attackers(king, !turn, occupied.with(end)),
            Reason::CheckNotAnswered,
        )),
        _ => Ok(()),
    };
    checked.err().unwrap_or(Reason::DropNotAllowed.into())
}
