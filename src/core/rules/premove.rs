//! The moves that the waiting side could have, whatever is played first.

use shakmaty::{Bitboard, Position, Role, Square, uci::UciMove, variant::VariantPosition};

use super::moves;

/// In UCI, each move that is legal after at least one legal move of the side to move.
pub fn all(position: &VariantPosition) -> Vec<String> {
    let mode = position.castles().mode();
    // End squares, by what a pawn becomes (first, nothing) and the start; and by what is dropped.
    let mut steps = [[Bitboard::EMPTY; 64]; 1 + Role::ALL.len()];
    let mut drops = [Bitboard::EMPTY; 1 + Role::ALL.len()];
    let index = |role: Option<Role>| role.map_or(0, |role| role as usize);
    moves::for_each(position, |first| {
        moves::for_each(&moves::after(position, first), |reply| match reply.to_uci(mode) {
            UciMove::Normal { from, to, promotion } => {
                steps[index(promotion)][from as usize].add(to)
            }
            UciMove::Put { role, to } => drops[index(Some(role))].add(to),
            UciMove::Null => {}
        });
    });

    let mut premoves = Vec::with_capacity(64);
    let mut list = |m: UciMove| {
        let mut uci = String::with_capacity(8);
        m.append_to_string(&mut uci);
        premoves.push(uci);
    };
    for promotion in [None].into_iter().chain(Role::ALL.map(Some)) {
        let ends = |from: Square| steps[index(promotion)][from as usize];
        for from in position.them() {
            ends(from).for_each(|to| list(UciMove::Normal { from, to, promotion }));
        }
    }
    for role in Role::ALL {
        drops[index(Some(role))].for_each(|to| list(UciMove::Put { role, to }));
    }
    premoves
}
