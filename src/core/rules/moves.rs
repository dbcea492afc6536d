//! The move generator, which alone refuses a move.

use shakmaty::{CastlingSide, Move, MoveList, Position, Rank, Role, variant::VariantPosition};

use super::{
    intent::{Intent, Step},
    shortcut,
};

/// Every legal move.
pub fn all(position: &VariantPosition) -> Vec<Move> {
    let mut all = Vec::with_capacity(48);
    for_each(position, |m| all.push(m));
    all
}

pub fn for_each(position: &VariantPosition, visit: impl FnMut(Move)) {
    match position {
        _ if may_overflow(position) => one_by_one(position).for_each(visit),
        _ if position.is_variant_end() => {}
        _ => position.legal_moves().iter().copied().for_each(visit),
    }
}

pub fn any(position: &VariantPosition) -> bool {
    match position {
        VariantPosition::Chess(chess) if shortcut::has_a_plain_move(chess) => true,
        _ if may_overflow(position) => one_by_one(position).next().is_some(),
        _ => !position.is_variant_end() && !position.legal_moves().is_empty(),
    }
}

/// In Crazyhouse, many queens and a full pocket can make more moves than shakmaty's list holds, and
/// it would panic.
fn may_overflow(position: &VariantPosition) -> bool {
    let Some(pockets) = position.pockets() else { return false };
    let (board, turn) = (position.board(), position.turn());
    let kinds = pockets[turn].iter().filter(|&&count| count > 0).count();
    let reach = |square: shakmaty::Square| match board.role_at(square) {
        Some(Role::Pawn) if turn.relative_rank(square.rank()) == Rank::Seventh => 12,
        _ => board.attacks_from(square).count() + 2,
    };
    let most =
        kinds * (!board.occupied()).count() + position.us().into_iter().map(reach).sum::<usize>();
    most > MoveList::new().capacity()
}

/// The legal moves by end square.
fn one_by_one(position: &VariantPosition) -> impl Iterator<Item = Move> {
    let ends = !position.us();
    let by_end = ends.into_iter().flat_map(|end| Role::ALL.map(|role| (role, end)));
    let castling = CastlingSide::ALL.into_iter().flat_map(|wing| position.castling_moves(wing));
    by_end.flat_map(|(role, end)| position.san_candidates(role, end)).chain(castling)
}

/// The one legal move that `intent` names, if there is exactly one.
#[inline(always)]
pub fn find(position: &VariantPosition, intent: Intent) -> Option<Move> {
    if let (VariantPosition::Chess(chess), Intent::Step(step)) = (position, &intent)
        && let Some(m) = shortcut::plain_move(chess, step)
    {
        return Some(m);
    }
    generate(position, intent)
}

fn generate(position: &VariantPosition, intent: Intent) -> Option<Move> {
    if position.is_variant_end() {
        return None;
    }
    match intent {
        Intent::Pass | Intent::SeveralCaptures { .. } => None,
        Intent::Castle(wing) => position.castling_moves(wing).first().copied(),
        Intent::Drop { role, end } => {
            position.san_candidates(role, end).iter().copied().find(|m| m.is_put())
        }
        Intent::Step(step) => with_fitting(position, &step, |fitting| match fitting {
            [] => castling(position, &step).filter(|_| step.promotion.fits(None)),
            _ if is_ambiguous(fitting) => None,
            _ => fitting.iter().copied().find(|m| step.promotion.fits(m.promotion())),
        }),
    }
}

/// Shows `look` the legal moves other than castling that fit `step`, whatever they promote to.
/// Returning the list would copy its two kilobytes.
pub fn with_fitting<T>(
    position: &VariantPosition,
    step: &Step,
    look: impl FnOnce(&[Move]) -> T,
) -> T {
    let movers = step.movers(position);
    let Some(role) = movers.first().and_then(|start| position.board().role_at(start)) else {
        return look(&[]);
    };
    let mut moves = position.san_candidates(role, step.end);
    moves.retain(|m| m.from().is_some_and(|start| movers.contains(start)));
    look(&moves)
}

/// Moves that differ only in promotion count as one.
pub fn is_ambiguous(fitting: &[Move]) -> bool {
    fitting.windows(2).any(|pair| pair[0].from() != pair[1].from())
}

fn castling(position: &VariantPosition, step: &Step) -> Option<Move> {
    let wing = step.castling(position, step.movers(position).single_square()?)?;
    position.castling_moves(wing).first().copied().filter(|m| step.castles_with(position, m.to()))
}

/// Evaluates `$body` with a standard position as its own type. Through `VariantPosition`, every
/// call is dynamic.
macro_rules! specialised {
    ($position:ident => $body:expr) => {
        match $position {
            shakmaty::variant::VariantPosition::Chess($position) => $body,
            _ => $body,
        }
    };
}

pub(in crate::core) use specialised;

pub fn after(position: &VariantPosition, m: Move) -> VariantPosition {
    let mut after = position.clone();
    after.play_unchecked(m);
    after
}
