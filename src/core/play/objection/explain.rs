//! Turns a broken rule into the objection that will make most sense to the player.

use shakmaty::{
    Bitboard, CastlingSide, Move, Position, Rank, Role, Square, attacks, variant::VariantPosition,
};

use super::diagnosis::Diagnosis;
use crate::core::{
    facts::San,
    legal_move::LegalMove,
    lone::Pattern,
    objection::Objection::{self, *},
    objection::Reason,
    outcome::Outcome,
    rules::{
        convert,
        intent::{Intent, Step},
        moves,
        past::{Loss, Past},
    },
};

/// `end` is the first of a game in which no move is left.
pub fn game_over(end: Outcome) -> Objection {
    match end {
        Outcome::Checkmate { side } => OverByCheckmate { side },
        Outcome::Centre { side } => OverByCentre { side },
        Outcome::ThreeChecks { side } => OverByThreeChecks { side },
        Outcome::Explosion { side } => OverByExplosion { side },
        Outcome::HordeTaken { side } => OverByLastPiece { side },
        Outcome::Race { side } => OverByRace { side },
        Outcome::NoMove { side } | Outcome::NoPiece { side } => OverByNoMove { side },
        Outcome::DrawnRace => OverByDrawnRace,
        Outcome::Stalemate => OverByStalemate,
        outcome => OverEarlier { outcome },
    }
}

pub fn sans(moves: &[LegalMove]) -> Vec<San> {
    moves.iter().map(|m| San(m.san.to_string())).collect()
}

pub fn no_such_piece(position: &VariantPosition, step: &Step) -> Objection {
    let (first, last) = (step.origins.first(), step.origins.last());
    let (first, last) = (first.unwrap_or(Square::A1), last.unwrap_or(Square::H8));
    let (side, start) = (convert::side(position.turn()), convert::square(first));
    let Some(piece) = step.role.map(convert::piece) else { return EmptySquare { start } };
    if let Some(meant) = drop_instead(position, step) {
        OnlyInPocket { piece, meant }
    } else if first == last {
        NoneOnSquare { side, piece, start }
    } else if first.file() == last.file() {
        NoneOnFile { side, piece, file: first.file().to_string() }
    } else if first.rank() == last.rank() {
        NoneOnRank { side, piece, rank: start.rank }
    } else {
        NoSuchPiece { side, piece }
    }
}

/// The legal drop that `step` would be with an `@`.
fn drop_instead(position: &VariantPosition, step: &Step) -> Option<San> {
    let (role, end) = (step.role?, step.end);
    let names_no_start = step.origins == Bitboard::FULL || is_push(step);
    moves::find(position, Intent::Drop { role, end }).filter(|_| names_no_start)?;
    Some(San(format!("{}@{end}", role.upper_char())))
}

/// A bare square, as in `e4`.
fn is_push(step: &Step) -> bool {
    step.role == Some(Role::Pawn) && step.origins == Bitboard::from_file(step.end.file())
}

/// Explains why the piece on `from` cannot make `step`.
pub fn step(
    position: &VariantPosition,
    past: &Past,
    step: &Step,
    from: Square,
    diagnosed: &Diagnosis,
    captures: &[LegalMove],
) -> Objection {
    let (board, to) = (position.board(), step.end);
    let role = board.role_at(from).unwrap_or(Role::Pawn);
    let (piece, start, end) = (convert::piece(role), convert::square(from), convert::square(to));
    let others = || convert::placed(position, diagnosed.squares);
    match diagnosed.reason {
        Reason::WrongShape => likely_slip(position, step, role).unwrap_or_else(|| {
            let side = convert::side(position.turn());
            Pattern::of(piece, side, from.file() != to.file()).wrong_shape(start, end)
        }),
        Reason::NoMovement => AlreadyThere { piece, end },
        Reason::PathBlocked if role == Role::Pawn && diagnosed.squares == position.them() & to => {
            PawnBlocked { start, others: others() }
        }
        Reason::PathBlocked => PathBlocked { piece, start, others: others() },
        Reason::OwnPieceOnEnd => own_piece(position, to),
        Reason::NothingToCapture => nothing_to_capture(position, past, from, to),
        Reason::KingIntoCheck => KingIntoCheck { end, others: others() },
        Reason::Pinned => {
            let king = board.king_of(position.turn()).unwrap_or(from);
            let is_alone_between = |attacker| {
                attacks::between(king, attacker) & board.occupied() == Bitboard::from(from)
            };
            let is_on_rank = |square: Square| square.rank() == from.rank();
            if diagnosed.squares.into_iter().all(is_alone_between) {
                Pinned { piece, start, others: others() }
            } else if role == Role::Pawn
                && !board.occupied().contains(to)
                && diagnosed.squares.with(king).into_iter().all(is_on_rank)
            {
                EnPassantClearsRank { others: others() }
            } else {
                CaptureExposesKing { end, others: others() }
            }
        }
        Reason::CheckNotAnswered => CheckNotAnswered { others: others() },
        Reason::CaptureRequired => CaptureRequired { moves: sans(captures) },
        Reason::OwnKingExplodes if role == Role::King => KingCannotCapture,
        Reason::OwnKingExplodes => OwnKingExplodes {
            end,
            king: convert::square(diagnosed.squares.first().unwrap_or(from)),
        },
        Reason::CheckForbidden => {
            let m = Move::Normal { role, from, capture: board.role_at(to), to, promotion: None };
            CheckForbidden {
                others: convert::placed(&moves::after(position, m), diagnosed.squares),
            }
        }
        Reason::PromotionRequired => PromotionRequired { end },
        _ => match step.promotion.role() {
            Some(chosen) if role == Role::Pawn && Bitboard::BACKRANKS.contains(to) => {
                PromotionToWrongPiece { piece: convert::piece(chosen) }
            }
            _ => PromotionNotDue,
        },
    }
}

