//! Makes a proof short enough to show to a player, with a small and fixed effort.

use shakmaty::{Color, Move};

use super::{
    budget::{NodeBudget, Spent},
    guide::Guide,
    search::{self, Aim, Plan},
    searched::Searched,
};

pub const NODES: u64 = 12_000;

/// What each search for a shorter line may spend.
const TRY_NODES: u64 = 2000;

/// `line` ends in `winner`'s win, and so does the result.
pub fn shorten<P: Searched>(
    root: &P,
    winner: Color,
    mut line: Vec<Move>,
    budget: &mut NodeBudget,
) -> Vec<Move> {
    budget.within(NODES / 3, |budget| prune(root, winner, &mut line, budget)).unwrap_or(());
    let mut guides = Guide::all(root.variant(), root.board(), winner);
    guides.retain(|&guide| guide != Guide::Breakthrough);
    if guides[0] == Guide::Force && root.board().by_piece(winner.queen()).any() {
        guides.insert(0, Guide::Kiss);
    }
    for haste in [2, 1, 3] {
        for guides in guides.chunks(1) {
            if line.len() <= 2 || budget.left == 0 {
                return line;
            }
            // A line that is a little longer may be shorter once it is pruned.
            let aim = Aim::Short { plies: line.len() as u16 + 4, haste };
            let plan = Plan { guides, nodes: TRY_NODES, aim };
            if let Ok(Some(mut other)) = search::search(root, winner, plan, budget) {
                prune(root, winner, &mut other, budget).unwrap_or(());
                if other.len() < line.len() {
                    line = other;
                }
            }
        }
    }
    line
}

/// Leaves out one move of each side for as long as the rest still wins.
fn prune<P: Searched>(
    root: &P,
    winner: Color,
    line: &mut Vec<Move>,
    budget: &mut NodeBudget,
) -> Result<(), Spent> {
    let (mut before, mut first) = (root.clone(), 0);
    while first + 2 < line.len() {
        let mut seconds = (first + 1..line.len()).step_by(2);
        let shorter = loop {
            let Some(second) = seconds.next() else { break None };
            // Until the second is left out too, the first one's side is a move ahead.
            let source =
                |ply: usize| if ply < second && (ply - first) % 2 == 1 { ply } else { ply + 2 };
            let rest = (first..line.len() - 2).map(|ply| line[source(ply)]);
            if let Some(rest) = replay(&before, winner, rest, budget)? {
                break Some(rest);
            }
        };
        match shorter {
            Some(rest) => drop(line.splice(first.., rest)),
            None => {
                before.play_unchecked(line[first]);
                first += 1;
            }
        }
    }
    Ok(())
}

/// Takes the same kind of piece to the same square as each of `models` does, up to a win.
fn replay<P: Searched>(
    start: &P,
    winner: Color,
    models: impl Iterator<Item = Move>,
    budget: &mut NodeBudget,
) -> Result<Option<Vec<Move>>, Spent> {
    let (mut position, mut line) = (start.clone(), Vec::new());
    for model in models {
        budget.spend(P::NODES)?;
        let like = position.san_candidates(model.role(), model.to());
        let like = like
            .iter()
            .filter(|m| m.promotion() == model.promotion())
            .min_by_key(|m| m.from() != model.from());
        let castling = || position.castling_moves(model.castling_side()?).first().copied();
        let Some(m) = like.copied().or_else(castling).filter(|_| !position.is_variant_end()) else {
            break;
        };
        position.play_unchecked(m);
        line.push(m);
        if position.is_won(winner) {
            return Ok(Some(line));
        }
    }
    Ok(None)
}
