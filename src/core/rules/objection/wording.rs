//! Puts a fault into one sentence for the player.

use shakmaty::{
    Bitboard, Board, CastlingSide, Position, Role, Square, attacks, variant::VariantPosition,
};

use super::diagnosis::Fault;
use crate::core::{
    lone::Pattern,
    rules::{
        convert,
        format::spelling,
        intent::Step,
        outcome::{Outcome, Termination},
    },
    square::Style,
    text::listed,
    verdict::{LegalMove, Objection, Reason},
};

/// "the rook on e7 and the bishop on b4"
pub fn pieces(board: &Board, squares: Bitboard) -> String {
    let name = |square| Some(format!("the {} on {square}", convert::piece(board.role_at(square)?)));
    listed(squares.into_iter().filter_map(name), "and")
}

fn objection(fault: &Fault, explanation: String) -> Objection {
    Objection::new(fault.reason, explanation).pointing_at(convert::squares(fault.squares))
}

pub fn game_over(position: &VariantPosition, outcome: Outcome) -> Objection {
    let cause = match (outcome.termination, position) {
        (Termination::Checkmate, _) => "by checkmate",
        (Termination::Stalemate, _) => "by stalemate",
        (_, VariantPosition::KingOfTheHill(_)) => "by reaching the centre",
        (_, VariantPosition::ThreeCheck(_)) => "by giving three checks",
        (_, VariantPosition::Atomic(_)) => "by blowing up the king",
        (_, VariantPosition::Horde(_)) => "by taking every piece",
        (_, VariantPosition::RacingKings(_)) if outcome.winner.is_none() => "as both kings arrived",
        (_, VariantPosition::RacingKings(_)) => "by reaching the last rank first",
        _ => "by having no move left",
    };
    let result =
        outcome.winner.map_or("it was drawn".into(), |side| format!("{} won", side.name()));
    Objection::new(Reason::GameOver, format!("The game is over: {result} {cause}."))
}

pub fn ambiguous(mut candidates: Vec<LegalMove>) -> Objection {
    candidates.sort_by_key(|candidate| candidate.start);
    let options = listed(candidates.iter().map(|candidate| &candidate.san), "or");
    Objection {
        candidates,
        ..Objection::new(Reason::Ambiguous, format!("That could mean {options}."))
    }
}

pub fn no_such_piece(position: &VariantPosition, step: &Step) -> Objection {
    let place = match (step.origins.first(), step.origins.last()) {
        (Some(first), Some(last)) if first == last => format!(" on {first}"),
        (Some(first), Some(last)) if first.file() == last.file() => {
            format!(" on the {}-file", first.file())
        }
        (Some(first), Some(last)) if first.rank() == last.rank() => {
            format!(" on rank {}", first.rank())
        }
        _ => String::new(),
    };
    let side = convert::side(position.turn()).name();
    let explanation = match step.role {
        Some(role) => format!("{side} has no {}{place}.", convert::piece(role)),
        None => format!("There is no piece{place}."),
    };
    Objection::new(Reason::NoSuchPiece, explanation)
}

/// Explains the fault in moving the piece on `start`.
pub fn step(position: &VariantPosition, step: &Step, start: Square, fault: &Fault) -> Objection {
    let (board, end) = (position.board(), step.end);
    let piece = convert::piece(board.role_at(start).unwrap_or(Role::Pawn));
    let others = || pieces(board, fault.squares);
    let explanation = match fault.reason {
        Reason::WrongShape if let Some(slip) = likely_slip(position, step, start) => slip,
        Reason::WrongShape => {
            let side = convert::side(position.turn());
            let pattern = Pattern::of(piece, side, start.file() != end.file());
            return pattern.wrong_shape(
                convert::square(start),
                convert::square(end),
                Style::Algebraic,
            );
        }
        Reason::NoMovement => format!("The {piece} is already on {end}."),
        Reason::PathBlocked => format!("The {piece} on {start} is blocked by {}.", others()),
        Reason::OwnPieceOnEnd => own_piece(position, end),
        Reason::NothingToCapture
            if position
                .their(Role::Pawn)
                .contains(Square::from_coords(end.file(), start.rank())) =>
        {
            format!(
                "There is nothing on {end}, and en passant takes only a pawn that has just stepped twice."
            )
        }
        Reason::NothingToCapture => {
            format!("The pawn on {start} moves diagonally only to capture, and {end} is empty.")
        }
        Reason::KingIntoCheck => format!("The king would be attacked on {end} by {}.", others()),
        Reason::Pinned if shields_king(position, start, fault.squares) => {
            format!("The {piece} on {start} is pinned by {}.", others())
        }
        // En passant, or an explosion, clears some other square.
        Reason::Pinned => format!("Capturing on {end} would expose the king to {}.", others()),
        Reason::CheckNotAnswered => still_in_check(board, fault),
        Reason::CaptureRequired => {
            let candidates = spelling::spell_all(position, &position.capture_moves());
            let options = listed(candidates.iter().map(|capture| &capture.san), "or");
            let explanation = format!("A capture must be made when there is one: {options}.");
            return Objection { candidates, ..objection(fault, explanation) };
        }
        Reason::OwnKingExplodes => format!("Capturing on {end} would blow up {}.", others()),
        Reason::CheckForbidden => {
            format!(
                "That would give check from {}, which Racing Kings forbids.",
                listed(fault.squares, "and")
            )
        }
        Reason::PromotionRequired => format!("The pawn must promote on {end}: choose a piece."),
        _ => match step.promotion.role() {
            Some(role) if board.pawns().contains(start) && Bitboard::BACKRANKS.contains(end) => {
                format!("A pawn cannot promote to a {}.", convert::piece(role))
            }
            _ => ONLY_PAWNS_PROMOTE.into(),
        },
    };
    objection(fault, explanation)
}