/// What the player probably meant, where the rule about the piece's shape would only puzzle.
fn likely_slip(position: &VariantPosition, step: &Step, role: Role) -> Option<Objection> {
    let (piece, to, end) = (convert::piece(role), step.end, convert::square(step.end));
    let capturer = (position.our(Role::Pawn) & attacks::pawn_attacks(!position.turn(), to)).first();
    let has_prey = position.them().contains(to) || position.maybe_ep_square() == Some(to);
    if step.movers(position).contains(to) {
        Some(TwinOnEnd { piece, end })
    } else if is_push(step) && has_prey {
        Some(PushForCapture { end, meant: San(format!("{}x{to}", capturer?.file())) })
    } else {
        drop_instead(position, step).map(|meant| MoveForDrop { piece, end, meant })
    }
}

fn nothing_to_capture(
    position: &VariantPosition,
    past: &Past,
    from: Square,
    to: Square,
) -> Objection {
    let (beside, end) = (Square::from_coords(to.file(), from.rank()), convert::square(to));
    let has_just_leapt =
        |m: Move| m.to() == beside && m.from().is_some_and(|at| at.distance(beside) == 2);
    match (!position.turn()).relative_rank(beside.rank()) {
        _ if !position.their(Role::Pawn).contains(beside) => {}
        Rank::Fourth => return EnPassantTooLate { end },
        Rank::Third if past.last_move.is_some_and(has_just_leapt) => {
            return EnPassantFirstRank { end };
        }
        _ => {}
    }
    NothingToCapture { start: convert::square(from), end }
}

pub fn castling(
    position: &VariantPosition,
    past: &Past,
    castling_side: CastlingSide,
    diagnosed: &Diagnosis,
) -> Objection {
    let (turn, wing) = (position.turn(), convert::wing(castling_side));
    let (side, others) = (convert::side(turn), convert::placed(position, diagnosed.squares));
    let end = castling_side.king_to(turn);
    match diagnosed.reason {
        Reason::NoCastlingRight => match (position, past.loss(turn, castling_side)) {
            (VariantPosition::Antichess(_) | VariantPosition::RacingKings(_), _) => {
                CastlingNotInVariant
            }
            _ if position.our(Role::King).is_empty() => CastlingWithoutKing { side },
            _ if position.castles().has(turn, castling_side) => OtherRook { side },
            (_, Some(Loss::Castled)) => AlreadyCastled { side },
            (_, Some(Loss::KingMoved)) => KingMoved { side },
            (_, Some(Loss::RookMoved(rook))) => {
                RookMoved { side, wing, rook: convert::square(rook) }
            }
            (_, Some(Loss::RookTaken(rook))) => {
                RookLost { side, wing, rook: convert::square(rook) }
            }
            (_, None) => NoCastlingRight { side, wing },
        },
        Reason::PathBlocked => CastlingBlocked { wing, others },
        Reason::CastlingOutOfCheck => CastlingOutOfCheck { others },
        Reason::CastlingThroughCheck => CastlingThroughCheck {
            squares: convert::squares(diagnosed.attacked.without(end)),
            others,
        },
        Reason::KingIntoCheck => CastlingIntoCheck { end: convert::square(end), others },
        _ => PromotionNotDue,
    }
}

pub fn drop(
    position: &VariantPosition,
    role: Role,
    end: Square,
    diagnosed: &Diagnosis,
) -> Objection {
    match diagnosed.reason {
        Reason::NoSuchPiece => {
            NothingToDrop { side: convert::side(position.turn()), piece: convert::piece(role) }
        }
        Reason::OwnPieceOnEnd => own_piece(position, end),
        Reason::CheckNotAnswered => {
            CheckNotAnswered { others: convert::placed(position, diagnosed.squares) }
        }
        _ if position.pockets().is_none() => DropNotInVariant,
        _ if position.them().contains(end) => {
            DropOnPiece { others: convert::placed(position, end.into()) }
        }
        _ => PawnDropOnEndRank,
    }
}

fn own_piece(position: &VariantPosition, end: Square) -> Objection {
    let piece = convert::piece(position.board().role_at(end).unwrap_or(Role::Pawn));
    OwnPiece { side: convert::side(position.turn()), piece, end: convert::square(end) }
}
