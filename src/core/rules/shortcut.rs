//! Answers for standard chess and Chess960 that spare nearly every move the generator. Each can only
//! say yes, and the tests hold them to the generator.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Rank, Role, Square, attacks};

use super::intent::{Promotion, Step};

/// The move, if it is plain that exactly one piece can make `step`, it is no promotion, castling or en passant, and
/// it leaves the king safe.
#[inline(always)]
pub fn plain_move(chess: &Chess, step: &Step) -> Option<Move> {
    let (board, turn, to) = (chess.board(), chess.turn(), step.end);
    let (occupied, ours) = (board.occupied(), board.by_color(turn));
    if step.promotion != Promotion::Absent || ours.contains(to) {
        return None;
    }
    let role = step.role.or_else(|| board.role_at(step.origins.single_square()?))?;
    let back = |set: Bitboard| set.shift(turn.fold_wb(-8, 8));
    let origins = match role {
        Role::Pawn if Bitboard::BACKRANKS.contains(to) => return None,
        Role::Pawn if !occupied.contains(to) => {
            let behind = back(to.into());
            behind | (back(behind & !occupied) & turn.relative_rank(Rank::Second))
        }
        Role::Pawn => attacks::pawn_attacks(!turn, to),
        Role::Knight => attacks::knight_attacks(to),
        Role::King => attacks::king_attacks(to),
        Role::Bishop => attacks::bishop_attacks(to, Bitboard::EMPTY),
        Role::Rook => attacks::rook_attacks(to, Bitboard::EMPTY),
        Role::Queen => lines_through(to),
    };
    let aiming = origins & step.origins & ours & board.by_role(role);
    // As in `is_safe`, the line of a single piece is quicker to look along than the tables are to read.
    let from = match aiming.single_square() {
        Some(from) => {
            Some(from).filter(|&from| (attacks::between(from, to) & occupied).is_empty())?
        }
        None if role == Role::Rook => {
            (aiming & attacks::rook_attacks(to, occupied)).single_square()?
        }
        None => return None,
    };
    let king = if role == Role::King { to } else { board.king_of(turn)? };
    is_safe(board, turn, king, occupied.without(from).with(to), to).then(|| Move::Normal {
        role,
        from,
        capture: board.role_at(to),
        to,
        promotion: None,
    })
}

/// Whether no piece but the one on `taken` attacks a king. Few sliders share a line with it, so looking
/// along those lines is quicker than the large tables of attacks, which are seldom in the cache.
#[inline(always)]
pub fn is_safe(
    board: &Board,
    turn: Color,
    king: Square,
    occupied: Bitboard,
    taken: Square,
) -> bool {
    let theirs = board.by_color(!turn).without(taken);
    let steppers = (attacks::knight_attacks(king) & board.knights())
        | (attacks::pawn_attacks(turn, king) & board.pawns())
        | (attacks::king_attacks(king) & board.kings());
    let sliders = (attacks::rook_attacks(king, Bitboard::EMPTY) & board.rooks_and_queens())
        | (attacks::bishop_attacks(king, Bitboard::EMPTY) & board.bishops_and_queens());
    (steppers & theirs).is_empty()
        && (sliders & theirs)
            .into_iter()
            .all(|slider| (attacks::between(king, slider) & occupied).any())
}

#[inline(always)]
fn lines_through(square: Square) -> Bitboard {
    attacks::rook_attacks(square, Bitboard::EMPTY)
        | attacks::bishop_attacks(square, Bitboard::EMPTY)
}

pub fn has_a_plain_move(chess: &Chess) -> bool {
    has_a_free_pawn(chess) || has_a_flight(chess)
}

fn has_a_flight(chess: &Chess) -> bool {
    let (board, turn) = (chess.board(), chess.turn());
    board.king_of(turn).is_some_and(|king| {
        let is_safe = |to| board.attacks_to(to, !turn, board.occupied().without(king)).is_empty();
        (attacks::king_attacks(king) & !chess.us()).into_iter().any(is_safe)
    })
}

/// Out of check, a pawn that shares no line with its king cannot be pinned, and may step onto
/// an empty square.
fn has_a_free_pawn(chess: &Chess) -> bool {
    let free = chess.our(Role::Pawn)
        & !chess.our(Role::King).first().map_or(Bitboard::FULL, lines_through);
    let ends = free.shift(chess.turn().fold_wb(8, -8)) & !chess.board().occupied();
    ends.any() && !chess.is_check()
}