/// What the player probably meant, where the rule about the piece on `start` would only puzzle.
fn likely_slip(position: &VariantPosition, step: &Step, start: Square) -> Option<String> {
    let (turn, end) = (position.turn(), step.end);
    let role = position.board().role_at(start)?;
    let capturer = (position.our(Role::Pawn) & attacks::pawn_attacks(!turn, end)).first();
    let has_prey = position.them().contains(end) || position.maybe_ep_square() == Some(end);
    let castles_there =
        |wing| position.castles().has(turn, wing) && CastlingSide::king_to(wing, turn) == end;
    if step.movers(position).contains(end) {
        Some(format!(
            "One {} is already on {end}, and no other can go there.",
            convert::piece(role)
        ))
    } else if step.origins == Bitboard::from_file(end.file()) && role == Role::Pawn && has_prey {
        Some(format!(
            "No pawn can be pushed to {end}; to capture, write {}x{end}.",
            capturer?.file()
        ))
    } else if role == Role::King && CastlingSide::ALL.into_iter().any(castles_there) {
        Some("A king moves one square at a time; to castle, move it onto its rook.".into())
    } else {
        None
    }
}

/// Whether the piece on `start` stands between its king and each of `attackers`.
fn shields_king(position: &VariantPosition, start: Square, attackers: Bitboard) -> bool {
    let king = position.board().king_of(position.turn()).unwrap_or(start);
    attackers.into_iter().all(|attacker| attacks::between(king, attacker).contains(start))
}

const ONLY_PAWNS_PROMOTE: &str = "Only a pawn that reaches the last rank promotes.";

pub fn castling(position: &VariantPosition, wing: CastlingSide, fault: &Fault) -> Objection {
    let side = convert::side(position.turn()).name();
    let way = if wing.is_king_side() { "kingside" } else { "queenside" };
    let others = || pieces(position.board(), fault.squares);
    let explanation = match fault.reason {
        Reason::NoCastlingRight if position.castles().has(position.turn(), wing) => {
            format!("{side} has no right to castle with that rook.")
        }
        Reason::NoCastlingRight => format!("{side} has no right to castle {way}."),
        Reason::PathBlocked => format!("Castling {way} is blocked by {}.", others()),
        Reason::CastlingOutOfCheck => {
            format!("The king cannot castle while in check from {}.", others())
        }
        Reason::CastlingThroughCheck => {
            format!("The king cannot castle across a square attacked by {}.", others())
        }
        Reason::KingIntoCheck => format!("The king would castle into check from {}.", others()),
        _ => ONLY_PAWNS_PROMOTE.into(),
    };
    objection(fault, explanation)
}

pub fn drop(position: &VariantPosition, role: Role, end: Square, fault: &Fault) -> Objection {
    let (board, side) = (position.board(), convert::side(position.turn()).name());
    let explanation = match fault.reason {
        Reason::NoSuchPiece => format!("{side} has no {} to drop.", convert::piece(role)),
        Reason::OwnPieceOnEnd => own_piece(position, end),
        Reason::CheckNotAnswered => still_in_check(board, fault),
        _ if position.pockets().is_none() => "Pieces are dropped only in Crazyhouse.".into(),
        _ if board.occupied().contains(end) => {
            format!("A drop cannot capture {}.", pieces(board, end.into()))
        }
        _ => "A pawn cannot be dropped on the first or last rank.".into(),
    };
    objection(fault, explanation)
}

fn own_piece(position: &VariantPosition, end: Square) -> String {
    let piece = convert::piece(position.board().role_at(end).unwrap_or(Role::Pawn));
    format!("{}'s own {piece} stands on {end}.", convert::side(position.turn()).name())
}

fn still_in_check(board: &Board, fault: &Fault) -> String {
    format!("The king would still be in check from {}.", pieces(board, fault.squares))
}
